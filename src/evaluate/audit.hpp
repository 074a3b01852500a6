// Asks whether a score has a duller cause than the model: relatives on both sides of the split, or length.
#pragma once

#include "evaluate/trials.hpp"

namespace seqkern {

/// For each test item of a trial, its nearest training item, or `no_index`, and their similarity.
struct NearestTraining {
    Indices items;
    std::vector<double> similarities;
};

/// Sequences count as close relatives from this similarity on, which is about 75% identity.
inline constexpr double close_similarity = 0.4;

struct Audit {
    struct Band {
        double low;
        double high;
        size_t items = 0;
        /// The accuracy, or for regression the RMSE.
        double value = not_available;
    };

    /// Whether the model is clearly better than chance.
    /// Among very many classes, a small accuracy can be that.
    bool has_gain() const {
        return score - chance > 0.1 * (1 - chance) ||
               (chance > 0 && score > 2 * chance && (score - chance) * static_cast<double>(tested) >= 10);
    }

    /// The metric of the next four, each a mean over the trials.
    std::string_view metric;
    double score = not_available;
    double chance = not_available;
    double length_only = not_available;
    /// On the test items with no close relative in training.
    double without_close = not_available;

    size_t tested = 0;
    size_t close = 0;
    /// These two are empty if nearest items were not sought.
    std::vector<NearestTraining> nearest = {};
    std::vector<Band> bands = {};
    std::vector<std::string> warnings = {};
};

/// Nearness is under spectrum(k=3) for sequences, and else under each trial's own kernel.
Audit audit_trials(const Items& items, const std::vector<Trial>& trials, bool seek_nearest,
                   const Context& context);

}  // namespace seqkern
