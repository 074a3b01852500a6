// Items that a caller holds in memory, checked and cleaned as those of a file are.
#pragma once

#include <variant>

#include "io/dataset.hpp"

namespace seqkern {

/// Rows of numbers, with their columns' names if they have any.
struct GivenArray {
    Block<const double> values;
    std::vector<std::string> names;
};

using GivenItems = std::variant<std::vector<std::string>, GivenArray>;

/// Strings are sequences, or documents if only vectors are wanted. The items are numbered from 1, and messages
/// call them the lines of `name`.
Dataset take_items(const GivenItems& given, const std::string& name, Parts wanted, const std::string& unknown,
                   Reporter& reporter);

}  // namespace seqkern
