#include "index/suffix_array.hpp"

#include <divsufsort.h>

#include <new>

namespace seqkern {

SuffixArray::SuffixArray(const CodedCorpus& corpus)
    : positions(corpus.text().size()), suffixes(corpus.text().size() + 1) {
    const Codes text = corpus.text();
    if (text.empty()) return;
    if (divsufsort(text.data(), positions.data(), static_cast<saidx_t>(text.size())) != 0)
        throw std::bad_alloc();
    const auto position = [&](size_t rank) { return static_cast<uint32_t>(positions[rank]); };

    // The LCP array in text order (Kärkkäinen, Manzini and Puglisi's Φ): a suffix shares at most one letter
    // fewer with its predecessor than the suffix before it in the text does. Each `lcp` first holds that
    // predecessor's position. The first suffix is a lone 0, and shares nothing with whatever it is given.
    std::vector<Suffix> in_text(text.size());
    for (size_t rank = 1; rank < text.size(); ++rank) in_text[position(rank)].lcp = position(rank - 1);
    uint32_t shared = 0;
    for (Index item = 0; item < corpus.size(); ++item) {
        for (size_t at = corpus.start(item); at < corpus.start(item + 1); ++at) {
            const size_t before = in_text[at].lcp;
            while (text[at + shared] != 0 && text[at + shared] == text[before + shared]) ++shared;
            in_text[at] = {item, at > 0 ? text[at - 1] : 0U, shared};
            if (shared > 0) --shared;
        }
    }
    for (size_t rank = 0; rank < text.size(); ++rank) suffixes[rank] = in_text[position(rank)];
}

std::span<const Suffix> SuffixArray::find(const CodedCorpus& corpus, Codes word) const {
    if (positions.empty()) return {};
    const auto size = static_cast<saidx_t>(positions.size());
    saidx_t first = 0;
    const saidx_t count = sa_search(corpus.text().data(), size, word.data(), static_cast<saidx_t>(word.size()),
                                    positions.data(), size, &first);
    if (count <= 0) return {};
    return std::span(suffixes).subspan(static_cast<size_t>(first), static_cast<size_t>(count));
}

}  // namespace seqkern
