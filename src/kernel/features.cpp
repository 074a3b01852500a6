#include "kernel/features.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace seqkern {

namespace {

class WordChannel final : public Channel {
public:
    WordChannel(double channel_weight, bool only_presence, const Alphabet& alphabet, Mask mask,
                bool whole_window)
        : Channel(channel_weight, only_presence),
          alphabet_(alphabet),
          mask_(std::move(mask)),
          whole_window_(whole_window) {}

    void find(const Items& items, size_t i, bool with_starts, Occurrences& found) const override {
        const std::string codes = alphabet_.encode(items.sequences[i]);
        append_words(as_codes(codes), mask_, alphabet_.size(), found.keys,
                     with_starts ? &found.starts : nullptr);
    }

    /// Such as AC.E, [ILV]D under a reduced alphabet, or ACD@12 for a word that is tied to a position.
    std::string name(const Items& items, size_t i, const Occurrences& found, size_t k) const override {
        std::string text;
        size_t next = 0;
        for (const size_t offset : mask_.kept) {
            text.append(offset - std::exchange(next, offset + 1), '.')
                .append(alphabet_.group_name(items.sequences[i][found.starts[k] + offset]));
        }
        text.append(mask_.width - next, '.');
        return mask_.spread == 0 ? text : text + '@' + std::to_string(found.starts[k] + k % mask_.spread + 1);
    }

    std::vector<size_t> letters(Key) const override {
        return whole_window_ ? Mask::whole(mask_.width).kept : mask_.kept;
    }

private:
    Alphabet alphabet_;
    Mask mask_;
    bool whole_window_;
};

}  // namespace

std::shared_ptr<const Channel> word_channel(double weight, bool presence, const Alphabet& alphabet, Mask mask,
                                            bool whole_window) {
    return std::make_shared<WordChannel>(weight, presence, alphabet, std::move(mask), whole_window);
}

bool FeatureMap::has_negative_weights() const {
    return std::ranges::any_of(groups, [](const FeatureGroup& group) {
        return std::ranges::any_of(group.channels, [](const auto& channel) { return channel->weight < 0; });
    });
}

FeatureReader::FeatureReader(const FeatureMap& map) : map_(map) {
    for (size_t group = 0; group < map.groups.size(); ++group) {
        for (const auto& channel : map.groups[group].channels) channels_.emplace_back(channel.get(), group);
    }
}

const Occurrences& FeatureReader::occurrences(size_t number, const Items& items, size_t i, bool with_starts) {
    found_.keys.clear();
    found_.amounts.clear();
    found_.starts.clear();
    channel(number).find(items, i, with_starts, found_);
    return found_;
}

/// Small keys index a table directly. Others are hashed into it, with open addressing.
void FeatureReader::merge_occurrences(uint32_t channel) {
    const auto key_bits = static_cast<int>(
        std::bit_width(std::reduce(found_.keys.begin(), found_.keys.end(), Key{0}, std::bit_or())));
    const size_t occurrences = found_.keys.size();
    const bool direct = key_bits <= 18;
    const int bits =
        direct ? key_bits : static_cast<int>(std::bit_width((occurrences < 10'000 ? 8 : 2) * occurrences));
    const size_t last_slot = (size_t{1} << bits) - 1;
    if (slots_.size() <= last_slot) slots_.resize(last_slot + 1, no_index);
    taken_.clear();
    for (size_t k = 0; k < occurrences; ++k) {
        const Key key = found_.keys[k];
        size_t slot = direct ? key : (key * key_mixer) >> (64 - bits);
        while (slots_[slot] != no_index && features_[slots_[slot]].key != key) slot = (slot + 1) & last_slot;
        if (slots_[slot] == no_index) {
            slots_[slot] = static_cast<Index>(features_.size());
            taken_.push_back(static_cast<Index>(slot));
            features_.push_back({key, found_.amounts.empty() ? 1 : found_.amounts[k], channel, 1});
        } else {
            ++features_[slots_[slot]].occurrences;
        }
    }
    for (const Index slot : taken_) slots_[slot] = no_index;
}

std::span<const Feature> FeatureReader::read(const Items& items, size_t i) {
    features_.clear();
    uint32_t number = 0;
    for (const FeatureGroup& group : map_.groups) {
        const size_t group_start = features_.size();
        double self = 0;
        for (const auto& channel : group.channels) {
            const size_t start = features_.size();
            occurrences(number, items, i, false);
            merge_occurrences(number++);
            const double root = std::sqrt(std::abs(channel->weight));
            double squares = 0;
            for (Feature& feature : std::span(features_).subspan(start)) {
                feature.value *= channel->presence ? root : root * feature.occurrences;
                squares += feature.value * feature.value;
            }
            self += std::copysign(squares, channel->weight);
        }
        const double factor = std::sqrt(!group.normalized ? group.scale : self > 0 ? group.scale / self : 0);
        for (Feature& feature : std::span(features_).subspan(group_start)) feature.value *= factor;
    }
    return features_;
}

}  // namespace seqkern
