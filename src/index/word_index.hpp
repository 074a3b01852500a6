// Suffixes sorted only as deep as a word: a radix sort on the leading letters, and a comparison sort on the
// rest if there are any. Each run of equal words is an LCP interval, kept as the counts of its sequences.
#pragma once

#include <algorithm>
#include <functional>
#include <span>
#include <vector>

#include "index/words.hpp"

namespace seqkern {

/// Numbers the words of an index. A word that does not occur gets a number with no postings.
class Dictionary {
public:
    uint32_t find(Key key) const {
        if (shift_ == 0) return static_cast<uint32_t>(key);
        const auto end = keys_.begin() + buckets_[(key >> shift_) + 1];
        const auto found = std::lower_bound(keys_.begin() + buckets_[key >> shift_], end, key);
        return static_cast<uint32_t>((found != end && *found == key ? found : keys_.end()) - keys_.begin());
    }

private:
    friend struct WordIndex;

    unsigned shift_ = 0;             ///< 0 if the keys are few enough to be their own numbers.
    std::vector<Key> keys_;          ///< The distinct keys, sorted.
    std::vector<uint32_t> buckets_;  ///< Where the keys with each value of key >> shift_ start.
};

struct Posting {
    Index item;
    uint32_t count;
};

/// For each word, the items that hold it, in order, and how often.
struct WordIndex {
    /// Appends an item's words, each below the key space.
    using WordsOf = std::function<void(size_t item, std::vector<Key>& keys)>;

    WordIndex(size_t items, Key key_space, const WordsOf& words_of);

    size_t words() const { return starts.size() - 1; }
    std::span<const Posting> postings_of(size_t word) const {
        return std::span(postings).subspan(starts[word], starts[word + 1] - starts[word]);
    }

    Dictionary dictionary;
    std::vector<uint32_t> starts;
    std::vector<Posting> postings;

private:
    void sort_by_radix(size_t items, Key key_space, const WordsOf& words_of);
    void sort_within_buckets(size_t items, Key key_space, const WordsOf& words_of);
};

}  // namespace seqkern
