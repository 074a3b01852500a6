// The linear system of ridge regression, and of each Newton step of logistic regression:
//
//     (K + diag(shifts)) a + b = right,   and the sum of a is 0.
//
// Without an intercept, b is 0 and the sum is free.
#pragma once

#include <functional>

#include "core/context.hpp"
#include "core/sparse_rows.hpp"
#include "learn/gram_view.hpp"

namespace seqkern {

/// A Gram matrix that is used through its products with vectors.
struct GramOperator {
    /// The view must outlive it.
    static GramOperator of(const GramView& gram);
    static GramOperator of(const FeatureView& features);

    std::function<std::vector<double>(const std::vector<double>&)> times;
    std::vector<double> diagonal;
    /// The matrix itself, where there is one.
    const GramView* view = nullptr;
};

struct ShiftedSystem {
    std::vector<double> shifts;
    std::vector<double> right;
    bool intercept = true;
    /// The share of the first residual at which iterations stop.
    double tolerance = 1e-12;
};

struct ShiftedSolution {
    std::vector<double> coefficients;
    double bias = 0;
    bool converged = true;
};

/// By conjugate gradients. Once those have cost as much as factorising the matrix would, it does that.
/// The matrix may be indefinite. A singular system is refused.
ShiftedSolution solve_shifted(const GramOperator& gram, const ShiftedSystem& system, const Context& context);

/// Whether no eigenvalue is below what rounding explains.
bool is_positive_semidefinite(const GramView& gram, const Context& context);

}  // namespace seqkern
