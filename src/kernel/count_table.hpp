// The counts of every word in every column, each word in the form that is cheapest to add to a row.
//
//   postings   a rare word lists its columns, and is scattered
//   bit rows   a frequent word has one bit for each column in "at least once", "at least twice", ...;
//              many such rows are added at once with carry-save adders, 512 columns to a few instructions
//   dense row  a word that most columns hold many times has one integer for each, and is multiplied
#pragma once

#include <vector>

#include "index/word_index.hpp"

namespace seqkern {

/// One bit for each of 512 columns. Column c is bit c / 64 of byte c % 64, so that the same bit of
/// consecutive bytes, which is what a vector instruction extracts, stands for consecutive columns.
struct alignas(64) BitTile {
    static constexpr size_t columns = 512;

    void set(size_t column) { words[column % 64 / 8] |= uint64_t{1} << (column % 8 * 8 + column / 64); }

    std::array<uint64_t, 8> words{};
};

struct CountTable {
    /// With `presence`, every count is 1.
    CountTable(WordIndex&& index, size_t columns, bool presence);

    /// An entry is a column in its upper bits and a count in these lower ones; a greater count takes several.
    /// A frequent word starts with an entry of count 0, whose upper bits are its number of bit rows, or 0 for a
    /// dense
    /// row. The next is the number of that row, and any others hold what counts have beyond the bit rows.
    static constexpr unsigned count_bits = 8;
    static constexpr uint32_t count_mask = (1U << count_bits) - 1;

    /// So many entries may be read from the start of any word.
    static constexpr size_t readable = 16;

    bool has_only_postings() const { return bits.empty() && dense.empty(); }

    Dictionary dictionary;
    std::vector<uint32_t> starts;
    std::vector<uint32_t> entries;

    std::vector<BitTile> bits;
    std::vector<uint32_t> dense;
    size_t tiles;  ///< The length of a bit row. A dense row covers as many columns.
    uint32_t greatest_count = 1;

private:
    void add_word(std::span<const Posting> postings, size_t columns);
};

}  // namespace seqkern
