#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/hash.hpp"
#include "core/types.hpp"

namespace seqkern {

inline constexpr std::string_view amino_acids = "ACDEFGHIKLMNPQRSTVWY";

/// Protein sequences in upper case. They may hold letters outside the 20 amino acids, and `*`.
using Corpus = std::vector<std::string>;

/// The things that a kernel compares. Only `io` and the leaf kernels look inside.
struct Items {
    std::vector<std::string> ids;
    Corpus sequences;

    size_t size() const { return ids.size(); }
    Items select(std::span<const Index> indices) const;
    void append(const Items& more);
    /// A hash of each item's content, which leaves out its id.
    std::vector<Hash> hashes() const;
};

}  // namespace seqkern
