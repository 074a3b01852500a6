#pragma once

#include "core/gram_matrix.hpp"
#include "learn/problem.hpp"

namespace seqkern {

/// Minimise 1/2 sum weights_i (targets_i - w . row_i - b)^2 + l2 / 2 |w|^2, or with |w|_1 as the penalty.
struct LeastSquares {
    std::vector<double> targets;
    std::vector<double> weights;
    double l2 = 1;
    bool l1 = false;
    bool intercept = true;
};

struct LinearFit {
    Function function() const;

    std::vector<double> weights;
    double bias = 0;
};

/// `design` holds the rows, as doubles. `start` is a guess at w for the L1 penalty, and may be empty.
LinearFit solve_least_squares(const GramMatrix& design, const LeastSquares& squares, std::vector<double> start,
                              const Problem& problem);

}  // namespace seqkern
