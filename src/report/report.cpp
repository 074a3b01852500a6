#include "report/report.hpp"

#include <cmath>
#include <map>

#include <fmt/core.h>
#include <kainjow/mustache.hpp>

#include "core/text.hpp"
#include "core/version.hpp"
#include "report/figures.hpp"
#include "report/page_template.hpp"
#include "report/svg.hpp"

namespace seqkern {

namespace {

using kainjow::mustache::data;
using kainjow::mustache::list;
using kainjow::mustache::object;

constexpr size_t most_rows = 100;

std::string shown(double value) {
    return std::isnan(value)                       ? "NA"
           : std::abs(value) < 0.001 && value != 0 ? fmt::format("{:.2e}", value)
                                                   : fmt::format("{:.3f}", value);
}

/// Users' text, kept to a length that a page can hold. The tables have it whole.
std::string brief(const std::string& text) { return text.size() <= 2000 ? text : text.substr(0, 2000) + "..."; }

list texts(const std::vector<std::string>& lines) {
    list all;
    for (const std::string& line : lines) all.emplace_back(brief(line));
    return all;
}

std::string verdict(const Evaluation& evaluation) {
    const Audit& audit = evaluation.audit;
    const std::map<std::string_view, std::string_view> names{
        {"roc_auc", "a ROC area"}, {"accuracy", "an accuracy"}, {"spearman", "a Spearman correlation"}};
    const std::string items = counted(audit.tested, "held-out item");
    if (std::isnan(audit.score))
        return fmt::format("The {} are too few or too alike to define {}.", items, names.at(audit.metric));

    return fmt::format("On {} the model reaches {} of {:.3f}, {} {:.3f} by chance{}.", items,
                       names.at(audit.metric), audit.score,
                       audit.has_gain() ? "against" : "which is little or no better than", audit.chance,
                       audit.warnings.empty() ? "" : ", but do not take that at face value");
}

list metric_rows(const std::vector<Trial>& trials) {
    list rows;
    for (const Metric& mean : mean_metrics(metrics_of(trials))) {
        std::vector<double> values;
        values.reserve(trials.size());
        for (const Trial& trial : trials) values.push_back(value_of(trial.metrics, mean.name));
        std::erase_if(values, [](double value) { return std::isnan(value); });
        double squares = 0;
        for (const double value : values) squares += std::pow(value - mean.value, 2);
        const bool spread = values.size() > 1;
        rows.emplace_back(object{
            {"name", std::string(mean.name)},
            {"mean", shown(mean.value)},
            {"deviation",
             shown(spread ? std::sqrt(squares / static_cast<double>(values.size() - 1)) : not_available)},
            {"range",
             spread ? shown(std::ranges::min(values)) + " to " + shown(std::ranges::max(values)) : "NA"},
            {"splits", std::to_string(values.size())}});
    }
    return rows;
}

object confusion_table(const std::vector<Trial>& trials) {
    const auto [names, counts] = count_confusion(trials);
    list rows;
    for (size_t i = 0; i < names.size(); ++i) {
        const size_t total = std::accumulate(counts[i].begin(), counts[i].end(), size_t{0});
        list cells;
        for (const size_t count : counts[i]) {
            cells.emplace_back(
                object{{"count", count == 0 ? "" : std::to_string(count)},
                       {"shade", fmt::format("{:.2f}", count == 0 ? 0
                                                                  : 0.06 + 0.45 * static_cast<double>(count) /
                                                                               static_cast<double>(total))}});
        }
        if (total > 0) rows.emplace_back(object{{"name", brief(names[i])}, {"cells", cells}});
    }
    return {{"names", texts(names)}, {"rows", rows}};
}

object audit_section(const Audit& audit, bool numbers) {
    list bands;
    for (const Audit::Band& band : audit.bands) {
        bands.emplace_back(object{{"range", fmt::format("{:.3g} to {:.3g}", band.low, band.high)},
                                  {"items", std::to_string(band.items)},
                                  {"value", shown(band.value)}});
    }
    return {{"metric", std::string(audit.metric)},
            {"score", shown(audit.score)},
            {"chance", shown(audit.chance)},
            {"length", std::isnan(audit.length_only) ? data(false) : data(shown(audit.length_only))},
            {"distant", shown(audit.without_close)},
            {"distant_items", std::to_string(audit.tested - audit.close)},
            {"band_metric", numbers ? "rmse" : "accuracy"},
            {"bands", bands}};
}

/// Every trial tries the same candidates in the same order.
object search_section(const Evaluation& evaluation) {
    const std::vector<Trial>& trials = evaluation.trials;
    list rows;
    for (size_t c = 0; c < std::min(trials.front().candidates.size(), 10 * most_rows); ++c) {
        const Candidate& candidate = trials.front().candidates[c];
        std::vector<Metrics> scores;
        size_t chosen = 0;
        for (const Trial& trial : trials) {
            scores.push_back({{"", trial.candidates[c].score}});
            chosen += static_cast<size_t>(trial.model.kernel.text == candidate.kernel &&
                                          trial.model.learner_options == candidate.options);
        }
        rows.emplace_back(object{{"kernel", brief(candidate.kernel)},
                                 {"options", brief(candidate.options)},
                                 {"score", shown(mean_metrics(scores)[0].value)},
                                 {"chosen", std::to_string(chosen)}});
    }
    return {{"metric", std::string(selection_metric(evaluation.method, *trials.front().targets))},
            {"rows", rows}};
}

object overview_section(const Overview& overview) {
    list legend;
    for (size_t k = 0; k < overview.names.size(); ++k)
        legend.emplace_back(object{{"name", brief(overview.names[k])}, {"colour", std::string(colour_of(k))}});
    const std::string classes =
        overview.classes > overview.names.size()
            ? fmt::format(", from the {} largest of {} classes", overview.names.size(), overview.classes)
            : "";
    return {
        {"sample", fmt::format("{} of {}{}", overview.kinds.size(), counted(overview.items, "item"), classes)},
        {"legend", legend},
        {"heat_map", heat_map(overview.similarities, overview.kinds)},
        {"pca", draw_kernel_pca(overview)}};
}

}  // namespace

std::string render_report(const Evaluation& evaluation) {
    const std::vector<Trial>& trials = evaluation.trials;
    const Model& model = trials.front().model;
    const bool searched = !trials.front().candidates.empty();
    object page{
        {"verdict", verdict(evaluation)},
        {"warnings", texts(evaluation.audit.warnings)},
        {"source", brief(evaluation.source)},
        {"method",
         searched ? model.learner + ", with a search"
                  : brief(fmt::format("{} {} on {}", model.learner, model.learner_options, model.kernel.text))},
        {"splits", counted(trials.size(), "split")},
        {"metrics", metric_rows(trials)},
        {"audit", audit_section(evaluation.audit, model.classes.empty())},
        {"overview", overview_section(evaluation.overview)},
        {"command", evaluation.command},
        {"versions", build_versions()},
        {"notes", texts({evaluation.notes.begin(),
                         evaluation.notes.begin() +
                             static_cast<std::ptrdiff_t>(std::min(most_rows, evaluation.notes.size()))})}};
    if (searched) page.emplace("search", search_section(evaluation));
    if (model.classes.empty()) {
        page.emplace("scatter", draw_predicted_against_true(trials));
    } else {
        const bool two_classes = evaluation.audit.metric == "roc_auc";
        const Curves curves = draw_curves(trials, two_classes);
        page.emplace("curves", object{{"roc", curves.roc},
                                      {"precision_recall", curves.precision_recall},
                                      {"two_classes", two_classes}});
        page.emplace("confusion", confusion_table(trials));
    }
    return kainjow::mustache::mustache(std::string(page_template)).render(page);
}

}  // namespace seqkern
