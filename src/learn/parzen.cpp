// Parzen windows: p(c | x) is class c's share of the sum of K(x, x_i).

#include "core/parallel.hpp"
#include "learn/registry.hpp"

namespace seqkern {

Predictor fit_parzen(const GramView& gram, const Problem& problem) {
    parallel_for(problem.non_negative ? 0 : gram.size(), [&](size_t i) {
        std::vector<double> row(gram.size());
        gram.row(i, row);
        require_non_negative(row);
    });
    problem.advance(1);
    return {.rule = Predictor::Rule::shares,
            .support = all_indices(gram.size()),
            .votes = problem.settings.class_weights.of_classes(problem.targets)};
}

}  // namespace seqkern
