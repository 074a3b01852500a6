#include "gram/workload.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace seqkern {

std::vector<double> work_weights(const Kernel& kernel, const Items& items) {
    std::vector<double> weights(items.size(), 1);
    if (kernel.traits().cheap) return weights;
    for (size_t i = 0; i < items.size(); ++i) weights[i] += static_cast<double>(items.length(i));
    return weights;
}

std::vector<double> work_before_rows(const std::vector<double>& weights) {
    std::vector<double> before{0};
    double columns = 0;
    for (const double weight : weights) before.push_back(before.back() + weight * (columns += weight));
    return before;
}

void announce_duration(const Kernel& kernel, const Items& items, double work, const Context& context) {
    constexpr double least_work = 1e10;
    constexpr size_t sampled = 128;
    if (kernel.traits().cheap || work < least_work) return;

    // Items of middling length fill their batches as well as those of a long job do.
    const std::vector<double> weights = work_weights(kernel, items);
    Indices order = all_indices(items.size());
    std::ranges::sort(order, {}, [&](Index item) { return weights[item]; });
    Indices chosen;
    double sum = 0;
    for (size_t i = order.size() / 2;
         i < order.size() && chosen.size() < sampled && sum * sum < least_work / 20; ++i) {
        sum += weights[chosen.emplace_back(order[i])];
    }
    if (sum * sum > work / 10) return;
    const Items sample = items.select(chosen);
    const PreparedPtr prepared = kernel.prepare(sample, sample, context);
    const Stage clock(context.reporter, "estimate");
    prepared->fill(0, TileBuffer(sample.size(), sample.size()).tile());
    const double seconds = clock.seconds() * work / work_before_rows(pick(weights, chosen)).back();
    if (seconds >= 5)
        context.reporter.line(fmt::format("the kernel's values will take about {}", duration_text(seconds)));
}

}  // namespace seqkern
