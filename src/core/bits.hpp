#pragma once

#include "core/bytes.hpp"

namespace pentaglow {

/// Packs numbers of any width into a ByteWriter, least significant bit first.
class BitWriter {
public:
    explicit BitWriter(ByteWriter& out) : out_(&out) {}

    /// The low `width` bits of `value`; at most 32.
    void bits(std::uint32_t value, int width) {
        waiting_ |= (value & ((std::uint64_t{1} << width) - 1)) << waiting_count_;
        for (waiting_count_ += width; waiting_count_ >= 8; waiting_count_ -= 8) {
            out_->byte(static_cast<std::uint8_t>(waiting_));
            waiting_ >>= 8;
        }
    }

    /// Gives `value` back, so that what it announces can follow in an `if`.
    bool flag(bool value) {
        bits(value ? 1 : 0, 1);
        return value;
    }

    /// Fills the last byte with zeros. Until then it is not written.
    void finish() { bits(0, (8 - waiting_count_) % 8); }

private:
    ByteWriter* out_;
    std::uint64_t waiting_ = 0;
    int waiting_count_ = 0;
};

/// Reads what BitWriter wrote, taking no byte before it needs it. Failure is the ByteReader's.
class BitReader {
public:
    explicit BitReader(ByteReader& in) : in_(&in) {}

    std::uint32_t bits(int width) {
        for (; waiting_count_ < width; waiting_count_ += 8) {
            waiting_ |= std::uint64_t{in_->byte()} << waiting_count_;
        }
        const auto value = static_cast<std::uint32_t>(waiting_ & ((std::uint64_t{1} << width) - 1));
        waiting_ >>= width;
        waiting_count_ -= width;
        return in_->ok() ? value : 0;
    }

    /// Fails above `limit`.
    std::uint32_t bits(int width, std::uint32_t limit) {
        const std::uint32_t value = bits(width);
        in_->require(value <= limit);
        return in_->ok() ? value : 0;
    }

    bool flag() { return bits(1) == 1; }

private:
    ByteReader* in_;
    std::uint64_t waiting_ = 0;
    int waiting_count_ = 0;
};

} // namespace pentaglow
