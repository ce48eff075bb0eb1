#pragma once

#include <chrono>
#include <iosfwd>
#include <string_view>

namespace pentaglow::cli {

/// Standard output and standard error, and a line of progress that keeps out of their way.
class Console {
public:
    /// Progress shows only if `terminal`: a log would fill up with it.
    Console(std::ostream& out, std::ostream& err, bool terminal)
        : out_(&out), err_(&err), terminal_(terminal) {}
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;
    ~Console() { wipe_progress(); }

    /// To standard output, at once.
    void print(std::string_view text);
    /// Whether all that was printed got there.
    bool ok() const;

    /// One line to standard error, after the program's name.
    void note(std::string_view line);

    /// Whether it is time for `show_progress`: on a terminal, a few times a second.
    bool progress_is_due() const;
    void show_progress(std::string_view line);

private:
    using Clock = std::chrono::steady_clock;

    void wipe_progress();

    std::ostream* out_;
    std::ostream* err_;
    bool terminal_;
    Clock::time_point shown_at_ = Clock::now();
    std::size_t shown_width_ = 0;
};

/// Whether this is the process's standard error, and that is a terminal.
bool is_terminal(const std::ostream& err);

} // namespace pentaglow::cli
