#include "evaluate/splits.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <random>
#include <tuple>

#include "core/text.hpp"
#include "seqkern/error.hpp"

namespace seqkern {

std::vector<Split> stratified_folds(const Indices& members, const Targets& targets, const Indices& groups,
                                    size_t folds, uint64_t seed) {
    std::map<Index, Indices> by_group;
    for (const Index item : members) by_group[groups[item]].push_back(item);
    if (by_group.size() < folds) {
        throw Error(
            fmt::format("--folds is {}, but the labelled items make only {} that can be kept apart; give fewer "
                        "folds, or smaller groups",
                        folds, counted(by_group.size(), "group")));
    }

    // The largest groups go first, and equal ones in a random order. The generator's own numbers are the
    // same with every standard library, which those of std::shuffle are not.
    std::mt19937_64 random(seed);
    std::vector<std::pair<uint64_t, const Indices*>> order;
    order.reserve(by_group.size());
    for (const auto& [group, items] : by_group) order.emplace_back(random(), &items);
    std::ranges::sort(order, std::greater{},
                      [](const auto& entry) { return std::pair(entry.second->size(), entry.first); });

    const auto stratum = [&](Index item) {
        return targets.classes.empty() ? 0 : static_cast<size_t>(targets.values[item]);
    };
    std::vector<Split> splits(folds);
    std::vector<std::vector<size_t>> counts(folds, std::vector<size_t>(targets.classes.size() + 1));
    for (const auto& [key, items] : order) {
        // Each goes to the fold that has least of its classes, and then least in all.
        const Indices& group = *items;
        const auto load = [&](Index fold) {
            size_t same_class = 0;
            for (const Index item : group) same_class += counts[fold][stratum(item)];
            return std::pair(same_class, splits[fold].test.size());
        };
        const Index fold = std::ranges::min(all_indices(folds), {}, load);
        for (const Index item : group) {
            splits[fold].test.push_back(item);
            ++counts[fold][stratum(item)];
        }
    }
    for (Split& split : splits) {
        std::ranges::sort(split.test);
        std::ranges::set_difference(members, split.test, std::back_inserter(split.train));
    }
    return splits;
}

}  // namespace seqkern
