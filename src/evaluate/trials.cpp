#include "evaluate/trials.hpp"

#include <fmt/core.h>

#include "core/parallel.hpp"
#include "core/text.hpp"
#include "gram/gram.hpp"

namespace seqkern {
namespace {

/// Keeps what the tables show of a decision: a score for each of a thousand classes would fill the memory.
Decision for_table(Decision decision, const Predictor& predictor, const Trial& trial) {
    decision.scores = std::vector<double>();
    decision.probabilities = std::vector<double>();
    if (decision.neighbor != no_index)
        decision.neighbor = trial.split.train[predictor.support[decision.neighbor]];
    return decision;
}

/// Trains and predicts as the two commands do.
void run_alone(const Method& method, const Items& items, Trial& trial, const Context& context) {
    const Split& split = trial.split;
    const Model model =
        train_model(method, items.select(split.train), trial.targets->select(split.train), context);
    trial.has_probabilities = model.predictor.has_probabilities();
    trial.decisions.resize(split.test.size());
    Items test = items.select(split.test);
    adapt(model, test, "the test set", context);
    predict(model, test, context, [&](size_t first, std::vector<Decision> decisions) {
        for (Decision& decision : decisions)
            trial.decisions[first++] = for_table(std::move(decision), model.predictor, trial);
        return [] {};
    });
}

/// `rows` gives each item's row of `gram`, or `no_index` for one with no feature.
void run_on_matrix(const Method& method, const GramRows& gram, const Indices& rows, Trial& trial, Stage& stage,
                   const Context& context) {
    const Split& split = trial.split;
    const GramView view{gram, pick(rows, split.train)};
    const Predictor predictor = method.fit(view, trial.targets->select(split.train), context,
                                           [&](double share) { stage.advance(share); });
    const Indices support = pick(view.items, predictor.support);
    trial.has_probabilities = predictor.has_probabilities();
    trial.decisions.resize(split.test.size());
    constexpr size_t batch = 64;
    parallel_for(ceil_div(split.test.size(), batch), [&](size_t number) {
        std::vector<double> similarities(support.size());
        for (size_t i = number * batch; i < std::min(split.test.size(), (number + 1) * batch); ++i) {
            const Index row = rows[split.test[i]];
            if (row == no_index) continue;
            gram.row(row).gather(0, support, similarities);
            trial.decisions[i] =
                for_table(predictor.decide(similarities, gram.diagonal()[row]), predictor, trial);
        }
    });
}

void run_on_shared_matrix(const Method& method, const Items& items, std::vector<Trial>& trials,
                          const Context& context) {
    std::vector<bool> used(items.size());
    for (const Trial& trial : trials) {
        for (const Index item : trial.split.train) used[item] = true;
        for (const Index item : trial.split.test) used[item] = true;
    }
    Indices members = with_features(*method.kernel.kernel, items);
    std::erase_if(members, [&](Index item) { return !used[item]; });
    Indices rows(items.size(), no_index);
    for (Index row = 0; row < members.size(); ++row) rows[members[row]] = row;

    const Items chosen = items.select(members);
    const GramRows gram = gram_rows(method.kernel, chosen, true, context);
    Stage stage(context.reporter, "evaluate", static_cast<double>(trials.size()));
    parallel_for(trials.size(),
                 [&](size_t t) { run_on_matrix(method, gram, rows, trials[t], stage, context); });
    stage.finish(fmt::format("{} on {}", method.learner.entry->name, counted(trials.size(), "split")));
}

}  // namespace

void run_trials(const Method& method, const Items& items, std::vector<Trial>& trials, const Context& context) {
    if (trials.size() == 1 || !method.fits_on_gram(items)) {
        for (Trial& trial : trials) run_alone(method, items, trial, context);
    } else {
        run_on_shared_matrix(method, items, trials, context);
    }
    parallel_for(trials.size(), [&](size_t t) {
        Trial& trial = trials[t];
        trial.metrics = measure(pick(trial.targets->values, trial.split.test), trial.decisions,
                                trial.targets->classes.size());
    });
}

}  // namespace seqkern
