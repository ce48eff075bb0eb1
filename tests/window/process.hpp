#pragma once

#include <sys/types.h>

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace pentaglow::testing {

/// Polls until `condition` holds. False after a minute, which only a broken program needs.
bool eventually(const std::function<bool()>& condition);

/// A child, which is ended with the test if it is still running.
class Process {
public:
    /// `environment` has `NAME=value` to set, or `NAME` to unset. Output and errors go to `log`.
    Process(const std::vector<std::string>& command, const std::vector<std::string>& environment,
            const std::string& log);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    void ask_to_end();
    /// Its exit status; -1 if it was killed or will not end.
    int wait();
    bool has_ended();

private:
    pid_t id_;
    std::optional<int> status_;
};

} // namespace pentaglow::testing
