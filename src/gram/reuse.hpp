#pragma once

#include <optional>

#include "core/context.hpp"
#include "gram/cache_entry.hpp"
#include "kernel/kernel.hpp"

namespace seqkern {

/// The part of a matrix that came from the cache.
struct Reuse {
    /// All the items: first those that the cache held, in its order, and then the others, in theirs.
    Indices order;
    size_t known = 0;
    std::optional<CacheEntry> source = {};
    /// Whether `source` has bands that are there but cannot be read.
    bool damaged = false;
};

/// Copies what the cache entry with the most of `items` holds to the lower triangle of `matrix`, whose rows
/// and columns then stand in the returned order. A damaged band is dropped with a note.
Reuse reuse_cached(const Expression& expression, const std::vector<Hash>& items, const GramMatrix& matrix,
                   const Context& context);

}  // namespace seqkern
