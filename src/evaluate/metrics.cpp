#include "evaluate/metrics.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>
#include "core/text.hpp"

namespace seqkern {
namespace {

double average_precision(const std::vector<CurvePoint>& curve) {
    double sum = 0;
    for (size_t i = 1; i < curve.size(); ++i) {
        const auto [hits, misses] = curve[i];
        sum += (hits - curve[i - 1].true_positives) * hits / (hits + misses);
    }
    return curve.back().false_positives > 0 ? sum / curve.back().true_positives : not_available;
}

Metrics measure_classes(const std::vector<double>& truth, const std::vector<double>& predicted,
                        size_t classes) {
    std::vector<double> actual(classes);
    std::vector<double> claimed(classes);
    std::vector<double> right(classes);
    for (size_t i = 0; i < truth.size(); ++i) {
        ++actual[static_cast<size_t>(truth[i])];
        ++claimed[static_cast<size_t>(predicted[i])];
        if (truth[i] == predicted[i]) ++right[static_cast<size_t>(truth[i])];
    }
    const auto total = static_cast<double>(truth.size());
    std::vector<double> recalls;
    std::vector<double> f1_scores;
    double correct = 0;
    double by_chance = 0;
    double actual_spread = total * total;
    double claimed_spread = total * total;
    for (size_t c = 0; c < classes; ++c) {
        if (actual[c] > 0) recalls.push_back(right[c] / actual[c]);
        if (actual[c] + claimed[c] > 0) f1_scores.push_back(2 * right[c] / (actual[c] + claimed[c]));
        correct += right[c];
        by_chance += actual[c] * claimed[c];
        actual_spread -= actual[c] * actual[c];
        claimed_spread -= claimed[c] * claimed[c];
    }
    const double spread = std::sqrt(actual_spread * claimed_spread);
    const double mcc = spread > 0 ? (correct * total - by_chance) / spread : 0;
    return {{"accuracy", correct / total},
            {"balanced_accuracy", mean_of(recalls)},
            {"mcc", truth.empty() ? not_available : mcc},
            {"macro_f1", mean_of(f1_scores)}};
}

/// Equal values share the mean of their ranks.
std::vector<double> ranks_of(const std::vector<double>& values) {
    std::vector<double> sorted = values;
    std::ranges::sort(sorted);
    std::vector<double> ranks;
    for (const double value : values) {
        const auto equal = std::ranges::equal_range(sorted, value);
        ranks.push_back(static_cast<double>((equal.begin() - sorted.begin()) + (equal.end() - sorted.begin())) /
                        2);
    }
    return ranks;
}

double covariance(const std::vector<double>& first, const std::vector<double>& second) {
    const double first_mean = mean_of(first);
    const double second_mean = mean_of(second);
    double sum = 0;
    for (size_t i = 0; i < first.size(); ++i) sum += (first[i] - first_mean) * (second[i] - second_mean);
    return sum / static_cast<double>(first.size());
}

Metrics measure_numbers(const std::vector<double>& truth, const std::vector<double>& predicted) {
    std::vector<double> squares(truth.size());
    for (size_t i = 0; i < truth.size(); ++i) squares[i] = std::pow(truth[i] - predicted[i], 2);
    const std::vector<double> x = ranks_of(truth);
    const std::vector<double> y = ranks_of(predicted);
    return {{"rmse", std::sqrt(mean_of(squares))},
            {"r2", covariance(x, x) > 0 ? 1 - mean_of(squares) / covariance(truth, truth) : not_available},
            {"spearman", covariance(x, y) / std::sqrt(covariance(x, x) * covariance(y, y))}};
}

}  // namespace

std::vector<CurvePoint> threshold_curve(std::span<const double> truth, std::span<const double> scores) {
    Indices order = all_indices(scores.size());
    std::ranges::sort(order, std::greater{}, [&](Index i) { return scores[i]; });
    std::vector<CurvePoint> curve(1);
    for (size_t k = 0; k < order.size(); ++k) {
        if (k == 0 || scores[order[k]] != scores[order[k - 1]]) curve.push_back(curve.back());
        ++(truth[order[k]] == 1 ? curve.back().true_positives : curve.back().false_positives);
    }
    return curve;
}

double roc_area(const std::vector<CurvePoint>& curve, double false_positives) {
    const double limit = std::min(false_positives, curve.back().false_positives);
    double area = 0;
    for (size_t i = 1; i < curve.size() && curve[i - 1].false_positives < limit; ++i) {
        const CurvePoint from = curve[i - 1];
        const double step = curve[i].false_positives - from.false_positives;
        const double width = std::min(step, limit - from.false_positives);
        if (width > 0)
            area += width *
                    (from.true_positives + (curve[i].true_positives - from.true_positives) * width / step / 2);
    }
    return area / (limit * curve.back().true_positives);
}

Metrics measure(std::span<const double> truth, std::span<const Decision> decisions, size_t classes) {
    std::vector<double> targets;
    std::vector<double> predicted;
    std::vector<double> rankings;
    for (size_t i = 0; i < truth.size(); ++i) {
        if (std::isnan(decisions[i].value)) continue;
        targets.push_back(truth[i]);
        predicted.push_back(decisions[i].rejected ? static_cast<double>(classes) : decisions[i].value);
        rankings.push_back(decisions[i].ranking);
    }
    if (classes == 0) return measure_numbers(targets, predicted);
    Metrics metrics = measure_classes(targets, predicted, classes + 1);
    if (classes == 2) {
        const auto curve = threshold_curve(targets, rankings);
        metrics.push_back({"roc_auc", roc_area(curve)});
        metrics.push_back({"roc50", roc_area(curve, 50)});
        metrics.push_back({"average_precision", average_precision(curve)});
    }
    return metrics;
}

Metrics mean_metrics(const std::vector<Metrics>& rows) {
    Metrics means;
    for (const Metrics& row : rows) {
        for (const Metric& metric : row) {
            if (find_named(means, metric.name) == nullptr) means.push_back(metric);
        }
    }
    for (Metric& mean : means) {
        std::vector<double> values;
        for (const Metrics& row : rows) {
            if (const double value = value_of(row, mean.name); !std::isnan(value)) values.push_back(value);
        }
        mean.value = mean_of(values);
    }
    return means;
}

double value_of(const Metrics& metrics, std::string_view name) {
    const Metric* const metric = find_named(metrics, name);
    return metric != nullptr ? metric->value : not_available;
}

std::optional<size_t> only_class(std::span<const Decision> decisions) {
    std::vector<double> values;
    for (const Decision& decision : decisions) {
        if (!std::isnan(decision.value)) values.push_back(decision.value);
    }
    if (values.size() < 2 || std::ranges::min(values) != std::ranges::max(values)) return std::nullopt;
    return static_cast<size_t>(values.front());
}

std::string one_class_warning(const std::string& name) {
    return fmt::format(
        "the model predicts only one class, {}; try --class-weight balanced, a greater -C or another kernel",
        quote(name));
}

}  // namespace seqkern
