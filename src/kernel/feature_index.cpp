#include "kernel/feature_index.hpp"

#include <fmt/core.h>

#include "core/text.hpp"

namespace seqkern {

Index FeatureIndex::add(const Feature& feature) {
    constexpr Key small_keys = Key{1} << 19U;
    if (feature.channel >= channels_.size()) channels_.resize(feature.channel + 1);
    auto& [small, large] = channels_[feature.channel];
    if (feature.key < small_keys && feature.key >= small.size()) small.resize(feature.key + 1, no_index);
    Index& number =
        feature.key < small_keys ? small[feature.key] : large.try_emplace(feature.key, no_index).first->second;
    if (number == no_index) number = size_++;
    return number;
}

std::vector<std::pair<std::string, size_t>> FeatureIndex::names(const FeatureMap& map,
                                                                const Items& items) const {
    std::vector<std::pair<std::string, size_t>> names(size_);
    FeatureReader reader(map);
    for (uint32_t channel = 0; channel < channels_.size(); ++channel) {
        for (size_t i = 0; i < items.size(); ++i) {
            const Occurrences& found = reader.occurrences(channel, items, i);
            for (size_t k = 0; k < found.keys.size(); ++k) {
                const Index number = find(channel, found.keys[k]);
                if (number != no_index && names[number].first.empty())
                    names[number] = {reader.channel(channel).name(items, i, found, k),
                                     reader.group_of(channel)};
            }
        }
    }
    return names;
}

double typical_feature_count(const FeatureMap& map, const Items& items) {
    FeatureReader reader(map);
    const size_t step = items.size() / 256 + 1;
    size_t count = 0;
    for (size_t i = 0; i < items.size(); i += step) count += reader.read(items, i).size();
    return static_cast<double>(count) / static_cast<double>(ceil_div(items.size(), step));
}

SparseRows feature_rows(const FeatureMap& map, const Items& items, const Context& context) {
    Stage stage(context.reporter, "features", static_cast<double>(items.size()));
    const double expected = typical_feature_count(map, items) * static_cast<double>(items.size());
    context.require_memory(expected * sizeof(SparseRows::Entry),
                           fmt::format("the features of {}", counted(items.size(), "item")));
    SparseRows rows;
    rows.entries.reserve(static_cast<size_t>(1.3 * expected));
    FeatureReader reader(map);
    FeatureIndex index;
    for (size_t i = 0; i < items.size(); ++i) {
        for (const Feature& feature : reader.read(items, i))
            rows.entries.push_back({index.add(feature), static_cast<float>(feature.value)});
        rows.starts.push_back(rows.entries.size());
        stage.advance(1);
    }
    rows.columns = index.size();
    stage.finish(fmt::format("{} in {}", counted(rows.columns, "feature"), counted(items.size(), "item")));
    return rows;
}

}  // namespace seqkern
