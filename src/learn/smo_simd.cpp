#include "learn/smo_simd.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "learn/smo_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "core/simd_loop.hpp"

HWY_BEFORE_NAMESPACE();
namespace seqkern::HWY_NAMESPACE {

/// Makes the greatest lane of `values`, which start at row `first`, the best so far if it is.
/// Few vectors hold a new best, so the sweeps only test for one, and need no indices or division.
template <class D, class V>
HWY_INLINE void take_greatest(D d, V values, size_t first, double& best, Index& row) {
    const V greatest = hn::MaxOfLanes(d, values);
    if (!(hn::GetLane(greatest) > best)) return;
    best = hn::GetLane(greatest);
    row = static_cast<Index>(first + static_cast<size_t>(hn::FindFirstTrue(d, values == greatest)));
}

template <class T>
void subtract_row(Block<T> gram, double amount, double* gradient) {
    const T* const row = gram.data;
    for_each_vector<double>(gram.columns, [=](auto d, size_t t) HWY_ATTR {
        hn::StoreU(hn::NegMulAdd(hn::Set(d, amount), load(d, row + t), load(d, gradient + t)), d, gradient + t);
    });
}

template <class T>
Choice step_and_choose(Block<T> gram, const T* row_j, double step, double* gradient, const double* up) {
    const T* const row_i = gram.data;
    Choice choice{no_index, -infinity};
    for_each_vector<double>(gram.columns, [&](auto d, size_t t) HWY_ATTR {
        const auto moved =
            hn::NegMulAdd(hn::Set(d, step), load(d, row_i + t) - load(d, row_j + t), load(d, gradient + t));
        hn::StoreU(moved, d, gradient + t);
        const auto slope = moved + load(d, up + t);
        if (HWY_UNLIKELY(!hn::AllFalse(d, slope > hn::Set(d, choice.slope))))
            take_greatest(d, slope, t, choice.slope, choice.row);
    });
    return choice;
}

template <class T>
Choice choose_partner(Block<T> gram, Choice first, const double* diagonal, const double* gradient,
                      const double* down) {
    const T* const row = gram.data;
    const double own = diagonal[first.row];
    Index partner = no_index;
    double best_gain = 0;
    double widest = 0;
    for_each_vector<double>(gram.columns, [&](auto d, size_t t) HWY_ATTR {
        const auto slope =
            hn::Max(hn::Set(d, first.slope) - (load(d, gradient + t) + load(d, down + t)), hn::Zero(d));
        const auto curvature =
            hn::Max(hn::NegMulAdd(hn::Set(d, 2.0), load(d, row + t), hn::Set(d, own) + load(d, diagonal + t)),
                    hn::Set(d, least_curvature));
        const auto better =
            hn::Or(slope * slope > hn::Set(d, best_gain) * curvature, slope > hn::Set(d, widest));
        if (HWY_LIKELY(hn::AllFalse(d, better))) return;
        take_greatest(d, slope * slope / curvature, t, best_gain, partner);
        widest = std::max(widest, hn::GetLane(hn::MaxOfLanes(d, slope)));
    });
    return {partner, first.slope - widest};
}

void subtract_row_of(const GramMatrix& row, double amount, double* gradient) {
    row.visit([&](auto values) { subtract_row(values, amount, gradient); });
}

Choice step_and_choose_in(const GramMatrix& row_i, const GramMatrix& row_j, double step, double* gradient,
                          const double* up) {
    return row_i.visit([&]<class T>(Block<T> values) {
        return step_and_choose<T>(values, row_j.block<T>().data, step, gradient, up);
    });
}

Choice choose_partner_in(const GramMatrix& row, Choice first, const double* diagonal, const double* gradient,
                         const double* down) {
    return row.visit([&](auto values) { return choose_partner(values, first, diagonal, gradient, down); });
}

}  // namespace seqkern::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace seqkern {

HWY_EXPORT(subtract_row_of);
HWY_EXPORT(step_and_choose_in);
HWY_EXPORT(choose_partner_in);

void subtract_row(const GramMatrix& row, double amount, std::span<double> gradient) {
    HWY_DYNAMIC_DISPATCH(subtract_row_of)(row, amount, gradient.data());
}

Choice step_and_choose(const GramMatrix& row_i, const GramMatrix& row_j, double step,
                       std::span<double> gradient, std::span<const double> up) {
    return HWY_DYNAMIC_DISPATCH(step_and_choose_in)(row_i, row_j, step, gradient.data(), up.data());
}

Choice choose_partner(const GramMatrix& row, Choice first, std::span<const double> diagonal,
                      std::span<const double> gradient, std::span<const double> down) {
    return HWY_DYNAMIC_DISPATCH(choose_partner_in)(row, first, diagonal.data(), gradient.data(), down.data());
}

}  // namespace seqkern
#endif
