#include "evaluate/audit.hpp"

#include <cmath>
#include <map>

#include <fmt/core.h>

#include "evaluate/grouping.hpp"
#include "evaluate/length_baseline.hpp"
#include "gram/gram.hpp"

namespace seqkern {

namespace {

NearestTraining find_nearest(const Items& items, const Trial& trial, Stage& stage, const Context& context) {
    const Expression kernel = items.sequences.empty() ? trial.model.kernel : relatedness_kernel();
    Indices train = trial.split.train;
    std::erase_if(train, [&](Index item) { return !kernel.kernel->has_features(items, item); });
    Items known = items.select(train);
    Items test = items.select(trial.split.test);
    trial.model.scaling.apply(known, context);
    trial.model.scaling.apply(test, context);

    NearestTraining nearest{Indices(test.size(), no_index), std::vector(test.size(), not_available)};
    const RowSource source = cross_rows(kernel, test, known, context);
    const Ranking ranking{false, source.column_diagonal};
    source.for_each_row(stage, [&](size_t i, std::span<double> row) {
        if (row.empty() || !kernel.kernel->has_features(test, i)) return;
        const Index found = ranking.nearest(row, source.row_diagonal[i], 1).front();
        nearest.items[i] = train[found];
        nearest.similarities[i] = row[found];
    });
    return nearest;
}

/// Fixed for sequences; for other kernels, whose scale is their own, the fifths of what was found.
std::vector<Audit::Band> empty_bands(const Items& items, const std::vector<NearestTraining>& nearest) {
    std::vector<double> edges{0, 0.1, 0.2, close_similarity, 0.7, 1};
    if (items.sequences.empty()) {
        std::vector<double> all;
        for (const NearestTraining& one : nearest)
            std::ranges::copy_if(one.similarities, std::back_inserter(all),
                                 [](double value) { return !std::isnan(value); });
        if (all.empty()) return {};
        std::ranges::sort(all);
        for (size_t e = 0; e < edges.size(); ++e) edges[e] = all[e * (all.size() - 1) / (edges.size() - 1)];
    }
    std::vector<Audit::Band> bands;
    for (size_t e = 1; e < edges.size(); ++e) {
        if (edges[e] > edges[e - 1] || e + 1 == edges.size()) bands.push_back({edges[e - 1], edges[e]});
    }
    return bands;
}

void fill_bands(const std::vector<Trial>& trials, Audit& audit) {
    const bool numbers = trials.front().targets->classes.empty();
    std::vector<double> sums(audit.bands.size());
    for (size_t t = 0; t < trials.size(); ++t) {
        const std::vector<double> truth = trials[t].truth();
        for (size_t i = 0; i < truth.size(); ++i) {
            const Decision& decision = trials[t].decisions[i];
            const double similarity = audit.nearest[t].similarities[i];
            if (std::isnan(similarity) || std::isnan(decision.value)) continue;
            size_t band = 0;
            while (band + 1 < sums.size() && similarity >= audit.bands[band].high) ++band;
            ++audit.bands[band].items;
            sums[band] += numbers ? std::pow(decision.value - truth[i], 2)
                                  : static_cast<double>(decision.value == truth[i] && !decision.rejected);
        }
    }
    for (size_t band = 0; band < sums.size(); ++band) {
        const double mean = sums[band] / static_cast<double>(audit.bands[band].items);
        audit.bands[band].value = numbers ? std::sqrt(mean) : mean;
    }
}

/// The mean of the audit's metric, where `decisions_of` stands in for each trial's own.
double mean_score(const std::vector<Trial>& trials, std::string_view metric,
                  const std::function<std::vector<Decision>(size_t)>& decisions_of) {
    std::vector<Metrics> rows;
    rows.reserve(trials.size());
    for (size_t t = 0; t < trials.size(); ++t)
        rows.push_back(measure(trials[t].truth(), decisions_of(t), trials[t].targets->classes.size()));
    return value_of(mean_metrics(rows), metric);
}

/// Close items are relatives among sequences, and copies among vectors.
void score_without_close(const Items& items, const std::vector<Trial>& trials, Audit& audit) {
    const std::vector<Hash> hashes = items.sequences.empty() ? items.hashes() : std::vector<Hash>{};
    audit.without_close = mean_score(trials, audit.metric, [&](size_t t) {
        std::vector<Decision> decisions = trials[t].decisions;
        for (size_t i = 0; i < decisions.size(); ++i) {
            const Index nearest = audit.nearest[t].items[i];
            if (nearest == no_index || (hashes.empty() ? audit.nearest[t].similarities[i] < close_similarity
                                                       : hashes[nearest] != hashes[trials[t].split.test[i]]))
                continue;
            decisions[i] = {};
            ++audit.close;
        }
        return decisions;
    });
}

/// Each cause counts if it accounts for much of what the model gains over chance.
void add_warnings(const Items& items, const std::vector<Trial>& trials, Audit& audit) {
    const double gain = audit.score - audit.chance;

    const bool few_left = audit.tested - audit.close < 20 || std::isnan(audit.without_close);
    if (audit.has_gain() && 10 * audit.close >= audit.tested &&
        (few_left || audit.without_close - audit.chance < 0.8 * gain)) {
        audit.warnings.push_back(
            fmt::format("leakage may explain this score: {} of {} test items have {} in training, and {}; keep "
                        "relatives together with --group-similar {} or --groups",
                        audit.close, audit.tested, items.sequences.empty() ? "a copy" : "a close relative",
                        few_left ? "too few others are left to judge by"
                                 : fmt::format("on the others {} is {:.3f}, not {:.3f}", audit.metric,
                                               audit.without_close, audit.score),
                        close_similarity));
    }
    if (audit.has_gain() && audit.length_only - audit.chance >= 0.75 * gain) {
        audit.warnings.push_back(
            fmt::format("length may explain this score: length alone achieves {} {:.3f}, against the model's "
                        "{:.3f}; compare sequences of like length",
                        audit.metric, audit.length_only, audit.score));
    }
    size_t stuck = 0;
    std::string name;
    for (const Trial& trial : trials) {
        const std::vector<double> truth = trial.truth();
        const auto only = trial.targets->classes.empty() ? std::nullopt : only_class(trial.decisions);
        if (!only || std::ranges::min(truth) == std::ranges::max(truth)) continue;
        name = trial.targets->classes[*only];
        ++stuck;
    }
    if (stuck > 0)
        audit.warnings.push_back(
            fmt::format("in {} of {} splits {}", stuck, trials.size(), one_class_warning(name)));
}

}  // namespace

Audit audit_trials(const Items& items, const std::vector<Trial>& trials, bool seek_nearest,
                   const Context& context) {
    const bool two_classes =
        std::ranges::all_of(trials, [](const Trial& trial) { return trial.targets->classes.size() == 2; });
    const bool numbers = trials.front().targets->classes.empty();
    Audit audit{.metric = numbers ? "spearman" : two_classes ? "roc_auc" : "accuracy"};
    for (const Trial& trial : trials) audit.tested += trial.split.test.size();
    Stage stage(context.reporter, "audit", static_cast<double>(audit.tested));
    const auto by_length = [&](size_t bins) {
        return mean_score(trials, audit.metric,
                          [&](size_t t) { return predict_by_length(items, trials[t], bins); });
    };
    audit.score = value_of(mean_metrics(metrics_of(trials)), audit.metric);
    audit.chance = numbers ? 0 : two_classes ? 0.5 : by_length(1);
    if (!items.sequences.empty()) audit.length_only = by_length(most_length_bins);
    if (seek_nearest) {
        for (const Trial& trial : trials) audit.nearest.push_back(find_nearest(items, trial, stage, context));
        audit.bands = empty_bands(items, audit.nearest);
        fill_bands(trials, audit);
        score_without_close(items, trials, audit);
    }
    add_warnings(items, trials, audit);
    stage.finish(std::isnan(audit.length_only)
                     ? ""
                     : fmt::format("length alone achieves {} {:.3f}", audit.metric, audit.length_only));
    return audit;
}

}  // namespace seqkern
