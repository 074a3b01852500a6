#pragma once

#include <algorithm>
#include <functional>
#include <random>

#include <fmt/core.h>

#include "core/parallel.hpp"
#include "seqkern/error.hpp"

namespace seqkern {

/// Lloyd's k-means from a k-means++ start, for any kind of centre. `distances` sets each item's squared
/// distance from a centre. There are fewer than `count` centres if there are fewer distinct items.
template <class Centre>
std::vector<Centre> cluster(size_t items, size_t count, uint64_t seed,
                            const std::function<Centre(const Indices& members)>& centre_of,
                            const std::function<void(const Centre&, std::span<double>)>& distances) {
    if (count > items)
        throw Error(fmt::format("--centroids asks for {} clusters of only {} training items", count, items));
    std::vector<double> nearest(items, infinity);
    Indices owners(items);
    std::vector<double> row(items);
    const auto claim = [&](const Centre& centre, size_t number) {
        distances(centre, row);
        for (size_t i = 0; i < items; ++i) {
            if (row[i] < nearest[i]) owners[i] = static_cast<Index>(number);
            nearest[i] = std::min(nearest[i], row[i]);
        }
    };

    std::mt19937_64 random(seed);
    std::vector<Centre> centres;
    for (std::vector<double> totals(items); centres.size() < count;) {
        std::partial_sum(nearest.begin(), nearest.end(), totals.begin());
        if (totals.back() == 0) break;
        const double draw = std::ldexp(random() >> 11U, -53);
        const size_t chosen =
            centres.empty()
                ? random() % items
                : static_cast<size_t>(std::ranges::upper_bound(totals, draw * totals.back()) - totals.begin());
        centres.push_back(centre_of({static_cast<Index>(std::min(chosen, items - 1))}));
        claim(centres.back(), centres.size() - 1);
    }

    Indices before;
    for (size_t round = 0; round < 100 && owners != before; ++round) {
        before = owners;
        std::vector<Indices> members(centres.size());
        for (Index i = 0; i < items; ++i) members[owners[i]].push_back(i);
        std::ranges::fill(nearest, infinity);
        for (size_t c = 0; c < centres.size(); ++c) {
            if (!members[c].empty()) centres[c] = centre_of(members[c]);
            claim(centres[c], c);
        }
    }
    return centres;
}

}  // namespace seqkern
