#pragma once

#include <string>

#include "learn/registry.hpp"
#include "seqkern/options.hpp"

namespace seqkern {

/// A learner of the table, with its settings.
struct Learner {
    /// Throws `UsageError` for an unknown learner, an option that it does not take, or a value out of range.
    explicit Learner(const LearnerOptions& options);

    /// The support of the result counts the items of `gram` from 0.
    Predictor fit(const GramView& gram, const Targets& targets, Reporter& reporter,
                  const std::function<void(double)>& advance) const;

    const LearnerEntry* entry;
    Settings settings;
    /// The options that were given, as a command line spells them.
    std::string given;
};

}  // namespace seqkern
