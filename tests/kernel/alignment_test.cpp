#include <cmath>

#include "kernel/seqan_tables.hpp"
#include "support/catch.hpp"
#include "support/fixtures.hpp"

namespace seqkern {

namespace {

/// The recurrence as it was published, in extended precision, whose range needs no rescaling for these lengths.
PairFunction by_recurrence(double beta, double open = 11, double extend = 1) {
    return [=, scores = blosum_scores("blosum62").value_or(SubstitutionScores{})](const std::string& x,
                                                                                  const std::string& y) {
        struct Cell {
            long double m = 0;
            long double x = 0;
            long double y = 0;
        };
        const long double o = std::exp(-beta * open);
        const long double e = std::exp(-beta * extend);
        std::vector<Cell> above(y.size() + 1);
        std::vector<Cell> row = above;
        long double sum = 0;
        for (const char residue : x) {
            const size_t a = amino_acids.find(residue);
            for (size_t j = 1; j <= y.size(); ++j) {
                const size_t b = amino_acids.find(y[j - 1]);
                const double score = std::max(a, b) == std::string::npos ? -1 : scores[a][b];
                row[j] = {std::exp(beta * score) * (1 + above[j - 1].m + above[j - 1].x + above[j - 1].y),
                          o * above[j].m + e * above[j].x,
                          o * (row[j - 1].m + row[j - 1].x) + e * row[j - 1].y};
                sum += row[j].m;
            }
            above.swap(row);
        }
        return static_cast<double>(std::log1p(sum) / beta);
    };
}

void check_alignments(const Corpus& corpus) {
    check_against(by_recurrence(0.3), "la(normalize=false)", corpus, 1e-5);
    check_against(by_recurrence(0.5), "la(beta=0.5,normalize=false)", corpus, 1e-5);
}

}  // namespace

TEST_CASE("la equals its recurrence") {
    const Corpus corpus = awkward_corpus(1, 40, 70);
    check_alignments(corpus);
    check_against(by_recurrence(0.1, 11, 130), "la(beta=0.1,extend=130,normalize=false)", corpus, 1e-5);
    check_against(by_recurrence(5), "la(beta=5,normalize=false)", corpus, 1e-5);
    check_against(by_recurrence(0.3, 0, 0), "la(open=0,extend=0,normalize=false)", corpus, 1e-5);
    check_against(by_recurrence(0.5, 300, 20), "la(beta=0.5,open=300,extend=20,normalize=false)", corpus, 1e-5);
}

TEST_CASE("la has the same bits in every tile") {
    check_against(by_recurrence(0.3), "la(normalize=false)", awkward_corpus(2, 300, 30), 1e-5);
}

TEST_CASE("la finds a later, better alignment after a strong one") {
    std::mt19937 random(1);
    const std::string first = random_protein(random, 400);
    const std::string second = random_protein(random, 600);
    check_alignments(
        {first + second, second + first, first + std::string(100, 'W') + second, std::string(300, 'W')});
}

TEST_CASE("la is right in a family of near-identical proteins") {
    std::mt19937 random(2);
    Corpus family(18, random_protein(random, 150));
    for (std::string& member : family)
        member.replace(random() % 140, random() % 5, random_protein(random, random() % 5));
    check_alignments(family);
}

TEST_CASE("la finds a match at the very end of a 36,000-residue protein") {
    std::mt19937 random(3);
    const std::string giant = random_protein(random, 36'000);
    const std::string end = giant.substr(35'800);
    // The giant's value with itself takes seconds, so this runs on one target.
    CHECK(value_of("la(normalize=false)", giant, end) == Approx(by_recurrence(0.3)(giant, end)).epsilon(1e-5));
}

}  // namespace seqkern
