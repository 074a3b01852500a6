#include "learn/learner.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/text.hpp"
#include "seqkern/error.hpp"

namespace seqkern {

Learner::Learner(const LearnerOptions& options) : entry(find_named(learner_table, options.learner)) {
    if (entry == nullptr) {
        throw UsageError(fmt::format("there is no learner {}; there are {}", quote(options.learner),
                                     names_of(learner_table)));
    }
    const auto is_given = [&](std::string_view name, const auto& option) {
        if (!option) return false;
        if (std::ranges::count(split(entry->options, " "), name) == 0) {
            throw UsageError(fmt::format("{} is not an option of --learner {}, which takes {}", name,
                                         entry->name, entry->options));
        }
        given += fmt::format("{}{} {}", given.empty() ? "" : " ", name, *option);
        return true;
    };
    const auto require = [](bool condition, const char* message) {
        if (!condition) throw UsageError(message);
    };

    if (is_given("-C", options.cost)) settings.cost = options.cost.value_or(0);
    require(settings.cost > 0, "-C must be above 0");
    if (is_given("--nu", options.nu)) settings.nu = options.nu;
    require(settings.nu.value_or(1) > 0 && settings.nu.value_or(1) <= 1, "--nu must be above 0 and at most 1");
    require(!options.cost || !options.nu, "--nu sets C, so give only one of -C and --nu");
    if (is_given("--class-weight", options.class_weight))
        settings.class_weights = ClassWeights(options.class_weight.value_or(""));
    if (is_given("--neighbors", options.neighbors)) settings.neighbors = options.neighbors.value_or(0);
    require(settings.neighbors > 0, "--neighbors must be 1 or more");
    if (is_given("--rank", options.rank)) settings.centered = is_centered_rank(options.rank.value_or(""));
}

Predictor Learner::fit(const GramView& gram, const Targets& targets, Reporter& reporter,
                       const std::function<void(double)>& advance) const {
    Predictor predictor = entry->fit({gram, targets, settings, reporter, advance});
    predictor.classes = targets.classes.size();
    predictor.support_targets = pick(targets.values, predictor.support);
    return predictor;
}

}  // namespace seqkern
