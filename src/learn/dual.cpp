#include "learn/dual.hpp"

#include <algorithm>
#include <cmath>

namespace seqkern {

DualSolution::DualSolution(const DualProblem& problem, Status outcome, std::vector<double> variables,
                           std::span<const double> gradient)
    : status(outcome), coefficients(std::move(variables)) {
    // The mean over the variables that are free to move both ways; without any, the middle of what is allowed.
    double sum = 0;
    double free = 0;
    double low = -infinity;
    double high = infinity;
    for (size_t i = 0; i < gradient.size(); ++i) {
        const double up = problem.up(i, coefficients[i]);
        const double down = problem.down(i, coefficients[i]);
        low = std::max(low, gradient[i] + up);
        high = std::min(high, gradient[i] + down);
        if (up != down) continue;
        sum += gradient[i] + up;
        ++free;
    }
    bias = free > 0 ? sum / free : std::isinf(low) ? high : std::isinf(high) ? low : (low + high) / 2;
    for (size_t i = 0; i < gradient.size(); ++i) fitted.push_back(problem.targets[i] - gradient[i] + bias);
}

}  // namespace seqkern
