#include "kernel/tally_simd.hpp"

#include <hwy/cache_control.h>

#include <algorithm>
#include <array>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernel/tally_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "core/simd_loop.hpp"

HWY_BEFORE_NAMESPACE();
namespace seqkern::HWY_NAMESPACE {

using BitTag = hn::CappedTag<uint64_t, 8>;
using Bits = hn::Vec<BitTag>;

/// A count from 0 to 255 for every bit position of a vector: plane p holds the counts' bit p.
using Planes = Bits[8];  // NOLINT(modernize-avoid-c-arrays): std::array drops a vector type's attributes

/// Adds the bits of `a` and `b` to `plane`, and returns the carries.
HWY_INLINE Bits carry_save(Bits& plane, Bits a, Bits b) {
    const Bits odd = hn::Xor(plane, a);
    const Bits carry = hn::Or(hn::And(plane, a), hn::And(odd, b));
    plane = hn::Xor(odd, b);
    return carry;
}

/// Adds 2^Level rows to the planes below `Level`, and returns the carries into that plane.
template <size_t Level>
HWY_INLINE Bits add_rows(Planes& planes, const BitTile* const* rows, size_t tile, size_t word) {
    if constexpr (Level == 0) {
        hwy::Prefetch(*rows + tile + 2);
        return hn::Load(BitTag(), (*rows)[tile].words.data() + word);
    } else {
        const Bits first = add_rows<Level - 1>(planes, rows, tile, word);
        const Bits second = add_rows<Level - 1>(planes, rows + (size_t{1} << (Level - 1)), tile, word);
        return carry_save(planes[Level - 1], first, second);
    }
}

/// Adds rows in groups of 2^Level while there are enough, and then in smaller groups.
template <size_t Level>
HWY_INLINE void count_rows(Planes& planes, std::span<const BitTile* const> rows, size_t tile, size_t word) {
    constexpr size_t group = size_t{1} << Level;
    for (; rows.size() >= group; rows = rows.subspan(group)) {
        Bits carry = add_rows<Level>(planes, rows.data(), tile, word);
        for (size_t p = Level; p < 8; ++p) {
            const Bits next = hn::And(planes[p], carry);
            planes[p] = hn::Xor(planes[p], carry);
            carry = next;
        }
    }
    if constexpr (Level > 0) count_rows<Level - 2>(planes, rows, tile, word);
}

/// One of the three rounds that transpose the 8 by 8 bits in each byte position of the planes.
template <int Distance>
HWY_INLINE void swap_bits(Planes& planes, uint64_t low_bits) {
    for (size_t p = 0; p < 8; ++p) {
        if ((p & Distance) != 0) continue;
        const Bits differ = hn::And(hn::Xor(hn::ShiftRight<Distance>(planes[p]), planes[p + Distance]),
                                    hn::Set(BitTag(), low_bits));
        planes[p + Distance] = hn::Xor(planes[p + Distance], differ);
        planes[p] = hn::Xor(planes[p], hn::ShiftLeft<Distance>(differ));
    }
}

/// Counts up to 255 rows over one tile, into one byte for each column.
HWY_INLINE void count_tile(std::span<const BitTile* const> rows, size_t tile, uint64_t* counts) {
    for (size_t word = 0; word < 8; word += hn::Lanes(BitTag())) {
        Planes planes;
        for (Bits& plane : planes) plane = hn::Zero(BitTag());
        count_rows<4>(planes, rows, tile, word);
        swap_bits<1>(planes, 0x5555555555555555);
        swap_bits<2>(planes, 0x3333333333333333);
        swap_bits<4>(planes, 0x0F0F0F0F0F0F0F0F);
        for (size_t p = 0; p < 8; ++p) hn::Store(planes[p], BitTag(), counts + 8 * p + word);
    }
}

void add_bit_rows(std::span<const BitTile* const> rows, std::span<uint32_t> sums) {
    constexpr size_t batch = 240;
    const hn::CappedTag<uint32_t, 16> d;
    const hn::Rebind<uint8_t, decltype(d)> bytes;
    alignas(64) std::array<uint64_t, BitTile::columns / 8> counts{};
    for (size_t first = 0; first < rows.size(); first += batch) {
        for (size_t tile = 0; tile < sums.size() / BitTile::columns; ++tile) {
            count_tile(rows.subspan(first, std::min(batch, rows.size() - first)), tile, counts.data());
            uint32_t* const out = sums.data() + tile * BitTile::columns;
            for (size_t j = 0; j < BitTile::columns; j += hn::Lanes(d)) {
                const auto count =
                    hn::PromoteTo(d, hn::LoadU(bytes, reinterpret_cast<const uint8_t*>(counts.data()) + j));

                hn::StoreU(hn::LoadU(d, out + j) + count, d, out + j);
            }
        }
    }
}

void add_multiples(std::span<const Multiple> multiples, uint32_t* sums, size_t size) {
    const hn::CappedTag<uint32_t, 16> d;
    const size_t lanes = hn::Lanes(d);
    for (size_t j = 0; j < size; j += 2 * lanes) {
        auto first = hn::LoadU(d, sums + j);
        auto second = hn::LoadU(d, sums + j + lanes);
        for (const auto [times, counts] : multiples) {
            first = first + hn::Set(d, times) * hn::LoadU(d, counts + j);
            second = second + hn::Set(d, times) * hn::LoadU(d, counts + j + lanes);
        }
        hn::StoreU(first, d, sums + j);
        hn::StoreU(second, d, sums + j + lanes);
    }
}

void drain_sums(double weight, const std::int32_t* sums, double* row, size_t size) {
    for_each_vector<double>(size, [=](auto d, size_t j) HWY_ATTR {
        const auto sum = hn::PromoteTo(d, hn::LoadU(hn::Rebind<std::int32_t, decltype(d)>(), sums + j));
        hn::StoreU(hn::LoadU(d, row + j) + hn::Set(d, weight) * sum, d, row + j);
    });
}

}  // namespace seqkern::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace seqkern {

HWY_EXPORT(add_bit_rows);
HWY_EXPORT(add_multiples);
HWY_EXPORT(drain_sums);

void add_bit_rows(std::span<const BitTile* const> rows, std::span<uint32_t> sums) {
    HWY_DYNAMIC_DISPATCH(add_bit_rows)(rows, sums);
}

void add_multiples(std::span<const Multiple> multiples, std::span<uint32_t> sums) {
    HWY_DYNAMIC_DISPATCH(add_multiples)(multiples, sums.data(), sums.size());
}

void drain_sums(double weight, std::span<uint32_t> sums, std::span<double> row) {
    HWY_DYNAMIC_DISPATCH(drain_sums)(weight, reinterpret_cast<const std::int32_t*>(sums.data()), row.data(),
                                     row.size());
    std::ranges::fill(sums, 0);
}

}  // namespace seqkern
#endif
