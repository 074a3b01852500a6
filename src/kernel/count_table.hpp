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
    /// A word's first entry may have the count 0: then its upper bits are a position in `frequent`.
    static constexpr unsigned count_bits = 8;
    static constexpr uint32_t count_mask = (1U << count_bits) - 1;

    struct Frequent {
        size_t start;     ///< In `bits`, or in `dense` if `levels` is 0.
        uint32_t levels;  ///< Its bit rows; the entries hold what a count has beyond them.
    };

    Dictionary dictionary;
    std::vector<uint32_t> starts;
    std::vector<uint32_t> entries;
    std::vector<Frequent> frequent;
    std::vector<BitTile> bits;
    std::vector<uint32_t> dense;
    size_t tiles;  ///< The length of a bit row. A dense row covers as many columns.
    uint32_t greatest_count = 1;

private:
    void add_word(std::span<const Posting> postings, size_t columns);
    void mark_frequent(Frequent word);
};

}  // namespace seqkern
