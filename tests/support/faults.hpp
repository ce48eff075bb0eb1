#pragma once

#include <pentaglow/result.hpp>

namespace pentaglow::testing {

/// What a result has against it, as a user reads it; `no fault` if it holds a value.
template <class Value>
std::string faults_of(const Result<Value>& result) {
    return result ? "no fault" : to_string(result.error());
}

} // namespace pentaglow::testing
