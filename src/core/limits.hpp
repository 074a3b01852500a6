// The limits that docs/inputs.md states.
#pragma once

#include "core/types.hpp"

namespace seqkern::limits {

/// Keeps every count product within the kernels' integer types.
inline constexpr size_t sequence_length = 1'000'000;
inline constexpr size_t header_length = 1'000'000;
/// A posting holds its sequence's number in 24 bits.
inline constexpr size_t indexed_sequences = 16'000'000;
/// A suffix's position is a 32-bit signed integer.
inline constexpr size_t indexed_residues = 2'000'000'000;
/// The letters in a masked window or a subsequence, the masks of one kernel, and the shift of wd.
inline constexpr size_t window = 100;
inline constexpr size_t masks = 5000;
inline constexpr size_t shift = 1000;
/// `merge` holds every part open.
inline constexpr size_t shards = 1000;
inline constexpr size_t candidates = 1000;
inline constexpr size_t grid_centroids = 10'000;
inline constexpr size_t expression_depth = 32;
inline constexpr size_t expression_kernels = 100;

}  // namespace seqkern::limits
