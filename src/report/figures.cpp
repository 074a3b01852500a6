#include "report/figures.hpp"

#include <cmath>
#include <map>

#include <fmt/core.h>

#include "core/text.hpp"
#include "report/svg.hpp"

namespace seqkern {

namespace {

constexpr size_t most_curves = 60;
constexpr size_t most_dots = 3000;
constexpr size_t most_classes = 16;
constexpr std::array<Point, 2> unit_square{{{0, 0}, {1, 1}}};

/// Calls `visit(target, decision)` for each test item that has a prediction.
template <class Visit>
void for_each_prediction(const Trial& trial, const Visit& visit) {
    for (size_t i = 0; i < trial.decisions.size(); ++i) {
        if (!std::isnan(trial.decisions[i].value))
            visit(trial.targets->values[trial.split.test[i]], trial.decisions[i]);
    }
}

}  // namespace

Curves draw_curves(const std::vector<Trial>& trials, bool two_classes) {
    Plot roc("false positive rate", "true positive rate", unit_square);
    Plot precision("recall", "precision", unit_square);
    roc.line(unit_square, "#bbb");
    const double opacity = std::max(0.3, 1 / std::cbrt(trials.size()));
    for (const Trial& trial : std::span(trials).first(std::min(trials.size(), most_curves))) {
        std::vector<double> truth;
        std::vector<double> scores;
        for_each_prediction(trial, [&](double target, const Decision& decision) {
            truth.push_back(two_classes ? target : static_cast<double>(target == decision.value));
            scores.push_back(two_classes ? decision.ranking : decision.score);
        });
        const std::vector<CurvePoint> curve = threshold_curve(truth, scores);
        const auto [positives, negatives] = curve.back();
        std::vector<Point> rates;
        std::vector<Point> steps;
        for (const auto [hits, misses] : std::span(curve).first(positives > 0 ? curve.size() : 0)) {
            if (negatives > 0) rates.push_back({misses / negatives, hits / positives});
            if (hits + misses == 0) continue;
            steps.push_back({steps.empty() ? 0 : steps.back()[0], hits / (hits + misses)});
            steps.push_back({hits / positives, hits / (hits + misses)});
        }
        roc.line(rates, colour_of(0), opacity);
        precision.line(steps, colour_of(0), opacity);
    }
    return {roc.svg(), precision.svg()};
}

std::string draw_predicted_against_true(const std::vector<Trial>& trials) {
    std::vector<Point> points;
    std::vector<double> values;
    for (const Trial& trial : trials) {
        for_each_prediction(trial, [&](double target, const Decision& decision) {
            points.push_back({target, decision.value});
            values.insert(values.end(), {target, decision.value});
        });
    }
    if (points.empty()) return {};
    const auto [low, high] = std::ranges::minmax(values);
    const std::array<Point, 2> diagonal{{{low, low}, {high, high}}};
    Plot plot("true", "predicted", diagonal);
    plot.line(diagonal, "#bbb");
    for (size_t i = 0; i < points.size(); i += ceil_div(points.size(), most_dots))
        plot.dot(points[i], colour_of(0), points.size() > 500 ? 0.2 : 0.7);
    return plot.svg();
}

std::string draw_kernel_pca(const Overview& overview) {
    Plot plot("first component", "second component", overview.points);
    for (size_t i = 0; i < overview.points.size(); ++i)
        plot.dot(overview.points[i], colour_of(overview.kinds[i]), 0.8);
    return plot.svg();
}

Confusion count_confusion(const std::vector<Trial>& trials) {
    std::map<std::pair<std::string_view, std::string_view>, size_t> pairs;
    std::map<std::string_view, size_t> sizes;
    for (const Trial& trial : trials) {
        const auto name = [&](double value) {
            return std::string_view(trial.targets->classes[static_cast<size_t>(value)]);
        };
        for_each_prediction(trial, [&](double target, const Decision& decision) {
            const std::string_view predicted = decision.rejected ? "unassigned" : name(decision.value);
            ++pairs[{name(target), predicted}];
            ++sizes[name(target)];
            sizes.try_emplace(predicted);
        });
    }
    std::vector<std::pair<std::string_view, size_t>> order(sizes.begin(), sizes.end());
    std::ranges::sort(order, {}, [](const auto& entry) { return std::pair(~entry.second, entry.first); });
    std::vector<std::string> largest;
    for (size_t c = 0; c < std::min(order.size(), most_classes); ++c) largest.emplace_back(order[c].first);

    Confusion confusion{largest = sorted_classes(largest), {}};
    if (order.size() > most_classes)
        confusion.names.push_back(fmt::format("{} more", order.size() - most_classes));
    confusion.counts.assign(confusion.names.size(), std::vector<size_t>(confusion.names.size()));
    const auto place = [&](std::string_view name) {
        return static_cast<size_t>(std::ranges::find(largest, name) - largest.begin());
    };
    for (const auto& [pair, count] : pairs) confusion.counts[place(pair.first)][place(pair.second)] += count;
    return confusion;
}

}  // namespace seqkern
