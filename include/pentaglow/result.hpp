#pragma once

#include <tl/expected.hpp>

#include <string>
#include <vector>

namespace pentaglow {

/// One thing wrong with some input.
struct Fault {
    std::string path; ///< Where, as in `set.weapons[2].levels[0].cooldown`. Empty: the whole input.
    std::string message; ///< What is wrong, and what would be accepted.

    bool operator==(const Fault&) const = default;
};

using Faults = std::vector<Fault>;

/// A value, or everything that stood in its way.
template <class Value, class Error = Faults>
using Result = tl::expected<Value, Error>;

/// The faults as text, one `path: message` a line, with no final newline.
[[nodiscard]] std::string to_string(const Faults& faults);

} // namespace pentaglow
