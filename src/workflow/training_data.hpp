// From labels as they were read to what a learner is given.
#pragma once

#include "io/dataset.hpp"
#include "model/training.hpp"

namespace seqkern {

/// For each item, the first one of its group.
Indices groups_of(const Dataset& data, const GroupOptions& options, const Context& context);

/// The targets of a dataset. It says how many items have none, and which of two classes is the positive one.
Targets targets_of(const Dataset& data, const LabelOptions& options, Goal goal, Reporter& reporter);

/// Those of `candidates` that have a target and features. It refuses, with `source` as the place, to leave a
/// classifier fewer than two classes.
Indices trainable(const Indices& candidates, const Items& items, const Targets& targets, const Method& method,
                  const std::string& source);

}  // namespace seqkern
