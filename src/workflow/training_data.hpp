// From labels as they were read to what a learner is given.
#pragma once

#include "io/dataset.hpp"
#include "kernel/kernel.hpp"
#include "learn/targets.hpp"

namespace seqkern {

/// The targets of a dataset. It says how many items have none, and which of two classes is the positive one.
Targets targets_of(const Dataset& data, const LabelOptions& options, Reporter& reporter);

/// Those of `candidates` that have a target and features. It refuses, with `source` as the place, to leave a
/// classifier fewer than two classes.
Indices trainable(const Indices& candidates, const Items& items, const Targets& targets, const Kernel& kernel,
                  const std::string& source);

}  // namespace seqkern
