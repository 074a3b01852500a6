// The vector loops of `Tally`. `sums` covers at least a whole number of bit tiles.
#pragma once

#include <span>

#include "kernel/count_table.hpp"

namespace seqkern {

/// sums[j] += the number of `rows` in which column j's bit is set.
void add_bit_rows(std::span<const BitTile* const> rows, std::span<uint32_t> sums);

struct Multiple {
    uint32_t times;
    const uint32_t* counts;
};

/// sums[j] += times * counts[j], for each of `multiples`.
void add_multiples(std::span<const Multiple> multiples, std::span<uint32_t> sums);

/// row[j] += weight * sums[j], for sums below 2^31; then all of `sums` is 0.
void drain_sums(double weight, std::span<uint32_t> sums, std::span<double> row);

}  // namespace seqkern
