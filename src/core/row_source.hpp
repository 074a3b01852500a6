#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/gram_matrix.hpp"
#include "core/reporter.hpp"

namespace seqkern {

/// A matrix that gives its rows a band at a time, whether it holds them or computes them.
struct RowSource {
    /// Handles the band that starts at row `first`, side by side with others, and returns a last step.
    /// The last steps run one at a time, in the order of the rows.
    using Consumer = std::function<std::function<void()>(size_t first, const GramMatrix& band)>;

    static RowSource of(const GramMatrix& matrix);

    /// Passes every band to `consumer`, and advances `stage` by the rows.
    void for_each_band(Stage& stage, const Consumer& consumer) const;

    /// Passes every row to `take` as doubles, side by side and in any order.
    void for_each_row(Stage& stage, const std::function<void(size_t, std::span<double>)>& take) const;
    size_t rows() const { return row_diagonal.size(); }
    size_t columns() const { return column_diagonal.size(); }

    Dtype dtype = Dtype::f64;
    /// K(x, x) for each row, and for each column.
    std::vector<double> row_diagonal;
    std::vector<double> column_diagonal;
    size_t band_rows = 1;
    /// The memory that the bands on their way may take.
    size_t memory = std::numeric_limits<size_t>::max();
    /// Thread-safe.
    std::function<GramMatrix(size_t first, size_t count)> band;
};

}  // namespace seqkern
