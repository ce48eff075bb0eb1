#pragma once

#include "core/bytes.hpp"

#include <optional>

namespace pentaglow::storage {

/// Bytes as a zlib stream (RFC 1950), with the size that they had.
struct Deflated {
    std::size_t size = 0;
    Bytes stream;

    bool operator==(const Deflated&) const = default;
};

/// `bytes` must be fewer than 2 GiB.
[[nodiscard]] Deflated deflate(std::span<const std::uint8_t> bytes);

/// Nothing unless the stream gives exactly `size` bytes that match its checksum. Takes no more
/// memory than `size`, and none for a size that so short a stream could not give.
[[nodiscard]] std::optional<Bytes> inflate(const Deflated& deflated);

} // namespace pentaglow::storage
