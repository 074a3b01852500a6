#include "index/maximal_matches.hpp"

namespace seqkern {

MaximalMatches::MaximalMatches(const std::vector<Suffix>& suffixes, uint32_t min_depth,
                               const std::vector<uint32_t>& starts)
    : suffixes_(suffixes), min_depth_(min_depth), starts_(starts), places_(starts.back()) {
    std::vector<uint32_t> next_place = starts;
    std::vector<uint32_t> in_run;
    runs_.reserve(starts.back() + starts.back() / 2);
    for (uint32_t first = 0, end = 1; end < suffixes.size(); first = end++) {
        const Suffix& head = suffixes[first];
        if (std::max(head.lcp, suffixes[end].lcp) < min_depth) continue;
        while (suffixes[end].lcp >= min_depth && head.before != 0 && suffixes[end].before == head.before) ++end;

        in_run.clear();
        uint32_t shared = alone;
        for (uint32_t rank = first; rank < end; ++rank) {
            if (rank > first) shared = std::min(shared, suffixes[rank].lcp);
            places_[in_run.emplace_back(next_place[suffixes[rank].item]++)] = {
                static_cast<uint32_t>(runs_.size()), shared, alone};
        }
        for (uint32_t rank = end - 1; rank > first; --rank) {
            places_[in_run[rank - first - 1]].to_last =
                std::min(places_[in_run[rank - first]].to_last, suffixes[rank].lcp);
        }
        runs_.push_back({head.item, head.before, head.lcp, shared, first});
        if (suffixes[end].lcp < min_depth) runs_.push_back({0, 0, 0, alone, end});
    }
}

}  // namespace seqkern
