// matern: M(nu, z) = 2^(1 - nu) / Gamma(nu) * z^nu * K_nu(z), where z = sqrt(2 nu) |x - y| / length.

#include <cmath>

#include "kernel/distances.hpp"
#include "kernel/mapped.hpp"
#include "kernel/registry.hpp"

namespace seqkern {

namespace {

/// From this order on, the expansion is good to 1e-11. Below it, M is under 1e-100 wherever K_nu underflows.
constexpr double large_order = 200;

/// For an order up to 2.
double low_order(double nu, double z) {
    if (nu == 0.5) return std::exp(-z);
    if (nu == 1.5) return (1 + z) * std::exp(-z);
    if (z < 1e-100 && nu > 0.5) return 1;
    return std::pow(2, 1 - nu) / std::tgamma(nu) * std::pow(z, nu) * std::cyl_bessel_k(nu, z);
}

/// By M(n + 1) = M(n) + z^2 M(n - 1) / (4 n (n - 1)), which adds only positive terms and cannot overflow.
double by_recurrence(double nu, double z) {
    if (z > 700) return 0;
    if (nu <= 2) return low_order(nu, z);
    const int steps = static_cast<int>(std::ceil(nu)) - 2;
    double below = low_order(nu - steps - 1, z);
    double value = low_order(nu - steps, z);
    for (int left = steps; left > 0; --left) {
        const double order = nu - left;
        below = std::exchange(value, value + z * z * below / (4 * order * (order - 1)));
    }
    return value;
}

/// By Debye's expansion of K_nu(nu x) in powers of 1 / nu, divided by its limit at x = 0.
double by_expansion(double nu, double z) {
    const auto series = [nu](double p) {
        const double q = p * p;
        const double first = p * (3 - 5 * q) / 24;
        const double second = q * (81 - q * (462 - 385 * q)) / 1152;
        const double third = p * q * (30375 - q * (369603 - q * (765765 - 425425 * q))) / 414720;
        return 1 - (first - (second - third / nu) / nu) / nu;
    };
    const double x = std::min(z / nu, 1e100);
    const double root = std::hypot(1, x);
    const double excess = x * x / (1 + root);
    return std::exp(nu * (std::log1p(excess / 2) - excess)) / std::sqrt(root) * series(1 / root) / series(1);
}

}  // namespace

KernelPtr make_matern(Arguments& arguments) {
    const double nu = arguments.number("nu", Range::above(0, 1e100));
    const double scale = std::sqrt(2 * nu) / arguments.number("length", Range::above(0));
    const auto matern = [=](std::span<double> values) {
        for (double& value : values) {
            const double z = value == 0 ? 0 : scale * std::sqrt(value);
            value = z < 1e-300 ? 1 : (nu < large_order ? by_recurrence : by_expansion)(nu, z);
        }
    };
    return std::make_shared<MappedKernel>(
        arguments.inner() ? make_squared_distance_under(arguments.inner()) : make_squared_distance(),
        MappedKernel::Map{matern});
}

}  // namespace seqkern
