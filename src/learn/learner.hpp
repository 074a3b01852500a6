#pragma once

#include "learn/registry.hpp"
#include "seqkern/options.hpp"

namespace seqkern {

/// A learner of the table, with its settings.
struct Learner {
    /// Throws `UsageError` for an unknown learner, an option that it does not take, or a value out of range.
    /// There is one for each combination of the values that the options list.
    static std::vector<Learner> all_of(const LearnerOptions& options);

    Goal goal() const { return settings.squared_loss ? Goal::numbers_or_classes : entry->goal; }
    /// Whether fitting reads more of the Gram matrix than its diagonal.
    bool reads_matrix() const { return entry->fit == fit_knn ? settings.centered : entry->fit != fit_parzen; }

    const LearnerEntry* entry;
    Settings settings;
    /// The options that were given, as a command line spells them.
    std::string given;

private:
    /// Each list has at most one value.
    explicit Learner(const LearnerOptions& options);
};

}  // namespace seqkern
