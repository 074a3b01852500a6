// Arithmetic on rows of kernel values, in SIMD. Each result depends on its own position's inputs alone,
// so it is the same wherever a row starts or ends.
#pragma once

#include <span>
#include "core/gram_matrix.hpp"

namespace seqkern {

/// out[j] = float(values[j]).
void narrow(std::span<const double> values, std::span<float> out);

/// row[j] += weight * values[j].
void add_scaled(double weight, std::span<const double> values, std::span<double> row);

/// row[j] *= scale * scales[j], where a result within rounding of 1 becomes exactly 1.
void normalize(double scale, std::span<const double> scales, std::span<double> row);

/// row[j] = exp(scale * row[j]), for products of 0 or less.
void exponentiate(double scale, std::span<double> row);

/// The sum of row[j] * values[j] over a matrix of one row. Unlike the others, it depends on the row's length.
double dot(const GramMatrix& row, std::span<const double> values);

}  // namespace seqkern
