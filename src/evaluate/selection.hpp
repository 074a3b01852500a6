// What is fitted beside a model, all of it inside the training items: the choice among options, the
// probabilities, and the threshold.
#pragma once

#include "evaluate/splits.hpp"
#include "model/training.hpp"

namespace seqkern {

/// A kernel and a learner's options, with their mean score over the inner folds.
struct Candidate {
    std::string kernel;
    std::string options;
    double score = not_available;
};

inline constexpr size_t inner_folds = 5;

/// The metric that a search over these targets goes by. It refuses one that they do not define.
std::string_view selection_metric(const Method& method, const Targets& targets);

/// Whether `score` beats `best` by that metric. Anything that is defined beats NaN.
bool is_better(std::string_view metric, double score, double best);

/// A cross-validation inside `part`, for one kernel. It keeps groups together.
class InnerFolds {
public:
    InnerFolds(const Trainer& trainer, const Indices& part, const Targets& targets, const Indices& groups,
               uint64_t seed);

    /// Each of these two advances by 1 in all.
    double score(const Learner& learner, std::string_view metric, const Trainer::Advance& advance) const;
    /// A sigmoid for each function, fitted to its held-out values.
    std::vector<Sigmoid> calibrate(const Learner& learner, const Trainer::Advance& advance) const;

private:
    std::vector<std::vector<Decision>> hold_out(const Learner& learner, bool with_scores,
                                                const Trainer::Advance& advance) const;

    const Trainer& trainer_;
    const Targets& targets_;
    std::vector<Split> splits_;
};

/// The least score that no more than `rate` of the background reaches. The model is complete.
double background_threshold(const Model& model, Items background, double rate, const Context& context);

}  // namespace seqkern
