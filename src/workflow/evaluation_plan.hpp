#pragma once

#include <vector>

#include "evaluate/trials.hpp"
#include "seqkern/jobs.hpp"

namespace seqkern {

struct EvaluationPlan {
    Items items;
    std::vector<Trial> trials;
    /// For each item that may be trained on, the first one of its group.
    Indices groups;
    std::string source;
};

/// Reads a job's input, and splits it by its test set, its tasks or into folds.
EvaluationPlan plan_evaluation(const EvaluateJob& job, const Method& method, const Context& context);

}  // namespace seqkern
