// From lines as people write them to residues. Every source of sequences comes through here.
#pragma once

#include <string>
#include <string_view>

#include "core/reporter.hpp"

namespace seqkern {

/// Appends the letters, gaps and stops of `line` to `residues`, and leaves out position numbers and spaces.
/// Returns why the line is not one of residues, or nothing if it is.
std::string append_residues(std::string_view line, std::string& residues);

/// What to do with a letter outside the 20 amino acids.
enum class UnknownPolicy : uint8_t { break_features, refuse, map };

UnknownPolicy unknown_policy(std::string_view name);

/// Finishes sequences, and sums up in notes what it found in them.
class ResidueCleaner {
public:
    explicit ResidueCleaner(UnknownPolicy policy) : policy_(policy) {}

    /// Takes the gaps and the closing stop out of a whole sequence, as `append_residues` gave it.
    void strip(std::string& residues);
    /// Applies the policy to a stripped sequence in upper case. Returns why it is refused, or nothing.
    std::string apply_policy(std::string& residues);

    void report(Reporter& reporter) const;

private:
    UnknownPolicy policy_;
    size_t gapped_ = 0;
    size_t with_unknown_ = 0;
    size_t mapped_ = 0;
    size_t long_enough_to_judge_ = 0;
    size_t like_nucleotides_ = 0;
};

}  // namespace seqkern
