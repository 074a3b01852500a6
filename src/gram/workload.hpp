// How much work the parts of a matrix are.
#pragma once

#include "kernel/kernel.hpp"

namespace seqkern {

/// A weight for each item, such that the work on a pair is in proportion to the product of their weights.
std::vector<double> work_weights(const Kernel& kernel, const Items& items);

/// For each row of a lower triangle, and for its end, the work on the rows before it.
std::vector<double> work_before_rows(const std::vector<double>& weights);

/// Says how long `work` on pairs of such items will take, if that is long. It times a small sample.
void announce_duration(const Kernel& kernel, const Items& items, double work, const Context& context);

}  // namespace seqkern
