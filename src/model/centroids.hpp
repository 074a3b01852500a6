// Points in the space of some items' vectors, which need not be any of those items.
#pragma once

#include "core/items.hpp"

namespace seqkern {

/// `count` points along each column, evenly from the least value to the greatest, in every combination.
Items grid_centroids(const Items& items, size_t count);

/// The means of `count` clusters.
Items kmeans_centroids(const Items& items, size_t count, uint64_t seed);

/// A unit vector for each column, named after it. Under `linear`, weights on these are the primal's w.
Items unit_vectors(const Items& items);

}  // namespace seqkern
