#pragma once

#include <memory>
#include <string>
#include <vector>

#include "evaluate/metrics.hpp"
#include "evaluate/splits.hpp"
#include "model/training.hpp"

namespace seqkern {

/// One fit, and its test on items that it has not seen.
struct Trial {
    std::string task;
    size_t fold = 1;
    /// For all the items; the folds of one task share them.
    std::shared_ptr<const Targets> targets;
    /// The training items all have features.
    Split split;

    /// For each test item. A `neighbor` counts among all the items.
    std::vector<Decision> decisions = {};
    Metrics metrics = {};
    bool has_probabilities = false;
};

/// Fills in each trial's results. Several trials run side by side, on one Gram matrix.
void run_trials(const Method& method, const Items& items, std::vector<Trial>& trials, const Context& context);

}  // namespace seqkern
