#pragma once

#include <functional>
#include <random>
#include <string>

#include "core/gram_matrix.hpp"
#include "core/items.hpp"

namespace seqkern {

Items items_of(Corpus sequences);

std::string random_protein(std::mt19937& random, size_t length, std::string_view letters = amino_acids);

/// Seeded sequences of up to about `longest` residues, with all that is awkward: empty and short ones, copies,
/// near copies, repeats and unknown letters.
Corpus awkward_corpus(unsigned seed, size_t count, size_t longest);

/// Calls `test` once on each SIMD target that this CPU has.
void on_every_simd_target(const std::function<void()>& test);

GramMatrix square_matrix(const std::string& expression, const Items& items);
GramMatrix cross_matrix(const std::string& expression, const Items& rows, const Items& columns);
double value_of(const std::string& expression, const std::string& x, const std::string& y);

using PairFunction = std::function<double(const std::string&, const std::string&)>;

/// Checks the square matrix, and a part of it computed against the whole, on every SIMD target.
void check_against(const PairFunction& reference, const std::string& expression, const Corpus& corpus,
                   double tolerance = 1e-12);

}  // namespace seqkern
