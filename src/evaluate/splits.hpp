#pragma once

#include <vector>

#include "learn/targets.hpp"

namespace seqkern {

struct Split {
    Indices train;
    Indices test;
};

/// Cross-validation over `members`. Each class is spread as evenly as its groups allow, and the items of one
/// group share a fold. There must be at least `folds` groups.
std::vector<Split> stratified_folds(const Indices& members, const Targets& targets, const Indices& groups,
                                    size_t folds, uint64_t seed);

}  // namespace seqkern
