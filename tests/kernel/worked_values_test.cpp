// Values that were worked out from the kernels' definitions, apart from this code.

#include "support/catch.hpp"
#include "support/fixtures.hpp"
#include "support/proteins.hpp"

namespace seqkern {

namespace {

void check_proteins(const std::string& expression, double xx, double xy, double yy, double tolerance = 1e-6) {
    INFO(expression);
    const GramMatrix matrix = square_matrix(expression, items_of({protein_x, protein_y}));
    CHECK(matrix(0, 0) == Approx(xx).epsilon(tolerance));
    CHECK(matrix(0, 1) == Approx(xy).epsilon(tolerance));
    CHECK(matrix(1, 1) == Approx(yy).epsilon(tolerance));
}

}  // namespace

TEST_CASE("spectrum and substring have their worked values") {
    check_proteins("spectrum(normalize=false)", 108, 3, 157);
    check_proteins("spectrum(k=1,normalize=false)", 822, 1059, 1595);
    check_proteins("substring(normalize=false)", 476.25, 545.875, 897.25);
    check_proteins("substring(decay=1,normalize=false)", 6650, 1126, 12731);
    CHECK(value_of("substring(decay=1,normalize=false)", "ACDEF", "ACDEF") == 15);
    CHECK(value_of("substring(normalize=false)", "ACDEF", "ACDEF") == 4.03125);
    CHECK(value_of("substring(decay=1,normalize=false)", "AAAA", "AAAA") == 30);
    CHECK(value_of("spectrum(normalize=false)", "ACDXACD", "ACD") == 2);
}

TEST_CASE("each term of an expression is normalised, and not the total") {
    const double words = 3 / std::sqrt(108.0 * 157);
    const double letters = 1059 / std::sqrt(822.0 * 1595);
    check_proteins("spectrum", 1, words, 1);
    check_proteins("2*spectrum + 0.5*spectrum(k=1)", 2.5, 2 * words + 0.5 * letters, 2.5);
    check_proteins("(spectrum + spectrum(k=1)) * spectrum", 2, (words + letters) * words, 2);
}

TEST_CASE("a sequence with no feature has 0 everywhere") {
    CHECK(value_of("spectrum", "AC", "AC") == 0);
    CHECK(value_of("substring", "", "ACD") == 0);
}

TEST_CASE("long runs of one letter overflow nothing") {
    const std::string run(100'000, 'A');
    CHECK(value_of("spectrum(normalize=false)", run, run) == 99'998.0 * 99'998);
    CHECK(value_of("substring(decay=1,normalize=false)", run, run) == 100'000.0 * 100'001 * 200'001 / 6);
}

}  // namespace seqkern
