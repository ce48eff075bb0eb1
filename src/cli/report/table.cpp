#include "cli/report/table.hpp"

#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace pentaglow::cli {
namespace {

std::size_t characters_in(std::string_view text) {
    std::size_t count = 0;
    for (; !text.empty(); ++count) {
        take_character(text);
    }
    return count;
}

} // namespace

std::string columns(const std::vector<Row>& rows) {
    std::vector<std::size_t> widths(rows.front().size());
    for (const Row& row : rows) {
        for (std::size_t i = 0; i < row.size(); ++i) {
            widths[i] = std::max(widths[i], characters_in(printable(row[i])));
        }
    }
    std::string text;
    for (const Row& row : rows) {
        for (std::size_t i = 0; i < row.size(); ++i) {
            const std::string cell = printable(row[i]);
            const std::string padding(widths[i] - characters_in(cell), ' ');
            text += i == 0 ? cell + padding : fmt::format("  {}{}", padding, cell);
        }
        text += '\n';
    }
    return text;
}

std::string clock_text(double seconds) {
    const auto whole = static_cast<std::int64_t>(std::max(seconds, 0.0));
    return fmt::format("{}:{:02}", whole / 60, whole % 60);
}

std::string percent_text(double part, double whole) {
    return whole > 0 ? fmt::format("{:.0f}%", 100 * part / whole) : "-";
}

std::string mean_text(double sum, double count, int decimals) {
    return count > 0 ? fmt::format("{:.{}f}", sum / count, decimals) : "-";
}

std::string mean_clock_text(double seconds, double count) {
    return count > 0 ? clock_text(seconds / count) : "-";
}

std::string counted(std::int64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

void Totals::add(const storage::Standing& standing) {
    ++runs_;
    ++outcomes_[index_of(standing.outcome)];
    seconds_ += static_cast<double>(standing.ticks) / ticks_per_second_;
}

std::string Totals::text() const {
    std::string outcomes;
    for (const Outcome outcome :
         {Outcome::Won, Outcome::Lost, Outcome::Draw, Outcome::Unfinished}) {
        if (const int count = outcomes_[index_of(outcome)]; count > 0) {
            outcomes += fmt::format("{}{} {}", outcomes.empty() ? "" : ", ", count,
                                    outcome == Outcome::Draw ? "drawn" : name_of(outcome));
        }
    }
    return fmt::format("{}: {}. Mean length {}.\n", counted(runs_, "run"), outcomes,
                       mean_clock_text(seconds_, runs_));
}

} // namespace pentaglow::cli
