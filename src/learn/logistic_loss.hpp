#pragma once

#include <cmath>
#include <functional>

#include "core/types.hpp"

namespace seqkern {

inline double sigmoid(double value) { return 1 / (1 + std::exp(-value)); }

/// log(1 + exp(-margin)).
inline double logistic_loss(double margin) {
    return std::max(-margin, 0.0) + std::log1p(std::exp(-std::abs(margin)));
}

/// The loss's second derivative, kept away from 0 so that Newton's method may divide by it.
inline double logistic_curvature(double margin) { return std::max(sigmoid(margin) * sigmoid(-margin), 1e-12); }

inline constexpr size_t most_newton_steps = 200;

/// Newton's method has converged once a whole step moves no fitted value by this much.
inline constexpr double newton_tolerance = 1e-7;

/// The first of 1, 1/2, 1/4, ... at which `objective` is no higher than at 0, but for rounding.
inline double step_length(const std::function<double(double)>& objective) {
    const double before = objective(0);
    double length = 1;
    while (length > 1e-12 && !(objective(length) <= before + 1e-12 * std::abs(before))) length /= 2;
    return length;
}

}  // namespace seqkern
