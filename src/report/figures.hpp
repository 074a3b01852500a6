// The drawings of an evaluation's predictions.
#pragma once

#include <string>

#include "evaluate/overview.hpp"

namespace seqkern {

struct Curves {
    std::string roc;
    std::string precision_recall;
};

/// A line for each trial. For more than two classes, they show how well the score tells right predictions from
/// wrong.
Curves draw_curves(const std::vector<Trial>& trials, bool two_classes);

std::string draw_predicted_against_true(const std::vector<Trial>& trials);

std::string draw_kernel_pca(const Overview& overview);

/// Counts by true and predicted class. Where there are many, the rarer classes share the last row and column.
struct Confusion {
    std::vector<std::string> names;
    std::vector<std::vector<size_t>> counts;
};

Confusion count_confusion(const std::vector<Trial>& trials);

}  // namespace seqkern
