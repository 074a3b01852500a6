// Explicit features: sparse rows whose dot products are the kernel.
#pragma once

#include <memory>
#include <optional>

#include "core/items.hpp"
#include "index/words.hpp"

namespace seqkern {

/// Where an item has the features of one channel. A key may occur many times.
struct Occurrences {
    std::vector<Key> keys;
    /// What each occurrence is worth. Empty: 1.
    std::vector<double> amounts;
    /// The first residue of each, if that was asked for and they are in a sequence.
    Indices starts;
};

/// One kind of feature, such as the words under one mask.
class Channel {
public:
    explicit Channel(double channel_weight, bool only_presence = false)
        : weight(channel_weight), presence(only_presence) {}
    virtual ~Channel() = default;

    /// Appends to `found`, which is empty.
    virtual void find(const Items& items, size_t i, bool with_starts, Occurrences& found) const = 0;
    /// The name of the feature of occurrence number `k`.
    virtual std::string name(const Items& items, size_t i, const Occurrences& found, size_t k) const = 0;
    /// The residues that make up a feature, counted from its start.
    virtual std::vector<size_t> letters(Key) const { return {}; }

    /// What the product of two items' counts is multiplied by. Some of `mismatch`'s are negative.
    double weight;
    bool presence;
};

/// Channels that are normalised together: one term of a sum.
struct FeatureGroup {
    std::vector<std::shared_ptr<const Channel>> channels;
    bool normalized = false;
    double scale = 1;
};

/// A kernel's features. It has no groups if the kernel has none.
struct FeatureMap {
    bool exists() const { return !groups.empty(); }
    bool has_negative_weights() const;

    std::vector<FeatureGroup> groups = {};
};

/// The channel of one mask. With `whole_window`, its hidden letters count as part of the feature.
std::shared_ptr<const Channel> word_channel(double weight, bool presence, const Alphabet& alphabet, Mask mask,
                                            bool whole_window = false);

struct Feature {
    Key key;
    double value;
    /// Counted through all the groups.
    uint32_t channel;
    uint32_t occurrences;
};

/// Lists the features of one item after another. The kernel is the sum of the products of two items' values,
/// each with the sign of its channel's weight.
class FeatureReader {
public:
    explicit FeatureReader(const FeatureMap& map);

    /// Valid until the next call. They come channel by channel, each in the order of first occurrence.
    std::span<const Feature> read(const Items& items, size_t i);

    size_t channels() const { return channels_.size(); }
    const Channel& channel(size_t number) const { return *channels_[number].first; }
    size_t group_of(size_t number) const { return channels_[number].second; }
    double sign(const Feature& feature) const { return channel(feature.channel).weight < 0 ? -1 : 1; }

    /// Valid until the next call of this or `read`.
    const Occurrences& occurrences(size_t number, const Items& items, size_t i, bool with_starts = true);

private:
    void merge_occurrences(uint32_t channel);

    const FeatureMap& map_;
    std::vector<std::pair<const Channel*, size_t>> channels_;
    Occurrences found_;
    std::vector<Feature> features_;
    Indices slots_;  ///< All `no_index` between calls.
    Indices taken_;
};

}  // namespace seqkern
