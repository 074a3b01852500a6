#pragma once

#include <string>

#include "index/coded_corpus.hpp"

namespace seqkern {

/// A word as a number. Its letters are the digits, so keys sort as the words do. A word too long for that is
/// hashed: two different ones then share a key with a chance of 2^-64.
using Key = uint64_t;

/// 2^64 over the golden ratio: odd, and with no pattern in its bits.
inline constexpr Key key_mixer = 0x9E3779B97F4A7C15;

/// Which letters of a window make its word.
struct Mask {
    /// The mask that keeps all `width` letters.
    static Mask whole(size_t width);
    /// Every mask of this width that hides `hidden` letters.
    static std::vector<Mask> hiding(size_t width, size_t hidden);

    /// A bound on the keys of sequences up to `longest` residues.
    Key key_space(size_t letters, size_t longest) const;

    size_t width = 0;
    std::vector<size_t> kept;
    /// If it is not 0, a word is tied to positions: the window at i gives a key for each of the `spread`
    /// positions from i on. So equal words at i and j share spread - |i - j| keys.
    size_t spread = 0;
};

/// Appends the keys of each window of `sequence` that lies inside an alphabet of `letters`, and to `starts`, if
/// it is given, where each key's window starts.
void append_words(Codes sequence, const Mask& mask, size_t letters, std::vector<Key>& keys,
                  Indices* starts = nullptr);

}  // namespace seqkern
