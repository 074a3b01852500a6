// The table of learners. Option checks, help and model files follow from it.
#pragma once

#include <array>
#include <string_view>

#include "learn/problem.hpp"

namespace seqkern {

using Fit = Predictor(const Problem&);

Fit fit_svm, fit_knn;

struct LearnerEntry {
    std::string_view name;
    /// The options that it takes.
    std::string_view options;
    std::string_view summary;
    Fit* fit;
};

inline constexpr std::array learner_table{
    LearnerEntry{"svm", "-C --nu --class-weight", "support vector machine", fit_svm},
    LearnerEntry{"knn", "--neighbors --rank --class-weight", "nearest neighbours", fit_knn},
};

}  // namespace seqkern
