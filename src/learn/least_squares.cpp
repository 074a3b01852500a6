#include "learn/least_squares.hpp"

#include <Eigen/Cholesky>

#include "core/eigen.hpp"
#include "seqkern/error.hpp"

namespace seqkern {

namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;

MatrixXd normal_matrix(const MatrixXd& rows) {
    MatrixXd normal = MatrixXd::Zero(rows.cols(), rows.cols());
    normal.selfadjointView<Eigen::Lower>().rankUpdate(rows.transpose());
    return normal;
}

VectorXd solve_l2(const MatrixXd& rows, const VectorXd& targets, double strength) {
    MatrixXd normal = normal_matrix(rows);
    normal.diagonal().array() += strength;
    const Eigen::LLT<Eigen::Ref<MatrixXd>> factors(normal);
    if (factors.info() != Eigen::Success || (strength == 0 && factors.rcond() < 1e-15)) {
        throw Error("the features depend on one another too closely; give a greater --lambda or a smaller -C");
    }
    return factors.solve(rows.transpose() * targets);
}

/// An active-set method: it solves exactly for the weights that are not 0, stops a step where one changes sign,
/// and then admits the weight whose slope most exceeds 1. Kernel features are nearly collinear, which would
/// stall coordinate descent. False if it reaches its cap.
bool solve_l1(const MatrixXd& rows, const VectorXd& targets, Eigen::Ref<VectorXd> weights) {
    const double tolerance = 1e-7 + 1e-11 * (rows.transpose() * targets).cwiseAbs().maxCoeff();
    for (Eigen::Index count = 0; count < 1000 + 20 * rows.cols(); ++count) {
        std::vector<Eigen::Index> active;
        for (Eigen::Index j = 0; j < weights.size(); ++j) {
            if (weights[j] != 0) active.push_back(j);
        }
        const VectorXd slopes = rows.transpose() * (targets - rows(Eigen::all, active) * weights(active));
        VectorXd signs = weights.cwiseSign();
        if (active.empty() || (slopes - signs)(active).cwiseAbs().maxCoeff() <= tolerance) {
            Eigen::Index steepest = 0;
            if (slopes.cwiseAbs().maxCoeff(&steepest) <= 1 + 2 * tolerance) return true;
            active.push_back(steepest);
            signs[steepest] = std::copysign(1, slopes[steepest]);
        }
        MatrixXd normal = normal_matrix(rows(Eigen::all, active));
        normal.diagonal() *= 1 + 1e-13;
        const VectorXd step = normal.ldlt().solve((slopes - signs)(active));
        const Eigen::ArrayXd reach = -weights(active).array() / step.array();
        const double length = std::min(1.0, (reach > 0).select(reach, infinity).minCoeff());
        weights(active) = (reach == length).select(0, weights(active) + length * step).eval();
    }
    return false;
}

}  // namespace

Function LinearFit::function() const {
    Function function = Function::of(weights, bias);
    function.squared_norm = as_vector(weights).squaredNorm();
    return function;
}

LinearFit solve_least_squares(const GramMatrix& design, const LeastSquares& squares, std::vector<double> start,
                              const Problem& problem) {
    // Taking off the weighted means takes the intercept out of the problem.
    const auto values = as_matrix(design.block<double>());
    const auto weights = as_vector(squares.weights);
    const VectorXd shares = weights * (squares.intercept ? 1 / weights.sum() : 0);
    const Eigen::RowVectorXd means = shares.transpose() * values;
    const double mean = shares.dot(as_vector(squares.targets));
    const MatrixXd rows = weights.cwiseSqrt().asDiagonal() * (values.rowwise() - means);
    const VectorXd targets = weights.array().sqrt() * (as_vector(squares.targets).array() - mean);

    LinearFit fit{std::move(start)};
    fit.weights.resize(design.columns());
    auto solution = as_vector(fit.weights);
    if (!squares.l1) solution = solve_l2(rows, targets, squares.l2);
    if (squares.l1 && !solve_l1(rows, targets, solution)) problem.note_iteration_cap();
    fit.bias = mean - means.dot(solution);
    return fit;
}

}  // namespace seqkern
