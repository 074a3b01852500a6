#include "core/row_ops.hpp"

#include <limits>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/row_ops.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include <hwy/contrib/math/math-inl.h>

#include "core/simd_loop.hpp"

HWY_BEFORE_NAMESPACE();
namespace seqkern::HWY_NAMESPACE {

void narrow(const double* values, float* out, size_t count) {
    for_each_vector<double>(count, [=](auto d, size_t j) HWY_ATTR {
        const hn::Rebind<float, decltype(d)> floats;
        hn::StoreU(hn::DemoteTo(floats, hn::LoadU(d, values + j)), floats, out + j);
    });
}

void add_scaled(double weight, const double* values, double* row, size_t count) {
    for_each_vector<double>(count, [=](auto d, size_t j) HWY_ATTR {
        hn::StoreU(hn::LoadU(d, row + j) + hn::Set(d, weight) * hn::LoadU(d, values + j), d, row + j);
    });
}

void normalize(double scale, const double* scales, double* row, size_t count) {
    constexpr double rounding = 4 * std::numeric_limits<double>::epsilon();
    for_each_vector<double>(count, [=](auto d, size_t j) HWY_ATTR {
        const auto one = hn::Set(d, 1.0);
        const auto value = hn::LoadU(d, row + j) * (hn::Set(d, scale) * hn::LoadU(d, scales + j));
        hn::StoreU(hn::IfThenElse(hn::Abs(value - one) < hn::Set(d, rounding), one, value), d, row + j);
    });
}

void exponentiate(double scale, double* row, size_t count) {
    for_each_vector<double>(count, [=](auto d, size_t j) HWY_ATTR {
        const auto power = hn::Set(d, scale) * hn::LoadU(d, row + j);
        const auto least = hn::Set(d, -708.0);
        hn::StoreU(hn::IfThenZeroElse(power < least, hn::Exp(d, hn::Max(power, least))), d, row + j);
    });
}

template <class T>
double dot_with(const T* row, const double* values, size_t count) {
    const hn::ScalableTag<double> d;
    const size_t lanes = hn::Lanes(d);
    auto even = hn::Zero(d);
    auto odd = hn::Zero(d);
    size_t j = 0;
    for (; j + 2 * lanes <= count; j += 2 * lanes) {
        even = hn::MulAdd(load(d, row + j), load(d, values + j), even);
        odd = hn::MulAdd(load(d, row + j + lanes), load(d, values + j + lanes), odd);
    }
    return std::inner_product(row + j, row + count, values + j, hn::GetLane(hn::SumOfLanes(d, even + odd)));
}

double dot(const GramMatrix& row, const double* values) {
    return row.visit([=](auto block) { return dot_with(block.data, values, block.columns); });
}

}  // namespace seqkern::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace seqkern {

HWY_EXPORT(narrow);
HWY_EXPORT(add_scaled);
HWY_EXPORT(normalize);
HWY_EXPORT(exponentiate);
HWY_EXPORT(dot);

void exponentiate(double scale, std::span<double> row) {
    HWY_DYNAMIC_DISPATCH(exponentiate)(scale, row.data(), row.size());
}

double dot(const GramMatrix& row, std::span<const double> values) {
    return HWY_DYNAMIC_DISPATCH(dot)(row, values.data());
}

void narrow(std::span<const double> values, std::span<float> out) {
    HWY_DYNAMIC_DISPATCH(narrow)(values.data(), out.data(), values.size());
}

void add_scaled(double weight, std::span<const double> values, std::span<double> row) {
    HWY_DYNAMIC_DISPATCH(add_scaled)(weight, values.data(), row.data(), row.size());
}

void normalize(double scale, std::span<const double> scales, std::span<double> row) {
    HWY_DYNAMIC_DISPATCH(normalize)(scale, scales.data(), row.data(), row.size());
}

}  // namespace seqkern
#endif
