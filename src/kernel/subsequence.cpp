// subsequence: an occurrence of a word of k letters as a subsequence weighs decay^(last - first + 1).
//
// For each length l, P_l[i,j] sums the common subsequences of l letters within the first i and j residues,
// weighed as if they reached to i and j. Those that end in a match at (i, j) add decay^2 P_(l-1)[i-1,j-1]. A
// letter outside the 20 has a decay of 0, so that nothing spans it.
#include <cmath>

#include "core/limits.hpp"
#include "kernel/pair_batches.hpp"
#include "kernel/registry.hpp"
#include "kernel/string_kernel.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernel/subsequence.cpp"
#include <hwy/aligned_allocator.h>
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "core/simd_loop.hpp"

HWY_BEFORE_NAMESPACE();
namespace seqkern::HWY_NAMESPACE {

class SubsequenceBatch {
public:
    using Tag = hn::CappedTag<double, 8>;
    static constexpr size_t lanes = hn::MaxLanes(Tag());

    SubsequenceBatch(size_t k, double decay, std::span<const Codes> subjects)
        : k_(k),
          decay_(decay),
          size_((subjects.back().size() + 1) * lanes),
          memory_(hwy::AllocateAligned<double>((k + 2) * size_)) {
        std::fill_n(letters(), size_, -1);
        std::fill_n(decays(), size_, 0);
        std::fill_n(sums(0), size_, 1);
        for (size_t lane = 0; lane < subjects.size(); ++lane) {
            for (size_t j = 0; j < subjects[lane].size(); ++j) {
                if (subjects[lane][j] == 0) continue;
                letters()[(j + 1) * lanes + lane] = subjects[lane][j];
                decays()[(j + 1) * lanes + lane] = decay;
            }
        }
    }

    void score(Codes query, std::span<double> values) const {
        const Tag d;
        std::fill_n(sums(1), (k_ - 1) * size_, 0);
        auto total = hn::Zero(d);
        for (const uint8_t code : query) {
            const auto letter = hn::Set(d, code);
            const auto down = hn::Set(d, code == 0 ? 0 : decay_);
            const auto match = [&](const double* shorter, size_t at) HWY_ATTR {
                return hn::IfThenElseZero(hn::Load(d, letters() + at) == letter,
                                          hn::Load(d, shorter + at - lanes));
            };
            auto row = hn::Zero(d);
            for (size_t at = lanes; at < size_; at += lanes) row = row + match(sums(k_ - 1), at);
            total = total + row;
            for (size_t length = k_ - 1; length > 0; --length) {
                double* const own = sums(length);
                row = hn::Zero(d);
                for (size_t at = lanes; at < size_; at += lanes) {
                    row = hn::MulAdd(hn::Load(d, decays() + at), row, match(own - size_, at));
                    hn::Store(hn::MulAdd(down, hn::Load(d, own + at), row), d, own + at);
                }
            }
        }
        std::array<double, lanes> totals{};
        hn::StoreU(total * hn::Set(d, std::pow(decay_, 2 * k_)), d, totals.data());
        std::copy_n(totals.begin(), values.size(), values.begin());
    }

private:
    double* letters() const { return memory_.get(); }
    double* decays() const { return memory_.get() + size_; }
    /// The present row of P_length, without the decay^2 of each match, which comes at the end.
    double* sums(size_t length) const { return memory_.get() + (2 + length) * size_; }

    size_t k_;
    double decay_;
    size_t size_;
    decltype(hwy::AllocateAligned<double>(0)) memory_;
};

PairMethod subsequence_method(size_t k, double decay) {
    return {SubsequenceBatch::lanes, [=](std::span<const Codes> subjects) -> BatchScorer {
                return std::bind_front(&SubsequenceBatch::score,
                                       std::make_shared<SubsequenceBatch>(k, decay, subjects));
            }};
}

}  // namespace seqkern::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace seqkern {

HWY_EXPORT(subsequence_method);

namespace {

class Subsequence final : public StringKernel {
public:
    Subsequence(size_t k, double decay) : StringKernel(Alphabet(), k), k_(k), decay_(decay) {}

    PreparedPtr prepare(const Items& rows, const Items& columns, const Context&) const override {
        return prepare_pairs(HWY_DYNAMIC_DISPATCH(subsequence_method)(k_, decay_), rows.sequences,
                             columns.sequences);
    }
    KernelTraits traits() const override { return pair_traits; }

private:
    size_t k_;
    double decay_;
};

}  // namespace

KernelPtr make_subsequence(Arguments& arguments) {
    const size_t k = arguments.integer("k", 1, limits::window);
    const double decay = arguments.number("decay", Range::above(0, 1));
    if (std::pow(decay, 2 * k) < 1e-200) arguments.refuse("decay", "no word has a weight of 1e-200 or more");
    return std::make_shared<Subsequence>(k, decay);
}

}  // namespace seqkern
#endif
