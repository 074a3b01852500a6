// Included once for each SIMD target, after hwy/highway.h.
#if defined(SEQKERN_CORE_SIMD_LOOP) == defined(HWY_TARGET_TOGGLE)
#ifdef SEQKERN_CORE_SIMD_LOOP
#undef SEQKERN_CORE_SIMD_LOOP
#else
#define SEQKERN_CORE_SIMD_LOOP
#endif

#include <hwy/highway.h>

#include <cstddef>

HWY_BEFORE_NAMESPACE();
namespace seqkern::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// These two load doubles, from either of the types that hold kernel values.
template <class D>
HWY_INLINE auto load(D d, const double* values) {
    return hn::LoadU(d, values);
}

template <class D>
HWY_INLINE auto load(D d, const float* values) {
    return hn::PromoteTo(d, hn::LoadU(hn::Rebind<float, D>(), values));
}

/// Calls `step(tag, position)` over `count` values of type T: whole vectors first, then one lane at a time.
template <class T, class Step>
HWY_INLINE void for_each_vector(std::size_t count, const Step& step) {
    const hn::ScalableTag<T> whole;
    std::size_t j = 0;
    for (; j + hn::Lanes(whole) <= count; j += hn::Lanes(whole)) step(whole, j);
    for (; j < count; ++j) step(hn::CappedTag<T, 1>(), j);
}

}  // namespace seqkern::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
