#include "workflow/training_data.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/text.hpp"
#include "io/labels.hpp"
#include "seqkern/error.hpp"

namespace seqkern {

Targets targets_of(const Dataset& data, const LabelOptions& options, Reporter& reporter) {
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
        class_targets(data.labels, positive, options.labels.empty() ? data.name() : options.labels);

    std::vector<std::string> unlabelled;
    for (size_t i = 0; i < data.items.size(); ++i) {
        if (!targets.has(i)) unlabelled.push_back(data.items.ids[i]);
    }
    if (!unlabelled.empty()) {
        reporter.note(fmt::format("left out {} with no label: {}", counted(unlabelled.size(), "record"),
                                  examples(unlabelled)));
    }
    if (targets.classes.size() == 2) {
        reporter.note(fmt::format("the positive class is {} (see --positive)", quote(targets.classes[1])));
    }
    return targets;
}

Indices trainable(const Indices& candidates, const Items& items, const Targets& targets, const Kernel& kernel,
                  const std::string& source) {
    Indices usable = candidates;
    std::erase_if(usable, [&](Index item) { return !targets.has(item) || !kernel.has_features(items, item); });
    if (usable.empty())
        throw Error(source,
                    "nothing is left to train on: no record has both a label and a feature under the kernel");
    const double first = targets.values[usable.front()];
    if (targets.classes.size() > 1 &&
        std::ranges::all_of(usable, [&](Index item) { return targets.values[item] == first; })) {
        throw Error(source, fmt::format("only one class, {}, is left to train on; a classifier needs two",
                                        quote(targets.classes[static_cast<size_t>(first)])));
    }
    return usable;
}

}  // namespace seqkern
