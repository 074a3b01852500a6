#pragma once

#include <cmath>
#include <string>
#include <vector>

#include "core/types.hpp"

namespace seqkern {

/// What a learner makes of labels.
enum class Goal : uint8_t { classes, numbers, numbers_or_classes, one_class };

/// What each item should be predicted as.
struct Targets {
    /// In sorted order, except that of two classes the positive one is last. None for regression.
    std::vector<std::string> classes;
    /// For each item, its number or that of its class; NaN if it has no label.
    std::vector<double> values;

    bool has(size_t item) const { return !std::isnan(values[item]); }
    Targets select(std::span<const Index> items) const { return {classes, pick(values, items)}; }
};

/// Of two classes, `positive` (if it is not empty) or else the last is the positive one. For `Goal::one_class`,
/// a lone class is set against "outlier". Labels that do not suit the goal are refused, with `source` as the
/// place.
Targets make_targets(const std::vector<std::string>& labels, Goal goal, const std::string& positive,
                     const std::string& source);

}  // namespace seqkern
