// The problem that the support vector solvers share. For one variable b_i for each item,
//
//     maximise  sum y_i b_i - epsilon sum |b_i| - 1/2 b'Kb
//     subject to  lower_i <= b_i <= upper_i,  and the sum of b staying as it starts.
//
// That is the dual of the SVM (y = +-1, b = alpha y), of SVR (b = alpha - alpha*) and of the one-class SVM
// (y = 0). The fitted function is f(x) = sum b_i K(x_i, x) + bias.
#pragma once

#include <functional>

#include "core/types.hpp"

namespace seqkern {

/// Each vector has one value for each item.
struct DualProblem {
    /// With g = y - Kb, the objective's slope is g_i + up as b_i rises, and -(g_i + down) as it falls.
    /// They are infinite at a bound.
    double up(size_t i, double b) const { return b >= upper[i] ? -infinity : (b < 0 ? epsilon : -epsilon); }
    double down(size_t i, double b) const { return b <= lower[i] ? infinity : (b > 0 ? -epsilon : epsilon); }

    std::vector<double> targets;
    std::vector<double> lower;
    std::vector<double> upper;
    std::vector<double> start = {};  ///< Empty: all 0.
    double epsilon = 0;
    /// Called now and then; it may throw to stop the solver.
    std::function<void()> poll = [] {};
};

struct DualSolution {
    enum class Status : uint8_t { converged, iteration_cap, unbounded };

    /// Finds the bias and the fitted values from `gradient`, which is y - Kb.
    DualSolution(const DualProblem& problem, Status outcome, std::vector<double> variables,
                 std::span<const double> gradient);

    Status status;
    std::vector<double> coefficients;
    std::vector<double> fitted;  ///< f(x_i).
    double bias = 0;
};

/// A solver stops once no pair violates the optimality conditions by this much, as LIBSVM does.
inline constexpr double dual_tolerance = 1e-3;

}  // namespace seqkern
