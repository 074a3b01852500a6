// Kernel logistic regression: minimise 1/2 a'Ka + sum C_i log(1 + exp(-y_i f(x_i))), by Newton's method.
//
// At the minimum a_i = C_i y_i sigmoid(-y_i f(x_i)), and each step solves that condition's linear part.

#include "core/eigen.hpp"
#include "learn/logistic_loss.hpp"
#include "learn/registry.hpp"
#include "learn/shifted_system.hpp"
#include "seqkern/error.hpp"

namespace seqkern {

namespace {

Function fit_one(const GramOperator& gram, const std::vector<double>& signs, const std::vector<double>& costs,
                 const Problem& problem) {
    const size_t size = signs.size();
    std::vector<double> alpha(size);
    std::vector<double> image(size);  // K alpha.
    double bias = 0;
    double movement = infinity;
    for (size_t count = 0; count < most_newton_steps && movement > newton_tolerance; ++count) {
        ShiftedSystem system{.shifts = {}, .right = {}, .tolerance = 1e-3};
        for (size_t i = 0; i < size; ++i) {
            const double margin = signs[i] * (image[i] + bias);
            system.shifts.push_back(1 / (costs[i] * logistic_curvature(margin)));
            system.right.push_back(system.shifts[i] * (costs[i] * signs[i] * sigmoid(-margin) - alpha[i]));
        }
        const ShiftedSolution step = solve_shifted(gram, system, problem.context);
        const std::vector<double> step_image = gram.times(step.coefficients);
        const double length = step_length([&](double t) {
            double objective = 0;
            for (size_t i = 0; i < size; ++i) {
                const double moved = image[i] + t * step_image[i];
                objective += (alpha[i] + t * step.coefficients[i]) * moved / 2 +
                             costs[i] * logistic_loss(signs[i] * (moved + bias + t * step.bias));
            }
            return objective;
        });
        as_vector(alpha) += length * as_vector(step.coefficients);
        as_vector(image) += length * as_vector(step_image);
        bias += length * step.bias;
        movement = (as_vector(step_image).array() + step.bias).abs().maxCoeff();
    }
    if (!(movement <= newton_tolerance)) problem.note_iteration_cap();
    Function function = Function::of(alpha, bias);
    function.squared_norm = as_vector(alpha).dot(as_vector(image));
    return function;
}

Predictor fit_all(const GramOperator& gram, const Problem& problem) {
    Predictor predictor = fit_functions(
        problem, gram.diagonal.size(),
        [&](const auto& signs, const auto& costs) { return fit_one(gram, signs, costs, problem); });
    predictor.sigmoids.resize(predictor.functions.size());
    return predictor;
}

}  // namespace

Predictor fit_logistic(const GramView& gram, const Problem& problem) {
    if (!problem.mercer && !is_positive_semidefinite(gram, problem.context)) {
        throw Error(
            "the Gram matrix is indefinite, so logistic regression has no minimum; --learner machine fits the "
            "same loss with any kernel");
    }
    return fit_all(GramOperator::of(gram.compact()), problem);
}

Predictor fit_logistic_features(const FeatureView& features, const Problem& problem) {
    return fit_all(GramOperator::of(features), problem);
}

}  // namespace seqkern
