// Sums over shared substrings, by the maximal exact matches that hold them.
//
// Each pair of equal substrings lies in one match that cannot be extended either way, and a match of l letters
// adds F(l) = W(1) + ... + W(l), where W is the running sum of the lengths' weights. Such matches are the pairs
// of suffixes in one LCP interval that have different letters before them. Suffixes with the same letter before
// them are passed over a run at a time, so two near-identical sequences cost their few differences and not
// their length.
#pragma once

#include <algorithm>

#include "index/suffix_array.hpp"

namespace seqkern {

class MaximalMatches {
public:
    /// `suffixes` must outlive it. `starts` gives each sequence's first place among all the suffixes that lie
    /// in an interval of `min_depth` or more.
    MaximalMatches(const std::vector<Suffix>& suffixes, uint32_t min_depth,
                   const std::vector<uint32_t>& starts);

    /// Calls `add(other, length)` for each maximal match between `item` and any sequence, itself included.
    template <class Add>
    void for_each(Index item, const Add& add) const {
        const auto places = std::span(places_).subspan(starts_[item], starts_[item + 1] - starts_[item]);
        for (const Place& place : places) {
            for (const size_t run : {place.run - std::min(place.run, 4U), place.run, place.run + 4})
                __builtin_prefetch(runs_.data() + std::min(run, runs_.size()));
        }
        for (const Place& place : places) {
            const Run* const own = &runs_[place.run];
            // A suffix with no letter before it differs from all.
            const uint32_t before = own->before == 0 ? ~0U : own->before;
            uint32_t length = place.to_last;
            for (const Run* run = own + 1; run->lcp >= min_depth_; ++run) {
                length = std::min(length, run->lcp);
                if (run->before != before) {
                    add(run->item, length);
                    for (uint32_t rank = run->first + 1; run->inside != alone && rank < end_of(*run); ++rank) {
                        add(suffixes_[rank].item, length = std::min(length, suffixes_[rank].lcp));
                    }
                }
                length = std::min(length, run->inside);
            }
            length = place.to_first;
            for (const Run* run = own; run->lcp >= min_depth_;) {
                length = std::min(length, run->lcp);
                --run;
                if (run->before != before) {
                    for (uint32_t rank = end_of(*run) - 1; run->inside != alone && rank > run->first; --rank) {
                        add(suffixes_[rank].item, length);
                        length = std::min(length, suffixes_[rank].lcp);
                    }
                    add(run->item, length);
                }
                length = std::min(length, run->inside);
            }
        }
    }

private:
    static constexpr uint32_t alone = ~0U;

    /// Neighbouring suffixes of one interval that have the same letter before them.
    struct Run {
        uint32_t item : 24;  ///< Of its first suffix.
        uint32_t before : 8;
        uint32_t lcp;     ///< Of its first suffix with the one before.
        uint32_t inside;  ///< The prefix that all its suffixes share; `alone` if there is one.
        uint32_t first;
    };

    /// A suffix's run, and the prefixes that it shares with that run's first and last suffixes.
    struct Place {
        uint32_t run;
        uint32_t to_first;
        uint32_t to_last;
    };

    /// Each interval ends with a run that has no suffix, so the next run always tells.
    static uint32_t end_of(const Run& run) { return (&run + 1)->first; }

    const std::vector<Suffix>& suffixes_;
    uint32_t min_depth_;
    const std::vector<uint32_t>& starts_;
    std::vector<Run> runs_;
    std::vector<Place> places_;
};

}  // namespace seqkern
