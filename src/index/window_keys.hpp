#pragma once

#include "index/words.hpp"

namespace seqkern {

/// words[i] = the letters that `mask` keeps of the window at first + i, as digits in `base`, modulo 2^64.
/// If all the results are `narrow`, below 2^32, vectors do the work.
void read_windows(const uint8_t* first, const Mask& mask, Key base, bool narrow, std::span<Key> words);

}  // namespace seqkern
