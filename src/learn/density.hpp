// Estimates of a probability density at one point, from its squared distances to a sample. Both are logarithms.
#pragma once

#include "core/types.hpp"

namespace seqkern {

/// The mean of exp(-gamma d^2), over that function's integral.
double gaussian_log_density(std::span<const double> squared_distances, double gamma, double log_volume);

/// K / (N V), where V is the volume of the ball that holds K neighbours. It reorders the distances.
double neighbor_log_density(std::span<double> squared_distances, size_t neighbors, size_t dimensions);

}  // namespace seqkern
