#pragma once

#include <cmath>
#include <string>
#include <vector>

#include "core/types.hpp"

namespace seqkern {

/// What each item should be predicted as.
struct Targets {
    /// In sorted order, except that of two classes the positive one is last.
    std::vector<std::string> classes;
    /// For each item, the number of its class; NaN if it has no label.
    std::vector<double> values;

    bool has(size_t item) const { return !std::isnan(values[item]); }
    Targets select(std::span<const Index> items) const { return {classes, pick(values, items)}; }
};

/// The distinct labels that are not empty, in order: numeric if all are numbers.
std::vector<std::string> sorted_classes(const std::vector<std::string>& labels);

/// Numbers the classes. Of two, `positive` (if it is not empty) or else the last is the positive one.
/// Labels that no classifier could learn are refused, with `source` as the place.
Targets class_targets(const std::vector<std::string>& labels, const std::string& positive,
                      const std::string& source);

}  // namespace seqkern
