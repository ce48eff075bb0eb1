#include "core/fault.hpp"

#include "core/text.hpp"

#include <algorithm>
#include <numeric>

namespace pentaglow {
namespace {

constexpr std::size_t longest_quote = 60;
constexpr std::size_t most_words_listed = 24;

// Case, spaces, hyphens and underscores are the commonest slips, so they cost nothing.
std::string bare_word(std::string_view word) {
    std::string bare = lower_case(word.substr(0, longest_quote));
    std::erase_if(bare, [](char c) { return c == ' ' || c == '-' || c == '_'; });
    return bare;
}

// Edits from one word to the other, a swap of neighbours counting as one.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    std::vector<std::size_t> above = row;
    std::vector<std::size_t> two_above = row;
    for (std::size_t i = 1; i <= a.size(); ++i) {
        two_above.swap(above);
        above.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t replace = above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
            row[j] = std::min({replace, above[j] + 1, row[j - 1] + 1});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                row[j] = std::min(row[j], two_above[j - 2] + 1);
            }
        }
    }
    return row.back();
}

} // namespace

std::string to_string(const Faults& faults) {
    std::string text;
    for (const Fault& fault : faults) {
        text += text.empty() ? "" : "\n";
        text += printable(fault.path.empty() ? fault.message : fault.path + ": " + fault.message);
    }
    return text;
}

tl::unexpected<Faults> failure(std::string path, std::string message) {
    return tl::unexpected(Faults{{std::move(path), std::move(message)}});
}

std::string in_quotes(std::string_view text) {
    return '"' + printable(shortened(text, longest_quote)) + '"';
}

std::string_view closest_word(std::string_view word, std::span<const std::string_view> known) {
    const std::string bare = bare_word(word);
    std::size_t best_distance = std::max<std::size_t>(1, bare.size() / 3) + 1;
    std::string_view best;
    for (const std::string_view candidate : known) {
        const std::size_t edits = edit_distance(bare, bare_word(candidate));
        if (edits < best_distance && edits <= candidate.size() / 2) {
            best_distance = edits;
            best = candidate;
        }
    }
    return best;
}

std::string suggestion(std::string_view word, std::span<const std::string_view> known) {
    if (const std::string_view best = closest_word(word, known); !best.empty()) {
        return "did you mean " + in_quotes(best) + "?";
    }
    if (known.empty()) {
        return "there is none to choose from";
    }
    std::string text = "expected one of: ";
    for (std::size_t i = 0; i < std::min(known.size(), most_words_listed); ++i) {
        text += i == 0 ? "" : ", ";
        text += printable(known[i]);
    }
    return known.size() > most_words_listed ? text + ", ..." : text;
}

} // namespace pentaglow
