#pragma once

#include <optional>
#include <string>

#include "learn/class_weights.hpp"

namespace seqkern {

/// Where a kernel machine's centroids come from.
struct CentroidChoice {
    enum class Kind : uint8_t { all, file, grid, kmeans };

    /// all, grid:N, kmeans:N, or else a file's name.
    static CentroidChoice parse(const std::string& text);

    Kind kind = Kind::all;
    size_t count = 0;
    std::string path = {};
};

enum class SolverChoice : uint8_t { automatic, gram, features };

/// A learner's options, checked, with their defaults.
struct Settings {
    /// C, which `nu` sets to 1 / (nu N).
    double cost_for(size_t items) const { return nu ? 1 / (*nu * static_cast<double>(items)) : cost; }

    double cost = 1;
    std::optional<double> nu = {};
    ClassWeights class_weights = ClassWeights();
    size_t neighbors = 1;
    bool centered = false;
    double lambda = 1;
    bool intercept = true;
    double epsilon = 0.1;
    CentroidChoice centroids = {};
    bool squared_loss = false;
    bool l1_penalty = false;
    SolverChoice solver = SolverChoice::automatic;
};

}  // namespace seqkern
