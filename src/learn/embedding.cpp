#include "learn/embedding.hpp"

#include <Spectra/SymEigsSolver.h>
#include <Eigen/Eigenvalues>

#include "core/eigen.hpp"
#include "core/parallel.hpp"
#include "core/row_ops.hpp"

namespace seqkern {

namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;

/// The greatest first.
struct Eigenpairs {
    VectorXd values;
    MatrixXd vectors;
};

MatrixXd as_doubles(const GramMatrix& gram, const Context& context) {
    context.require_memory(20.0 * static_cast<double>(gram.rows() * gram.rows()),
                           "decomposing the Gram matrix");
    return gram.visit([](auto values) { return MatrixXd(as_matrix(values).template cast<double>()); });
}

Eigenpairs all_pairs(const GramMatrix& gram, bool centered, const Context& context) {
    MatrixXd matrix = as_doubles(gram, context);
    if (centered) {
        matrix.colwise() -= matrix.rowwise().mean().eval();
        matrix.rowwise() -= matrix.colwise().mean().eval();
    }
    const Eigen::SelfAdjointEigenSolver<MatrixXd> solver(matrix);
    return {solver.eigenvalues().reverse(), solver.eigenvectors().rowwise().reverse()};
}

/// The product with K, or with K centred, in the form that Spectra takes.
struct Product {
    using Scalar = double;

    Eigen::Index rows() const { return as_index(gram.rows()); }
    Eigen::Index cols() const { return rows(); }

    void perform_op(const double* in, double* out) const {
        std::vector<double> input(in, in + rows());
        if (centered) as_vector(input).array() -= as_vector(input).mean();
        parallel_for_each(gram.rows(), 64, [&](size_t i) { out[i] = dot(gram.band(i, 1), input); });
        auto output = as_vector(std::span(out, gram.rows()));
        if (centered) output.array() -= output.mean();
    }

    const GramMatrix& gram;
    bool centered;
};

/// By Lanczos iterations, where those suit and converge.
Eigenpairs leading_pairs(const GramMatrix& gram, size_t count, bool centered, const Context& context) {
    if (gram.rows() < 300 + 10 * count) return all_pairs(gram, centered, context);
    Product product{gram, centered};
    Spectra::SymEigsSolver<Product> solver(product, as_index(count), as_index(2 * count + 20));
    try {
        solver.init();
        if (solver.compute(Spectra::SortRule::LargestAlge) == as_index(count))
            return {solver.eigenvalues(), solver.eigenvectors()};
    } catch (const std::runtime_error&) {  // NOLINT(bugprone-empty-catch): they break down on a matrix of zeros
    }
    return all_pairs(gram, centered, context);
}

}  // namespace

Embedding embed(const GramMatrix& gram, size_t dimensions, bool centered, const Context& context) {
    dimensions = std::min(dimensions, gram.rows());
    const auto [values, vectors] = leading_pairs(gram, dimensions, centered, context);
    const double allowance = rounding_allowance(gram.rows(), gram.dtype(), greatest_magnitude(gram)) +
                             1e-13 * values.cwiseAbs().maxCoeff();
    const Eigen::Index kept = (values.head(as_index(dimensions)).array() >= -allowance).count();
    const GramMatrix coordinates(gram.rows(), static_cast<size_t>(kept), Dtype::f64);
    for (Eigen::Index d = 0; d < kept; ++d) {
        Eigen::Index greatest = 0;
        vectors.col(d).cwiseAbs().maxCoeff(&greatest);
        as_matrix(coordinates.block<double>()).col(d) =
            vectors.col(d) * std::copysign(std::sqrt(std::max(values[d], 0.0)), vectors(greatest, d));
    }
    return {coordinates, dimensions - coordinates.columns()};
}

std::vector<double> eigenvalues(const GramMatrix& gram, const Context& context) {
    return as_std(Eigen::SelfAdjointEigenSolver<MatrixXd>(as_doubles(gram, context), Eigen::EigenvaluesOnly)
                      .eigenvalues());
}

double greatest_magnitude(const GramMatrix& gram) {
    return gram.visit([](auto values) { return static_cast<double>(as_matrix(values).cwiseAbs().maxCoeff()); });
}

}  // namespace seqkern
