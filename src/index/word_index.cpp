#include "index/word_index.hpp"

#include <numeric>
#include <utility>

namespace seqkern {
namespace {

/// Calls `visit(item, key)` for every occurrence of a word, item by item.
template <class Visit>
void for_each_word(size_t items, const WordIndex::WordsOf& words_of, const Visit& visit) {
    std::vector<Key> keys;
    for (Index item = 0; item < items; ++item) {
        keys.clear();
        words_of(item, keys);
        for (const Key key : keys) visit(item, key);
    }
}

/// How many occurrences there are, judged by a sample of the items.
size_t estimate_occurrences(size_t items, const WordIndex::WordsOf& words_of) {
    const size_t step = items / 64 + 1;
    std::vector<Key> keys;
    for (size_t item = 0; item < items; item += step) words_of(item, keys);
    return keys.size() * step;
}

}  // namespace

WordIndex::WordIndex(size_t items, Key key_space, const WordsOf& words_of) {
    const size_t most_buckets = std::clamp<size_t>(2 * estimate_occurrences(items, words_of), 1024, 1U << 26U);
    while ((key_space >> dictionary.shift_) > most_buckets) ++dictionary.shift_;
    if (dictionary.shift_ == 0) {
        sort_by_radix(items, key_space, words_of);
    } else {
        sort_within_buckets(items, key_space, words_of);
    }
}

void WordIndex::sort_by_radix(size_t items, Key key_space, const WordsOf& words_of) {
    struct Bucket {
        Index last_item = no_index;
        uint32_t end = 0;
    };
    std::vector<Bucket> buckets(key_space);
    // An item's occurrences of a word arrive with no other item's between them, and share one posting.
    const auto place = [&](Index item, Key key) {
        Bucket& bucket = buckets[key];
        bucket.end += static_cast<uint32_t>(std::exchange(bucket.last_item, item) != item);
        return bucket.end - 1;
    };
    for_each_word(items, words_of, place);
    starts.assign(key_space + 1, 0);
    for (size_t word = 0; word < key_space; ++word) {
        starts[word + 1] = starts[word] + std::exchange(buckets[word], {no_index, starts[word]}).end;
    }
    postings.resize(starts.back());
    std::vector<Key> keys;
    for (Index item = 0; item < items; ++item) {
        keys.clear();
        words_of(item, keys);
        // Finding all the places first lets their cache misses overlap.
        for (Key& key : keys) __builtin_prefetch(&postings[key = place(item, key)], 1);
        for (const Key at : keys) postings[at] = {item, postings[at].count + 1};
    }
}

void WordIndex::sort_within_buckets(size_t items, Key key_space, const WordsOf& words_of) {
    const unsigned shift = dictionary.shift_;
    std::vector<uint32_t> ends((key_space >> shift) + 2);
    for_each_word(items, words_of, [&](Index, Key key) { ++ends[(key >> shift) + 1]; });
    std::partial_sum(ends.begin(), ends.end(), ends.begin());
    std::vector<std::pair<Key, Index>> sorted(ends.back());
    for_each_word(items, words_of, [&](Index item, Key key) { sorted[ends[key >> shift]++] = {key, item}; });

    std::vector<Key>& keys = dictionary.keys_;
    postings.reserve(sorted.size());
    auto next = sorted.begin();
    for (const uint32_t end : ends) {
        dictionary.buckets_.push_back(static_cast<uint32_t>(keys.size()));
        std::sort(next, sorted.begin() + end);
        for (; next != sorted.begin() + end; ++next) {
            const auto [key, item] = *next;
            const bool new_word = keys.empty() || keys.back() != key;
            if (new_word) {
                keys.push_back(key);
                starts.push_back(static_cast<uint32_t>(postings.size()));
            }
            if (new_word || postings.back().item != item) postings.push_back({item, 0});
            ++postings.back().count;
        }
    }
    // The end of the last word, and then the word that stands for all absent ones.
    starts.insert(starts.end(), 2, static_cast<uint32_t>(postings.size()));
}

}  // namespace seqkern
