#pragma once

#include "evaluate/trials.hpp"

namespace seqkern {

inline constexpr size_t most_length_bins = 32;

/// What length alone says of a trial's test items. The training items are cut into up to `bins` bins by length,
/// and each bin predicts its commonest class or its mean. With one bin, that is chance.
std::vector<Decision> predict_by_length(const Items& items, const Trial& trial, size_t bins);

}  // namespace seqkern
