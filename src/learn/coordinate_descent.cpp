#include "learn/coordinate_descent.hpp"

#include <algorithm>
#include <cmath>
#include <random>

namespace seqkern {

namespace {

/// In visits to each item.
constexpr size_t most_epochs = 10'000;

class Descent {
public:
    Descent(const FeatureView& features, const DualProblem& problem)
        : rows_(features.rows),
          items_(features.items),
          problem_(problem),
          beta_(items_.size()),
          weights_(rows_.columns) {
        const auto size = static_cast<double>(items_.size());
        std::vector<double> mean(rows_.columns);
        for (const Index item : items_) rows_.add_to(item, 1 / size, mean);
        mean_square_ = std::inner_product(mean.begin(), mean.end(), mean.begin(), 0.0);
        double reach = 0;
        for (size_t v = 0; v < items_.size(); ++v) {
            with_mean_.push_back(rows_.dot(items_[v], mean));
            curvatures_.push_back(
                std::max(0.0, rows_.squared_length(items_[v]) - 2 * with_mean_[v] + mean_square_));
            reach += problem.upper[v] - problem.lower[v];
        }
        // As stiff as one more feature, or if the variables are tightly bounded, enough for them to move the
        // bias.
        stiffness_ =
            std::max(std::accumulate(curvatures_.begin(), curvatures_.end(), 0.0) / size / 4, 10 / reach);
    }

    DualSolution solve() {
        std::mt19937_64 random(1);  // NOLINT(cert-msc51-cpp): the order is part of the algorithm
        Indices active = all_indices(items_.size());
        double slack = infinity;
        double goal = 0.1;
        for (size_t visits = 0; visits < most_epochs * items_.size(); visits += active.size() + 100) {
            problem_.poll();
            const bool whole = active.size() == items_.size();
            for (size_t k = active.size(); k > 1; --k) std::swap(active[k - 1], active[random() % k]);
            slack = sweep(active, slack);
            multiplier_ += stiffness_ * sum_;
            slack = std::max(slack, 4 * std::abs(sum_) * (stiffness_ + mean_square_));
            if (whole && slack <= dual_tolerance / 2) return solution(DualSolution::Status::converged);
            // The items set aside come back whenever the rest have made good progress.
            if (slack <= goal) {
                goal = std::max(slack / 10, dual_tolerance / 4);
                active = all_indices(items_.size());
            }
        }
        return solution(DualSolution::Status::iteration_cap);
    }

private:
    /// Returns the greatest violation that it met. It drops the variables that are more than `slack` from
    /// moving.
    double sweep(Indices& active, double slack) {
        double greatest = 0;
        size_t kept = 0;
        for (size_t k = 0; k < active.size(); ++k) {
            if (k + 2 < active.size()) {
                const auto ahead = rows_.row(items_[active[k + 2]]);
                for (size_t at = 0; at < ahead.size(); at += 8) __builtin_prefetch(&ahead[at]);
            }
            const Index v = active[k];
            const double fitted = rows_.dot(items_[v], weights_) - weights_with_mean_ +
                                  sum_ * (mean_square_ - with_mean_[v] + stiffness_) + multiplier_;
            const double gradient = problem_.targets[v] - fitted;
            const double violation =
                std::max(gradient + problem_.up(v, beta_[v]), -gradient - problem_.down(v, beta_[v]));
            if (violation >= -slack) active[kept++] = v;
            if (violation <= 0) continue;
            greatest = std::max(greatest, violation);

            const double curvature = curvatures_[v] + stiffness_;
            const double free = beta_[v] + gradient / curvature;
            const double shrunk =
                std::copysign(std::max(std::abs(free) - problem_.epsilon / curvature, 0.0), free);
            const double next = std::clamp(shrunk, problem_.lower[v], problem_.upper[v]);
            const double step = next - std::exchange(beta_[v], next);
            rows_.add_to(items_[v], step, weights_);
            weights_with_mean_ += step * with_mean_[v];
            sum_ += step;
        }
        active.resize(kept);
        return greatest;
    }

    DualSolution solution(DualSolution::Status status) const {
        std::vector<double> gradient = problem_.targets;
        for (size_t v = 0; v < items_.size(); ++v) gradient[v] -= rows_.dot(items_[v], weights_);
        return {problem_, status, beta_, gradient};
    }

    const SparseRows& rows_;
    const Indices& items_;
    const DualProblem& problem_;
    std::vector<double> beta_;
    std::vector<double> weights_;     ///< The sum of b_i x_i.
    std::vector<double> with_mean_;   ///< x_i . mean.
    std::vector<double> curvatures_;  ///< |x_i - mean|^2.
    double mean_square_ = 0;
    double weights_with_mean_ = 0;
    double sum_ = 0;
    double stiffness_ = 0;
    double multiplier_ = 0;
};

}  // namespace

DualSolution solve_dual(const FeatureView& features, const DualProblem& problem) {
    return Descent(features, problem).solve();
}

}  // namespace seqkern
