#pragma once

#include <string>

#include "core/types.hpp"

namespace seqkern {

/// LIBSVM wants a number for each row.
struct LibsvmLabels {
    std::vector<double> numbers;
    /// The TSV that names the numbers.
    std::string table;
};

/// Labels that are distinct numbers stand for themselves; others are numbered from 1 in sorted order.
/// A row with no label gets 0.
LibsvmLabels number_labels(const std::vector<std::string>& labels);

}  // namespace seqkern
