// Each measure is NaN where its items cannot define it.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "learn/predictor.hpp"

namespace seqkern {

struct Metric {
    std::string_view name;
    double value;
};

using Metrics = std::vector<Metric>;

/// `truth` has the target of each decision. Items with no prediction are left out,
/// and rejected ones count as wrong.
Metrics measure(std::span<const double> truth, std::span<const Decision> decisions, size_t classes);

/// Each metric's mean over the rows that define it, in the order in which the rows name them.
Metrics mean_metrics(const std::vector<Metrics>& rows);

/// NaN if there is none of that name.
double value_of(const Metrics& metrics, std::string_view name);

/// The class of all the decisions, if there are several and they agree.
std::optional<size_t> only_class(std::span<const Decision> decisions);
std::string one_class_warning(const std::string& name);

/// The numbers of items above a threshold, as it falls past each distinct score.
struct CurvePoint {
    double true_positives = 0;
    double false_positives = 0;
};

/// It starts at (0, 0). The positives are those whose `truth` is 1.
std::vector<CurvePoint> threshold_curve(std::span<const double> truth, std::span<const double> scores);

/// The area under the ROC curve up to `false_positives`, or all of them if there are fewer, scaled to 1.
double roc_area(const std::vector<CurvePoint>& curve, double false_positives = infinity);

}  // namespace seqkern
