#pragma once

#include <pentaglow/result.hpp>

namespace pentaglow::cli {

inline constexpr int status_done = 0;
inline constexpr int status_failed = 1;
inline constexpr int status_bad_arguments = 2;

/// Why a command stops short, for standard error.
struct Refusal {
    int status = status_failed;
    Faults faults;
};

template <class Value = void>
using Checked = Result<Value, Refusal>;

inline tl::unexpected<Refusal> bad_arguments(Faults faults) {
    return tl::unexpected(Refusal{status_bad_arguments, std::move(faults)});
}

inline tl::unexpected<Refusal> bad_argument(std::string flag, std::string message) {
    return bad_arguments({{std::move(flag), std::move(message)}});
}

inline tl::unexpected<Refusal> failed(Faults faults) {
    return tl::unexpected(Refusal{status_failed, std::move(faults)});
}

/// For faults whose paths lie inside the file `name`.
inline tl::unexpected<Refusal> bad_file(const std::string& name, Faults faults) {
    for (Fault& fault : faults) {
        fault.path = fault.path.empty() ? name : name + ": " + fault.path;
    }
    return failed(std::move(faults));
}

} // namespace pentaglow::cli
