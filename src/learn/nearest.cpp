#include "learn/nearest.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/gram_matrix.hpp"
#include "core/text.hpp"
#include "seqkern/error.hpp"

namespace seqkern {

bool is_centered_rank(const std::string& rank) {
    if (rank != "distance" && rank != "centered") {
        throw UsageError(fmt::format("--rank takes distance or centered, not {}", quote(rank)));
    }
    return rank == "centered";
}

Indices Ranking::nearest(std::span<const double> similarities, double self, size_t count, Index skipped) const {
    std::vector<std::pair<double, Index>> heap;  // The best so far, with the worst of them on top.
    double worst = infinity;
    for (Index r = 0; r < offsets.size(); ++r) {
        // A precomputed matrix does not give a query's own value, which only shifts all the distances.
        const double key = centered           ? offsets[r] - similarities[r]
                           : std::isnan(self) ? offsets[r] - 2 * similarities[r]
                                              : squared_distance(self, offsets[r], similarities[r]);
        if (key >= worst || r == skipped) continue;
        heap.emplace_back(key, r);
        std::ranges::push_heap(heap);
        if (heap.size() > count) {
            std::ranges::pop_heap(heap);
            heap.pop_back();
        }
        if (heap.size() == count) worst = heap.front().first;
    }
    std::ranges::sort_heap(heap);
    Indices items;
    for (const auto& [key, r] : heap) items.push_back(r);
    return items;
}

double mean_of(std::span<const double> values) {
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

}  // namespace seqkern
