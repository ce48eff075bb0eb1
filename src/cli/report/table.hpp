#pragma once

#include "storage/replay.hpp"

#include <array>
#include <string>
#include <vector>

namespace pentaglow::cli {

using Row = std::vector<std::string>;

/// Rows of equal length in columns: the first to the left, the rest to the right.
std::string columns(const std::vector<Row>& rows);

/// `4:07`, in whole seconds.
std::string clock_text(double seconds);

/// Each is `-` when there is nothing to divide by.
std::string percent_text(double part, double whole);
std::string mean_text(double sum, double count, int decimals = 0);
std::string mean_clock_text(double seconds, double count);

/// `1 kill`, `2 kills`.
std::string counted(std::int64_t count, std::string_view noun);

/// The last line of every balance table.
class Totals {
public:
    explicit Totals(int ticks_per_second) : ticks_per_second_(ticks_per_second) {}

    void add(const storage::Standing& standing);
    int runs() const { return runs_; }
    std::string text() const;

private:
    int ticks_per_second_;
    int runs_ = 0;
    double seconds_ = 0;
    std::array<int, count_of<Outcome>> outcomes_{};
};

} // namespace pentaglow::cli
