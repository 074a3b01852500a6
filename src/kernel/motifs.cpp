#include "kernel/motifs.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "core/text.hpp"
#include "index/suffix_array.hpp"
#include "index/word_index.hpp"
#include "kernel/string_kernel.hpp"

namespace seqkern {
namespace {

/// Each substring, as a string of codes, with its weight.
using MotifWeights = std::map<std::string, double, std::less<>>;

/// For each motif, the sequences that hold it: those of its interval in the suffix array.
std::vector<std::vector<Posting>> find_motifs(const MotifWeights& motifs, const CodedCorpus& corpus,
                                              bool presence) {
    const SuffixArray array(corpus);
    std::vector<std::vector<Posting>> found;
    for (const auto& [motif, weight] : motifs) {
        Indices items;
        for (const Suffix& suffix : array.find(corpus, as_codes(motif))) items.push_back(suffix.item);
        std::ranges::sort(items);
        auto& postings = found.emplace_back();
        for (const Index item : items) {
            if (postings.empty() || postings.back().item != item) postings.push_back({item, 0});
            postings.back().count = presence ? 1 : postings.back().count + 1;
        }
    }
    return found;
}

/// Every value adds its motifs in the same order, so it depends on its two sequences alone.
class PreparedMotifs final : public PreparedKernel {
public:
    PreparedMotifs(const MotifWeights& motifs, const CodedCorpus& rows, const CodedCorpus& columns,
                   bool presence)
        : columns_(find_motifs(motifs, columns, presence)), rows_(rows.size()) {
        row_diagonal.resize(rows.size());
        column_diagonal.resize(columns.size());
        const auto in_rows = find_motifs(motifs, rows, presence);
        for (const auto& [codes, weight] : motifs) {
            const size_t motif = weights_.size();
            weights_.push_back(weight);
            for (const auto [item, count] : columns_[motif]) column_diagonal[item] += term(motif, count, count);
            for (const auto [item, count] : in_rows[motif]) {
                row_diagonal[item] += term(motif, count, count);
                rows_[item].emplace_back(motif, count);
            }
        }
    }

    void fill(size_t first_row, Tile out) const override {
        for (size_t i = 0; i < out.rows; ++i) {
            std::ranges::fill(out.row(i), 0);
            for (const auto& [motif, in_row] : rows_[first_row + i]) {
                for (const auto [column, count] : columns_[motif]) {
                    if (column >= out.columns) break;
                    out(i, column) += term(motif, in_row, count);
                }
            }
        }
    }

private:
    double term(size_t motif, uint64_t first, uint64_t second) const {
        return weights_[motif] * static_cast<double>(first * second);
    }

    std::vector<double> weights_;
    std::vector<std::vector<Posting>> columns_;                   ///< By motif.
    std::vector<std::vector<std::pair<size_t, uint32_t>>> rows_;  ///< By row: motifs and their counts.
};

/// A motif's key is its place in sorted order.
class MotifChannel final : public Channel {
public:
    MotifChannel(const MotifWeights& motifs, const Alphabet& alphabet, bool only_presence)
        : Channel(1, only_presence), motifs_(motifs.begin(), motifs.end()), alphabet_(alphabet) {
        for (const auto& [codes, motif_weight] : motifs) lengths_.insert(codes.size());
    }

    void find(const Items& items, size_t i, bool, Occurrences& found) const override {
        const std::string codes = alphabet_.encode(items.sequences[i]);
        for (const size_t length : lengths_) {
            for (Index start = 0; start + length <= codes.size(); ++start) {
                const std::string_view word = std::string_view(codes).substr(start, length);
                const auto motif = std::ranges::lower_bound(motifs_, word, {}, &Motif::first);
                if (motif == motifs_.end() || motif->first != word) continue;
                found.keys.push_back(static_cast<Key>(motif - motifs_.begin()));
                found.amounts.push_back(std::sqrt(motif->second));
                found.starts.push_back(start);
            }
        }
    }

    std::string name(const Items& items, size_t i, const Occurrences& found, size_t k) const override {
        std::string text;
        for (const size_t offset : letters(found.keys[k]))
            text += alphabet_.group_name(items.sequences[i][found.starts[k] + offset]);
        return text;
    }

    std::vector<size_t> letters(Key key) const override { return Mask::whole(motifs_[key].first.size()).kept; }

private:
    using Motif = std::pair<std::string, double>;

    std::vector<Motif> motifs_;
    std::set<size_t> lengths_;
    Alphabet alphabet_;
};

class Motifs final : public Kernel {
public:
    Motifs(MotifWeights motifs, const Alphabet& alphabet, bool presence)
        : motifs_(std::move(motifs)),
          alphabet_(alphabet),
          channel_(std::make_shared<MotifChannel>(motifs_, alphabet, presence)) {}

    PreparedPtr prepare(const Items& rows, const Items& columns, const Context&) const override {
        return std::make_unique<PreparedMotifs>(motifs_, CodedCorpus(rows.sequences, alphabet_),
                                                CodedCorpus(columns.sequences, alphabet_), channel_->presence);
    }

    bool has_features(const Items& items, size_t i) const override {
        Occurrences found;
        channel_->find(items, i, false, found);
        return !found.keys.empty();
    }

    FeatureMap features_up_to(size_t) const override { return {{FeatureGroup{{channel_}}}}; }

private:
    MotifWeights motifs_;
    Alphabet alphabet_;
    std::shared_ptr<const Channel> channel_;
};

}  // namespace

KernelPtr make_motifs(Arguments& arguments, const Alphabet& alphabet, bool presence) {
    std::vector<Value> rows = arguments.table("weights");
    const bool has_header = rows.size() > 1 && rows[0].list.size() == 2 &&
                            !parse_number(rows[0].list[1].word) &&
                            std::ranges::all_of(rows[0].list[1].word, is_letter);
    MotifWeights motifs;
    std::set<std::string> canonical;
    for (const Value& row : std::span(rows).subspan(has_header ? 1 : 0)) {
        const double weight = row.list.size() == 2 ? parse_number(row.list[1].word).value_or(-1) : -1;
        if (weight < 0 || std::isinf(weight)) {
            arguments.refuse("weights",
                             fmt::format("{} is not a substring and a weight of 0 or more", quote(row.text())));
        }
        const std::string motif = read_residues(arguments, "weights", row.list[0]);
        if (weight == 0) continue;
        if (!motifs.emplace(alphabet.encode(motif), weight).second) {
            arguments.refuse("weights", fmt::format("{} is listed twice", quote(motif)));
        }
        canonical.insert(fmt::format("[{},{}]", motif, number_text(weight)));
    }
    if (motifs.empty()) arguments.refuse("weights", "no substring has a weight above 0");
    arguments.record("weights", fmt::format("[{}]", join({canonical.begin(), canonical.end()}, ",")));
    return std::make_shared<Motifs>(std::move(motifs), alphabet, presence);
}

}  // namespace seqkern
