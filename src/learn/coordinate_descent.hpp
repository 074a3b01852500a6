#pragma once

#include "core/sparse_rows.hpp"
#include "learn/dual.hpp"

namespace seqkern {

/// Dual coordinate descent with shrinking, on explicit features. The bounds are finite, and the start is 0.
///
/// One variable moves at a time, so an augmented Lagrangian keeps their sum at 0, and the bias stays
/// unpenalised. With that sum, taking the mean off the features changes nothing but the speed, which it raises
/// many times over where the items are alike. The mean is never subtracted from the sparse rows themselves.
DualSolution solve_dual(const FeatureView& features, const DualProblem& problem);

}  // namespace seqkern
