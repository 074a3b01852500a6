#pragma once

#include "learn/predictor.hpp"

namespace seqkern {

/// Platt's scaling: the sigmoid of held-out `scores` that best tells which items are `positive`. The targets
/// are drawn in from 0 and 1 by the classes' sizes, so that it stays finite where the scores separate them.
Sigmoid fit_sigmoid(std::span<const double> scores, const std::vector<bool>& positive);

}  // namespace seqkern
