#include "kernel/tally.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "core/row_ops.hpp"

namespace seqkern {
namespace {

constexpr uint64_t greatest_sum = std::numeric_limits<std::int32_t>::max();

}  // namespace

Tally::Tally(size_t columns)
    : columns_(columns),
      tiles_(ceil_div(columns, BitTile::columns)),
      sums_(tiles_ * BitTile::columns + 1),
      headroom_(greatest_sum) {}

void Tally::add(const CountTable& table, std::span<const Key> keys) {
    const uint64_t most_per_key = table.greatest_count;
    while (!keys.empty()) {
        if (headroom_ < most_per_key) spill();
        const size_t count = std::min<size_t>(keys.size(), headroom_ / most_per_key);
        headroom_ -= count * most_per_key;
        add_within_headroom(table, keys.first(count));
        keys = keys.subspan(count);
    }
    if (pending_bits_.size() >= 64) add_pending_bits();
}

void Tally::add_within_headroom(const CountTable& table, std::span<const Key> keys) {
    // Finding all the words first lets their cache misses overlap.
    runs_.resize(keys.size());
    for (size_t i = 0; i < keys.size(); ++i) {
        const uint32_t word = table.dictionary.find(keys[i]);
        runs_[i] = {table.entries.data() + table.starts[word], table.entries.data() + table.starts[word + 1]};
        __builtin_prefetch(runs_[i].data());
        __builtin_prefetch(runs_[i].data() + CountTable::readable - 1);
    }
    const auto past_last_column = static_cast<uint32_t>(columns_ << CountTable::count_bits);

    uint32_t* const sums = sums_.data();
    // Short lists are copied into one long one, so that no branch has to guess their lengths.
    gathered_.resize(std::max(gathered_.size(), CountTable::readable * keys.size()));
    uint32_t* end = gathered_.data();
    for (std::span<const uint32_t> run : runs_) {
        if (!table.has_only_postings() && !run.empty() && (run.front() & CountTable::count_mask) == 0) {
            add_frequent(table, run[0] >> CountTable::count_bits, run[1]);
            run = run.subspan(2);
        }
        if (run.size() <= CountTable::readable) {
            std::memcpy(end, run.data(), CountTable::readable * sizeof(uint32_t));
            end += run.size();
            continue;
        }
        for (const uint32_t entry : run) {
            if (entry >= past_last_column) break;
            sums[entry >> CountTable::count_bits] += entry & CountTable::count_mask;
        }
    }
    const auto spare = static_cast<uint32_t>(sums_.size() - 1);
#pragma GCC unroll 4
    for (const uint32_t entry : std::span(gathered_.data(), end))
        sums[std::min(entry >> CountTable::count_bits, spare)] += entry & CountTable::count_mask;

    for (const uint32_t row : dense_words_)
        multiples_.push_back(
            {std::exchange(dense_counts_[row], 0), &table.dense[row * table.tiles * BitTile::columns]});
    if (!multiples_.empty()) add_multiples(multiples_, std::span(sums_).first(spare));
    multiples_.clear();
    dense_words_.clear();
}

void Tally::add_frequent(const CountTable& table, uint32_t levels, uint32_t row) {
    for (size_t level = 0; level < levels; ++level)
        pending_bits_.push_back(&table.bits[(row + level) * table.tiles]);
    if (levels > 0) return;
    if (dense_counts_.size() <= row) dense_counts_.resize(row + 1);
    if (dense_counts_[row]++ == 0) dense_words_.push_back(row);
}

void Tally::add_pending_bits() {
    add_bit_rows(pending_bits_, sums_);
    pending_bits_.clear();
}

void Tally::spill() {
    add_pending_bits();
    spilled_.resize(columns_);
    drain_sums(1, sums_, spilled_);
    headroom_ = greatest_sum;
}

void Tally::drain(double weight, std::span<double> row) {
    if (spilled_.empty()) {
        add_pending_bits();
        drain_sums(weight, sums_, row);
        headroom_ = greatest_sum;
    } else {
        spill();
        add_scaled(weight, spilled_, row);
        spilled_.clear();
    }
}

}  // namespace seqkern
