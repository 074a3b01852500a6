#include "evaluate/selection.hpp"

#include <cmath>
#include <set>

#include <fmt/core.h>

#include "core/parallel.hpp"
#include "core/text.hpp"
#include "evaluate/metrics.hpp"
#include "learn/calibration.hpp"
#include "model/prediction.hpp"
#include "seqkern/error.hpp"

namespace seqkern {

std::string_view selection_metric(const Method& method, const Targets& targets) {
    const size_t classes = targets.classes.size();
    if (method.select_by.empty()) return classes == 0 ? "rmse" : classes == 2 ? "roc_auc" : "accuracy";
    const Metrics defined = measure({}, {}, classes);
    if (find_named(defined, method.select_by) != nullptr) return method.select_by;
    throw UsageError(fmt::format("--select-by takes {} for these labels, not {}", names_of(defined),
                                 quote(method.select_by)));
}

bool is_better(std::string_view metric, double score, double best) {
    return std::isnan(best) ? !std::isnan(score) : metric == "rmse" ? score < best : score > best;
}

InnerFolds::InnerFolds(const Trainer& trainer, const Indices& part, const Targets& targets,
                       const Indices& groups, uint64_t seed)
    : trainer_(trainer), targets_(targets) {
    const Indices own = pick(groups, part);
    const size_t count = std::set(own.begin(), own.end()).size();
    if (count < 2)
        throw Error(
            "a search or --probability holds out some of the training items, and they are all one group");
    splits_ = stratified_folds(part, targets, groups, std::min(count, inner_folds), seed);
}

std::vector<std::vector<Decision>> InnerFolds::hold_out(const Learner& learner, bool with_scores,
                                                        const Trainer::Advance& advance) const {
    std::vector<std::vector<Decision>> decisions(splits_.size());
    trainer_.for_each_fit(splits_.size(), [&](size_t fold) {
        const Model model = trainer_.fit(learner, splits_[fold].train, targets_, [&](double share) {
            advance(share / static_cast<double>(splits_.size()));
        });
        decisions[fold] = trainer_.decide(model, splits_[fold].test, with_scores);
    });
    return decisions;
}

double InnerFolds::score(const Learner& learner, std::string_view metric,
                         const Trainer::Advance& advance) const {
    const auto decisions = hold_out(learner, false, advance);
    std::vector<Metrics> rows;
    rows.reserve(splits_.size());
    for (size_t fold = 0; fold < splits_.size(); ++fold)
        rows.push_back(
            measure(pick(targets_.values, splits_[fold].test), decisions[fold], targets_.classes.size()));
    return value_of(mean_metrics(rows), metric);
}

std::vector<Sigmoid> InnerFolds::calibrate(const Learner& learner, const Trainer::Advance& advance) const {
    const auto decisions = hold_out(learner, true, advance);
    const bool two = targets_.classes.size() == 2;
    std::vector<Sigmoid> sigmoids(two ? 1 : targets_.classes.size());
    parallel_for(sigmoids.size(), [&](size_t f) {
        const size_t own = two ? 1 : f;
        std::vector<double> scores;
        std::vector<bool> positive;
        for (size_t fold = 0; fold < splits_.size(); ++fold) {
            for (size_t i = 0; i < decisions[fold].size(); ++i) {
                if (std::isinf(decisions[fold][i].scores[own])) continue;
                scores.push_back(decisions[fold][i].scores[own]);
                positive.push_back(targets_.values[splits_[fold].test[i]] == static_cast<double>(own));
            }
        }
        sigmoids[f] = fit_sigmoid(scores, positive);
    });
    return sigmoids;
}

double background_threshold(const Model& model, Items background, double rate, const Context& context) {
    adapt(model, background, "--background", context);
    std::vector<double> scores;
    for (const Decision& decision : Applier(model).predict(background, false, context)) {
        if (!std::isnan(decision.score)) scores.push_back(decision.score);
    }
    if (scores.empty()) throw Error("no record of --background has a feature under the kernel");
    const size_t passing =
        std::min(static_cast<size_t>(rate * static_cast<double>(scores.size()) + 1e-9), scores.size() - 1);
    if (passing < 5) {
        context.reporter.note(
            fmt::format("a background of {} is too small to measure a rate of {}, so fresh items may pass more "
                        "often; give {:.0f} or more",
                        scores.size(), rate, 5 / rate));
    }
    std::ranges::sort(scores, std::greater{});
    return std::nextafter(scores[passing], infinity);
}

}  // namespace seqkern
