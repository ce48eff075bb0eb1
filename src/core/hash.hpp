#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace pentaglow {

/// XXH3, 64 bits.
std::uint64_t hash_bytes(std::span<const std::uint8_t> bytes);

/// A hash as it is shown and stored: 16 lower-case hexadecimal digits.
std::string hash_text(std::uint64_t hash);

} // namespace pentaglow
