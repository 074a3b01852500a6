// The three ways to fit: on the Gram matrix, on explicit features, or on centroids that are not training items.
// The choice follows from the data, the kernel and the options, and never from the memory or the threads.
#pragma once

#include "learn/learner.hpp"
#include "model/model.hpp"

namespace seqkern {

/// For a kernel machine's given, grid or mean centroids, and for the unit vectors of primal ridge.
bool has_own_centroids(const Learner& learner, const Expression& kernel, const Items& items);

/// `items` are scaled already, and the `given` centroids are not.
Model fit_own_centroids(const Learner& learner, const Expression& kernel, const Items& items,
                        const Items& given, const Scaling& scaling, const Problem& problem);

/// For a model of so many `functions`. It refuses `--solver features` where that cannot be.
bool prefers_features(const std::vector<Learner>& learners, const Expression& kernel, const Items& items,
                      size_t functions);

}  // namespace seqkern
