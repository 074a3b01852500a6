#pragma once

#include <map>
#include <string>
#include <vector>

#include "learn/targets.hpp"

namespace seqkern {

/// What an error on each class costs, as `--class-weight` says: none, balanced, or NAME=W,...
class ClassWeights {
public:
    explicit ClassWeights(const std::string& text = "none");

    /// By class. Balanced weights give every class that occurs the same total, with a mean of 1 over the items.
    std::vector<double> of_classes(const Targets& targets) const;
    /// By item, for one class against the rest. Balanced weights give the two sides the same total.
    std::vector<double> of_items(const Targets& targets, size_t positive) const;

private:
    bool balanced_;
    std::map<std::string, double> named_;
};

}  // namespace seqkern
