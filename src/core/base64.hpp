#pragma once

#include "core/bytes.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace pentaglow {

/// RFC 4648, padded.
std::string to_base64(std::span<const std::uint8_t> bytes);

/// Nothing if the text is not padded base64.
std::optional<Bytes> from_base64(std::string_view text);

} // namespace pentaglow
