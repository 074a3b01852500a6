#pragma once

#include "kernel/kernel.hpp"

namespace seqkern {

/// A kernel prepared for two sets of items, which gives its values in the type that holds them. Thread-safe.
class BandFiller {
public:
    /// Both sets must outlive it. It refuses values that overflow.
    BandFiller(const Expression& expression, const Items& rows, const Items& columns, const Context& context);

    std::vector<double> row_diagonal() const { return as_stored(kernel_->row_diagonal); }
    std::vector<double> column_diagonal() const { return as_stored(kernel_->column_diagonal); }

    /// Sets the first `columns` of `band` to the kernel's rows from `first_row` on.
    void fill(size_t first_row, size_t columns, const GramMatrix& band) const;

private:
    std::vector<double> as_stored(std::vector<double> values) const;

    PreparedPtr kernel_;
    Dtype dtype_;
    size_t tile_rows_;
};

}  // namespace seqkern
