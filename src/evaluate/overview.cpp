#include "evaluate/overview.hpp"

#include <map>

#include <fmt/core.h>

#include "gram/gram.hpp"
#include "learn/embedding.hpp"

namespace seqkern {

namespace {

constexpr size_t most_items = 240;
constexpr size_t most_classes = 12;
constexpr size_t ranges = 5;

struct Kind {
    std::string name;
    Indices members;
};

std::vector<Kind> kinds_of(Indices members, const Targets& targets) {
    std::ranges::sort(members, {}, [&](Index item) { return std::pair(targets.values[item], item); });
    std::vector<Kind> kinds(targets.classes.empty() ? ranges : targets.classes.size());
    for (size_t i = 0; i < members.size(); ++i) {
        kinds[targets.classes.empty() ? i * ranges / members.size()
                                      : static_cast<size_t>(targets.values[members[i]])]
            .members.push_back(members[i]);
    }
    std::erase_if(kinds, [](const Kind& kind) { return kind.members.empty(); });
    for (auto& [name, own] : kinds) {
        const double first = targets.values[own.front()];
        name = targets.classes.empty() ? fmt::format("{:.3g} to {:.3g}", first, targets.values[own.back()])
                                       : targets.classes[static_cast<size_t>(first)];
    }
    return kinds;
}

}  // namespace

Overview make_overview(const Items& items, const Trial& trial, const Context& context) {
    const Model& model = trial.model;
    Indices members = trial.split.train;
    // A precomputed test set has no values among its own items.
    if (!model.kernel.kernel->traits().precomputed) extend(members, trial.split.test);
    std::erase_if(members, [&](Index item) { return !model.kernel.kernel->has_features(items, item); });
    const std::vector<Kind> kinds = kinds_of(members, *trial.targets);
    Indices shown = all_indices(kinds.size());
    std::ranges::sort(shown, {},
                      [&](Index k) { return std::pair(members.size() - kinds[k].members.size(), k); });
    shown.resize(std::min(shown.size(), most_classes));
    std::ranges::sort(shown);

    Overview overview;
    overview.items = members.size();
    overview.classes = kinds.size();
    Indices sample;
    for (const Kind& kind : pick(kinds, shown)) {
        const size_t count = std::min(kind.members.size(), most_items / shown.size());
        for (size_t i = 0; i < count; ++i) sample.push_back(kind.members[i * kind.members.size() / count]);
        overview.kinds.resize(sample.size(), static_cast<Index>(overview.names.size()));
        overview.names.push_back(kind.name);
    }

    Reporter silent;
    const Context aside{.reporter = silent, .memory = context.memory};
    Items chosen = items.select(sample);
    model.scaling.apply(chosen, aside);
    overview.similarities = gram_matrix(model.kernel, chosen, aside);
    const GramMatrix coordinates = embed(overview.similarities, 2, true, aside).coordinates;
    overview.points.resize(sample.size());
    for (size_t i = 0; i < sample.size(); ++i)
        coordinates.read(i, std::span(overview.points[i]).first(coordinates.columns()));
    return overview;
}

}  // namespace seqkern
