#include "model/training.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "core/version.hpp"
#include "gram/gram.hpp"
#include "model/centroids.hpp"
#include "seqkern/error.hpp"

namespace seqkern {

namespace {

using Advance = std::function<void(double)>;

/// The primal's matrix has a row for each column of the vectors, and is factorised whole.
constexpr size_t widest_primal = 4000;

bool is_primal(const Method& method, const Items& items) {
    const SolverChoice solver = method.learner.settings.solver;
    return method.learner.entry->fit == fit_ridge && method.kernel.text == "linear" &&
           solver != SolverChoice::gram && items.space.width() <= widest_primal &&
           (solver == SolverChoice::features || items.space.width() < items.size());
}

/// Whether the model's support is something other than training items.
bool has_own_centroids(const Method& method, const Items& items) {
    const KernelTraits traits = method.kernel.kernel->traits();
    const bool has_means = !traits.parts.sequences && !traits.precomputed;
    const auto kind = method.learner.settings.centroids.kind;
    if ((kind == CentroidChoice::Kind::grid && !has_means) ||
        (kind == CentroidChoice::Kind::file && traits.precomputed)) {
        throw UsageError(
            "this kernel's items cannot be placed on a grid or given apart; use --centroids all or kmeans:N");
    }
    return is_primal(method, items) || kind == CentroidChoice::Kind::file ||
           (has_means && kind != CentroidChoice::Kind::all);
}

Items own_centroids(const Method& method, const Items& items, const Scaling& scaling, const Context& context) {
    const CentroidChoice& choice = method.learner.settings.centroids;
    if (is_primal(method, items)) return unit_vectors(items);
    if (choice.kind == CentroidChoice::Kind::grid) return grid_centroids(items, choice.count);
    if (choice.kind == CentroidChoice::Kind::kmeans) return kmeans_centroids(items, choice.count, context.seed);
    Items given = method.centroids;
    given.conform_to(items.space, choice.path);
    scaling.apply(given, context);
    return given;
}

Problem problem_of(const Method& method, const Targets& targets, const Context& context,
                   const Advance& advance) {
    const KernelTraits traits = method.kernel.kernel->traits();
    return {targets, method.learner.settings, context, traits.mercer, traits.non_negative, advance};
}

Predictor fit_to_centroids(const Method& method, const Items& items, const Items& centroids,
                           const Targets& targets, const Context& context, Stage& stage) {
    const GramMatrix design = make_design(items.size(), centroids.size(), context);
    Stage rows(context.reporter, "kernel", static_cast<double>(items.size()));
    cross_rows(method.kernel, items, centroids, context)
        .for_each_row(rows, [&](size_t i, std::span<double> row) {
            std::ranges::copy(row, design.block<double>().row(i).begin());
        });
    const Problem problem = problem_of(method, targets, context, [&](double share) { stage.advance(share); });
    Predictor predictor = (is_primal(method, items) ? fit_primal_ridge : fit_machine_to)(design, problem);
    predictor.classes = targets.classes.size();
    predictor.support_targets.assign(predictor.support.size(), not_available);
    return predictor;
}

}  // namespace

bool Method::fits_on_gram(const Items& items) const { return !scale && !has_own_centroids(*this, items); }

Predictor Method::fit(const GramView& gram, const Targets& targets, const Context& context,
                      const Advance& advance) const {
    Predictor predictor = learner.entry->fit(gram, problem_of(*this, targets, context, advance));
    predictor.classes = targets.classes.size();
    predictor.support_targets = pick(targets.values, predictor.support);
    return predictor;
}

Model train_model(const Method& method, Items items, const Targets& targets, const Context& context) {
    Model model;
    model.kernel = method.kernel;
    model.classes = targets.classes;
    model.learner = method.learner.entry->name;
    model.learner_options = method.learner.given;
    model.program_version = version;
    model.training_items = items.size();
    model.training_hash = hash_of(std::string(bytes_of(items.hashes())).append(bytes_of(targets.values))).hex();
    if (method.scale) model.scaling = Scaling::of(items);
    model.scaling.apply(items, context);

    std::optional<Stage> stage;
    if (has_own_centroids(method, items)) {
        stage.emplace(context.reporter, "train", 1);
        const Items centroids = own_centroids(method, items, model.scaling, context);
        model.predictor = fit_to_centroids(method, items, centroids, targets, context, *stage);
        model.support = centroids.select(model.predictor.support);
    } else {
        const GramView gram{gram_rows(method.kernel, items, method.learner.reads_matrix(), context),
                            all_indices(items.size())};
        stage.emplace(context.reporter, "train", 1);
        model.predictor = method.fit(gram, targets, context, [&](double share) { stage->advance(share); });
        model.support = items.select(model.predictor.support);
    }
    if (method.kernel.kernel->traits().precomputed) model.support = {.ids = std::move(model.support.ids)};
    stage->finish(fmt::format("{} on {}; it keeps {}", model.learner, counted(items.size(), "item"),
                              model.support.size()));
    return model;
}

}  // namespace seqkern
