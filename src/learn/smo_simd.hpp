// The two sweeps of an SMO iteration. All spans have one value for each row of the matrix.
// Of equally good rows, each sweep chooses the first.
#pragma once

#include <span>

#include "core/gram_matrix.hpp"

namespace seqkern {

/// Stands in for a curvature that is not positive, as that of equal items or of an indefinite matrix.
inline constexpr double least_curvature = 1e-12;

struct Choice {
    Index row = no_index;
    double slope = 0;
};

/// gradient -= amount * row.
void subtract_row(const GramMatrix& row, double amount, std::span<double> gradient);

/// gradient -= step * (row_i - row_j). Chooses the row with the greatest gradient + up, which is its slope.
Choice step_and_choose(const GramMatrix& row_i, const GramMatrix& row_j, double step,
                       std::span<double> gradient, std::span<const double> up);

/// Chooses the row whose pairing with `first`, whose values are `row`, gains most. The slope is the least
/// gradient + down of any row.
Choice choose_partner(const GramMatrix& row, Choice first, std::span<const double> diagonal,
                      std::span<const double> gradient, std::span<const double> down);

}  // namespace seqkern
