#pragma once

#include "core/context.hpp"
#include "core/items.hpp"

namespace seqkern {

/// Standardises the columns of vectors. With no columns, it changes nothing.
struct Scaling {
    /// Each column's mean and standard deviation over `items`; 1 for the deviation of a constant column.
    static Scaling of(const Items& items);
    void apply(Items& items, const Context& context) const;

    std::vector<double> means;
    std::vector<double> deviations;
};

}  // namespace seqkern
