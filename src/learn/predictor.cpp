#include "learn/predictor.hpp"
#include "learn/logistic_loss.hpp"
#include "seqkern/error.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace seqkern {
namespace {

/// Ties go to the earliest class.
size_t best_class(const std::vector<double>& scores) {
    return static_cast<size_t>(std::ranges::max_element(scores) - scores.begin());
}

/// The class with the best score. The score that is shown is the positive class's if there are two.
Decision by_scores(std::vector<double> scores) {
    const size_t best = best_class(scores);
    const double score = scores[scores.size() == 2 ? 1 : best];
    return {.value = static_cast<double>(best), .score = score, .ranking = score, .scores = std::move(scores)};
}

Decision by_shares(std::vector<double> masses) {
    const double total = std::accumulate(masses.begin(), masses.end(), 0.0);
    for (double& mass : masses) mass /= total;
    Decision decision = by_scores(std::move(masses));
    decision.probability = std::ranges::max(decision.scores);
    decision.probabilities = decision.scores;
    return decision;
}

Decision by_margin(const Predictor& predictor, std::vector<double> scores) {
    std::vector<double> chances;
    for (size_t f = 0; f < predictor.sigmoids.size(); ++f) {
        const auto [slope, offset] = predictor.sigmoids[f];
        chances.push_back(std::isinf(scores[f]) ? 0 : std::max(sigmoid(slope * scores[f] + offset), 1e-300));
    }
    if (scores.size() == 1) scores = {-scores[0], scores[0]};
    if (chances.size() == 1) chances = {1 - chances[0], chances[0]};
    Decision decision = by_scores(std::move(scores));
    if (chances.empty()) return decision;

    const Decision likeliest = by_shares(std::move(chances));
    decision.value = likeliest.value;
    decision.probability = likeliest.probability;
    decision.probabilities = likeliest.scores;
    if (predictor.classes > 2) decision.score = decision.scores[static_cast<size_t>(decision.value)];
    return decision;
}

/// Where nothing is similar, the shares are those of the training items.
Decision by_similarity(const Predictor& predictor, std::span<const double> similarities) {
    require_non_negative(similarities);
    const bool any = std::ranges::max(similarities) > 0;
    std::vector<double> masses(predictor.classes);
    for (size_t item = 0; item < similarities.size(); ++item)
        masses[static_cast<size_t>(predictor.support_targets[item])] += any ? similarities[item] : 1;
    for (size_t c = 0; c < masses.size(); ++c) masses[c] *= predictor.votes[c];
    return by_shares(std::move(masses));
}

Decision by_neighbors(const Predictor& predictor, std::span<const double> similarities, double self) {
    const Indices nearest = predictor.ranking.nearest(similarities, self, predictor.neighbors);
    const auto class_of = [&](size_t item) { return static_cast<size_t>(predictor.support_targets[item]); };
    std::vector<double> votes(predictor.classes);
    for (const Index item : nearest) votes[class_of(item)] += predictor.votes[class_of(item)];
    Decision decision = by_shares(std::move(votes));
    decision.neighbor = nearest.front();
    if (predictor.neighbors > 1) return decision;

    // One neighbour's vote says nothing of how sure it is, so the scores are similarities.
    decision.score = similarities[decision.neighbor];
    decision.ranking = decision.value == 1 ? decision.score : -decision.score;
    decision.probability = not_available;
    decision.probabilities.clear();
    std::ranges::fill(decision.scores, -infinity);
    for (size_t item = 0; item < similarities.size(); ++item) {
        decision.scores[class_of(item)] = std::max(decision.scores[class_of(item)], similarities[item]);
    }
    return decision;
}

}  // namespace

Function Function::of(std::span<const double> coefficients, double bias, std::span<const double> slacks) {
    Function function;
    function.bias = bias;
    for (Index i = 0; i < coefficients.size(); ++i) {
        if (coefficients[i] == 0) continue;
        function.terms.push_back(i);
        function.coefficients.push_back(coefficients[i]);
        if (!slacks.empty()) function.slacks.push_back(slacks[i]);
    }
    return function;
}

double Function::operator()(std::span<const double> similarities) const {
    // Four sums, so that one addition need not wait for the last.
    std::array<double, 4> sums{};
    size_t k = 0;
    for (; k + 4 <= terms.size(); k += 4) {
        for (size_t lane = 0; lane < 4; ++lane)
            sums[lane] += coefficients[k + lane] * similarities[terms[k + lane]];
    }
    for (; k < terms.size(); ++k) sums[0] += coefficients[k] * similarities[terms[k]];
    return (sums[0] + sums[1]) + (sums[2] + sums[3]) + bias;
}

void Predictor::set_functions(std::vector<Function> over_training_items, size_t training_items) {
    functions = std::move(over_training_items);
    Indices position(training_items, no_index);
    for (const Function& function : functions) {
        for (const Index item : function.terms) position[item] = 0;
    }
    for (Index item = 0; item < training_items; ++item) {
        if (position[item] == no_index) continue;
        position[item] = static_cast<Index>(support.size());
        support.push_back(item);
    }
    for (Function& function : functions) function.terms = pick(position, function.terms);
}

Decision Predictor::decide(std::span<const double> similarities, double self) const {
    if (rule == Rule::neighbors) return by_neighbors(*this, similarities, self);
    if (rule == Rule::shares) return by_similarity(*this, similarities);
    std::vector<double> values;
    values.reserve(functions.size());
    for (const Function& function : functions) values.push_back(function(similarities));
    return decide_from(std::move(values));
}

Decision Predictor::decide_from(std::vector<double> values) const {
    if (rule == Rule::value) return {.value = values[0], .score = values[0]};
    return by_margin(*this, std::move(values));
}

void require_non_negative(std::span<const double> similarities) {
    if (std::ranges::min(similarities) < 0)
        throw Error(
            "parzen needs a kernel with no negative values, and this one has some; use one such as rbf");
}

}  // namespace seqkern
