// The eigenvalues and eigenvectors of a Gram matrix K = U L U'.
#pragma once

#include "core/context.hpp"
#include "core/gram_matrix.hpp"

namespace seqkern {

struct Embedding {
    /// U sqrt(L) as doubles: a row for each item, and a column for each eigenvalue, the greatest first.
    /// Each column's entry of greatest size is positive.
    GramMatrix coordinates;
    /// How many of the dimensions asked for are left out, because their eigenvalues are negative.
    size_t dropped = 0;
};

/// With `centered`, the items' mean in feature space is taken off first, which gives kernel PCA.
Embedding embed(const GramMatrix& gram, size_t dimensions, bool centered, const Context& context);

/// In rising order.
std::vector<double> eigenvalues(const GramMatrix& gram, const Context& context);

double greatest_magnitude(const GramMatrix& gram);

}  // namespace seqkern
