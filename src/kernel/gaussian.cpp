#include "kernel/gaussian.hpp"

#include <cmath>
#include <numbers>

#include <fmt/core.h>
#include <Eigen/Cholesky>

#include "core/eigen.hpp"
#include "core/row_ops.hpp"
#include "core/text.hpp"
#include "kernel/distances.hpp"
#include "kernel/registry.hpp"

namespace seqkern {

namespace {

KernelPtr make_whitened(Whitening whitening, double log_determinant, size_t dimensions) {
    const double log_volume =
        (log_determinant + static_cast<double>(dimensions) * std::log(2 * std::numbers::pi)) / 2;
    return std::make_shared<GaussianKernel>(make_squared_distance(std::move(whitening)), 0.5,
                                            [=](size_t) { return log_volume; });
}

/// A first row of names, and then a first column of them, are passed over.
Eigen::MatrixXd read_covariance(Arguments& arguments) {
    std::vector<Value> rows = arguments.table("covariance");
    if (rows.size() > 1 && (rows.size() > rows[1].list.size() || !parse_number(rows[0].list.front().word)))
        rows.erase(rows.begin());
    const size_t size = rows.size();
    Eigen::MatrixXd covariance(size, size);
    Value canonical;
    for (size_t i = 0; i < size; ++i) {
        std::span<const Value> cells = rows[i].list;
        if (cells.size() == size + 1 && !parse_number(cells[0].word)) cells = cells.subspan(1);
        if (cells.size() != size)
            arguments.refuse("covariance", fmt::format("the covariance is not square: it has {}, and one of {}",
                                                       counted(size, "row"), counted(cells.size(), "cell")));
        Value& row = canonical.list.emplace_back();
        for (size_t j = 0; j < size; ++j) {
            covariance(as_index(i), as_index(j)) =
                arguments.checked("covariance", cells[j], Range::between(-Range::any));
            row.list.push_back({.word = number_text(covariance(as_index(i), as_index(j)))});
        }
    }
    arguments.record("covariance", canonical.text());
    return covariance;
}

}  // namespace

GaussianKernel::GaussianKernel(const KernelPtr& distance, double rate, LogVolume volume)
    : MappedKernel(distance, {[rate](std::span<double> values) { exponentiate(-rate, values); }}),
      squared_distance(distance),
      gamma(rate),
      log_volume(std::move(volume)) {}

/// exp(-|x - y|^2 / (2 sigma^2)).
KernelPtr make_rbf(Arguments& arguments) {
    arguments.exclude("gamma", "sigma");
    const double gamma = arguments.has("gamma")
                             ? arguments.number("gamma", Range::above(0))
                             : 0.5 / std::pow(arguments.number("sigma", Range::above(1e-150, 1e150)), 2);
    if (arguments.inner())
        return std::make_shared<GaussianKernel>(make_squared_distance_under(arguments.inner()), gamma, nullptr);
    return std::make_shared<GaussianKernel>(make_squared_distance(), gamma, [=](size_t width) {
        return static_cast<double>(width) * std::log(std::numbers::pi / gamma) / 2;
    });
}

/// exp(-1/2 sum (x_j - y_j)^2 / sigma_j^2).
KernelPtr make_ard(Arguments& arguments) {
    const std::vector<double> sigmas = arguments.numbers("sigma", Range::above(0, infinity));
    double log_determinant = 0;
    for (const double sigma : sigmas) log_determinant += sigma == infinity ? 0 : 2 * std::log(sigma);
    const auto divide = [sigmas](std::span<double> values) {
        for (size_t j = 0; j < values.size(); ++j) values[j] /= sigmas[j];
    };
    return make_whitened({sigmas.size(), "ard's list of sigmas", divide}, log_determinant,
                         sigmas.size() - static_cast<size_t>(std::ranges::count(sigmas, infinity)));
}

/// exp(-1/2 (x - y)' inverse(covariance) (x - y)).
KernelPtr make_gaussian(Arguments& arguments) {
    const Eigen::MatrixXd covariance = read_covariance(arguments);
    const Eigen::LLT<Eigen::MatrixXd> cholesky(covariance);
    const Eigen::ArrayXd pivots = cholesky.matrixLLT().diagonal().array().square();
    if (!covariance.isApprox(covariance.transpose(), 1e-8))
        arguments.refuse("covariance", "the covariance is not symmetric");
    if (cholesky.info() != Eigen::Success || !(pivots > 1e-14 * covariance.diagonal().array()).all()) {
        arguments.refuse("covariance", "the covariance is not positive definite; add a little to its diagonal");
    }
    const auto solve = [cholesky](std::span<double> values) {
        cholesky.matrixL().solveInPlace(as_vector(values));
    };
    const auto width = static_cast<size_t>(covariance.rows());
    return make_whitened({width, "the covariance", solve}, pivots.log().sum(), width);
}

}  // namespace seqkern
