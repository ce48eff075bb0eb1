#pragma once

#include <cstddef>
#include <vector>

namespace pentaglow::survivors {

/// The widest vector that the kernels use.
inline constexpr std::size_t most_lanes = 16;

/// An array with a vector's width of slack at each end, so that kernels need no special first or
/// last step. The slack holds stale values, which they mask out.
template <class T>
class Column {
public:
    /// Makes room for `size` values, keeping those that are there. It never shrinks.
    void fit(std::size_t size) {
        if (values_.size() < size + 2 * most_lanes) {
            values_.resize(size + 2 * most_lanes);
        }
    }

    T* data() { return values_.data() + most_lanes; }
    const T* data() const { return values_.data() + most_lanes; }
    T& operator[](std::size_t index) { return values_[index + most_lanes]; }
    const T& operator[](std::size_t index) const { return values_[index + most_lanes]; }

private:
    std::vector<T> values_ = std::vector<T>(2 * most_lanes);
};

} // namespace pentaglow::survivors
