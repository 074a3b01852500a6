#pragma once

#include <string_view>

namespace seqkern {

/// The program's version, as CMakeLists.txt gives it.
inline constexpr std::string_view version = SEQKERN_VERSION;

}  // namespace seqkern
