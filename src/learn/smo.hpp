// Sequential minimal optimisation, with the second-order choice of pairs of Fan, Chen and Lin (2005).
#pragma once

#include "learn/dual.hpp"
#include "learn/gram_view.hpp"

namespace seqkern {

/// A problem with infinite bounds counts as unbounded once it is proved that any solution has a margin
/// thinner than this share of the data's extent in feature space.
inline constexpr double least_relative_margin = 1e-4;

DualSolution solve_dual(const GramView& gram, const DualProblem& problem);

}  // namespace seqkern
