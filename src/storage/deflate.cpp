#include "storage/deflate.hpp"

// Private copies, so that the client can compile stb with options of its own.
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_PNG
#define STBI_NO_STDIO
#include <stb_image.h>
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

#include <algorithm>
#include <array>
#include <climits>
#include <memory>
#include <new>

namespace pentaglow::storage {
namespace {

constexpr int deflate_effort = 8;
constexpr std::size_t best_deflate_ratio = 1032;

// The last four bytes of a zlib stream, which stb writes but does not check.
std::array<std::uint8_t, 4> adler32(std::span<const std::uint8_t> bytes) {
    constexpr std::uint32_t modulus = 65521;
    std::uint32_t low = 1;
    std::uint32_t high = 0;
    for (const std::uint8_t byte : bytes) {
        low = (low + byte) % modulus;
        high = (high + low) % modulus;
    }
    return {static_cast<std::uint8_t>(high >> 8), static_cast<std::uint8_t>(high),
            static_cast<std::uint8_t>(low >> 8), static_cast<std::uint8_t>(low)};
}

} // namespace

Deflated deflate(std::span<const std::uint8_t> bytes) {
    if (bytes.empty()) {
        // Given nothing, stb writes a stream with no block, which is not valid.
        return {0, {0x78, 0x9C, 0x03, 0x00, 0x00, 0x00, 0x00, 0x01}};
    }
    int length = 0;
    const std::unique_ptr<std::uint8_t, void (*)(void*)> stream(
        stbi_zlib_compress(const_cast<std::uint8_t*>(bytes.data()), static_cast<int>(bytes.size()),
                           &length, deflate_effort),
        std::free);
    if (!stream) {
        throw std::bad_alloc();
    }
    return {bytes.size(), Bytes(stream.get(), stream.get() + length)};
}

std::optional<Bytes> inflate(const Deflated& deflated) {
    const auto& [size, stream] = deflated;
    constexpr std::size_t checksum_bytes = 4;
    if (stream.size() <= checksum_bytes || stream.size() > INT_MAX || size >= INT_MAX ||
        size / best_deflate_ratio > stream.size()) {
        return std::nullopt;
    }
    Bytes bytes(size + 1); // Never a null buffer.
    const int length = stbi_zlib_decode_buffer(
        reinterpret_cast<char*>(bytes.data()), static_cast<int>(size),
        reinterpret_cast<const char*>(stream.data()), static_cast<int>(stream.size()));
    bytes.pop_back();
    if (length != static_cast<int>(size) ||
        !std::ranges::equal(adler32(bytes), std::span(stream).last(checksum_bytes))) {
        return std::nullopt;
    }
    return bytes;
}

} // namespace pentaglow::storage
