// Ridge regression: minimise sum (y_i - f(x_i))^2 + lambda |w|^2.

#include "core/eigen.hpp"
#include "learn/least_squares.hpp"
#include "learn/registry.hpp"
#include "learn/shifted_system.hpp"

namespace seqkern {

namespace {

Predictor fit_dual(const GramOperator& gram, const Problem& problem) {
    return fit_functions(problem, gram.diagonal.size(), [&](const std::vector<double>& targets, const auto&) {
        const ShiftedSystem system{std::vector(targets.size(), problem.settings.lambda), targets,
                                   problem.settings.intercept, gram.view != nullptr ? 1e-12 : 1e-5};
        const ShiftedSolution solution = solve_shifted(gram, system, problem.context);
        if (!solution.converged) problem.note_iteration_cap();
        Function function = Function::of(solution.coefficients, solution.bias);
        function.squared_norm =
            as_vector(solution.coefficients).dot(as_vector(gram.times(solution.coefficients)));
        return function;
    });
}

}  // namespace

Predictor fit_ridge(const GramView& gram, const Problem& problem) {
    return fit_dual(GramOperator::of(gram.compact()), problem);
}

Predictor fit_ridge_features(const FeatureView& features, const Problem& problem) {
    return fit_dual(GramOperator::of(features), problem);
}

Predictor fit_primal_ridge(const GramMatrix& design, const Problem& problem) {
    return fit_functions(problem, design.columns(), [&](const std::vector<double>& targets, const auto&) {
        const LeastSquares squares{.targets = targets,
                                   .weights = std::vector(targets.size(), 1.0),
                                   .l2 = problem.settings.lambda,
                                   .intercept = problem.settings.intercept};
        return solve_least_squares(design, squares, {}, problem).function();
    });
}

}  // namespace seqkern
