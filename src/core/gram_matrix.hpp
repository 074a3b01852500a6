#pragma once

#include <algorithm>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "core/types.hpp"

namespace seqkern {

/// The type that holds a kernel's values.
enum class Dtype : uint8_t { f32, f64 };

constexpr size_t size_of(Dtype dtype) { return dtype == Dtype::f32 ? sizeof(float) : sizeof(double); }
constexpr std::string_view name_of(Dtype dtype) { return dtype == Dtype::f32 ? "f32" : "f64"; }

/// `value` as a matrix of `dtype` would hold it.
constexpr double rounded(double value, Dtype dtype) {
    return dtype == Dtype::f32 ? static_cast<float>(value) : value;
}

/// The squared distance of two items in the kernel's feature space. An indefinite kernel can make it negative,
/// which counts as 0.
constexpr double squared_distance(double xx, double yy, double xy) { return std::max(xx + yy - 2 * xy, 0.0); }

/// How far rounding the values of a Gram matrix of `size` items can move its eigenvalues.
constexpr double rounding_allowance(size_t size, Dtype dtype, double greatest_value) {
    return static_cast<double>(size) * greatest_value * (dtype == Dtype::f32 ? 0x1p-23 : 0x1p-52);
}

/// Kernel values in rows, as floats or doubles. It is a handle: copies and bands share the values.
class GramMatrix {
public:
    /// Huge pages are faster to touch for the first time. With small ones, what is never touched takes no
    /// memory.
    enum class Pages : uint8_t { huge, small };

    GramMatrix() = default;
    /// The values start undefined.
    GramMatrix(size_t rows, size_t columns, Dtype dtype, Pages pages = Pages::huge);

    size_t rows() const { return rows_; }
    size_t columns() const { return columns_; }
    Dtype dtype() const { return dtype_; }

    /// The values, where T is the type that holds them.
    template <class T>
    Block<T> block() const {
        return {static_cast<T*>(values_.get()), rows_, columns_, columns_};
    }

    /// Calls `function` with the values as a `Block<float>` or a `Block<double>`.
    template <class Function>
    decltype(auto) visit(const Function& function) const {
        if (dtype_ == Dtype::f32) return function(block<float>());
        return function(block<double>());
    }

    double operator()(size_t i, size_t j) const {
        return visit([=](auto values) { return static_cast<double>(values(i, j)); });
    }

    /// All the values of the rows from `first` on, `count` of them, as stored.
    std::span<char> bytes(size_t first, size_t count) const;
    GramMatrix band(size_t first, size_t count) const;
    std::vector<double> diagonal() const;

    /// Copies the start of row `i` to `out`.
    void read(size_t i, std::span<double> out) const;
    /// Copies the given columns of row `i` to `out`.
    void gather(size_t i, std::span<const Index> columns, std::span<double> out) const;

    /// Stores `values` at the start of the rows from `first` on.
    void store(size_t first, Block<double> values) const;

    /// Copies the lower triangle of a square matrix to the upper.
    void mirror() const;
    /// Reorders a square matrix in place, so that item i is the one that was `sources[i]`.
    void permute(std::span<const Index> sources) const;

private:
    std::shared_ptr<void> values_;
    size_t rows_ = 0;
    size_t columns_ = 0;
    Dtype dtype_ = Dtype::f32;
};

}  // namespace seqkern
