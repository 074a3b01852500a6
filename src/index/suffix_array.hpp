#pragma once

#include <span>
#include <vector>

#include "index/coded_corpus.hpp"

namespace seqkern {

/// A suffix at its place in the generalised suffix array.
struct Suffix {
    Index item : 24;      ///< The sequence that it belongs to.
    uint32_t before : 8;  ///< The code before it; 0 at the start of a sequence.
    uint32_t lcp;         ///< The length of the prefix that it shares with the suffix before it.
};

/// The generalised suffix array of a corpus, with its LCP array.
/// Suffixes end at the end of their sequence or at a letter outside the alphabet.
struct SuffixArray {
    explicit SuffixArray(const CodedCorpus& corpus);

    /// The suffixes that start with `word`. `corpus` is the one that was indexed.
    std::span<const Suffix> find(const CodedCorpus& corpus, Codes word) const;

    static constexpr size_t bytes_per_residue = 48;

    std::vector<std::int32_t> positions;  ///< Where each suffix starts in the corpus's text.
    std::vector<Suffix> suffixes;         ///< One more than `positions`: the last has an LCP of 0.
};

}  // namespace seqkern
