#include "learn/smo_simd.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "learn/smo_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "core/simd_loop.hpp"

HWY_BEFORE_NAMESPACE();
namespace seqkern::HWY_NAMESPACE {

template <class D>
HWY_INLINE auto load(D d, const double* values) {
    return hn::LoadU(d, values);
}

template <class D>
HWY_INLINE auto load(D d, const float* values) {
    return hn::PromoteTo(d, hn::LoadU(hn::Rebind<float, D>(), values));
}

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
void subtract_row(Block<T> gram, size_t i, double amount, double* gradient) {
    const T* const row = gram.row(i).data();
    for_each_vector<double>(gram.columns, [=](auto d, size_t t) HWY_ATTR {
        hn::StoreU(hn::NegMulAdd(hn::Set(d, amount), load(d, row + t), load(d, gradient + t)), d, gradient + t);
    });
}

template <class T>
Choice step_and_choose(Block<T> gram, size_t i, size_t j, double step, double* gradient, const double* up) {
    const T* const row_i = gram.row(i).data();
    const T* const row_j = gram.row(j).data();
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
    const T* const row = gram.row(first.row).data();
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

void subtract_row_of(const GramMatrix& gram, size_t i, double amount, double* gradient) {
    gram.visit([&](auto values) { subtract_row(values, i, amount, gradient); });
}

Choice step_and_choose_in(const GramMatrix& gram, size_t i, size_t j, double step, double* gradient,
                          const double* up) {
    return gram.visit([&](auto values) { return step_and_choose(values, i, j, step, gradient, up); });
}

Choice choose_partner_in(const GramMatrix& gram, Choice first, const double* diagonal, const double* gradient,
                         const double* down) {
    return gram.visit([&](auto values) { return choose_partner(values, first, diagonal, gradient, down); });
}

}  // namespace seqkern::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace seqkern {

HWY_EXPORT(subtract_row_of);
HWY_EXPORT(step_and_choose_in);
HWY_EXPORT(choose_partner_in);

void subtract_row(const GramMatrix& gram, size_t i, double amount, std::span<double> gradient) {
    HWY_DYNAMIC_DISPATCH(subtract_row_of)(gram, i, amount, gradient.data());
}

Choice step_and_choose(const GramMatrix& gram, size_t i, size_t j, double step, std::span<double> gradient,
                       std::span<const double> up) {
    return HWY_DYNAMIC_DISPATCH(step_and_choose_in)(gram, i, j, step, gradient.data(), up.data());
}

Choice choose_partner(const GramMatrix& gram, Choice first, std::span<const double> diagonal,
                      std::span<const double> gradient, std::span<const double> down) {
    return HWY_DYNAMIC_DISPATCH(choose_partner_in)(gram, first, diagonal.data(), gradient.data(), down.data());
}

}  // namespace seqkern
#endif
