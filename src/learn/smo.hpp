// Sequential minimal optimisation, with the second-order choice of pairs of Fan, Chen and Lin (2005).
//
// It solves, for one variable b_i for each item,
//
//     maximise  sum y_i b_i - epsilon sum |b_i| - 1/2 b'Kb
//     subject to  lower_i <= b_i <= upper_i,  and the sum of b staying as it starts.
//
// That is the dual of the SVM (y = +-1, b = alpha y), of SVR (b = alpha - alpha*) and of the one-class SVM
// (y = 0). The fitted function is f(x) = sum b_i K(x_i, x) + bias.
#pragma once

#include <vector>

#include "learn/gram_view.hpp"

namespace seqkern {

/// Each vector has one value for each item of the view.
struct DualProblem {
    std::vector<double> targets;
    std::vector<double> lower;
    std::vector<double> upper;
    std::vector<double> start = {};  ///< Empty: all 0.
    double epsilon = 0;
};

struct DualSolution {
    enum class Status : uint8_t { converged, iteration_cap, unbounded };

    Status status = Status::converged;
    std::vector<double> coefficients;
    std::vector<double> fitted;  ///< f(x_i).
    double bias = 0;
};

/// It stops once no pair violates the optimality conditions by this much, as LIBSVM does.
inline constexpr double smo_tolerance = 1e-3;

/// A problem with infinite bounds counts as unbounded once it is proved that any solution has a margin
/// thinner than this share of the data's extent in feature space.
inline constexpr double least_relative_margin = 1e-4;

DualSolution solve_dual(const GramView& gram, const DualProblem& problem);

}  // namespace seqkern
