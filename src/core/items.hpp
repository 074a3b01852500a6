#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/hash.hpp"
#include "core/types.hpp"
#include "core/vectors.hpp"

namespace seqkern {

inline constexpr std::string_view amino_acids = "ACDEFGHIKLMNPQRSTVWY";

/// Protein sequences in upper case. They may hold letters outside the 20 amino acids, and `*`.
using Corpus = std::vector<std::string>;

/// Which parts items have, or a kernel looks at.
struct Parts {
    bool sequences = false;
    bool vectors = false;
};

/// The things that a kernel compares. Only `io` and the leaf kernels look inside.
struct Items {
    std::vector<std::string> ids;
    /// Each of these two is empty, or has one for each item.
    Corpus sequences = {};
    std::vector<Vector> vectors = {};
    VectorSpace space = {};

    size_t size() const { return ids.size(); }
    /// The number of residues.
    size_t length(size_t i) const { return sequences.empty() ? 0 : sequences[i].size(); }
    Items select(std::span<const Index> indices) const;
    /// These two refuse vectors that do not fit the columns, with `source` as the place.
    void append(Items more, const std::string& source);
    void conform_to(VectorSpace other, const std::string& source);
    /// A hash of each item's content, which leaves out its id.
    std::vector<Hash> hashes() const;
};

}  // namespace seqkern
