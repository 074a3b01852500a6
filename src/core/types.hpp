#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

namespace seqkern {

using std::size_t;
using std::uint32_t;
using std::uint64_t;
using std::uint8_t;

/// The position of an item in its set.
using Index = uint32_t;
using Indices = std::vector<Index>;

inline constexpr Index no_index = std::numeric_limits<Index>::max();
inline constexpr double infinity = std::numeric_limits<double>::infinity();
inline constexpr double not_available = std::numeric_limits<double>::quiet_NaN();

/// A rectangle of a row-major matrix that something else owns.
template <class T>
struct Block {
    using Value = T;

    T* data = nullptr;
    size_t rows = 0;
    size_t columns = 0;
    size_t stride = 0;

    std::span<T> row(size_t i) const { return {data + i * stride, columns}; }
    T& operator()(size_t i, size_t j) const { return data[i * stride + j]; }
};

constexpr size_t ceil_div(size_t count, size_t step) { return (count + step - 1) / step; }

/// 0, 1, ..., count - 1.
inline Indices all_indices(size_t count) {
    Indices indices(count);
    std::iota(indices.begin(), indices.end(), Index{0});
    return indices;
}

template <class T>
void extend(std::vector<T>& values, std::vector<T> more) {
    if (values.empty()) return values.swap(more);
    values.insert(values.end(), std::make_move_iterator(more.begin()), std::make_move_iterator(more.end()));
}

/// values[i] for each i of `indices`.
template <class T>
std::vector<T> pick(const std::vector<T>& values, std::span<const Index> indices) {
    std::vector<T> picked;
    picked.reserve(indices.size());
    for (const Index i : indices) picked.push_back(values[i]);
    return picked;
}

}  // namespace seqkern
