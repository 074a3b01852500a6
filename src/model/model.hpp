#pragma once

#include <functional>
#include <string>
#include <vector>

#include "kernel/kernel.hpp"
#include "learn/predictor.hpp"
#include "model/scaling.hpp"

namespace seqkern {

/// All that a prediction needs, and where it came from.
struct Model {
    Expression kernel;
    std::vector<std::string> classes;
    Predictor predictor;
    Items support;
    Scaling scaling;
    /// The policy for letters outside the 20 amino acids, which queries must be read with too.
    std::string unknown = "break";

    /// The training table's column of labels, if it was named: in a table of queries it is no feature.
    std::string label_column;
    std::string learner;
    std::string learner_options;
    std::string program_version;
    size_t training_items = 0;
    std::string training_hash;
};

/// Takes the decisions for the items from `first` on, side by side with others, and returns a last step.
/// The last steps run one at a time, in the order of the items.
using DecisionConsumer = std::function<std::function<void()>(size_t first, std::vector<Decision> decisions)>;

/// Puts the vectors of `items` into the model's columns and scale. `source` is the place for a refusal.
void adapt(const Model& model, Items& items, const std::string& source, const Context& context);

/// The items are adapted to the model.
void predict(const Model& model, const Items& items, const Context& context, const DecisionConsumer& consumer);

}  // namespace seqkern
