#pragma once

#include <span>
#include <vector>

#include "core/gram_matrix.hpp"

namespace seqkern {

/// Some of the items of a Gram matrix. Folds, classes and tasks are views of one shared matrix.
struct GramView {
    GramView(const GramMatrix& whole, Indices members)
        : matrix(whole), diagonal(whole.diagonal()), items(std::move(members)) {}

    size_t size() const { return items.size(); }
    /// Sets out[j] to the value between the view's items i and j.
    void row(size_t i, std::span<double> out) const { matrix.gather(items[i], items, out); }

    /// The solver sweeps whole rows of the matrix, so a small part of it is worth a copy of its own.
    static bool worth_copying(size_t part, size_t whole) { return 3 * part <= whole && part <= 3000; }
    GramView copy() const { return {matrix.select(items, items), all_indices(size())}; }
    GramView compact() const { return worth_copying(size(), matrix.rows()) ? copy() : *this; }

    GramMatrix matrix;
    std::vector<double> diagonal;  ///< Of the whole matrix.
    Indices items;
};

}  // namespace seqkern
