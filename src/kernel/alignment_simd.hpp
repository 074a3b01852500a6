// The sum over all local alignments, of Vert, Saigo and Akutsu (2004). With o = exp(-beta open),
// e = exp(-beta extend) and s = exp(beta score), and with the gap states X and Y held without their factor o:
//
//     M[i,j] = s[i,j] (1 + T[i-1,j-1])       X[i+1,j] = M[i,j] + e X[i,j]
//     U[i,j] = M[i,j] + o X[i,j]             Y[i,j+1] = U[i,j] + e Y[i,j]
//     T[i,j] = U[i,j] + o Y[i,j]             value    = ln(1 + sum of M) / beta
#pragma once

#include <array>

#include "kernel/pair_batches.hpp"

namespace seqkern {

/// How many rows share an exponent, where values are rescaled. No strip is wider.
inline constexpr size_t alignment_block = 8;

struct AlignmentScoring {
    /// The codes of the 20 amino acids, and 0 for any other letter.
    static constexpr size_t letters = 21;

    /// Whether numbers whose exponents span -`bits` to `bits` lose nothing that could come to matter.
    bool fits_exponent(int bits) const;
    /// By how many bits the values of a strip can grow between two rescalings.
    int growth() const;

    double beta = 0;
    double open = 0;
    double extend = 0;
    std::array<std::array<double, letters>, letters> scores = {};
};

/// exp(beta score).
template <class Real>
using AlignmentFactors = std::array<std::array<Real, AlignmentScoring::letters>, AlignmentScoring::letters>;

/// In floats where they suffice, else in doubles.
PairMethod alignment_method(const AlignmentScoring& scoring);

}  // namespace seqkern
