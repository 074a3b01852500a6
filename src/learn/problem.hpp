#pragma once

#include <functional>

#include "core/context.hpp"
#include "learn/predictor.hpp"
#include "learn/settings.hpp"
#include "learn/targets.hpp"

namespace seqkern {

/// All that a learner sees beside the kernel's values. Every item has a target.
struct Problem {
    const Targets& targets;
    const Settings& settings;
    const Context& context;
    /// What is sure of the kernel. A learner that needs more looks at the values.
    bool mercer = true;
    bool non_negative = true;
    /// Takes shares of the work as they are done, which add up to 1. Thread-safe.
    std::function<void(double)> advance = [](double) {};

    void note_iteration_cap() const;
};

/// Fits one function to each item's target and its cost. A class's targets are +1 and -1.
using FunctionFit =
    std::function<Function(const std::vector<double>& targets, const std::vector<double>& costs)>;

/// One function for numbers or two classes; for more, each against the rest, side by side.
/// The terms of the functions count `candidates` items, of which those that any uses become the support.
Predictor fit_functions(const Problem& problem, size_t candidates, const FunctionFit& fit);

}  // namespace seqkern
