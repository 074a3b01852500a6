#include "model/training.hpp"

#include <fmt/core.h>

#include "core/parallel.hpp"
#include "gram/gram.hpp"
#include "model/prediction.hpp"
#include "model/route.hpp"

namespace seqkern {

bool Method::can_use(const Items& items, size_t i) const {
    return std::ranges::all_of(kernels,
                               [&](const Expression& kernel) { return kernel.kernel->has_features(items, i); });
}

Trainer::Trainer(const Method& method, const Expression& kernel, const Items& items, const Indices& members,
                 const Context& context)
    : method_(method),
      kernel_(kernel),
      items_(items),
      context_(context),
      member_count_(members.size()),
      rows_(items.size(), no_index) {
    for (Index row = 0; row < members.size(); ++row) rows_[members[row]] = row;
    const Learner& learner = method.learner();
    if (method.scale || has_own_centroids(learner, kernel, items)) return;
    const Items& chosen =
        members.size() == items.size() ? items : copied_members_.emplace(items.select(members));
    if (prefers_features(method.learners, kernel, chosen, method.functions)) {
        features_ = feature_rows(kernel.kernel->features(), chosen, context);
        copied_members_.reset();
    } else {
        gram_ = gram_rows(kernel, chosen, learner.reads_matrix() || method.reuses_rows, context);
    }
}

Problem Trainer::problem_of(const Learner& learner, const Targets& targets, const Context& context,
                            const Advance& advance) const {
    const KernelTraits traits = kernel_.kernel->traits();
    return {targets, learner.settings, context, traits.mercer, traits.non_negative, advance};
}

Model Trainer::fit(const Learner& learner, const Indices& part, const Targets& targets,
                   const Advance& advance) const {
    Model model;
    if (is_shared()) {
        const Targets own = targets.select(part);
        const Problem problem = problem_of(learner, own, context_, advance);
        if (gram_) model.predictor = learner.entry->fit({*gram_, pick(rows_, part)}, problem);
        if (features_) model.predictor = learner.entry->fit_features({*features_, pick(rows_, part)}, problem);
        model.predictor.support_targets = pick(own.values, model.predictor.support);
        model.predictor.support = pick(part, model.predictor.support);
    } else {
        model = fit_apart(learner, part, targets, advance);
    }
    model.kernel = kernel_;
    model.classes = targets.classes;
    model.predictor.classes = targets.classes.size();
    model.learner = learner.entry->name;
    model.learner_options = learner.given;
    return model;
}

Model Trainer::fit_apart(const Learner& learner, const Indices& part, const Targets& targets,
                         const Advance& advance) const {
    // Only a fit to all the members is worth its own lines of progress, and a place in the cache.
    Reporter notes_only(context_.reporter, Reporter::NotesOnly{});
    const Context aside{.reporter = notes_only, .memory = context_.memory, .seed = context_.seed};
    const Context& context = part.size() == member_count_ ? context_ : aside;

    Items items = items_.select(part);
    const Targets own = targets.select(part);
    const Scaling scaling = method_.scale ? Scaling::of(items) : Scaling{};
    scaling.apply(items, context);
    Model model;
    if (has_own_centroids(learner, kernel_, items_)) {
        model = fit_own_centroids(learner, kernel_, items, method_.centroids, scaling,
                                  problem_of(learner, own, context, advance));
    } else {
        const Method scaled{.kernels = {kernel_}, .learners = {learner}, .functions = method_.functions};
        const Trainer trainer(scaled, kernel_, items, all_indices(items.size()), context);
        model = trainer.fit(learner, all_indices(items.size()), own, advance);
        trainer.complete(model);
        model.predictor.support = pick(part, model.predictor.support);
    }
    model.scaling = scaling;
    return model;
}

void Trainer::for_each_fit(size_t count, const std::function<void(size_t)>& fit) const {
    if (is_shared()) return parallel_for(count, fit);
    for (size_t number = 0; number < count; ++number) fit(number);
}

void Trainer::complete(Model& model) const {
    if (is_shared()) model.support = items_.select(model.predictor.support);
    const KernelTraits traits = kernel_.kernel->traits();
    if (!traits.parts.sequences) model.support.sequences.clear();
    if (!traits.parts.vectors || traits.precomputed) {
        model.support = {.ids = std::move(model.support.ids), .sequences = std::move(model.support.sequences)};
        model.scaling = {};
    }
}

std::vector<Decision> Trainer::decide(const Model& model, const Indices& part, bool with_scores) const {
    const Predictor& predictor = model.predictor;
    std::vector<Decision> decisions(part.size());
    const auto for_members = [&](const auto& decide_row) {
        parallel_for_each(part.size(), 64, [&](size_t i) {
            if (rows_[part[i]] != no_index) decisions[i] = decide_row(i, rows_[part[i]]);
            if (!with_scores) decisions[i].drop_scores();
        });
    };
    if (gram_) {
        const Indices support = pick(rows_, predictor.support);
        for_members([&](size_t, Index row) {
            std::vector<double> similarities(support.size());
            gram_->row(row).gather(0, support, similarities);
            return predictor.decide(similarities, gram_->diagonal()[row]);
        });
    } else if (features_) {
        std::vector<std::vector<double>> values(part.size(), std::vector<double>(predictor.functions.size()));
        parallel_for(predictor.functions.size(), [&](size_t f) {
            const Function& function = predictor.functions[f];
            std::vector<double> weights(features_->columns);
            for (size_t k = 0; k < function.terms.size(); ++k)
                features_->add_to(rows_[predictor.support[function.terms[k]]], function.coefficients[k],
                                  weights);
            for (size_t i = 0; i < part.size(); ++i) {
                if (rows_[part[i]] != no_index)
                    values[i][f] = features_->dot(rows_[part[i]], weights) + function.bias;
            }
        });
        for_members([&](size_t i, Index) { return predictor.decide_from(std::move(values[i])); });
    } else {
        Items items = items_.select(part);
        adapt(model, items, "the held-out items", context_);
        std::vector<Decision> made = Applier(model).predict(items, with_scores, context_);
        for_members([&](size_t i, Index) { return std::move(made[i]); });
    }
    return decisions;
}

}  // namespace seqkern
