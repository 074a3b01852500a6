// The subjects' columns are taken a strip at a time. A strip's states stay in registers while the query runs
// down it, and only its last column goes through memory, to the next strip.
//
// A pair that overflows is done again with an exponent for each lane of each strip, renewed every few rows. One
// exponent for a whole row would be wrong: after a strong match the recurrence's 1 would underflow everywhere,
// and no later alignment could start.
#include "kernel/alignment_simd.hpp"

#include <cmath>
#include <numbers>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernel/alignment_simd.cpp"
#include <hwy/aligned_allocator.h>
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "core/simd_loop.hpp"

HWY_BEFORE_NAMESPACE();
namespace seqkern::HWY_NAMESPACE {

/// As many columns as leave their two states in registers.
constexpr size_t strip_width = HWY_MAX_BYTES >= 64 ? 8 : 4;

template <class Real>
class AlignmentBatch {
public:
    using Tag = hn::CappedTag<Real, 64 / sizeof(Real)>;
    static constexpr size_t lanes = hn::MaxLanes(Tag());

    /// Past a subject's end s is 0, so its lane does not depend on the others' lengths.
    AlignmentBatch(const AlignmentScoring& scoring, const AlignmentFactors<Real>& factors,
                   std::span<const Codes> subjects)
        : beta_(scoring.beta),
          open_(static_cast<Real>(std::exp(-beta_ * scoring.open))),
          extend_(static_cast<Real>(std::exp(-beta_ * scoring.extend))),
          top_(bias - 8 - scoring.growth()),
          strips_(ceil_div(subjects.back().size(), strip_width)),
          profile_(hwy::AllocateAligned<Real>(strips_ * strip_size + 1)) {
        std::fill_n(profile_.get(), strips_ * strip_size, 0);
        for (size_t lane = 0; lane < subjects.size(); ++lane) {
            for (size_t j = 0; j < subjects[lane].size(); ++j) {
                Real* const cell =
                    profile_.get() + j / strip_width * strip_size + j % strip_width * lanes + lane;
                for (size_t code = 0; code < AlignmentScoring::letters; ++code)
                    cell[code * strip_width * lanes] = factors[subjects[lane][j]][code];
            }
        }
    }

    void score(Codes query, std::span<double> values) {
        if (query.size() > edge_rows_ || !edge_) {
            edge_rows_ = 2 * query.size() + alignment_block;
            edge_ = hwy::AllocateAligned<Real>(3 * edge_rows_ * lanes);
        }
        const Lanes sums = plain_sums(query, values.size());
        const auto overflowed = [](Real sum) { return !(sum < safe_sum); };
        std::array<double, lanes> logarithms{};
        if (std::ranges::any_of(sums, overflowed)) logarithms = rescaled_logarithms(query);
        for (size_t lane = 0; lane < values.size(); ++lane) {
            values[lane] =
                (overflowed(sums[lane]) ? logarithms[lane] : std::log1p(static_cast<double>(sums[lane]))) /
                beta_;
        }
    }

private:
    using V = hn::Vec<Tag>;
    using ExponentTag = hn::RebindToSigned<Tag>;
    using Exponents = hn::Vec<ExponentTag>;
    using Lanes = std::array<Real, lanes>;

    static constexpr size_t strip_size = AlignmentScoring::letters * strip_width * lanes;
    static constexpr int bias = std::numeric_limits<Real>::max_exponent - 1;
    static constexpr int fraction_bits = std::numeric_limits<Real>::digits - 1;
    /// No state is more than a few times the sum.
    static constexpr Real safe_sum = std::numeric_limits<Real>::max() / 256;

    /// X of the next row, and T of the last, which starts at the column left of the strip.
    struct Strip {
        Strip() {
            for (size_t c = 0; c < strip_width; ++c) x[c] = t[c] = hn::Zero(Tag());
        }
        V x[strip_width];  // NOLINT(modernize-avoid-c-arrays): std::array drops a vector type's attributes
        V t[strip_width];  // NOLINT(modernize-avoid-c-arrays)
    };

    /// Multiplies by 2^exponent in two steps, so that the exponent may span the whole range of values.
    struct Power {
        explicit Power(Exponents exponent)
            : first(of(hn::ShiftRight<1>(exponent))), second(of(exponent - hn::ShiftRight<1>(exponent))) {}
        static V of(Exponents exponent) {
            const Exponents biased =
                hn::Min(hn::Max(exponent + constant(bias), constant(0)), constant(2 * bias));
            return hn::BitCast(Tag(), hn::ShiftLeft<fraction_bits>(biased));
        }
        V operator()(V values) const { return values * first * second; }
        V first;
        V second;
    };

    static Exponents constant(int value) { return hn::Set(ExponentTag(), value); }
    static Exponents exponent_of(V values) {
        return hn::ShiftRight<fraction_bits>(hn::BitCast(ExponentTag(), values)) - constant(bias);
    }
    static Lanes to_array(V values) {
        Lanes array{};
        hn::StoreU(values, Tag(), array.data());
        return array;
    }

    /// One row of a strip. `t` and `y` come in from the left and go out to the right.
    /// `match(s, diagonal)` is M.
    template <class Match>
    static HWY_INLINE void advance(Strip& strip, const Real* factors, V open, V extend, V& t, V& y, V& sum,
                                   const Match& match) {
#pragma GCC unroll 8
        for (size_t c = 0; c < strip_width; ++c) {
            const V m = match(hn::Load(Tag(), factors + c * lanes), strip.t[c]);
            const V u = hn::MulAdd(open, strip.x[c], m);
            strip.x[c] = hn::MulAdd(extend, strip.x[c], m);
            strip.t[c] = t;
            t = hn::MulAdd(open, y, u);
            y = hn::MulAdd(extend, y, u);
            sum = sum + m;
        }
    }

    /// It stops early once all of the `used` lanes have overflowed.
    Lanes plain_sums(Codes query, size_t used) const {
        const Tag d;
        const V open = hn::Set(d, open_);
        const V extend = hn::Set(d, extend_);
        std::fill_n(edge_.get(), 2 * query.size() * lanes, 0);
        V total = hn::Zero(d);
        for (size_t number = 0;
             number < strips_ && hn::CountTrue(d, total < hn::Set(d, safe_sum)) + used > lanes; ++number) {
            const Real* const factors = profile_.get() + number * strip_size;
            Real* edge = edge_.get();
            Strip strip;
            V sum = hn::Zero(d);
            for (const uint8_t code : query) {
                V t = hn::Load(d, edge);
                V y = hn::Load(d, edge + lanes);
                advance(strip, factors + code * strip_width * lanes, open, extend, t, y, sum,
                        [](V s, V diagonal) HWY_ATTR { return hn::MulAdd(s, diagonal, s); });
                hn::Store(t, d, edge);
                hn::Store(y, d, edge + lanes);
                edge += 2 * lanes;
            }
            total = total + sum;
        }
        return to_array(total);
    }

    /// A sum of values * 2^exponent.
    struct ScaledSum {
        void add(V more, Exponents more_exponent) {
            const Exponents greater = hn::Max(exponent, more_exponent + exponent_of(more));
            values = Power(exponent - greater)(values) + Power(more_exponent - greater)(more);
            exponent = greater;
        }
        ScaledSum() : values(hn::Zero(Tag())), exponent(constant(0)) {}
        V values;
        Exponents exponent;
    };

    /// Each block of rows is scaled so that the greatest value in the strip, or coming into it, is near 2^top_.
    /// The edge holds, before each block's rows, their exponent and that of their greatest value.
    std::array<double, lanes> rescaled_logarithms(Codes query) const {
        const Tag d;
        const V open = hn::Set(d, open_);
        const V extend = hn::Set(d, extend_);
        std::fill_n(edge_.get(), 2 * (query.size() + ceil_div(query.size(), alignment_block)) * lanes, 0);
        ScaledSum total;
        for (size_t number = 0; number < strips_; ++number) {
            const Real* const factors = profile_.get() + number * strip_size;
            Real* edge = edge_.get();
            Strip strip;
            ScaledSum of_strip;
            Exponents exponent = constant(0);
            for (size_t first = 0; first < query.size(); first += alignment_block) {
                Real* const heading = std::exchange(edge, edge + 2 * lanes);
                const auto stored = [&](size_t at) HWY_ATTR {
                    return hn::BitCast(ExponentTag(), hn::Load(d, heading + at * lanes));
                };
                V greatest = hn::Zero(d);
                for (size_t c = 0; c < strip_width; ++c)
                    greatest = hn::Max(greatest, hn::Max(strip.x[c], strip.t[c]));
                const Exponents next =
                    hn::Max(hn::Max(exponent + exponent_of(greatest), stored(1)), constant(0)) - constant(top_);
                const Power from_above(exponent - next);
                const Power from_left(stored(0) - next);
                const V one = Power::of(constant(0) - next);
                exponent = next;
                for (size_t c = 0; c < strip_width; ++c) {
                    strip.x[c] = from_above(strip.x[c]);
                    strip.t[c] = from_above(strip.t[c]);
                }
                V sum = greatest = hn::Zero(d);
                for (const uint8_t code :
                     query.subspan(first, std::min(alignment_block, query.size() - first))) {
                    V t = from_left(hn::Load(d, edge));
                    V y = from_left(hn::Load(d, edge + lanes));
                    advance(strip, factors + code * strip_width * lanes, open, extend, t, y, sum,
                            [&](V s, V diagonal) HWY_ATTR { return s * (diagonal + one); });
                    hn::Store(t, d, edge);
                    hn::Store(y, d, edge + lanes);
                    greatest = hn::Max(greatest, hn::Max(t, y));
                    edge += 2 * lanes;
                }
                hn::Store(hn::BitCast(d, exponent), d, heading);
                hn::Store(hn::BitCast(d, exponent + exponent_of(greatest)), d, heading + lanes);
                of_strip.add(sum, exponent);
            }
            total.add(of_strip.values, of_strip.exponent);
        }
        std::array<hn::TFromD<ExponentTag>, lanes> exponents{};
        hn::StoreU(total.exponent, ExponentTag(), exponents.data());
        const Lanes sums = to_array(total.values);
        std::array<double, lanes> logarithms{};
        for (size_t lane = 0; lane < lanes; ++lane) {
            int shift = 0;
            const double fraction = std::frexp(sums[lane], &shift);
            logarithms[lane] =
                std::log(fraction) + static_cast<double>(exponents[lane] + shift) * std::numbers::ln2;
        }
        return logarithms;
    }

    double beta_;
    Real open_;
    Real extend_;
    int top_;
    size_t strips_;
    /// s, by strip, query letter, column and lane.
    decltype(hwy::AllocateAligned<Real>(0)) profile_;
    /// T and Y at the right edge of the last strip, for each row.
    decltype(profile_) edge_;
    size_t edge_rows_ = 0;
};

template <class Real>
PairMethod method_in(const AlignmentScoring& scoring) {
    AlignmentFactors<Real> factors{};
    for (size_t a = 0; a < AlignmentScoring::letters; ++a) {
        for (size_t b = 0; b < AlignmentScoring::letters; ++b)
            factors[a][b] = static_cast<Real>(std::exp(scoring.beta * scoring.scores[a][b]));
    }
    return {AlignmentBatch<Real>::lanes, [=](std::span<const Codes> subjects) -> BatchScorer {
                return std::bind_front(&AlignmentBatch<Real>::score,
                                       std::make_shared<AlignmentBatch<Real>>(scoring, factors, subjects));
            }};
}

PairMethod alignment_method(const AlignmentScoring& scoring) {
    return scoring.fits_exponent(std::numeric_limits<float>::max_exponent) ? method_in<float>(scoring)
                                                                           : method_in<double>(scoring);
}

}  // namespace seqkern::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace seqkern {

HWY_EXPORT(alignment_method);

PairMethod alignment_method(const AlignmentScoring& scoring) {
    return HWY_DYNAMIC_DISPATCH(alignment_method)(scoring);
}

}  // namespace seqkern
#endif
