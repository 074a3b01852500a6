// The support vector machine: minimise 1/2 |w|^2 + sum C_i max(0, 1 - y_i f(x_i)).
#include <algorithm>

#include "learn/registry.hpp"
#include "learn/smo.hpp"
#include "seqkern/error.hpp"

namespace seqkern {
namespace {

/// Solves `dual`. `slack(target, fitted)` is how far an item is on the wrong side of its margin.
Function solve(const GramView& gram, const DualProblem& dual, Reporter& reporter,
               const std::function<double(double, double)>& slack) {
    const DualSolution solution = solve_dual(gram, dual);
    if (solution.status == DualSolution::Status::unbounded) {
        throw Error(
            "-C inf asks for a hard margin, which cannot be met: this kernel does not separate the classes; "
            "give a finite -C");
    }
    if (solution.status == DualSolution::Status::iteration_cap) {
        reporter.note(
            "the solver stopped at its cap on iterations, short of the optimum; a smaller -C, or scaled input, "
            "would help");
    }
    std::vector<double> slacks(gram.size());
    double squared_norm = 0;
    for (size_t i = 0; i < gram.size(); ++i) {
        slacks[i] = std::max(0.0, slack(dual.targets[i], solution.fitted[i]));
        squared_norm += solution.coefficients[i] * (solution.fitted[i] - solution.bias);
    }
    Function function = Function::of(solution.coefficients, solution.bias, slacks);
    function.squared_norm = squared_norm;
    return function;
}

}  // namespace

Predictor fit_svm(const Problem& problem) {
    const GramView gram = problem.gram.compact();
    const auto fit = [&](const std::vector<double>& signs, const std::vector<double>& costs) {
        DualProblem dual{signs, costs, costs};
        for (size_t i = 0; i < signs.size(); ++i) {
            dual.lower[i] = signs[i] > 0 ? 0 : -costs[i];
            dual.upper[i] = signs[i] > 0 ? costs[i] : 0;
        }
        return solve(gram, dual, problem.reporter,
                     [](double sign, double fitted) { return 1 - sign * fitted; });
    };
    Predictor predictor{.rule = Predictor::Rule::margin};
    predictor.set_functions(fit_each_class(problem.targets, problem.settings, problem.advance, fit),
                            gram.size());
    return predictor;
}

}  // namespace seqkern
