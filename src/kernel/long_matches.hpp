#pragma once

#include <functional>

#include "index/coded_corpus.hpp"
#include "kernel/kernel.hpp"

namespace seqkern {

/// The sum of weight(length of s) * (count of s in x) * (count of s in y) over all substrings s of
/// `min_length` letters or more, from the LCP intervals of the generalised suffix array.
struct LongMatches {
    PreparedPtr prepare(const Corpus& rows, const Corpus& columns, const Context& context) const;
    FeatureMap features(size_t longest) const;
    static size_t tile_rows() { return 4; }

    Alphabet alphabet;
    bool presence = false;
    size_t min_length = 1;
    std::function<double(size_t length)> weight;
    /// The greatest of the weights. They are held to 62 bits below it, whatever the sequences are.
    double greatest_weight = 1;
    /// The greatest length with a weight, if there is one.
    std::optional<size_t> max_length = {};
};

}  // namespace seqkern
