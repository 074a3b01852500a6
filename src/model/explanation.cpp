#include "model/explanation.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include <fmt/core.h>
#include "core/parallel.hpp"
#include "kernel/feature_index.hpp"

namespace seqkern {

namespace {

/// How many of the queries' features are indexed at once.
constexpr size_t batch_features = 2'000'000;

/// Where a kernel's substrings have no greatest length, this is that of the ones listed.
constexpr size_t longest_listed = 12;

size_t longest_of(const Items& items) {
    size_t longest = 1;
    for (size_t i = 0; i < items.size(); ++i) longest = std::max(longest, items.length(i));
    return longest;
}

/// The function's weight on each feature of `index`.
std::vector<double> weights_on(const FeatureIndex& index, FeatureReader& reader, const Function& function,
                               const Items& support) {
    std::vector<double> weights(index.size());
    for (size_t k = 0; k < function.terms.size(); ++k) {
        for (const Feature& feature : reader.read(support, function.terms[k])) {
            const Index number = index.find(feature.channel, feature.key);
            if (number != no_index)
                weights[number] += reader.sign(feature) * function.coefficients[k] * feature.value;
        }
    }
    return weights;
}

/// `shares` is room for a number for each feature.
std::vector<double> spread_over_residues(const Items& items, size_t i, const FeatureIndex& index,
                                         FeatureReader& reader, const std::vector<double>& weights,
                                         std::vector<double>& shares) {
    for (const Feature& feature : reader.read(items, i)) {
        const Index number = index.find(feature.channel, feature.key);
        shares[number] = weights[number] * feature.value / feature.occurrences;
    }
    std::vector<double> contributions(items.length(i));
    for (uint32_t channel = 0; channel < reader.channels(); ++channel) {
        const Occurrences& found = reader.occurrences(channel, items, i);
        for (size_t k = 0; k < found.keys.size(); ++k) {
            const double share = shares[index.find(channel, found.keys[k])];
            if (share == 0) continue;
            const std::vector<size_t> letters = reader.channel(channel).letters(found.keys[k]);
            for (const size_t offset : letters)
                contributions[found.starts[k] + offset] += share / static_cast<double>(letters.size());
        }
    }
    return contributions;
}

template <class T, class Size>
void keep_strongest(std::vector<T>& values, size_t top, const Size& size) {
    const auto end = values.begin() + static_cast<std::ptrdiff_t>(std::min(top, values.size()));
    std::ranges::partial_sort(values, end, {}, size);
    values.erase(end, values.end());
}

}  // namespace

bool explains_by_residue(const Model& model) {
    return !model.predictor.functions.empty() && !model.kernel.kernel->traits().parts.vectors &&
           model.kernel.kernel->features(1).exists();
}

size_t deciding_function(const Model& model, const Decision& decision) {
    return model.predictor.functions.size() > 1 ? static_cast<size_t>(decision.value) : 0;
}

std::vector<std::vector<double>> residue_contributions(const Model& model, const Items& items,
                                                       std::span<const Decision> decisions) {
    const FeatureMap map =
        model.kernel.kernel->features(std::max(longest_of(items), longest_of(model.support)));
    std::vector<Indices> by_function(model.predictor.functions.size());
    for (Index i = 0; i < items.size(); ++i) {
        if (!std::isnan(decisions[i].value)) by_function[deciding_function(model, decisions[i])].push_back(i);
    }
    std::vector<std::vector<double>> contributions(items.size());
    parallel_for(by_function.size(), [&](size_t f) {
        FeatureReader reader(map);
        for (std::span<const Index> rest = by_function[f]; !rest.empty();) {
            FeatureIndex index;
            size_t count = 0;
            for (; count < rest.size() && index.size() < batch_features; ++count) {
                for (const Feature& feature : reader.read(items, rest[count])) index.add(feature);
            }
            const std::vector<double> weights =
                weights_on(index, reader, model.predictor.functions[f], model.support);
            std::vector<double> shares(index.size());
            for (const Index i : rest.first(count))
                contributions[i] = spread_over_residues(items, i, index, reader, weights, shares);
            rest = rest.subspan(count);
        }
    });
    return contributions;
}

std::vector<WeightedFeature> strongest_features(const Model& model, size_t top, Reporter& reporter) {
    const FeatureMap map = model.kernel.kernel->features(longest_of(model.support));
    const bool endless = map.exists() && !model.kernel.kernel->features().exists();
    if (endless) reporter.note(fmt::format("only substrings of up to {} letters are listed", longest_listed));
    if (!map.exists())
        reporter.note(
            "the kernel has no explicit features, so these are the similarities to the support items");
    FeatureReader reader(map);
    FeatureIndex index;
    std::vector<bool> listed(reader.channels());
    for (size_t c = 0; c < listed.size(); ++c)
        listed[c] = !endless || reader.channel(c).letters(0).size() <= longest_listed;
    for (size_t i = 0; i < model.support.size(); ++i) {
        for (const Feature& feature : reader.read(model.support, i)) {
            if (listed[feature.channel]) index.add(feature);
        }
    }
    auto names = index.names(map, model.support);
    for (size_t i = 0; !map.exists() && i < model.support.size(); ++i)
        names.emplace_back(model.support.ids[i], 0);
    std::vector<WeightedFeature> strongest;
    for (size_t f = 0; f < model.predictor.functions.size(); ++f) {
        const Function& function = model.predictor.functions[f];
        std::vector<double> weights = weights_on(index, reader, function, model.support);
        weights.resize(names.size());
        for (size_t k = 0; !map.exists() && k < function.terms.size(); ++k)
            weights[function.terms[k]] = function.coefficients[k];
        Indices order = all_indices(weights.size());
        std::erase_if(order, [&](Index number) { return weights[number] == 0; });
        keep_strongest(order, top, [&](Index number) { return std::pair(-std::abs(weights[number]), number); });
        for (const Index number : order)
            strongest.push_back({names[number].first, names[number].second, f, weights[number]});
    }
    std::ranges::sort(strongest, {}, [](const WeightedFeature& one) {
        return std::tuple(-std::abs(one.weight), one.function, one.term, std::string_view(one.name));
    });
    return strongest;
}

std::vector<Influence> influences(const Model& model, const Decision& decision,
                                  std::span<const double> similarities, double self, size_t top) {
    const Predictor& predictor = model.predictor;
    std::vector<Influence> found;
    if (predictor.functions.empty()) {
        const bool all = predictor.rule == Predictor::Rule::shares;
        double total = 0;
        for (const Index item : all ? all_indices(similarities.size())
                                    : predictor.ranking.nearest(similarities, self, predictor.neighbors)) {
            found.push_back({item, similarities[item],
                             predictor.votes[static_cast<size_t>(predictor.support_targets[item])] *
                                 (all ? similarities[item] : 1)});
            total += found.back().contribution;
        }
        for (Influence& influence : found) influence.contribution /= total > 0 ? total : 1;
        if (!all) return found;
    } else {
        const Function& function = predictor.functions[deciding_function(model, decision)];
        for (size_t k = 0; k < function.terms.size(); ++k) {
            found.push_back({function.terms[k], similarities[function.terms[k]],
                             function.coefficients[k] * similarities[function.terms[k]]});
        }
    }
    keep_strongest(found, top, [](const Influence& influence) {
        return std::pair(-std::abs(influence.contribution), influence.item);
    });
    return found;
}

}  // namespace seqkern
