// The tables that the kernels take from SeqAn3, as plain values, so that only one file compiles its headers.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace seqkern {

/// The amino acids that each letter of a reduced alphabet stands for.
std::vector<std::string> murphy10_groups();
std::vector<std::string> li10_groups();

/// In the order of `amino_acids`.
using SubstitutionScores = std::array<std::array<double, 20>, 20>;

/// For blosum30, blosum45, blosum62 and blosum80.
std::optional<SubstitutionScores> blosum_scores(const std::string& name);

}  // namespace seqkern
