#pragma once

#include "core/groups.hpp"
#include "kernel/kernel.hpp"

namespace seqkern {

/// The kernel by which sequences count as relatives: spectrum(k=3).
Expression relatedness_kernel();

void join_identical(const Items& items, Groups& groups);

/// Joins the sequences whose relatedness is `threshold` or more.
void join_similar(const Items& items, double threshold, Groups& groups, const Context& context);

}  // namespace seqkern
