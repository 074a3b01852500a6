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
    /// The class that a function speaks for; NA for regression.
    std::string function_name(size_t f) const {
        return classes.empty() ? "NA" : classes[classes.size() == 2 ? 1 : f];
    }

    Expression kernel;
    std::vector<std::string> classes;
    Predictor predictor;
    Items support;
    Scaling scaling;
    /// A score below this is not assigned to any class.
    double threshold = -infinity;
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

}  // namespace seqkern
