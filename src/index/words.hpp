#pragma once

#include <vector>

#include "index/coded_corpus.hpp"

namespace seqkern {

/// A word as a number: its letters are the digits, so keys sort as the words do.
using Key = uint64_t;

/// Which letters of a window make its word.
struct Mask {
    size_t width = 0;
    std::vector<size_t> kept;

    /// The mask that keeps all `width` letters.
    static Mask whole(size_t width);
    /// How many words there can be.
    Key key_space(size_t letters) const;
};

/// Appends the word of each window of `sequence` that lies inside an alphabet of `letters`.
void append_words(Codes sequence, const Mask& mask, size_t letters, std::vector<Key>& keys);

}  // namespace seqkern
