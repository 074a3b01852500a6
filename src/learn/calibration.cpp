#include "learn/calibration.hpp"

#include <algorithm>

#include "learn/logistic_loss.hpp"

namespace seqkern {

Sigmoid fit_sigmoid(std::span<const double> scores, const std::vector<bool>& positive) {
    const auto positives = static_cast<double>(std::ranges::count(positive, true));
    const double negatives = static_cast<double>(scores.size()) - positives;
    const auto target = [&](size_t i) {
        return positive[i] ? (positives + 1) / (positives + 2) : 1 / (negatives + 2);
    };
    Sigmoid fit{0, std::log((positives + 1) / (negatives + 1))};
    for (size_t count = 0; count < most_newton_steps; ++count) {
        // The gradient and the Hessian, by slope (s) and offset (o).
        double s = 0;
        double o = 0;
        double ss = 1e-9;
        double so = 0;
        double oo = 1e-9;
        for (size_t i = 0; i < scores.size(); ++i) {
            const double value = fit.slope * scores[i] + fit.offset;
            const double error = target(i) - sigmoid(value);
            const double curvature = logistic_curvature(value);
            s += error * scores[i];
            o += error;
            ss += curvature * scores[i] * scores[i];
            so += curvature * scores[i];
            oo += curvature;
        }
        const Sigmoid step{(oo * s - so * o) / (ss * oo - so * so), (ss * o - so * s) / (ss * oo - so * so)};
        if (!(step.slope * s + step.offset * o > 1e-10)) break;
        const auto moved = [&](double t) {
            return Sigmoid{fit.slope + t * step.slope, fit.offset + t * step.offset};
        };
        fit = moved(step_length([&](double t) {
            const auto [slope, offset] = moved(t);
            double loss = 0;
            for (size_t i = 0; i < scores.size(); ++i)
                loss +=
                    logistic_loss(slope * scores[i] + offset) + (1 - target(i)) * (slope * scores[i] + offset);
            return loss;
        }));
    }
    // Scores that point the wrong way are noise, and the prior is the honest answer.
    return fit.slope >= 0 ? fit : Sigmoid{0, std::log((positives + 1) / (negatives + 1))};
}

}  // namespace seqkern
