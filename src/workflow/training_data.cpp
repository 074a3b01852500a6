#include "workflow/training_data.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>

#include "core/text.hpp"
#include "evaluate/grouping.hpp"
#include "io/group_file.hpp"
#include "io/labels.hpp"
#include "seqkern/error.hpp"

namespace seqkern {

Indices groups_of(const Dataset& data, const GroupOptions& options, const Context& context) {
    Groups groups(data.items.size());
    join_identical(data.items, groups);
    std::unordered_map<Index, Index> firsts;
    for (Index item = 0; item < data.groups.size(); ++item)
        groups.join(item, firsts.emplace(data.groups[item], item).first->second);
    if (!options.groups.empty())
        join_listed_groups(options.groups, options.group_column, data, groups, context);
    if (options.group_similar) {
        if (*options.group_similar <= 0 || *options.group_similar > 1)
            throw UsageError("--group-similar must be above 0 and at most 1");
        if (data.items.sequences.empty())
            throw UsageError("--group-similar compares sequences; for vectors give --groups");
        join_similar(data.items, *options.group_similar, groups, context);
    }
    return groups.firsts();
}

Targets targets_of(const Dataset& data, const LabelOptions& options, Goal goal, Reporter& reporter) {
    if (!data.labelled && goal == Goal::one_class)
        return {{"outlier", "inlier"}, std::vector(data.items.size(), 1.0)};
    if (!data.labelled) {
        throw UsageError(fmt::format(
            "{} has no labels; give --labels, --label-pattern or --label-by-file, or a table with a "
            "label column",
            data.name()));
    }
    std::string positive = plain_label(options.positive, "");
    if (positive.empty() && options.label_by_file && sorted_classes(data.labels).size() == 2)
        positive = data.labels.front();
    Targets targets =
        make_targets(data.labels, goal, positive, options.labels.empty() ? data.name() : options.labels);

    std::vector<std::string> unlabelled;
    for (size_t i = 0; i < data.items.size(); ++i) {
        if (!targets.has(i)) unlabelled.push_back(data.items.ids[i]);
    }
    if (!unlabelled.empty()) {
        reporter.note(fmt::format("left out {} with no label: {}", counted(unlabelled.size(), "record"),
                                  examples(unlabelled)));
    }
    if (targets.classes.size() == 2) {
        reporter.line(fmt::format("note: the positive class is {} (see --positive){}",
                                  quote(targets.classes[1]),
                                  goal == Goal::one_class ? "; one-class learns from it alone" : ""));
    }
    return targets;
}

Indices trainable(const Indices& candidates, const Items& items, const Targets& targets, const Method& method,
                  const std::string& source) {
    Indices usable = candidates;
    std::erase_if(usable, [&](Index item) { return !targets.has(item) || !method.can_use(items, item); });
    if (usable.empty())
        throw Error(source,
                    "nothing is left to train on: no record has both a label and a feature under the kernel");
    const double first = targets.values[usable.front()];
    if (targets.classes.size() > 1 && method.learner().goal() != Goal::one_class &&
        std::ranges::all_of(usable, [&](Index item) { return targets.values[item] == first; })) {
        throw Error(source, fmt::format("only one class, {}, is left to train on; a classifier needs two",
                                        quote(targets.classes[static_cast<size_t>(first)])));
    }
    return usable;
}

}  // namespace seqkern
