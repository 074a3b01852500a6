#include "model/route.hpp"

#include <fmt/core.h>

#include "gram/gram.hpp"
#include "kernel/feature_index.hpp"
#include "model/centroids.hpp"
#include "seqkern/error.hpp"

namespace seqkern {

namespace {

/// The primal's matrix has a row for each column of the vectors, and is factorised whole.
constexpr size_t widest_primal = 4000;

/// Below this many items, a Gram matrix costs too little to avoid.
constexpr size_t fewest_for_features = 5000;

bool is_primal(const Learner& learner, const Expression& kernel, const Items& items) {
    const SolverChoice solver = learner.settings.solver;
    return learner.entry->fit == fit_ridge && kernel.text == "linear" && solver != SolverChoice::gram &&
           items.space.width() <= widest_primal &&
           (solver == SolverChoice::features || items.space.width() < items.size());
}

}  // namespace

bool has_own_centroids(const Learner& learner, const Expression& kernel, const Items& items) {
    using Kind = CentroidChoice::Kind;
    const KernelTraits traits = kernel.kernel->traits();
    const bool has_means = !traits.parts.sequences && !traits.precomputed;
    const Kind kind = learner.settings.centroids.kind;
    if ((kind == Kind::grid && !has_means) || (kind == Kind::file && traits.precomputed)) {
        throw UsageError(
            "this kernel's items cannot be placed on a grid or given apart; use --centroids all or kmeans:N");
    }
    return is_primal(learner, kernel, items) || kind == Kind::file || (has_means && kind != Kind::all);
}

Model fit_own_centroids(const Learner& learner, const Expression& kernel, const Items& items,
                        const Items& given, const Scaling& scaling, const Problem& problem) {
    const Context& context = problem.context;
    const CentroidChoice& choice = learner.settings.centroids;
    const bool primal = learner.entry->fit == fit_ridge;
    Items centroids = given;
    if (primal) centroids = unit_vectors(items);
    if (choice.kind == CentroidChoice::Kind::grid) centroids = grid_centroids(items, choice.count);
    if (choice.kind == CentroidChoice::Kind::kmeans)
        centroids = kmeans_centroids(items, choice.count, context.seed);
    if (choice.kind == CentroidChoice::Kind::file) {
        centroids.conform_to(items.space, choice.path);
        scaling.apply(centroids, context);
    }

    const GramMatrix design = make_design(items.size(), centroids.size(), context);
    Stage stage(context.reporter, "kernel", static_cast<double>(items.size()));
    cross_rows(kernel, items, centroids, context).for_each_row(stage, [&](size_t i, std::span<double> row) {
        std::ranges::copy(row, design.block<double>().row(i).begin());
    });
    Model model;
    model.predictor = (primal ? fit_primal_ridge : fit_machine_to)(design, problem);
    model.predictor.support_targets.assign(model.predictor.support.size(), not_available);
    model.support = centroids.select(model.predictor.support);
    return model;
}

bool prefers_features(const std::vector<Learner>& learners, const Expression& kernel, const Items& items,
                      size_t functions) {
    const Learner& learner = learners.front();
    const FeatureMap map = kernel.kernel->features();
    std::string obstacle;
    if (!map.exists() || map.has_negative_weights()) obstacle = "the kernel has no explicit features";
    if (learner.entry->fit_features == nullptr)
        obstacle = fmt::format("{} has no solver on features", learner.entry->name);
    if (std::ranges::any_of(learners, [](const Learner& one) {
            return one.settings.cost == infinity || one.settings.lambda == 0;
        }))
        obstacle = "-C inf and --lambda 0 need the Gram matrix";
    if (learner.settings.solver == SolverChoice::features && !obstacle.empty())
        throw UsageError(fmt::format("--solver features cannot be used: {}; use --solver gram", obstacle));
    if (learner.settings.solver != SolverChoice::automatic)
        return learner.settings.solver == SolverChoice::features;
    // Each function sweeps the features some tens of times, where all share one matrix that is computed once.
    return obstacle.empty() && items.size() >= fewest_for_features &&
           4 * static_cast<double>(functions) * typical_feature_count(map, items) <=
               static_cast<double>(items.size());
}

}  // namespace seqkern
