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

TEST_CASE("the masked kernels have their worked values") {
    check_proteins("mismatch(normalize=false)", 10044, 82, 14056);
    check_proteins("gapped(normalize=false)", 7074, 29, 9972);
    check_proteins("gappy(normalize=false)", 606, 260, 988);
    check_proteins("wd(normalize=false)", 107.333333, 4, 148.333333);
    check_proteins("wd(shift=8,normalize=false)", 137.444444, 30.851852, 185);
    check_proteins("subsequence(normalize=false)", 4.802580, 1.071133, 7.067310);
    CHECK(value_of("mismatch(k=3,normalize=false)", "ACD", "AEE") == 2);
    CHECK(value_of("gapped(g=3,m=1,normalize=false)", "ACDEF", "ACDQF") == 5);
    CHECK(value_of("gappy(normalize=false)", "ACXEF", "ACDEF") == 2);
    CHECK(value_of("wd(normalize=false)", "ACDEF", "ACDQF") == Approx(17.0 / 6));
}

TEST_CASE("la has its worked values") {
    const std::string sharp = "la(beta=0.5,normalize=false)";
    check_proteins("la(normalize=false)", 556.134878, 88.297631, 775.234837);
    check_proteins(sharp, 554.517111, 34.092079, 774.129162);
    CHECK(value_of(sharp, "WAW", "WW") == Approx(14.392028));
    CHECK(value_of(sharp, "WXW", "WW") == Approx(14.656217));
    CHECK(value_of(sharp, std::string(200, 'W'), std::string(200, 'W')) == Approx(2200.0644));
    CHECK(value_of(sharp, protein_x + protein_y, protein_y + protein_x) == Approx(774.139370));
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
