#pragma once

#include <span>
#include <vector>

#include "kernel/tally_simd.hpp"

namespace seqkern {

/// The accumulator of the counting kernels: one row's exact sums of counts against the first `columns` columns.
class Tally {
public:
    explicit Tally(size_t columns);

    /// For each of `keys`, adds the word's count in each column.
    void add(const CountTable& table, std::span<const Key> keys);

    /// row[j] += weight * (column j's sum). The sums then start again from 0.
    void drain(double weight, std::span<double> row);

private:
    void add_within_headroom(const CountTable& table, std::span<const Key> keys);
    void add_frequent(const CountTable& table, uint32_t levels, uint32_t row);
    void add_pending_bits();
    void spill();

    size_t columns_;
    size_t tiles_;
    /// For whole bit tiles, and then a spare one that takes what lies beyond them.
    std::vector<uint32_t> sums_;
    /// What may still be added to any of `sums_` without overflow. Beyond it they move to `spilled_`.
    uint64_t headroom_;
    std::vector<double> spilled_;

    std::vector<const BitTile*> pending_bits_;
    std::vector<uint32_t> dense_counts_;  ///< By the table's dense row; all 0 between calls.
    std::vector<uint32_t> dense_words_;
    std::vector<std::span<const uint32_t>> runs_;
    std::vector<uint32_t> gathered_;
    std::vector<Multiple> multiples_;
};

}  // namespace seqkern
