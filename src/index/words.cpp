#include "index/words.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

#include "core/limits.hpp"
#include "index/window_keys.hpp"

namespace seqkern {

namespace {

/// How many words there can be; 0 if their keys must be hashed.
Key count_words(const Mask& mask, size_t letters) {
    const Key most =
        std::numeric_limits<Key>::max() / (mask.spread > 0 ? 2 * limits::sequence_length : 1) / letters;
    Key words = 1;
    for (size_t i = 0; i < mask.kept.size(); ++i) {
        if (words > most) return 0;
        words *= letters;
    }
    return words;
}

}  // namespace

Mask Mask::whole(size_t width) { return hiding(width, 0).front(); }

std::vector<Mask> Mask::hiding(size_t width, size_t hidden) {
    std::vector<char> keeps(width);
    std::fill_n(keeps.begin(), width - hidden, 1);
    std::vector<Mask> masks;
    do {
        Mask& mask = masks.emplace_back(Mask{width, {}});
        for (size_t offset = 0; offset < width; ++offset) {
            if (keeps[offset] != 0) mask.kept.push_back(offset);
        }
    } while (std::ranges::prev_permutation(keeps).found);
    return masks;
}

Key Mask::key_space(size_t letters, size_t longest) const {
    const Key words = count_words(*this, letters);
    return words == 0 ? std::numeric_limits<Key>::max() : words * (spread > 0 ? longest + spread : 1);
}

void append_words(Codes sequence, const Mask& mask, size_t letters, std::vector<Key>& keys, Indices* starts) {
    const Key words = count_words(mask, letters);
    const size_t copies = std::max<size_t>(mask.spread, 1);
    for (size_t first = 0, run = 0; first + mask.width <= sequence.size(); first += run + 1) {
        run = strnlen(reinterpret_cast<const char*>(&sequence[first]), sequence.size() - first);
        if (run < mask.width) continue;
        const size_t windows = run - mask.width + 1;
        keys.resize(keys.size() + windows * copies);
        const std::span<Key> added = std::span(keys).last(windows * copies);
        read_windows(&sequence[first], mask, words == 0 ? key_mixer : letters, words != 0 && words >> 32U == 0,
                     added.first(windows));
        for (size_t i = mask.spread > 0 ? added.size() : 0; i-- > 0;) {
            const size_t position = first + i / copies + i % copies;
            added[i] =
                words == 0 ? added[i / copies] * key_mixer + position : position * words + added[i / copies];
        }
        for (size_t i = 0; words == 0 && i < added.size(); ++i) added[i] *= key_mixer;
        for (size_t i = 0; starts != nullptr && i < added.size(); ++i)
            starts->push_back(static_cast<Index>(first + i / copies));
    }
}

}  // namespace seqkern
