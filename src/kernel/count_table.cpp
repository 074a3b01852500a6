#include "kernel/count_table.hpp"

#include <algorithm>
#include <array>

namespace seqkern {
namespace {

// What adding one tile of a row costs, in units of one scattered posting.
constexpr size_t bit_tile_cost = 4;
constexpr size_t dense_tile_cost = 40;
constexpr size_t most_levels = 32;

size_t enough_for_bits(size_t tiles) { return bit_tile_cost * tiles + 8; }

/// How many bit rows hold enough columns to beat their postings.
uint32_t worthwhile_levels(std::span<const Posting> postings, size_t tiles) {
    const size_t enough = enough_for_bits(tiles);
    if (postings.size() < enough) return 0;
    std::array<size_t, most_levels + 1> exactly{};
    for (const Posting& posting : postings) ++exactly[std::min<size_t>(posting.count, most_levels)];
    uint32_t levels = 0;
    for (size_t left = postings.size(); left >= enough; left -= exactly[levels]) ++levels;
    return levels;
}

}  // namespace

CountTable::CountTable(WordIndex&& index, size_t columns, bool presence)
    : dictionary(std::move(index.dictionary)), tiles(ceil_div(columns, BitTile::columns)) {
    size_t bit_rows = 0;
    for (Posting& posting : index.postings) {
        if (presence) posting.count = 1;
        greatest_count = std::max(greatest_count, posting.count);
    }
    for (size_t word = 0; word < index.words(); ++word)
        bit_rows += worthwhile_levels(index.postings_of(word), tiles);
    bits.reserve(bit_rows * tiles);
    entries.reserve(index.postings.size() + readable);
    starts.reserve(index.starts.size());
    for (size_t word = 0; word < index.words(); ++word) {
        starts.push_back(static_cast<uint32_t>(entries.size()));
        const auto postings = index.postings_of(word);
        if (postings.size() >= enough_for_bits(tiles) || greatest_count > count_mask) {
            add_word(postings, columns);
            continue;
        }
        for (const auto [column, count] : postings) entries.push_back(column << count_bits | count);
    }
    starts.push_back(static_cast<uint32_t>(entries.size()));
    entries.resize(entries.size() + readable);
    if (entries.size() < entries.capacity() / 2) entries.shrink_to_fit();
}

void CountTable::add_word(std::span<const Posting> postings, size_t columns) {
    const uint32_t levels = worthwhile_levels(postings, tiles);
    const size_t first_tile = bits.size();
    if (levels > 0) {
        size_t occurrences = 0;
        for (const Posting& posting : postings) occurrences += posting.count;
        // A row adds the bit rows once for each of its occurrences, and a dense row once in all.
        if (occurrences * levels * bit_tile_cost > postings.size() * dense_tile_cost &&
            4 * postings.size() > columns) {
            const size_t start = dense.size();
            entries.insert(entries.end(), {0, static_cast<uint32_t>(start / (tiles * BitTile::columns))});
            dense.resize(dense.size() + tiles * BitTile::columns);
            for (const auto [column, count] : postings) dense[start + column] = count;
            return;
        }
        entries.insert(entries.end(), {levels << count_bits, static_cast<uint32_t>(first_tile / tiles)});
        bits.resize(bits.size() + levels * tiles);
    }
    for (auto [column, count] : postings) {
        for (size_t level = 0; level < levels && count > 0; ++level, --count) {
            bits[first_tile + level * tiles + column / BitTile::columns].set(column % BitTile::columns);
        }
        for (; count > 0; count -= std::min(count, count_mask)) {
            entries.push_back(column << count_bits | std::min(count, count_mask));
        }
    }
}

}  // namespace seqkern
