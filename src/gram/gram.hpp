// Runs a kernel over sets of items, whichever kernel it is.
#pragma once

#include "core/gram_rows.hpp"
#include "kernel/kernel.hpp"

namespace seqkern {

/// The Gram matrix of `items`, in memory. It computes one triangle, less whatever the cache holds.
GramMatrix gram_matrix(const Expression& expression, const Items& items, const Context& context);

/// The matrix of `rows` against `columns`, computed as it is read and never held. Both must outlive it.
RowSource cross_rows(const Expression& expression, const Items& rows, const Items& columns,
                     const Context& context);

/// The Gram matrix of `items` for one pass, by whichever of the two is faster and fits in memory.
RowSource square_rows(const Expression& expression, const Items& items, const Context& context);

/// The Gram matrix of `items` for a learner: whole if the learner `reads_most` of it and it fits in memory, and
/// else computed row by row. `items` must outlive it.
GramRows gram_rows(const Expression& expression, const Items& items, bool reads_most, const Context& context);

}  // namespace seqkern
