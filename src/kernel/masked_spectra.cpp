#include "kernel/masked_spectra.hpp"

#include <algorithm>
#include <atomic>
#include <optional>

#include "core/parallel.hpp"
#include "kernel/tally.hpp"

namespace seqkern {
namespace {

/// For each term and each sequence, the sum of the squares of its words' counts.
class SelfCounts {
public:
    SelfCounts(const MaskedSpectra& spectra, size_t items)
        : spectra_(spectra), sums_(spectra.terms.size(), std::vector<uint64_t>(items)), items_(items) {}

    /// Thread-safe.
    void add(size_t term, const WordIndex& index) {
        std::vector<uint64_t> sums(items_);
        for (const auto [item, count] : index.postings)
            sums[item] += spectra_.presence ? 1 : uint64_t{count} * count;
        for (size_t i = 0; i < items_; ++i) std::atomic_ref(sums_[term][i]) += sums[i];
    }

    std::vector<double> diagonal() const {
        std::vector<double> values(items_);
        for (size_t term = 0; term < sums_.size(); ++term) {
            for (size_t i = 0; i < items_; ++i) {
                values[i] += spectra_.terms[term].weight * static_cast<double>(sums_[term][i]);
            }
        }
        return values;
    }

private:
    const MaskedSpectra& spectra_;
    std::vector<std::vector<uint64_t>> sums_;
    size_t items_;
};

class PreparedSpectra final : public PreparedKernel {
public:
    PreparedSpectra(MaskedSpectra spectra, const Corpus& rows, const Corpus& columns, const Context& context)
        : spectra_(std::move(spectra)), rows_(rows, spectra_.alphabet) {
        const bool square = &rows == &columns;
        const CodedCorpus coded_columns(columns, spectra_.alphabet);
        std::vector<std::pair<size_t, const Mask*>> masks;
        for (size_t term = 0; term < spectra_.terms.size(); ++term) {
            for (const Mask& mask : spectra_.terms[term].masks) masks.emplace_back(term, &mask);
        }
        longest_ = std::max(rows_.longest(), coded_columns.longest());
        // Words that are few for the text are their own numbers; others need a dictionary.
        double bytes = 0;
        for (const auto& [term, mask] : masks) {
            const size_t keys = coded_columns.text().size() * std::max<size_t>(mask->spread, 1);
            bytes += static_cast<double>(
                keys * (mask->key_space(spectra_.alphabet.size(), longest_) <= 2 * keys ? 4 : 20));
        }
        context.require_memory(bytes, "the kernel's index of words");

        SelfCounts of_rows(spectra_, square ? 0 : rows.size());
        SelfCounts of_columns(spectra_, columns.size());
        tables_.resize(masks.size());
        parallel_for(masks.size(), [&](size_t i) {
            const auto [term, mask] = masks[i];
            if (!square) of_rows.add(term, index_words(rows_, *mask));
            WordIndex index = index_words(coded_columns, *mask);
            of_columns.add(term, index);
            tables_[i] = std::make_unique<CountTable>(std::move(index), columns.size(), spectra_.presence);
        });
        column_diagonal = of_columns.diagonal();
        row_diagonal = square ? column_diagonal : of_rows.diagonal();
    }

    void fill(size_t first_row, Tile out) const override {
        // Many rows take one table at a time, while its pages are at hand. A lone table needs only one tally.
        const size_t together = tables_.size() > spectra_.terms.size() ? out.rows : 1;
        std::vector<Tally> tallies(together, Tally(out.columns));
        std::vector<Key> keys;
        for (size_t first = 0; first < out.rows; first += together) {
            for (size_t i = 0; i < together; ++i) std::ranges::fill(out.row(first + i), 0);
            auto table = tables_.begin();
            for (const auto& [weight, masks] : spectra_.terms) {
                for (const Mask& mask : masks) {
                    for (size_t i = 0; i < together; ++i) {
                        keys.clear();
                        append_words(rows_[first_row + first + i], mask, spectra_.alphabet.size(), keys);
                        if (spectra_.presence) {
                            std::ranges::sort(keys);
                            keys.erase(std::ranges::unique(keys).begin(), keys.end());
                        }
                        tallies[i].add(**table, keys);
                    }
                    ++table;
                }
                for (size_t i = 0; i < together; ++i) tallies[i].drain(weight, out.row(first + i));
            }
        }
    }

private:
    WordIndex index_words(const CodedCorpus& corpus, const Mask& mask) const {
        const size_t letters = spectra_.alphabet.size();
        return {corpus.size(), mask.key_space(letters, longest_),
                [&](size_t item, std::vector<Key>& keys) { append_words(corpus[item], mask, letters, keys); }};
    }

    MaskedSpectra spectra_;
    CodedCorpus rows_;
    size_t longest_ = 0;
    std::vector<std::unique_ptr<CountTable>> tables_;  ///< One for each mask, term by term.
};

}  // namespace

PreparedPtr MaskedSpectra::prepare(const Corpus& rows, const Corpus& columns, const Context& context) const {
    return std::make_unique<PreparedSpectra>(*this, rows, columns, context);
}

FeatureMap MaskedSpectra::features(size_t) const {
    FeatureGroup group;
    for (const auto& [weight, masks] : terms) {
        for (const Mask& mask : masks)
            group.channels.push_back(word_channel(weight, presence, alphabet, mask, whole_windows));
    }
    return {{group}};
}

}  // namespace seqkern
