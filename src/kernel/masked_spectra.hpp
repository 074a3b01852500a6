#pragma once

#include <vector>

#include "index/words.hpp"
#include "kernel/kernel.hpp"

namespace seqkern {

/// A weighted sum of spectra over masked windows: for each term, its weight times the number of pairs of
/// windows, one from each sequence, that agree under one of its masks.
/// Each term is an exact integer before its weight, so a value depends on its two sequences alone.
struct MaskedSpectra {
    struct Term {
        double weight;
        std::vector<Mask> masks;
    };

    PreparedPtr prepare(const Corpus& rows, const Corpus& columns, const Context& context) const;
    FeatureMap features(size_t longest) const;
    /// Many masks gain from large tiles.
    size_t tile_rows() const {
        return terms.back().masks.size() > 1 || terms.front().masks.size() > 1 ? 64 : 4;
    }

    Alphabet alphabet;
    /// A word counts once for each sequence that holds it.
    bool presence = false;
    std::vector<Term> terms = {};
    /// Whether all the letters of a window are part of its feature, and not only those that its mask keeps.
    bool whole_windows = false;
};

}  // namespace seqkern
