#pragma once

#include <memory>

#include "evaluate/metrics.hpp"
#include "evaluate/selection.hpp"

namespace seqkern {

/// One fit, and its test on items that it has not seen.
struct Trial {
    std::vector<double> truth() const { return pick(targets->values, split.test); }

    std::string task;
    size_t fold = 1;
    /// For all the items; the folds of one task share them.
    std::shared_ptr<const Targets> targets;
    /// The training items all have features.
    Split split;

    /// What a search tried, if there was one.
    std::vector<Candidate> candidates = {};
    /// The chosen model. Of many trials, each keeps only what describes it, and not its support or its
    /// functions.
    Model model = {};
    /// For each test item. A `neighbor` counts among all the items.
    std::vector<Decision> decisions = {};
    Metrics metrics = {};
};

/// Fills in each trial's results. Each kernel's matrix is computed once, and the trials share it side by side.
/// `groups` are those that a search inside the training items keeps together.
void run_trials(Method method, const Items& items, const Indices& groups, std::vector<Trial>& trials,
                const Context& context);

/// The model of a trial on all of `members`, which have features and targets.
Model train_model(const Method& method, const Items& items, const Indices& members, const Targets& targets,
                  const Indices& groups, const Context& context);

std::vector<Metrics> metrics_of(const std::vector<Trial>& trials);

}  // namespace seqkern
