#include "learn/density.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace seqkern {

double gaussian_log_density(std::span<const double> squared_distances, double gamma, double log_volume) {
    // Counted from the nearest item, the sum cannot underflow.
    const double least = std::ranges::min(squared_distances);
    double sum = 0;
    for (const double distance : squared_distances) sum += std::exp(-gamma * (distance - least));
    return std::log(sum / static_cast<double>(squared_distances.size())) - gamma * least - log_volume;
}

double neighbor_log_density(std::span<double> squared_distances, size_t neighbors, size_t dimensions) {
    const auto farthest = squared_distances.begin() + static_cast<std::ptrdiff_t>(neighbors - 1);
    std::ranges::nth_element(squared_distances, farthest);
    const double half = static_cast<double>(dimensions) / 2;
    int sign = 0;
    const double log_volume = half * std::log(std::numbers::pi * *farthest) - lgamma_r(half + 1, &sign);
    return std::log(static_cast<double>(neighbors) / static_cast<double>(squared_distances.size())) -
           log_volume;
}

}  // namespace seqkern
