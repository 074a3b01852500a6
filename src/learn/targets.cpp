#include "learn/targets.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <unordered_map>

#include "core/text.hpp"
#include "seqkern/error.hpp"

namespace seqkern {
namespace {

double value_of(const std::string& name) { return parse_number(name).value_or(0); }

/// Fractions that are many, or that most items do not share, are measurements rather than names.
bool look_continuous(const std::vector<std::string>& classes, size_t items) {
    const auto is_fraction = [](const std::string& name) {
        return value_of(name) != std::floor(value_of(name));
    };
    const bool many = classes.size() > 20 || (classes.size() > 2 && 2 * classes.size() > items);
    return many && are_numbers(classes) && std::ranges::any_of(classes, is_fraction);
}

Targets number_targets(const std::vector<std::string>& labels, const std::string& source) {
    Targets targets;
    for (const std::string& label : labels) {
        targets.values.push_back(label.empty() ? not_available : parse_number(label).value_or(infinity));
        if (std::isinf(targets.values.back()))
            throw Error(source, fmt::format("regression needs a finite number for each label, and one is {}; "
                                            "correct it, or use a classifier",
                                            quote(label)));
    }
    return targets;
}

}  // namespace

Targets make_targets(const std::vector<std::string>& labels, Goal goal, const std::string& positive,
                     const std::string& source) {
    Targets targets{sorted_classes(labels), {}};
    std::vector<std::string>& classes = targets.classes;
    if (classes.empty()) throw Error(source, "no item has a label");
    if (goal == Goal::numbers || (goal == Goal::numbers_or_classes && are_numbers(classes)))
        return number_targets(labels, source);
    if (goal == Goal::one_class && classes.size() > 2)
        throw Error(source,
                    "one-class learns one family, and the labels name more than two; give only that family");
    if (goal == Goal::one_class && classes.size() == 1)
        classes.insert(classes.begin(), classes[0] == "outlier" ? "other" : "outlier");
    if (classes.size() == 1) {
        throw Error(
            source,
            fmt::format("there is only one class, {}; a classifier needs two, or use --learner one-class",
                        quote(classes[0])));
    }
    if (look_continuous(classes, labels.size() - static_cast<size_t>(std::ranges::count(labels, "")))) {
        throw Error(
            source,
            fmt::format("the labels are continuous numbers ({}); use --learner ridge or svr, or put a letter "
                        "before each if they do name classes",
                        examples(classes)));
    }
    if (!positive.empty()) {
        if (classes.size() != 2 || std::ranges::count(classes, positive) == 0) {
            throw Error(source,
                        fmt::format("--positive names one of two classes, but it is {} and the classes are {}",
                                    quote(positive), examples(classes)));
        }
        if (classes[0] == positive) std::swap(classes[0], classes[1]);
    }
    std::unordered_map<std::string_view, double> numbers{{"", not_available}};
    for (size_t c = 0; c < classes.size(); ++c) numbers[classes[c]] = static_cast<double>(c);
    targets.values.reserve(labels.size());
    for (const std::string& label : labels) targets.values.push_back(numbers[label]);
    return targets;
}

}  // namespace seqkern
