#pragma once

#include <string>
#include <string_view>

namespace seqkern {

/// The program's version, as CMakeLists.txt gives it.
inline constexpr std::string_view version = SEQKERN_VERSION;

/// That version with those of what it was built on, in one line.
std::string build_versions();

}  // namespace seqkern
