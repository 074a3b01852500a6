#include "learn/problem.hpp"

#include <algorithm>

#include "core/parallel.hpp"

namespace seqkern {

namespace {

Function fit_class(const Problem& problem, size_t positive, const FunctionFit& fit) {
    std::vector<double> signs = problem.targets.values;
    for (double& sign : signs) sign = sign == static_cast<double>(positive) ? 1 : -1;
    std::vector<double> costs = problem.settings.class_weights.of_items(problem.targets, positive);
    for (double& cost : costs) cost *= problem.settings.cost_for(signs.size());
    if (std::ranges::count(signs, -signs.front()) > 0) return fit(signs, costs);
    // A fold may lack one side. A class that it lacks must lose to every other, however poor.
    Function constant;
    constant.bias = problem.targets.classes.size() == 2 || signs.front() > 0 ? signs.front() : -infinity;
    return constant;
}

}  // namespace

void Problem::note_iteration_cap() const {
    context.reporter.note(
        "the solver stopped at its cap on iterations, short of the optimum; a smaller -C, a greater --lambda "
        "or --scale would help");
}

Predictor fit_functions(const Problem& problem, size_t candidates, const FunctionFit& fit) {
    const auto& [classes, values] = problem.targets;
    std::vector<Function> functions(classes.size() > 2 ? classes.size() : 1);
    parallel_for(functions.size(), [&](size_t f) {
        functions[f] = classes.empty()
                           ? fit(values, std::vector(values.size(), problem.settings.cost_for(values.size())))
                           : fit_class(problem, classes.size() == 2 ? 1 : f, fit);
        problem.advance(1.0 / static_cast<double>(functions.size()));
    });
    Predictor predictor{.rule = classes.empty() ? Predictor::Rule::value : Predictor::Rule::margin};
    predictor.set_functions(std::move(functions), candidates);
    return predictor;
}

}  // namespace seqkern
