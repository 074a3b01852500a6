#pragma once

#include <string>

#include "core/vectors.hpp"

namespace seqkern {

inline constexpr std::string_view npy_signature = "\x93NUMPY";

/// The rows of a NumPy array of one or two dimensions, of little-endian floats, integers or booleans.
/// Anything else is refused, with `name` as the place.
std::vector<Vector> decode_npy(std::string_view bytes, const std::string& name);

}  // namespace seqkern
