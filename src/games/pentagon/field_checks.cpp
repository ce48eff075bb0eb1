#include "games/pentagon/field_checks.hpp"

#include "core/vector.hpp"

#include <fmt/core.h>

namespace pentaglow::pentagon {

bool FieldChecks::require(bool sound, std::string_view field, std::string_view message) const {
    if (!sound && faults_->size() < max_faults) {
        faults_->push_back({member_path(path_, field), std::string(message)});
    }
    return sound;
}

bool FieldChecks::range(std::string_view field, double value, double low, double high) const {
    return (value >= low && value <= high) ||
           require(false, field, fmt::format("must be from {} to {}, not {}", low, high, value));
}

bool FieldChecks::count(std::string_view field, std::size_t size, std::size_t least,
                        std::size_t most) const {
    return (size >= least && size <= most) ||
           require(false, field, fmt::format("has {} items; it takes {} to {}", size, least, most));
}

bool FieldChecks::within(std::string_view field, Vec2 value, Vec2 half) const {
    return (std::abs(value.x) <= half.x && std::abs(value.y) <= half.y) ||
           require(false, field,
                   fmt::format("must be within [{}, {}] of zero, not [{}, {}]", half.x, half.y,
                               value.x, value.y));
}

bool FieldChecks::unit(std::string_view field, Vec2 value) const {
    constexpr float rounding = 1e-4f;
    return require(std::abs(length_squared(value) - 1) < rounding, field, "must be of length 1");
}

} // namespace pentaglow::pentagon
