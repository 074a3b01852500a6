#pragma once

#include "core/vectors.hpp"
#include "kernel/kernel.hpp"

namespace seqkern {

/// Dense products are made in blocks of this many rows. BLAS rounds by the shape of a block, so that is fixed.
inline constexpr size_t product_rows = 64;

/// Whether vectors have enough values that are not 0 to be multiplied as dense matrices.
bool is_dense(const Items& rows, const Items& columns);

/// x . y, with `dense` matrix products or through a list of the vectors that have each column.
PreparedPtr prepare_dot_products(const std::vector<Vector>& rows, const std::vector<Vector>& columns,
                                 size_t width, bool dense, const Context& context);

/// The width of two sets of vectors. That of the columns may lack words that only the rows have, or the
/// reverse.
inline size_t common_width(const Items& rows, const Items& columns) {
    return std::max(rows.space.width(), columns.space.width());
}

/// A kernel on the items' vectors.
class VectorKernel : public Kernel {
public:
    bool has_features(const Items&, size_t) const override { return true; }
    KernelTraits traits() const override {
        return {
            .parts = {.vectors = true}, .non_negative = false, .pairwise = false, .tile_rows = product_rows};
    }
};

}  // namespace seqkern
