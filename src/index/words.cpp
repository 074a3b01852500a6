#include "index/words.hpp"

#include <algorithm>
#include <cstring>
#include <numeric>

namespace seqkern {

Mask Mask::whole(size_t width) {
    Mask mask{width, std::vector<size_t>(width)};
    std::iota(mask.kept.begin(), mask.kept.end(), size_t{0});
    return mask;
}

Key Mask::key_space(size_t letters) const {
    Key space = 1;
    for (size_t i = 0; i < kept.size(); ++i) space *= letters;
    return space;
}

void append_words(Codes sequence, const Mask& mask, size_t letters, std::vector<Key>& keys) {
    while (sequence.size() >= mask.width) {
        const size_t run = strnlen(reinterpret_cast<const char*>(sequence.data()), sequence.size());
        if (run >= mask.width) {
            const size_t windows = run - mask.width + 1;
            keys.resize(keys.size() + windows);
            Key* __restrict const words = keys.data() + keys.size() - windows;
            for (const size_t offset : mask.kept) {
                const uint8_t* __restrict const codes = sequence.data() + offset;
                for (size_t i = 0; i < windows; ++i) words[i] = words[i] * letters + codes[i] - 1;
            }
        }
        sequence = sequence.subspan(std::min(run + 1, sequence.size()));
    }
}

}  // namespace seqkern
