// The tables that the kernels take from SeqAn3, as plain values, so that only one file compiles its headers.
#pragma once

#include <string>
#include <vector>

namespace seqkern {

/// The amino acids that each letter of a reduced alphabet stands for.
std::vector<std::string> murphy10_groups();
std::vector<std::string> li10_groups();

}  // namespace seqkern
