#include "kernel/long_matches.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "index/lcp_intervals.hpp"

namespace seqkern {
namespace {

/// With at most 2^20 lengths and 2^40 pairs of suffixes, a sum stays below 2^123.
constexpr int weight_bits = 62;

class PreparedLongMatches final : public PreparedKernel {
public:
    /// `corpus` holds the columns, and then the rows unless they are the same, in which case `first_row` is 0.
    PreparedLongMatches(const LongMatches& kernel, const CodedCorpus& corpus, size_t first_row, size_t columns)
        : intervals_(corpus, static_cast<uint32_t>(kernel.min_length)),
          presence_(kernel.presence),
          first_row_(first_row),
          unit_(std::ldexp(1.0, std::ilogb(kernel.greatest_weight) - weight_bits)) {
        const size_t longest = corpus.longest();
        totals_.resize(longest + 1);
        for (size_t length = kernel.min_length; length <= longest; ++length) {
            totals_[length] =
                totals_[length - 1] + static_cast<uint64_t>(std::round(kernel.weight(length) / unit_));
        }
        if (!presence_) matches_.emplace(intervals_.maximal_matches());
        std::partial_sum(totals_.begin(), totals_.end(), std::back_inserter(match_totals_));
        for (Index i = 0; i < corpus.size(); ++i) {
            const double self = to_double(intervals_.self_sum(i, corpus[i], totals_, presence_));
            if (i < columns) column_diagonal.push_back(self);
            if (i >= first_row) row_diagonal.push_back(self);
        }
    }

    void fill(size_t first_row, Tile out) const override {
        // Sequences past the tile's last column share one more sum, which saves a branch.
        std::vector<FixedPoint> sums(out.columns + 1);
        std::vector<Index> touched(out.columns + 2);
        const auto beyond = static_cast<Index>(out.columns);
        for (size_t i = 0; i < out.rows; ++i) {
            const auto item = static_cast<Index>(first_row_ + first_row + i);
            size_t count = 0;
            const auto add = [&count, beyond, all = sums.data(), list = touched.data()](Index other,
                                                                                        FixedPoint amount) {
                const Index column = std::min(other, beyond);
                list[count] = column;
                count += static_cast<size_t>(all[column] == 0) & static_cast<size_t>(amount != 0);
                all[column] += amount;
            };
            if (!matches_) {
                intervals_.add_presence(item, totals_, add);
            } else if (intervals_.is_repetitive(item)) {
                intervals_.add_counts(item, totals_, add);
            } else {
                matches_->for_each(item, [&, by_length = match_totals_.data()](Index other, uint32_t length) {
                    add(other, by_length[length]);
                });
            }
            std::ranges::fill(out.row(i), 0);
            for (const Index column : std::span(touched).first(count)) {
                const FixedPoint sum = std::exchange(sums[column], 0);
                if (column != beyond) out(i, column) = to_double(sum);
            }
            if (item < out.columns) out(i, item) = column_diagonal[item];
        }
    }

private:
    /// In two halves that fit signed integers, which convert in one instruction.
    double to_double(FixedPoint sum) const {
        const auto high = static_cast<std::int64_t>(sum >> 62U);
        const auto low = static_cast<std::int64_t>(sum & ((uint64_t{1} << 62U) - 1));
        return (static_cast<double>(high) * 0x1p62 + static_cast<double>(low)) * unit_;
    }

    LcpIntervals intervals_;
    bool presence_;
    size_t first_row_;
    double unit_;
    std::vector<FixedPoint> totals_;
    /// Both ways of summing give the same integers, so each row takes the faster.
    std::optional<MaximalMatches> matches_;
    std::vector<FixedPoint> match_totals_;
};

}  // namespace

PreparedPtr LongMatches::prepare(const Corpus& rows, const Corpus& columns, const Context& context) const {
    const bool square = &rows == &columns;
    CodedCorpus corpus(columns, alphabet);
    if (!square) corpus.append(rows, alphabet);
    context.require_memory(static_cast<double>(SuffixArray::bytes_per_residue * corpus.text().size()),
                           "the suffix array");
    return std::make_unique<PreparedLongMatches>(*this, corpus, square ? 0 : columns.size(), columns.size());
}

FeatureMap LongMatches::features(size_t longest) const {
    if (!max_length && longest == 0) return {};
    FeatureGroup group;
    for (size_t length = min_length; length <= max_length.value_or(longest); ++length) {
        const bool counts = weight(length) >= std::ldexp(greatest_weight, -weight_bits) && weight(length) > 0;
        if (counts)
            group.channels.push_back(word_channel(weight(length), presence, alphabet, Mask::whole(length)));
    }
    return {{group}};
}

}  // namespace seqkern
