// Nearest neighbours in the kernel's feature space: p(c | x) is class c's share of the k nearest.
#include <fmt/core.h>

#include "core/parallel.hpp"
#include "learn/registry.hpp"
#include "seqkern/error.hpp"

namespace seqkern {

Predictor fit_knn(const GramView& gram, const Problem& problem) {
    const Settings& settings = problem.settings;
    if (settings.neighbors > gram.size()) {
        throw Error(fmt::format("--neighbors is {}, but there are only {} training items", settings.neighbors,
                                gram.size()));
    }
    Ranking ranking{settings.centered, gram.diagonal()};
    if (settings.centered) {
        parallel_for(gram.size(), [&](size_t i) {
            std::vector<double> row(gram.size());
            gram.row(i, row);
            ranking.offsets[i] = mean_of(row);
        });
    }
    problem.advance(1);
    return {.rule = Predictor::Rule::neighbors,
            .support = all_indices(gram.size()),
            .neighbors = settings.neighbors,
            .ranking = std::move(ranking),
            .votes = settings.class_weights.of_classes(problem.targets)};
}

}  // namespace seqkern
