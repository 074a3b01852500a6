#pragma once

#include <optional>

#include "core/gram_rows.hpp"
#include "core/sparse_rows.hpp"
#include "learn/learner.hpp"
#include "model/model.hpp"

namespace seqkern {

/// What to fit: one of the kernels with one of the learners. The learners differ only in their numbers.
/// If there is more than one of either, a search chooses.
struct Method {
    const Learner& learner() const { return learners.front(); }
    size_t candidates() const { return kernels.size() * learners.size(); }
    /// Whether the item has features under every kernel.
    bool can_use(const Items& items, size_t i) const;

    std::vector<Expression> kernels;
    std::vector<Learner> learners;
    bool scale = false;
    /// Those of a kernel machine, if a file gives them.
    Items centroids = {};
    /// The metric of the search. Empty: the usual one for the targets.
    std::string select_by = {};
    bool calibrate = false;
    /// Items of no class, of which only `false_positive_rate` are to pass the model's threshold.
    std::optional<Items> background = {};
    double false_positive_rate = 0.01;

    /// These two only guide the choice of solver: how many functions a model has, and whether many fits will
    /// read each row of the Gram matrix.
    size_t functions = 1;
    bool reuses_rows = false;
};

/// Fits one kernel to any parts of a set of items. Its Gram matrix or its features are computed once, unless
/// each part needs its own scaling or centroids. Thread-safe.
class Trainer {
public:
    using Advance = std::function<void(double)>;

    /// Every part is within `members`, which all have features. `items` must outlive it.
    Trainer(const Method& method, const Expression& kernel, const Items& items, const Indices& members,
            const Context& context);

    /// `targets` are those of all the items. The predictor's support counts among all the items too, unless the
    /// model has centroids of its own.
    Model fit(const Learner& learner, const Indices& part, const Targets& targets,
              const Advance& advance) const;

    /// For items among the members; any other gets no decision. Each class's score is kept only `with_scores`.
    std::vector<Decision> decide(const Model& model, const Indices& part, bool with_scores) const;

    /// Copies the support items into the model, which then needs nothing else.
    void complete(Model& model) const;

    /// Calls `fit` for 0 to `count` - 1: side by side if fits share one matrix, and else in turn, to bound the
    /// memory.
    void for_each_fit(size_t count, const std::function<void(size_t)>& fit) const;

private:
    bool is_shared() const { return gram_ || features_; }
    Model fit_apart(const Learner& learner, const Indices& part, const Targets& targets,
                    const Advance& advance) const;
    Problem problem_of(const Learner& learner, const Targets& targets, const Context& context,
                       const Advance& advance) const;

    const Method& method_;
    const Expression& kernel_;
    const Items& items_;
    const Context& context_;
    size_t member_count_;
    std::optional<Items> copied_members_;
    Indices rows_;  ///< For each item, its row among the members, or `no_index`.
    std::optional<GramRows> gram_;
    std::optional<SparseRows> features_;
};

}  // namespace seqkern
