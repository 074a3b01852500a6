#pragma once

#include <functional>
#include <string>
#include <vector>

#include "kernel/kernel.hpp"
#include "learn/learner.hpp"

namespace seqkern {

/// What to fit.
struct Method {
    Expression kernel;
    Learner learner;
};

/// All that a prediction needs, and where it came from.
struct Model {
    Expression kernel;
    std::vector<std::string> classes;
    Predictor predictor;
    Items support;
    /// The policy for letters outside the 20 amino acids, which queries must be read with too.
    std::string unknown = "break";

    std::string learner;
    std::string learner_options;
    std::string program_version;
    size_t training_items = 0;
    std::string training_hash;
};

/// Every item has features and a target.
Model train_model(const Method& method, const Items& items, const Targets& targets, const Context& context);

/// Takes the decisions for the items from `first` on, side by side with others, and returns a last step.
/// The last steps run one at a time, in the order of the items.
using DecisionConsumer = std::function<std::function<void()>(size_t first, std::vector<Decision> decisions)>;

void predict(const Model& model, const Items& items, const Context& context, const DecisionConsumer& consumer);

}  // namespace seqkern
