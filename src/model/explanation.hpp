// Why a model decides as it does.
#pragma once

#include "model/model.hpp"

namespace seqkern {

/// Whether the model's score is a sum over features of residues.
bool explains_by_residue(const Model& model);

/// The function whose value is an item's score.
size_t deciding_function(const Model& model, const Decision& decision);

/// For each sequence, what each residue adds to its score. With the bias, they add up to it. A feature's part
/// is shared equally among its occurrences, and each of those among its letters. Empty for an item with no
/// decision.
std::vector<std::vector<double>> residue_contributions(const Model& model, const Items& items,
                                                       std::span<const Decision> decisions);

struct WeightedFeature {
    std::string name;
    size_t term;  ///< Of a sum of kernels, from 0.
    size_t function;
    double weight;
};

/// Each function's `top` features, the strongest of all first. Where the kernel has no explicit features, the
/// similarities to the support items stand in for them, under those items' ids.
std::vector<WeightedFeature> strongest_features(const Model& model, size_t top, Reporter& reporter);

/// A support item's part in a decision.
struct Influence {
    Index item;
    double similarity;
    double contribution;
};

/// The neighbours that voted, or the `top` support items that moved the score most.
std::vector<Influence> influences(const Model& model, const Decision& decision,
                                  std::span<const double> similarities, double self, size_t top);

}  // namespace seqkern
