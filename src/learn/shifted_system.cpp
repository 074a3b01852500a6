#include "learn/shifted_system.hpp"

#include <Eigen/Cholesky>
#include <Eigen/LU>

#include "core/eigen.hpp"
#include "core/parallel.hpp"
#include "core/row_ops.hpp"
#include "seqkern/error.hpp"

namespace seqkern {

namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;

constexpr size_t most_factorised = 20'000;
constexpr size_t most_iterations = 20'000;

/// Preconditioned by the diagonal, with each direction projected to a sum of 0.
ShiftedSolution iterate(const GramOperator& gram, const ShiftedSystem& system, size_t iterations,
                        const Reporter& reporter) {
    const auto shifts = as_vector(system.shifts);
    const VectorXd inverse = (as_vector(gram.diagonal).cwiseAbs() + shifts).cwiseMax(1e-150).cwiseInverse();
    ShiftedSolution solution{std::vector<double>(system.right.size())};
    VectorXd residual = as_vector(system.right);
    std::vector<double> direction(system.right.size());
    double goal = 0;
    double last_size = infinity;
    for (size_t iteration = 0;; ++iteration) {
        reporter.poll();
        const double offset = system.intercept ? inverse.dot(residual) / inverse.sum() : 0;
        residual.array() -= offset;
        solution.bias += offset;
        const double size = residual.cwiseAbs2().dot(inverse);
        if (iteration == 0) goal = size * system.tolerance * system.tolerance;
        solution.converged = size <= goal;
        if (solution.converged || iteration == iterations || !std::isfinite(size)) return solution;

        as_vector(direction) =
            residual.cwiseProduct(inverse) + size / std::exchange(last_size, size) * as_vector(direction);
        const VectorXd image = as_vector(gram.times(direction)) + shifts.cwiseProduct(as_vector(direction));
        const double step = size / image.dot(as_vector(direction));
        as_vector(solution.coefficients) += step * as_vector(direction);
        residual -= step * image;
    }
}

MatrixXd dense_copy(const GramView& gram, const Context& context) {
    context.require_memory(8.0 * static_cast<double>(gram.size() * gram.size()), "factorising the Gram matrix");
    MatrixXd matrix(gram.size(), gram.size());
    parallel_for(gram.size(), [&](size_t i) { gram.row(i, {matrix.col(as_index(i)).data(), gram.size()}); });
    return matrix;
}

/// Solves for the right side and for a vector of ones, and mixes the two to a sum of 0.
ShiftedSolution factorise(const GramOperator& gram, const ShiftedSystem& system, const Context& context) {
    // Scaled to a unit diagonal, the matrix's condition tells whether it is singular.
    const VectorXd scales = (as_vector(gram.diagonal).cwiseAbs() + as_vector(system.shifts))
                                .cwiseMax(1e-150)
                                .cwiseSqrt()
                                .cwiseInverse();
    const double mean =
        system.intercept ? as_vector(system.right).dot(scales.cwiseAbs2()) / scales.squaredNorm() : 0;
    MatrixXd sides(scales.size(), 2);
    sides << scales.array() * (as_vector(system.right).array() - mean), scales;
    const auto solve = [&]<class Decomposition>(std::type_identity<Decomposition>, const auto& succeeded) {
        MatrixXd matrix = dense_copy(*gram.view, context);
        matrix.diagonal() += as_vector(system.shifts);
        matrix = scales.asDiagonal() * matrix * scales.asDiagonal();
        const Decomposition factors(matrix);
        if (!succeeded(factors) || !(factors.rcond() > 1e-16)) return false;
        sides = (scales.asDiagonal() * factors.solve(sides)).eval();
        return true;
    };
    if (!solve(std::type_identity<Eigen::LLT<Eigen::Ref<MatrixXd>>>(),
               [](const auto& factors) { return factors.info() == Eigen::Success; }) &&
        !solve(std::type_identity<Eigen::PartialPivLU<Eigen::Ref<MatrixXd>>>(),
               [](const auto& factors) { return (factors.matrixLU().diagonal().array() != 0).all(); })) {
        throw Error(
            "the learner's linear system is singular; give a greater --lambda or a smaller -C, or use --scale");
    }
    const double bias = system.intercept ? sides.col(0).sum() / sides.col(1).sum() : 0;
    return {as_std(sides.col(0) - bias * sides.col(1)), mean + bias};
}

}  // namespace

GramOperator GramOperator::of(const GramView& gram) {
    const auto times = [&gram](const std::vector<double>& vector) {
        std::vector<double> spread(gram.matrix.size());
        for (size_t i = 0; i < gram.size(); ++i) spread[gram.items[i]] = vector[i];
        std::vector<double> product(gram.size());
        parallel_for_each(gram.size(), 64,
                          [&](size_t i) { product[i] = dot(gram.matrix.row(gram.items[i]), spread); });
        return product;
    };
    return {times, gram.diagonal(), &gram};
}

GramOperator GramOperator::of(const FeatureView& features) {
    const auto times = [&features](const std::vector<double>& vector) {
        // The number of parts is fixed by the data, so the sums do not depend on the threads.
        const size_t parts =
            std::clamp<size_t>(features.rows.entries.size() / (16 * features.rows.columns + 1), 1, 16);
        std::vector<std::vector<double>> sums(parts);
        parallel_for(parts, [&](size_t part) {
            sums[part].resize(features.rows.columns);
            for (size_t i = part * features.size() / parts; i < (part + 1) * features.size() / parts; ++i)
                features.rows.add_to(features.items[i], vector[i], sums[part]);
        });
        for (size_t part = 1; part < parts; ++part) add_scaled(1, sums[part], sums[0]);
        std::vector<double> product(features.size());
        parallel_for_each(features.size(), 1024,
                          [&](size_t i) { product[i] = features.rows.dot(features.items[i], sums[0]); });
        return product;
    };
    GramOperator gram{times, {}};
    for (const Index item : features.items) gram.diagonal.push_back(features.rows.squared_length(item));
    return gram;
}

ShiftedSolution solve_shifted(const GramOperator& gram, const ShiftedSystem& system, const Context& context) {
    const size_t size = system.right.size();
    const bool can_factorise = gram.view != nullptr && size <= most_factorised;
    const ShiftedSolution solution =
        iterate(gram, system, can_factorise ? size / 50 : most_iterations, context.reporter);
    return solution.converged || !can_factorise ? solution : factorise(gram, system, context);
}

bool is_positive_semidefinite(const GramView& gram, const Context& context) {
    MatrixXd matrix = dense_copy(gram, context);
    matrix.diagonal().array() +=
        rounding_allowance(gram.size(), gram.matrix.dtype(), matrix.cwiseAbs().maxCoeff()) + 1e-300;
    return Eigen::LLT<Eigen::Ref<MatrixXd>>(matrix).info() == Eigen::Success;
}

}  // namespace seqkern
