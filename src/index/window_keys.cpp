#include "index/window_keys.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "index/window_keys.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "core/simd_loop.hpp"

HWY_BEFORE_NAMESPACE();
namespace seqkern::HWY_NAMESPACE {

void read_narrow_windows(const uint8_t* first, std::span<const size_t> kept, uint32_t base, Key* words,
                         size_t count) {
    for_each_vector<Key>(count, [=](auto d, size_t i) HWY_ATTR {
        const hn::Rebind<uint32_t, decltype(d)> halves;
        auto word = hn::Zero(halves);
        for (const size_t offset : kept) {
            const auto codes =
                hn::PromoteTo(halves, hn::LoadU(hn::Rebind<uint8_t, decltype(d)>(), first + offset + i));
            word = word * hn::Set(halves, base) + (codes - hn::Set(halves, 1));
        }
        hn::StoreU(hn::PromoteTo(d, word), d, words + i);
    });
}

}  // namespace seqkern::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace seqkern {

HWY_EXPORT(read_narrow_windows);

void read_windows(const uint8_t* first, const Mask& mask, Key base, bool narrow, std::span<Key> words) {
    if (narrow) {
        HWY_DYNAMIC_DISPATCH(read_narrow_windows)(first, mask.kept, static_cast<uint32_t>(base), words.data(),
                                                  words.size());
    } else if (mask.kept.size() == mask.width) {
        // A whole word's key follows from the one before it.
        Key key = 0;
        Key power = 1;
        for (size_t i = 0; i + 1 < mask.width; ++i, power *= base) key = key * base + first[i] - 1;
        for (size_t i = 0; i < words.size(); ++i) {
            words[i] = key * base + first[i + mask.width - 1] - 1;
            key = words[i] - power * (first[i] - 1U);
        }
    } else {
        for (size_t i = 0; i < words.size(); ++i) {
            words[i] = 0;
            for (const size_t offset : mask.kept) words[i] = words[i] * base + first[i + offset] - 1;
        }
    }
}

}  // namespace seqkern
#endif
