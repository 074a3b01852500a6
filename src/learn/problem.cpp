#include "learn/problem.hpp"

#include <algorithm>

#include "core/parallel.hpp"

namespace seqkern {

std::vector<Function> fit_each_class(const Targets& targets, const Settings& settings,
                                     const std::function<void(double)>& advance, const BinaryFit& fit) {
    const bool two = targets.classes.size() == 2;
    std::vector<Function> functions(two ? 1 : targets.classes.size());
    parallel_for(functions.size(), [&](size_t f) {
        const size_t positive = two ? 1 : f;
        std::vector<double> signs = targets.values;
        for (double& sign : signs) sign = sign == static_cast<double>(positive) ? 1 : -1;
        std::vector<double> costs = settings.class_weights.of_items(targets, positive);
        for (double& cost : costs) cost *= settings.cost_for(signs.size());
        if (std::ranges::count(signs, -signs.front()) > 0) {
            functions[f] = fit(signs, costs);
        } else {
            // A fold may lack one side. A class that it lacks must lose to every other, however poor.
            functions[f].bias = two || signs.front() > 0 ? signs.front() : -infinity;
        }
        advance(1.0 / static_cast<double>(functions.size()));
    });
    return functions;
}

}  // namespace seqkern
