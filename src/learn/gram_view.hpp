#pragma once

#include "core/gram_rows.hpp"

namespace seqkern {

/// Some of the items of a Gram matrix. Folds, classes and tasks are views of one shared matrix.
struct GramView {
    size_t size() const { return items.size(); }
    /// Sets out[j] to the value between the view's items i and j.
    void row(size_t i, std::span<double> out) const { matrix.row(items[i]).gather(0, items, out); }
    std::vector<double> diagonal() const { return pick(matrix.diagonal(), items); }
    GramMatrix copy() const { return matrix.select(items, items); }

    /// The solvers sweep whole rows of the matrix, so a small part of it is worth a copy of its own.
    static bool worth_copying(size_t part, size_t whole) { return 3 * part <= whole && part <= 3000; }
    GramView compact() const {
        return worth_copying(size(), matrix.size()) ? GramView{GramRows(copy()), all_indices(size())} : *this;
    }

    GramRows matrix;
    Indices items;
};

}  // namespace seqkern
