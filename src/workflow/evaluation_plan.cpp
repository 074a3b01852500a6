#include "workflow/evaluation_plan.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "core/text.hpp"
#include "io/labels.hpp"
#include "io/tasks.hpp"
#include "workflow/job.hpp"
#include "workflow/training_data.hpp"

namespace seqkern {
namespace {

/// The name of the one task that folds or a test set make.
constexpr const char* only_task = "all";

void note_rare_classes(const Indices& members, const Targets& targets, const Indices& groups, size_t folds,
                       Reporter& reporter) {
    if (targets.classes.empty()) return;
    std::vector<std::set<Index>> by_class(targets.classes.size());
    for (const Index item : members) by_class[static_cast<size_t>(targets.values[item])].insert(groups[item]);
    std::vector<std::string> rare;
    for (size_t c = 0; c < by_class.size(); ++c) {
        if (!by_class[c].empty() && by_class[c].size() < folds) rare.push_back(targets.classes[c]);
    }
    if (!rare.empty())
        reporter.note(
            fmt::format("some of the {} folds cannot test {}, for want of separate items or groups: {}", folds,
                        counted(rare.size(), "class"), examples(rare)));
}

void note_unseen_classes(const std::vector<Trial>& trials, Reporter& reporter) {
    std::vector<std::string> unseen;
    for (const Trial& trial : trials) {
        const auto& [classes, values] = *trial.targets;
        if (classes.empty()) continue;
        std::vector<bool> seen(classes.size());
        for (const Index item : trial.split.train) seen[static_cast<size_t>(values[item])] = true;
        for (const double target : trial.truth()) {
            if (!seen[static_cast<size_t>(target)]) unseen.push_back(classes[static_cast<size_t>(target)]);
        }
    }
    if (unseen.empty()) return;
    reporter.note(fmt::format(
        "the class of {} is absent from the training side of its split, so it counts as an error: {}",
        counted(unseen.size(), "test item"), examples(sorted_classes(unseen))));
}

EvaluationPlan by_folds(const EvaluateJob& job, const Method& method, const Context& context) {
    Dataset data = read_items(job.input, &job.labels, method.kernels, context);
    const auto targets = std::make_shared<const Targets>(
        targets_of(data, job.labels, method.learner().goal(), context.reporter));
    Indices labelled = all_indices(data.items.size());
    std::erase_if(labelled, [&](Index item) { return !targets->has(item); });
    const Indices usable = trainable(labelled, data.items, *targets, method, data.name());

    Indices groups = groups_of(data, job.groups, context);
    note_rare_classes(usable, *targets, groups, job.folds, context.reporter);
    std::vector<Trial> trials;
    for (Split& split : stratified_folds(usable, *targets, groups, job.folds, context.seed)) {
        trials.push_back({only_task, trials.size() + 1, targets, std::move(split)});
    }
    // Records with no feature change no fold, but still get their rows.
    std::ranges::set_difference(labelled, usable, std::back_inserter(trials.front().split.test));
    return {std::move(data.items), std::move(trials), std::move(groups), data.name()};
}

EvaluationPlan by_test_set(const EvaluateJob& job, const Method& method, const Context& context) {
    Dataset data = read_items(job.input, &job.labels, method.kernels, context);
    const Dataset test = read_items(with_paths(job.input, job.test), &job.labels, method.kernels, context);
    const std::vector<std::string> seen = sorted_classes(data.labels);
    const std::vector<std::string> tested = sorted_classes(test.labels);
    if (data.labelled && method.learner().goal() == Goal::classes &&
        std::ranges::find_first_of(tested, seen) == tested.end()) {
        throw Error(
            test.name(),
            fmt::format("none of its labels ({}) is a class of the training set ({}); label it as that is",
                        examples(tested), examples(seen)));
    }
    if (data.labelled && tested.empty())
        throw Error(test.name(), "it has no labels; label it as the training set is");
    const Indices training = all_indices(data.items.size());
    Indices groups = groups_of(data, job.groups, context);
    data.append(test);
    const auto targets = std::make_shared<const Targets>(
        targets_of(data, job.labels, method.learner().goal(), context.reporter));
    Split split{trainable(training, data.items, *targets, method, data.name()), {}};
    for (auto item = static_cast<Index>(training.size()); item < data.items.size(); ++item) {
        if (targets->has(item)) split.test.push_back(item);
    }
    return {std::move(data.items), {{only_task, 1, targets, std::move(split)}}, std::move(groups), data.name()};
}

EvaluationPlan by_tasks(const EvaluateJob& job, const Method& method, const Context& context) {
    if (!job.labels.labels.empty() || !job.labels.label_pattern.empty() || job.labels.label_by_file) {
        throw UsageError("--tasks carries its own labels, so give no others");
    }
    Dataset data = read_items(job.input, nullptr, method.kernels, context);
    std::vector<Trial> trials;
    std::vector<std::string> positives;
    size_t unlabelled = 0;
    for (Task& task : read_tasks(job.tasks, data, job.labels.missing, context)) {
        const std::string source = fmt::format("{}, task {}", job.tasks, quote(task.name));
        std::vector<std::string> labels(data.items.size());
        Split split;
        for (Task::Member& member : task.members) {
            unlabelled += static_cast<size_t>(member.label.empty());
            if (!member.label.empty()) (member.test ? split.test : split.train).push_back(member.item);
            labels[member.item] = std::move(member.label);
        }
        if (split.test.empty()) throw Error(source, "it has no labelled test row");
        const auto targets = std::make_shared<const Targets>(
            make_targets(labels, method.learner().goal(), plain_label(job.labels.positive, ""), source));
        if (targets->classes.size() == 2) positives.push_back(targets->classes[1]);
        split.train = trainable(split.train, data.items, *targets, method, source);
        trials.push_back({task.name, 1, targets, std::move(split)});
    }
    if (unlabelled > 0)
        context.reporter.note(
            fmt::format("{}: left out {} with no label", job.tasks, counted(unlabelled, "row")));
    if (!positives.empty())
        context.reporter.note(
            fmt::format("the positive class is {} (see --positive)", examples(sorted_classes(positives))));
    Indices groups = groups_of(data, job.groups, context);
    return {std::move(data.items), std::move(trials), std::move(groups), data.name()};
}

}  // namespace

EvaluationPlan plan_evaluation(const EvaluateJob& job, const Method& method, const Context& context) {
    if (!job.test.empty() && !job.tasks.empty()) throw UsageError("give only one of --test and --tasks");
    if (job.folds < 2) throw UsageError("--folds must be 2 or more");
    EvaluationPlan plan = (!job.test.empty()    ? by_test_set
                           : !job.tasks.empty() ? by_tasks
                                                : by_folds)(job, method, context);
    if (method.learner().goal() != Goal::one_class) note_unseen_classes(plan.trials, context.reporter);
    return plan;
}

}  // namespace seqkern
