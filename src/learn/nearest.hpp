#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/types.hpp"

namespace seqkern {

/// Whether `--rank` asks for centred ranking.
bool is_centered_rank(const std::string& rank);

/// Orders the items of a reference set from the nearest to a query to the farthest.
struct Ranking {
    /// By distance, `offsets` holds each reference's K(r,r). Centred, it holds its mean similarity to the set,
    /// which is taken off its similarity to the query, so that items which resemble everything stop winning.
    bool centered = false;
    std::vector<double> offsets;

    /// The first `count` references but `skipped`. Ties go to the earliest.
    Indices nearest(std::span<const double> similarities, double self, size_t count,
                    Index skipped = no_index) const;
};

double mean_of(std::span<const double> values);

}  // namespace seqkern
