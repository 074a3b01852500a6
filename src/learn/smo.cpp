#include "learn/smo.hpp"

#include <algorithm>
#include <cmath>

#include "learn/smo_simd.hpp"

namespace seqkern {
namespace {

using Status = DualSolution::Status;

/// Iterations between looks at whether to shrink, and at whether the problem is bounded.
constexpr size_t round_length = 1000;

/// The state of the optimisation, with one variable for each row of the matrix. Items outside the view are
/// fixed at 0, so that rows are swept as they lie, with no gathering.
class Solver {
public:
    Solver(const GramView& gram, const DualProblem& problem)
        : gram_(gram),
          problem_(problem),
          diagonal_(gram.matrix.diagonal()),
          variable_of_(gram.matrix.size(), no_index),
          beta_(gram.size()),
          gradient_(gram.matrix.size()),
          up_(gram.matrix.size(), -infinity),
          down_(gram.matrix.size(), infinity) {
        for (Index v = 0; v < gram.size(); ++v) {
            variable_of_[gram.items[v]] = v;
            gradient_[gram.items[v]] = problem.targets[v];
            set(v, 0);
        }
        for (size_t v = 0; v < problem.start.size(); ++v) move_to(v, problem.start[v]);
    }

    /// Iterates until the optimum, or until it has used up `budget`.
    Status run(size_t& budget, bool check_bounded) {
        while (true) {
            problem_.poll();
            const bool converged = iterate(budget);
            if (check_bounded && is_unbounded()) return Status::unbounded;
            if (converged) return Status::converged;
            if (budget == 0) return check_bounded ? Status::unbounded : Status::iteration_cap;
            solve_active_part(budget);
        }
    }

    DualSolution solution(Status status) const {
        return {problem_, status, beta_, pick(gradient_, gram_.items)};
    }

private:
    void set(size_t v, double value) {
        beta_[v] = value;
        up_[gram_.items[v]] = problem_.up(v, value);
        down_[gram_.items[v]] = problem_.down(v, value);
    }

    void move_to(size_t v, double value) {
        if (value != beta_[v]) subtract_row(gram_.matrix.row(gram_.items[v]), value - beta_[v], gradient_);
        set(v, value);
    }

    /// One round of iterations. True at the optimum.
    bool iterate(size_t& budget) {
        const GramMatrix any_row = gram_.matrix.row(gram_.items.front());
        Choice first = step_and_choose(any_row, any_row, 0, gradient_, up_);
        for (size_t count = 0; count < round_length && budget > 0; ++count, --budget) {
            if (first.row == no_index) return true;
            const GramMatrix row = gram_.matrix.row(first.row);
            const Choice second = choose_partner(row, first, diagonal_, gradient_, down_);
            greatest_up_ = first.slope;
            least_down_ = second.slope;
            if (second.row == no_index || greatest_up_ - least_down_ < dual_tolerance) return true;
            const double step = optimise_pair(first.row, second.row, row(0, second.row));
            first = step_and_choose(row, gram_.matrix.row(second.row), step, gradient_, up_);
        }
        return false;
    }

    /// Raises row i's variable and lowers row j's by the best amount, which it returns.
    double optimise_pair(Index i, Index j, double similarity) {
        const size_t rising = variable_of_[i];
        const size_t falling = variable_of_[j];
        // The objective has a corner at 0, where a step stops.
        const bool corner = problem_.epsilon > 0;
        const double ceiling = corner && beta_[rising] < 0 ? 0 : problem_.upper[rising];
        const double floor = corner && beta_[falling] > 0 ? 0 : problem_.lower[falling];
        const double slope = (gradient_[i] + up_[i]) - (gradient_[j] + down_[j]);
        const double curvature = std::max(diagonal_[i] + diagonal_[j] - 2 * similarity, least_curvature);
        const double room_above = ceiling - beta_[rising];
        const double room_below = beta_[falling] - floor;
        const double step = std::min({slope / curvature, room_above, room_below});
        set(rising, step == room_above ? ceiling : beta_[rising] + step);
        set(falling, step == room_below ? floor : beta_[falling] - step);
        return step;
    }

    /// Shrinking: if few variables can still be part of a violating pair, solves for those on a copy of
    /// their part of the matrix, with the others fixed.
    void solve_active_part(size_t& budget) {
        Indices active;
        for (Index v = 0; v < beta_.size(); ++v) {
            const Index i = gram_.items[v];
            if (gradient_[i] + up_[i] >= least_down_ || gradient_[i] + down_[i] <= greatest_up_)
                active.push_back(v);
        }
        if (active.size() < 2 || !GramView::worth_copying(active.size(), gram_.matrix.size())) return;
        const Indices rows = pick(gram_.items, active);
        const GramView part{GramRows(gram_.matrix.select(rows, rows)), all_indices(rows.size())};
        const DualProblem problem{pick(gradient_, rows),
                                  pick(problem_.lower, active),
                                  pick(problem_.upper, active),
                                  {},
                                  problem_.epsilon};
        // Its targets are this solver's gradient, which has the present values in it already.
        Solver inner(part, problem);
        for (size_t v = 0; v < active.size(); ++v) inner.set(v, beta_[active[v]]);
        size_t allowed = std::min(budget, 20 * (active.size() + round_length));
        budget -= allowed;
        inner.run(allowed, false);
        budget += allowed;
        for (size_t v = 0; v < active.size(); ++v) move_to(active[v], inner.beta_[v]);
    }

    /// Any multiple of the variables is feasible too, and the best one proves that |w|^2 >= linear^2 /
    /// quadratic.
    bool is_unbounded() const {
        double linear = 0;
        double quadratic = 0;
        double squared_extent = 0;
        const Index origin = gram_.items.front();
        const GramMatrix origin_row = gram_.matrix.row(origin);
        for (size_t v = 0; v < beta_.size(); ++v) {
            const Index i = gram_.items[v];
            linear += problem_.targets[v] * beta_[v] - problem_.epsilon * std::abs(beta_[v]);
            quadratic += beta_[v] * (problem_.targets[v] - gradient_[i]);
            squared_extent =
                std::max(squared_extent, squared_distance(diagonal_[origin], diagonal_[i], origin_row(0, i)));
        }
        if (linear == 0) return false;
        const auto [least, greatest] = std::ranges::minmax(problem_.targets);
        const double greatest_slope = (greatest - least) / 2 / least_relative_margin;
        return !(linear * linear * squared_extent < greatest_slope * greatest_slope * quadratic);
    }

    const GramView& gram_;
    const DualProblem& problem_;
    const std::vector<double>& diagonal_;
    Indices variable_of_;           ///< By row of the matrix.
    std::vector<double> beta_;      ///< By variable.
    std::vector<double> gradient_;  ///< y - Kb. This and the next two are by row of the matrix.
    std::vector<double> up_;
    std::vector<double> down_;
    double greatest_up_ = 0;
    double least_down_ = 0;
};

}  // namespace

DualSolution solve_dual(const GramView& gram, const DualProblem& problem) {
    Solver solver(gram, problem);
    size_t budget = std::max<size_t>(10'000'000, 100 * gram.size());
    const bool hard = std::ranges::count(problem.upper, infinity) > 0;
    return solver.solution(solver.run(budget, hard));
}

}  // namespace seqkern
