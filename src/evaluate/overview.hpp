#pragma once

#include "evaluate/trials.hpp"

namespace seqkern {

/// A sample of the first trial's items that is small enough to draw, under that trial's kernel.
struct Overview {
    /// The largest classes, or for regression a few ranges of the target.
    std::vector<std::string> names;
    /// Each sampled item's place in `names`, in rising order.
    Indices kinds;
    /// How many items and classes the sample is from.
    size_t items = 0;
    size_t classes = 0;
    GramMatrix similarities;
    /// Their first two coordinates under kernel PCA.
    std::vector<std::array<double, 2>> points;
};

Overview make_overview(const Items& items, const Trial& trial, const Context& context);

}  // namespace seqkern
