#pragma once

#include <functional>
#include <optional>

#include "core/reporter.hpp"
#include "learn/class_weights.hpp"
#include "learn/gram_view.hpp"
#include "learn/predictor.hpp"
#include "learn/targets.hpp"

namespace seqkern {

/// A learner's options, checked, with their defaults.
struct Settings {
    double cost = 1;
    std::optional<double> nu = {};
    ClassWeights class_weights = ClassWeights();
    size_t neighbors = 1;
    bool centered = false;

    /// C, which `nu` sets to 1 / (nu N).
    double cost_for(size_t items) const { return nu ? 1 / (*nu * static_cast<double>(items)) : cost; }
};

/// All that a learner sees. Every item of the view has a target.
struct Problem {
    const GramView& gram;
    const Targets& targets;
    const Settings& settings;
    Reporter& reporter;
    /// Takes shares of the work as they are done, which add up to 1. Thread-safe.
    std::function<void(double)> advance = [](double) {};
};

/// Fits one function to each item's sign, +1 or -1, and its cost.
using BinaryFit = std::function<Function(const std::vector<double>& signs, const std::vector<double>& costs)>;

/// One function for two classes; for more, each against the rest, side by side.
std::vector<Function> fit_each_class(const Targets& targets, const Settings& settings,
                                     const std::function<void(double)>& advance, const BinaryFit& fit);

}  // namespace seqkern
