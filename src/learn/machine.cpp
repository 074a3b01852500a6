// The kernel machine: minimise penalty(w) + sum C_i loss(y_i, w . phi(x_i) + b), where phi(x) is x's kernel
// values with some centroids. The kernel need not be Mercer.

#include "core/eigen.hpp"
#include "learn/clustering.hpp"
#include "learn/least_squares.hpp"
#include "learn/logistic_loss.hpp"
#include "learn/registry.hpp"

namespace seqkern {

namespace {

/// Each Newton step is a weighted least-squares problem with the same penalty.
LinearFit fit_logistic_loss(const GramMatrix& design, const std::vector<double>& signs,
                            const std::vector<double>& costs, const Problem& problem) {
    const bool l1 = problem.settings.l1_penalty;
    LinearFit fit{std::vector<double>(design.columns())};
    std::vector<double> fitted(signs.size());
    for (size_t count = 0; count < most_newton_steps; ++count) {
        LeastSquares squares{.targets = fitted, .weights = costs, .l1 = l1};
        for (size_t i = 0; i < signs.size(); ++i) {
            const double margin = signs[i] * fitted[i];
            squares.weights[i] *= logistic_curvature(margin);
            squares.targets[i] += signs[i] * sigmoid(-margin) / logistic_curvature(margin);
        }
        const LinearFit next = solve_least_squares(design, squares, fit.weights, problem);
        const Eigen::VectorXd step = as_vector(next.weights) - as_vector(fit.weights);
        const std::vector<double> movement =
            as_std((as_matrix(design.block<double>()) * step).array() + (next.bias - fit.bias));
        if (as_vector(movement).cwiseAbs().maxCoeff() <= newton_tolerance) return next;
        const double length = step_length([&](double t) {
            const Eigen::VectorXd weights = as_vector(fit.weights) + t * step;
            double objective = l1 ? weights.lpNorm<1>() : weights.squaredNorm() / 2;
            for (size_t i = 0; i < signs.size(); ++i)
                objective += costs[i] * logistic_loss(signs[i] * (fitted[i] + t * movement[i]));
            return objective;
        });
        as_vector(fit.weights) += length * step;
        as_vector(fitted) += length * as_vector(movement);
        fit.bias += length * (next.bias - fit.bias);
    }
    problem.note_iteration_cap();
    return fit;
}

/// Items that have no mean, such as sequences, are clustered around the member nearest to their mean in the
/// kernel's feature space.
Indices medoids(const GramView& gram, size_t count, uint64_t seed) {
    const std::vector<double> diagonal = gram.diagonal();
    const auto medoid_of = [&](const Indices& members) {
        const GramView part{gram.matrix, pick(gram.items, members)};
        std::vector<double> row(members.size());
        return members[std::ranges::min(all_indices(members.size()), {}, [&](Index m) {
            part.row(m, row);
            return diagonal[members[m]] - 2 * mean_of(row);
        })];
    };
    Indices chosen =
        cluster<Index>(gram.size(), count, seed, medoid_of, [&](Index medoid, std::span<double> out) {
            gram.row(medoid, out);
            for (size_t i = 0; i < out.size(); ++i)
                out[i] = squared_distance(diagonal[medoid], diagonal[i], out[i]);
        });
    std::ranges::sort(chosen);
    return chosen;
}

}  // namespace

Predictor fit_machine_to(const GramMatrix& design, const Problem& problem) {
    const Settings& settings = problem.settings;
    Predictor predictor = fit_functions(problem, design.columns(), [&](const auto& targets, const auto& costs) {
        if (!settings.squared_loss) return fit_logistic_loss(design, targets, costs, problem).function();
        return solve_least_squares(
                   design,
                   {.targets = targets, .weights = as_std(2 * as_vector(costs)), .l1 = settings.l1_penalty}, {},
                   problem)
            .function();
    });
    if (!settings.squared_loss) predictor.sigmoids.resize(predictor.functions.size());
    return predictor;
}

GramMatrix make_design(size_t items, size_t centroids, const Context& context) {
    context.require_memory(8.0 * static_cast<double>(centroids) * static_cast<double>(2 * items + centroids),
                           fmt::format("fitting {} centroids", centroids));
    return {items, centroids, Dtype::f64};
}

Predictor fit_machine(const GramView& gram, const Problem& problem) {
    const CentroidChoice& choice = problem.settings.centroids;
    const Indices centroids = choice.kind == CentroidChoice::Kind::kmeans
                                  ? medoids(gram, choice.count, problem.context.seed)
                                  : all_indices(gram.size());
    const Indices columns = pick(gram.items, centroids);
    const GramMatrix design = make_design(gram.size(), centroids.size(), problem.context);
    parallel_for(gram.size(), [&](size_t i) {
        gram.matrix.row(gram.items[i]).gather(0, columns, design.block<double>().row(i));
    });
    Predictor predictor = fit_machine_to(design, problem);
    predictor.support = pick(centroids, predictor.support);
    return predictor;
}

}  // namespace seqkern
