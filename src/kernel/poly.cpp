// poly: (gamma x . y + coef0)^degree.  sigmoid: tanh(gamma x . y + coef0).

#include <cmath>

#include "kernel/mapped.hpp"
#include "kernel/registry.hpp"

namespace seqkern {

KernelPtr make_poly(Arguments& arguments) {
    const size_t degree = arguments.integer("degree", 1, 1000);
    const double gamma = arguments.number("gamma", Range::above(0));
    const double coef0 = arguments.number("coef0", Range::between(-Range::any));
    const auto power = [=](std::span<double> values) {
        for (double& value : values) {
            double base = gamma * value + coef0;
            value = 1;
            for (size_t left = degree; left > 0; left /= 2, base *= base) value *= left % 2 == 1 ? base : 1;
        }
    };
    const KernelPtr product = arguments.inner() ? arguments.inner() : make_linear(arguments);
    const bool non_negative = degree % 2 == 0 || (coef0 >= 0 && product->traits().non_negative);
    return std::make_shared<MappedKernel>(product, MappedKernel::Map{power, coef0 >= 0, non_negative});
}

KernelPtr make_sigmoid(Arguments& arguments) {
    const double gamma = arguments.number("gamma", Range::above(0));
    const double coef0 = arguments.number("coef0", Range::between(-Range::any));
    const auto squash = [=](std::span<double> values) {
        for (double& value : values) value = std::tanh(gamma * value + coef0);
    };
    return std::make_shared<MappedKernel>(make_linear(arguments), MappedKernel::Map{squash, false, false});
}

}  // namespace seqkern
