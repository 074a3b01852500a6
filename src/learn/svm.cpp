// The support vector machines, which differ only in their dual problems.

#include <cmath>

#include "learn/coordinate_descent.hpp"
#include "learn/registry.hpp"
#include "learn/smo.hpp"
#include "seqkern/error.hpp"

namespace seqkern {

namespace {

using DualSolver = std::function<DualSolution(const DualProblem&)>;

/// `slack(target, fitted)` is how far an item is on the wrong side of its margin.
Function function_of(const DualProblem& dual, const DualSolution& solution, const Problem& problem,
                     const std::function<double(double, double)>& slack) {
    if (solution.status == DualSolution::Status::unbounded) {
        throw Error(problem.targets.classes.empty()
                        ? "-C inf asks for a hard tube, which cannot be met: no function of this kernel stays "
                          "within --epsilon of every target; give a finite -C or a greater --epsilon"
                        : "-C inf asks for a hard margin, which cannot be met: this kernel does not separate "
                          "the classes; give a finite -C");
    }
    if (solution.status == DualSolution::Status::iteration_cap) problem.note_iteration_cap();
    std::vector<double> slacks(dual.targets.size());
    double squared_norm = 0;
    for (size_t i = 0; i < slacks.size(); ++i) {
        slacks[i] = std::max(0.0, slack(dual.targets[i], solution.fitted[i]));
        squared_norm += solution.coefficients[i] * (solution.fitted[i] - solution.bias);
    }
    Function function = Function::of(solution.coefficients, solution.bias, slacks);
    function.squared_norm = squared_norm;
    return function;
}

/// Minimises 1/2 |w|^2 + sum C_i max(0, 1 - y_i f(x_i)) for classes,
/// and 1/2 |w|^2 + C sum max(0, |y_i - f(x_i)| - epsilon) for numbers.
Predictor fit_with(const DualSolver& solve, const Problem& problem) {
    const bool tube = problem.targets.classes.empty();
    return fit_functions(problem, problem.targets.values.size(), [&](const auto& targets, const auto& costs) {
        DualProblem dual{targets, costs, costs, {}, tube ? problem.settings.epsilon : 0};
        dual.poll = [&] { problem.context.reporter.poll(); };
        for (size_t i = 0; i < targets.size(); ++i) {
            dual.lower[i] = tube || targets[i] < 0 ? -costs[i] : 0;
            dual.upper[i] = tube || targets[i] > 0 ? costs[i] : 0;
        }
        return function_of(dual, solve(dual), problem, [&](double target, double fitted) {
            return tube ? std::abs(target - fitted) - dual.epsilon : 1 - target * fitted;
        });
    });
}

}  // namespace

Predictor fit_svm(const GramView& gram, const Problem& problem) {
    return fit_with([compact = gram.compact()](const DualProblem& dual) { return solve_dual(compact, dual); },
                    problem);
}

Predictor fit_svm_features(const FeatureView& features, const Problem& problem) {
    return fit_with([&](const DualProblem& dual) { return solve_dual(features, dual); }, problem);
}

/// Minimises 1/2 a'Ka for 0 <= a_i <= 1 and a sum of nu N, over the items of the positive class.
Predictor fit_one_class(const GramView& gram, const Problem& problem) {
    Indices members = all_indices(gram.size());
    std::erase_if(members, [&](Index item) { return problem.targets.values[item] != 1; });
    if (members.empty()) throw Error("no training item is of the positive class; see --positive");
    const std::vector<double> zeros(members.size());
    DualProblem dual{zeros, zeros, std::vector(members.size(), 1.0), zeros};
    const double total = problem.settings.nu.value_or(0.5) * static_cast<double>(members.size());
    for (size_t i = 0; i < members.size(); ++i)
        dual.start[i] = std::clamp(total - static_cast<double>(i), 0.0, 1.0);

    const DualSolution solution = solve_dual(GramView{gram.matrix, pick(gram.items, members)}.compact(), dual);
    Function function = function_of(dual, solution, problem, [](double, double fitted) { return -fitted; });
    function.terms = pick(members, function.terms);
    Predictor predictor{.rule = Predictor::Rule::margin};
    predictor.set_functions({function}, gram.size());
    problem.advance(1);
    return predictor;
}

}  // namespace seqkern
