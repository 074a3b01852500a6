// Eigen's types as the project uses them. Heavy: include it in source files, not in headers that many share.
#pragma once

#include <Eigen/Core>
#include <type_traits>

#include "core/types.hpp"

namespace seqkern {

template <class T>
using RowMatrix = Eigen::Matrix<T, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

constexpr Eigen::Index as_index(size_t size) { return static_cast<Eigen::Index>(size); }

/// `block` as an Eigen matrix, without a copy.
template <class T>
auto as_matrix(Block<T> block) {
    using Plain = RowMatrix<std::remove_const_t<T>>;
    using Mapped = std::conditional_t<std::is_const_v<T>, const Plain, Plain>;
    return Eigen::Map<Mapped, Eigen::Unaligned, Eigen::OuterStride<>>(
        block.data, as_index(block.rows), as_index(block.columns),
        Eigen::OuterStride<>(as_index(block.stride)));
}

/// Contiguous doubles as an Eigen vector, without a copy.
template <class Range>
auto as_vector(Range&& values) {
    using Mapped = std::conditional_t<std::is_const_v<std::remove_pointer_t<decltype(values.data())>>,
                                      const Eigen::VectorXd, Eigen::VectorXd>;
    return Eigen::Map<Mapped>(values.data(), as_index(values.size()));
}

inline std::vector<double> as_std(const Eigen::VectorXd& values) { return {values.begin(), values.end()}; }

}  // namespace seqkern
