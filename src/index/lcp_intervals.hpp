// Sums over the LCP intervals that sequences share, without listing any interval's members.
//
// An interval of depth d, inside one of depth p, adds (W(d) - W(p)) c c' to the Gram matrix, where c counts
// its suffixes by sequence. Along the intervals that hold two suffixes, these differences telescope to W of
// the suffixes' common prefix. So a sweep over the array, with a stack of the intervals that are open, gives
// one sequence's row in time linear in the intervals that it touches, however repetitive it is.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "index/maximal_matches.hpp"

namespace seqkern {

/// A weight in fixed point, so that sums are exact whichever other sequences split the intervals.
using FixedPoint = __uint128_t;

/// The open intervals at one place of a sweep, and the marked suffixes that the sweep has passed.
class OpenIntervals {
public:
    /// `totals[d]` is W(d), the sum of the weights of the lengths up to d.
    explicit OpenIntervals(std::span<const FixedPoint> totals) : totals_(totals) {}

    /// Moves on to a suffix that shares `lcp` letters with the present one, which is `marked` or not.
    void step(uint32_t lcp, bool marked) {
        uint32_t count = marked ? 1 : 0;
        for (; !stack_.empty() && stack_.back().depth > lcp; stack_.pop_back()) {
            sum_ -= stack_.back().marked * totals_[stack_.back().depth];
            count += stack_.back().marked;
        }
        if (count == 0) return;
        sum_ += count * totals_[lcp];
        stack_.push_back({lcp, count});
    }

    /// The sum, over the marked suffixes so far, of W(their common prefix with the present suffix).
    FixedPoint sum() const { return sum_; }

    void clear() {
        stack_.clear();
        sum_ = 0;
    }

private:
    struct Interval {
        uint32_t depth;
        uint32_t marked;
    };
    std::span<const FixedPoint> totals_;
    std::vector<Interval> stack_;
    FixedPoint sum_ = 0;
};

/// The LCP intervals of a corpus that are at least `min_depth` deep, arranged to be swept for one sequence.
class LcpIntervals {
public:
    LcpIntervals(const CodedCorpus& corpus, uint32_t min_depth);

    /// Calls `add(other, amount)` so that each other sequence's amounts add up to the sum, over substrings s,
    /// of w(s) * (count of s in `item`) * (count of s in `other`). `totals` is as for `OpenIntervals`.
    template <class Add>
    void add_counts(Index item, std::span<const FixedPoint> totals, const Add& add) const {
        OpenIntervals open(totals);
        for_each_interval(item, [&](size_t first, size_t last) {
            open.clear();
            for (size_t rank = first + 1; suffixes_[rank].lcp >= min_depth_; ++rank) {
                open.step(suffixes_[rank].lcp, suffixes_[rank - 1].item == item);
                if (suffixes_[rank].item != item) add(suffixes_[rank].item, open.sum());
            }
            open.clear();
            for (size_t rank = last; suffixes_[rank].lcp >= min_depth_; --rank) {
                open.step(suffixes_[rank].lcp, suffixes_[rank].item == item);
                if (suffixes_[rank - 1].item != item) add(suffixes_[rank - 1].item, open.sum());
            }
        });
    }

    /// Like `add_counts`, with each count capped at 1: a suffix of `other` brings those of its prefixes that
    /// are in `item`, less those that an earlier suffix of `other` has brought.
    template <class Add>
    void add_presence(Index item, std::span<const FixedPoint> totals, const Add& add) const {
        std::vector<uint32_t> before;
        for_each_interval(item, [&](size_t first, size_t) {
            while (suffixes_[first].lcp >= min_depth_) --first;
            before.assign(1, 0);
            for (size_t rank = first + 1; suffixes_[rank].lcp >= min_depth_; ++rank) {
                const uint32_t lcp = suffixes_[rank].lcp;
                before.push_back(suffixes_[rank - 1].item == item ? lcp : std::min(lcp, before.back()));
            }
            uint32_t after = 0;
            for (size_t rank = first + before.size(); rank-- > first;) {
                const Index other = suffixes_[rank].item;
                const uint32_t lcp = suffixes_[rank].lcp;
                const uint32_t shared = std::max(before[rank - first], after);
                if (other != item && shared > repeats_[rank])
                    add(other, totals[shared] - totals[repeats_[rank]]);
                after = other == item ? lcp : std::min(lcp, after);
            }
        });
    }

    /// Whether so many of `item`'s suffixes share their intervals that a sweep beats taking them one by one.
    bool is_repetitive(Index item) const {
        const auto ranks = ranks_of(item);
        return 4 * repeat_counts_[item] > 3 * ranks.size();
    }

    /// The result must not outlive this.
    MaximalMatches maximal_matches() const { return {suffixes_, min_depth_, rank_starts_}; }

    /// What `add_counts` or `add_presence` would give for a copy of `item`, whose codes are `sequence`.
    FixedPoint self_sum(Index item, Codes sequence, std::span<const FixedPoint> totals, bool presence) const;

private:
    std::span<const uint32_t> ranks_of(Index item) const {
        return std::span(ranks_).subspan(rank_starts_[item], rank_starts_[item + 1] - rank_starts_[item]);
    }

    /// Calls `visit` with the first and last suffix of `item` in each outermost interval that has any.
    template <class Visit>
    void for_each_interval(Index item, const Visit& visit) const {
        const auto ranks = ranks_of(item);
        for (const uint32_t rank : ranks) {
            __builtin_prefetch(&suffixes_[rank]);
            __builtin_prefetch(&repeats_[rank]);
        }
        for (size_t i = 0; i < ranks.size(); ++i) {
            const uint32_t first = ranks[i];
            while (i + 1 < ranks.size() && repeats_[ranks[i + 1]] >= min_depth_) ++i;
            visit(first, ranks[i]);
        }
    }

    uint32_t min_depth_;
    std::vector<Suffix> suffixes_;
    /// Each suffix's common prefix with the one before it from its own sequence; 0 if below `min_depth_`.
    std::vector<uint32_t> repeats_;
    /// For each sequence, the ranks of its suffixes that lie in an interval, in order.
    std::vector<uint32_t> ranks_;
    std::vector<uint32_t> rank_starts_;
    /// For each sequence, how many of its suffixes have a repeat.
    std::vector<size_t> repeat_counts_;
};

}  // namespace seqkern
