#include "index/lcp_intervals.hpp"

#include <numeric>

namespace seqkern {

LcpIntervals::LcpIntervals(const CodedCorpus& corpus, uint32_t min_depth)
    : min_depth_(min_depth),
      suffixes_(SuffixArray(corpus).suffixes),
      repeats_(suffixes_.size()),
      rank_starts_(corpus.size() + 1),
      repeat_counts_(corpus.size()) {
    const auto count = static_cast<uint32_t>(suffixes_.size() - 1);
    const auto lcp = [&](uint32_t rank) { return suffixes_[rank].lcp; };
    const auto in_interval = [&](uint32_t rank) { return std::max(lcp(rank), lcp(rank + 1)) >= min_depth; };
    for (uint32_t rank = 0; rank < count; ++rank) {
        rank_starts_[suffixes_[rank].item + 1] += static_cast<uint32_t>(in_interval(rank));
    }
    std::partial_sum(rank_starts_.begin(), rank_starts_.end(), rank_starts_.begin());
    ranks_.resize(rank_starts_.back());

    std::vector<uint32_t> ends = rank_starts_;
    // The ranks whose LCP is less than all later ones so far. The first of them after an earlier suffix
    // gives the least LCP since that suffix, which is its common prefix with the present one.
    std::vector<uint32_t> minima;
    uint32_t interval_start = 0;
    for (uint32_t rank = 0; rank < count; ++rank) {
        if (!in_interval(rank)) continue;
        if (lcp(rank) < min_depth) {
            interval_start = rank;
            minima.clear();
        }
        while (!minima.empty() && lcp(minima.back()) >= lcp(rank)) minima.pop_back();
        minima.push_back(rank);
        const Index item = suffixes_[rank].item;
        if (ends[item] > rank_starts_[item] && ranks_[ends[item] - 1] >= interval_start) {
            ++repeat_counts_[item];
            repeats_[rank] = lcp(*std::ranges::upper_bound(minima, ranks_[ends[item] - 1]));
        }
        ranks_[ends[item]++] = rank;
    }
}

FixedPoint LcpIntervals::self_sum(Index item, Codes sequence, std::span<const FixedPoint> totals,
                                  bool presence) const {
    FixedPoint sum = 0;
    size_t run = 0;
    for (const uint8_t code : sequence) {
        run = code == 0 ? 0 : run + 1;
        sum += totals[run];
    }
    OpenIntervals open(totals);
    for (const uint32_t rank : ranks_of(item)) {
        if (repeats_[rank] == 0) {
            open.clear();
        } else if (presence) {
            sum -= totals[repeats_[rank]];
        } else {
            open.step(repeats_[rank], true);
            sum += 2 * open.sum();
        }
    }
    return sum;
}

}  // namespace seqkern
