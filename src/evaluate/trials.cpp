#include "evaluate/trials.hpp"

#include <map>

#include <fmt/core.h>

#include "core/parallel.hpp"
#include "core/text.hpp"
#include "core/version.hpp"
#include "model/prediction.hpp"

namespace seqkern {

namespace {

class TrialRunner {
public:
    TrialRunner(const Method& method, const Items& items, const Indices& groups, bool alone,
                const Context& context)
        : method_(method), items_(items), groups_(groups), alone_(alone), context_(context) {}

    /// Fits the trial with this kernel's best options, unless an earlier kernel did better. It advances by 1.
    void try_kernel(const Trainer& trainer, const Expression& kernel, Trial& trial, Stage& stage) const {
        const bool searching = method_.candidates() > 1;
        const double fits = 1 + static_cast<double>(inner_folds * ((searching ? method_.learners.size() : 0) +
                                                                   static_cast<size_t>(method_.calibrate)));
        const auto advance_inner = [&](double share) { stage.advance(share * inner_folds / fits); };
        std::optional<InnerFolds> folds;
        if (searching || method_.calibrate)
            folds.emplace(trainer, trial.split.train, *trial.targets, groups_, context_.seed);

        const Learner* chosen = trial.candidates.empty() ? &method_.learner() : nullptr;
        const std::string_view metric = selection_metric(method_, *trial.targets);
        for (size_t number = 0; folds && searching && number < method_.learners.size(); ++number) {
            const Learner& learner = method_.learners[number];
            const double score = folds->score(learner, metric, advance_inner);
            if (std::ranges::all_of(trial.candidates, [&](const Candidate& other) {
                    return is_better(metric, score, other.score);
                }))
                chosen = &learner;
            trial.candidates.push_back({kernel.text, learner.given, score});
        }
        if (chosen == nullptr) return;

        Model& model = trial.model = trainer.fit(*chosen, trial.split.train, *trial.targets,
                                                 [&](double share) { stage.advance(share / fits); });
        if (folds && method_.calibrate) model.predictor.sigmoids = folds->calibrate(*chosen, advance_inner);
        if (alone_ || method_.background) trainer.complete(model);
        if (method_.background)
            model.threshold =
                background_threshold(model, *method_.background, method_.false_positive_rate, context_);
        if (trial.split.test.empty()) warn_of_one_class(trainer, trial);
        if (alone_) return;
        set_decisions(trial, trainer.decide(model, trial.split.test, false));
        model.support = {};
        model.predictor.functions = {};
    }

    /// A lone trial's test items are predicted as `predict` would, with no matrix among themselves.
    void test_alone(Trial& trial) const {
        Stage stage(context_.reporter, "predict");
        Items test = items_.select(trial.split.test);
        adapt(trial.model, test, "the test set", context_);
        set_decisions(trial, Applier(trial.model).predict(test, false, context_));
        stage.finish(counted(test.size(), "item"));
    }

private:
    static void set_decisions(Trial& trial, std::vector<Decision> decisions) {
        for (Decision& decision : decisions) {
            decision.rejected = decision.score < trial.model.threshold;
            if (decision.neighbor != no_index)
                decision.neighbor = trial.model.predictor.support[decision.neighbor];
        }
        trial.decisions = std::move(decisions);
    }

    /// Judged on a few training items of each class.
    void warn_of_one_class(const Trainer& trainer, const Trial& trial) const {
        const size_t classes = trial.targets->classes.size();
        if (classes < 2 || trial.model.predictor.functions.empty() ||
            method_.learner().goal() == Goal::one_class)
            return;
        std::map<double, size_t> taken;
        Indices sample = trial.split.train;
        std::erase_if(sample, [&](Index item) { return taken[trial.targets->values[item]]++ > 200 / classes; });
        if (const auto only = only_class(trainer.decide(trial.model, sample, false))) {
            context_.reporter.warn(one_class_warning(trial.targets->classes[*only]));
        }
    }

    const Method& method_;
    const Items& items_;
    const Indices& groups_;
    bool alone_;
    const Context& context_;
};

Indices members_of(const Method& method, const Items& items, const std::vector<Trial>& trials) {
    if (trials.size() == 1) return trials.front().split.train;
    std::vector<bool> used(items.size());
    for (const Trial& trial : trials) {
        for (const Index item : trial.split.train) used[item] = true;
        for (const Index item : trial.split.test) used[item] = true;
    }
    Indices members = all_indices(items.size());
    std::erase_if(members, [&](Index item) { return !used[item] || !method.can_use(items, item); });
    return members;
}

}  // namespace

void run_trials(Method method, const Items& items, const Indices& groups, std::vector<Trial>& trials,
                const Context& context) {
    const bool alone = trials.size() == 1;
    for (const Trial& trial : trials) {
        selection_metric(method, *trial.targets);
        if (trial.targets->classes.size() > 2)
            method.functions = std::max(method.functions, trial.targets->classes.size());
    }
    method.reuses_rows = !alone || method.candidates() > 1;
    const Indices members = members_of(method, items, trials);
    const TrialRunner runner(method, items, groups, alone, context);
    for (const Expression& kernel : method.kernels) {
        const Trainer trainer(method, kernel, items, members, context);
        Stage stage(context.reporter, "train", static_cast<double>(trials.size()));
        trainer.for_each_fit(trials.size(),
                             [&](size_t t) { runner.try_kernel(trainer, kernel, trials[t], stage); });
        stage.finish(fmt::format("{} on {}", method.learner().entry->name,
                                 alone ? counted(members.size(), "item") : counted(trials.size(), "split")));
    }
    if (alone && !trials.front().split.test.empty()) runner.test_alone(trials.front());
    parallel_for(trials.size(), [&](size_t t) {
        trials[t].metrics = measure(trials[t].truth(), trials[t].decisions, trials[t].targets->classes.size());
    });
}

Model train_model(const Method& method, const Items& items, const Indices& members, const Targets& targets,
                  const Indices& groups, const Context& context) {
    std::vector<Trial> trials{
        {.task = {}, .targets = std::make_shared<Targets>(targets), .split = {members, {}}}};
    run_trials(method, items, groups, trials, context);
    Model model = std::move(trials[0].model);
    for (const auto& [kernel, options, score] : trials[0].candidates) {
        const bool chosen = kernel == model.kernel.text && options == model.learner_options;
        context.reporter.line(fmt::format("{:<9}{} {:.4f}  {} {}", chosen ? "chosen" : "tried",
                                          selection_metric(method, targets), score, quote(kernel), options));
    }
    model.program_version = version;
    model.training_items = members.size();
    model.training_hash = hash_of(std::string(bytes_of(pick(items.hashes(), members)))
                                      .append(bytes_of(pick(targets.values, members))))
                              .hex();
    return model;
}

std::vector<Metrics> metrics_of(const std::vector<Trial>& trials) {
    std::vector<Metrics> rows;
    rows.reserve(trials.size());
    for (const Trial& trial : trials) rows.push_back(trial.metrics);
    return rows;
}

}  // namespace seqkern
