// Kernels that fill a table for each pair of sequences. One query meets a batch of subjects of similar length,
// one in each SIMD lane. The query is always the longer of a pair, or else the later in byte order, so a value
// depends on its two sequences alone.
#pragma once

#include <functional>

#include "index/coded_corpus.hpp"
#include "kernel/kernel.hpp"

namespace seqkern {

/// Sets the value between a query and each subject of one batch.
using BatchScorer = std::function<void(Codes query, std::span<double> values)>;

struct PairMethod {
    /// The most subjects in a batch.
    size_t lanes;
    std::function<BatchScorer(std::span<const Codes> subjects)> load;
};

PreparedPtr prepare_pairs(PairMethod method, const Corpus& rows, const Corpus& columns);

/// Large tiles, since their rows have to fill batches too.
inline constexpr KernelTraits pair_traits{.cheap = false, .tile_rows = 256};

}  // namespace seqkern
