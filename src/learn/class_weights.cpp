#include "learn/class_weights.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/text.hpp"
#include "seqkern/error.hpp"

namespace seqkern {

ClassWeights::ClassWeights(const std::string& text) : balanced_(text == "balanced") {
    if (balanced_ || text == "none") return;
    for (const auto pair : split(text, ",")) {
        const size_t equals = pair.rfind('=');
        const double weight =
            equals == std::string_view::npos ? 0 : parse_number(trim(pair.substr(equals + 1))).value_or(0);
        if (weight <= 0 || weight == infinity) {
            throw UsageError("--class-weight",
                             fmt::format("{} is not none, balanced, or NAME=W with a weight above 0 "
                                         "(it cannot be negative)",
                                         quote(pair)));
        }
        named_[std::string(trim(pair.substr(0, equals)))] = weight;
    }
}

std::vector<double> ClassWeights::of_classes(const Targets& targets) const {
    std::vector<double> weights(targets.classes.size(), 1.0);
    for (const auto& [name, weight] : named_) {
        const auto found = std::ranges::find(targets.classes, name);
        if (found == targets.classes.end()) {
            throw Error(fmt::format("--class-weight names {}, but the classes are {}", quote(name),
                                    examples(targets.classes)));
        }
        weights[static_cast<size_t>(found - targets.classes.begin())] = weight;
    }
    if (!balanced_) return weights;
    std::vector<double> sizes(weights.size());
    for (const double value : targets.values) ++sizes[static_cast<size_t>(value)];
    const auto present =
        static_cast<double>(std::ranges::count_if(sizes, [](double size) { return size > 0; }));
    for (size_t c = 0; c < sizes.size(); ++c) {
        if (sizes[c] > 0) weights[c] = static_cast<double>(targets.values.size()) / (present * sizes[c]);
    }
    return weights;
}

std::vector<double> ClassWeights::of_items(const Targets& targets, size_t positive) const {
    Targets sides;
    if (balanced_) {
        sides.classes.resize(2);
        for (const double value : targets.values)
            sides.values.push_back(value == static_cast<double>(positive) ? 1 : 0);
    }
    const Targets& weighed = balanced_ ? sides : targets;
    const std::vector<double> by_class = of_classes(weighed);
    std::vector<double> weights;
    weights.reserve(weighed.values.size());
    for (const double value : weighed.values) weights.push_back(by_class[static_cast<size_t>(value)]);
    return weights;
}

}  // namespace seqkern
