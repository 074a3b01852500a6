#include "workflow/evaluation_plan.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/text.hpp"
#include "io/labels.hpp"
#include "io/tasks.hpp"
#include "workflow/job.hpp"
#include "workflow/training_data.hpp"

namespace seqkern {
namespace {

/// The name of the one task that folds or a test set make.
constexpr const char* only_task = "all";

EvaluationPlan by_folds(const EvaluateJob& job, const Method& method, const Context& context) {
    Dataset data = read_items(job.input, &job.labels, method.kernel, context);
    const auto targets =
        std::make_shared<const Targets>(targets_of(data, job.labels, method.learner.goal(), context.reporter));
    Indices labelled = all_indices(data.items.size());
    std::erase_if(labelled, [&](Index item) { return !targets->has(item); });
    const Indices usable = trainable(labelled, data.items, *targets, method, data.name());

    std::vector<Trial> trials;
    for (Split& split :
         stratified_folds(usable, *targets, identical_groups(data.items), job.folds, context.seed)) {
        trials.push_back({only_task, trials.size() + 1, targets, std::move(split)});
    }
    // Records with no feature change no fold, but still get their rows.
    std::ranges::set_difference(labelled, usable, std::back_inserter(trials.front().split.test));
    return {std::move(data.items), std::move(trials)};
}

EvaluationPlan by_test_set(const EvaluateJob& job, const Method& method, const Context& context) {
    Dataset data = read_items(job.input, &job.labels, method.kernel, context);
    const Dataset test = read_items(with_paths(job.input, job.test), &job.labels, method.kernel, context);
    const std::vector<std::string> seen = sorted_classes(data.labels);
    const std::vector<std::string> tested = sorted_classes(test.labels);
    if (data.labelled && method.learner.goal() == Goal::classes &&
        std::ranges::find_first_of(tested, seen) == tested.end()) {
        throw Error(
            test.name(),
            fmt::format("none of its labels ({}) is a class of the training set ({}); label it as that is",
                        examples(tested), examples(seen)));
    }
    if (data.labelled && tested.empty())
        throw Error(test.name(), "it has no labels; label it as the training set is");
    const Indices training = all_indices(data.items.size());
    data.append(test);
    const auto targets =
        std::make_shared<const Targets>(targets_of(data, job.labels, method.learner.goal(), context.reporter));
    Split split{trainable(training, data.items, *targets, method, data.name()), {}};
    for (auto item = static_cast<Index>(training.size()); item < data.items.size(); ++item) {
        if (targets->has(item)) split.test.push_back(item);
    }
    return {std::move(data.items), {{only_task, 1, targets, std::move(split)}}};
}

EvaluationPlan by_tasks(const EvaluateJob& job, const Method& method, const Context& context) {
    if (!job.labels.labels.empty() || !job.labels.label_pattern.empty() || job.labels.label_by_file) {
        throw UsageError("--tasks carries its own labels, so give no others");
    }
    Dataset data = read_items(job.input, nullptr, method.kernel, context);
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
            make_targets(labels, method.learner.goal(), plain_label(job.labels.positive, ""), source));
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
    return {std::move(data.items), std::move(trials)};
}

}  // namespace

EvaluationPlan plan_evaluation(const EvaluateJob& job, const Method& method, const Context& context) {
    if (!job.test.empty() && !job.tasks.empty()) throw UsageError("give only one of --test and --tasks");
    if (!job.test.empty()) return by_test_set(job, method, context);
    if (!job.tasks.empty()) return by_tasks(job, method, context);
    if (job.folds < 2) throw UsageError("--folds must be 2 or more");
    return by_folds(job, method, context);
}

}  // namespace seqkern
