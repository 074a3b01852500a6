#include "evaluate/length_baseline.hpp"

#include <cmath>

namespace seqkern {

std::vector<Decision> predict_by_length(const Items& items, const Trial& trial, size_t bins) {
    const auto& [classes, values] = *trial.targets;
    std::vector<size_t> lengths;
    lengths.reserve(trial.split.train.size());
    for (const Index item : trial.split.train) lengths.push_back(items.length(item));
    std::ranges::sort(lengths);
    bins = std::clamp<size_t>(lengths.size() / 10, 1, bins);
    // An edge lies halfway to the next length, so that no bin is empty.
    std::vector<size_t> edges;
    for (size_t bin = 1; bin < bins; ++bin) {
        const auto next = std::ranges::upper_bound(lengths, lengths[bin * lengths.size() / bins - 1]);
        if (next != lengths.end() && (edges.empty() || edges.back() <= *(next - 1)))
            edges.push_back((*(next - 1) + *next + 1) / 2);
    }
    const auto bin_of = [&](Index item) {
        return static_cast<size_t>(std::ranges::upper_bound(edges, items.length(item)) - edges.begin());
    };

    std::vector<std::vector<double>> members(edges.size() + 1);
    for (const Index item : trial.split.train) members[bin_of(item)].push_back(values[item]);
    std::vector<Decision> by_bin;
    for (const std::vector<double>& targets : members) {
        Decision& decision =
            by_bin.emplace_back(Decision{.value = mean_of(targets), .ranking = mean_of(targets)});
        if (classes.empty()) continue;
        std::vector<size_t> counts(classes.size());
        for (const double target : targets) ++counts[static_cast<size_t>(target)];
        decision.value = static_cast<double>(std::ranges::max_element(counts) - counts.begin());
    }
    std::vector<Decision> decisions(trial.split.test.size());
    for (size_t i = 0; i < decisions.size(); ++i) {
        if (!std::isnan(trial.decisions[i].value)) decisions[i] = by_bin[bin_of(trial.split.test[i])];
    }
    return decisions;
}

}  // namespace seqkern
