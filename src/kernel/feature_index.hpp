#pragma once

#include <unordered_map>

#include "core/context.hpp"
#include "core/sparse_rows.hpp"
#include "kernel/features.hpp"

namespace seqkern {

/// Numbers features from 0, in the order in which they are added.
class FeatureIndex {
public:
    size_t size() const { return size_; }
    Index add(const Feature& feature);

    /// `no_index` for a feature that was never added.
    Index find(uint32_t channel, Key key) const {
        if (channel >= channels_.size()) return no_index;
        const auto& [small, large] = channels_[channel];
        if (key < small.size()) return small[key];
        const auto found = large.find(key);
        return found == large.end() ? no_index : found->second;
    }

    /// Each feature's name and its term of the sum, from their occurrences in `items`.
    std::vector<std::pair<std::string, size_t>> names(const FeatureMap& map, const Items& items) const;

private:
    struct Numbers {
        std::vector<Index> small;  ///< By key.
        std::unordered_map<Key, Index> large;
    };

    std::vector<Numbers> channels_;
    Index size_ = 0;
};

/// How many features an item has, judged by a sample.
double typical_feature_count(const FeatureMap& map, const Items& items);

/// A row for each item. No weight of `map` is negative.
SparseRows feature_rows(const FeatureMap& map, const Items& items, const Context& context);

}  // namespace seqkern
