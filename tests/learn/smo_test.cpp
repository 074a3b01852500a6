#include <cmath>

#include "learn/smo.hpp"
#include "support/catch.hpp"
#include "support/fixtures.hpp"

namespace seqkern {

namespace {

/// The greatest gain in slope from raising one variable and lowering another, from the matrix itself.
double kkt_violation(const GramView& gram, const DualProblem& problem, const DualSolution& solution) {
    double rising = -infinity;
    double falling = infinity;
    for (size_t i = 0; i < gram.size(); ++i) {
        double gradient = problem.targets[i];
        for (size_t j = 0; j < gram.size(); ++j)
            gradient -= solution.coefficients[j] * gram.matrix.row(gram.items[i])(0, gram.items[j]);
        const double b = solution.coefficients[i];
        if (b < problem.lower[i] || b > problem.upper[i]) return infinity;
        if (b < problem.upper[i]) rising = std::max(rising, gradient + (b < 0 ? 1 : -1) * problem.epsilon);
        if (b > problem.lower[i]) falling = std::min(falling, gradient + (b > 0 ? -1 : 1) * problem.epsilon);
    }
    return rising - falling;
}

}  // namespace

TEST_CASE("SMO meets the optimality conditions on a view, at sizes around the vector width") {
    const size_t size = GENERATE(7, 8, 9, 17, 600);
    const double epsilon = GENERATE(0.0, 0.1);
    const std::string kernel = GENERATE("spectrum(k=1)", "spectrum(k=2,normalize=false)");
    std::mt19937 random(1);
    Corpus corpus;
    Indices members;
    DualProblem problem;
    problem.epsilon = epsilon;
    for (Index i = 0; i < size; ++i) {
        corpus.push_back(random_protein(random, 30));
        if (i % 5 == 4) continue;
        members.push_back(i);
        problem.targets.push_back(i % 3 == 0 ? 1 : -1);
        problem.lower.push_back(epsilon == 0 && i % 3 == 0 ? 0 : -5);
        problem.upper.push_back(epsilon == 0 && i % 3 != 0 ? 0 : 5);
    }
    const GramView gram{GramRows(square_matrix(kernel, items_of(corpus))), members};
    on_every_simd_target([&] {
        const DualSolution solution = solve_dual(gram, problem);
        CHECK(solution.status == DualSolution::Status::converged);
        CHECK(kkt_violation(gram, problem, solution) < 1.001 * dual_tolerance);
        CHECK(std::abs(std::accumulate(solution.coefficients.begin(), solution.coefficients.end(), 0.0)) <
              1e-9);
    });
}

TEST_CASE("a hard margin between two copies of one sequence is unbounded") {
    const GramView gram{GramRows(square_matrix("spectrum", items_of({"ACDEF", "ACDEF", "KLMNP"}))),
                        all_indices(3)};
    const DualProblem problem{{1, -1, 1}, {0, -infinity, 0}, {infinity, 0, infinity}};
    CHECK(solve_dual(gram, problem).status == DualSolution::Status::unbounded);
}

}  // namespace seqkern
