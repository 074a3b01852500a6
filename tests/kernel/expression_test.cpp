#include "kernel/expression.hpp"
#include "seqkern/error.hpp"
#include "support/catch.hpp"

namespace seqkern {

TEST_CASE("spellings of one kernel have one canonical text, which parses to itself") {
    CHECK(parse_expression(" Spectrum ( k = 3.0, normalize=true ) ").text == "spectrum(k=3)");
    CHECK(parse_expression("spectrum * 2 * .25").text == "0.5*spectrum(k=3)");
    const std::string text =
        parse_expression("(spectrum(alphabet=[il,de]) + substring(weights=[1,0,2]))*spectrum").text;
    CHECK(parse_expression(text).text == text);
}

TEST_CASE("only normalised kernels are held as floats") {
    CHECK(parse_expression("spectrum + 2*substring").dtype == Dtype::f32);
    CHECK(parse_expression("spectrum + substring(normalize=false)").dtype == Dtype::f64);
}

TEST_CASE("a wrong expression is a wrong call") {
    const std::string text = GENERATE(
        "", "spectra", "spectrum(", "spectrum(k=0)", "spectrum(k=2.5)", "spectrum(n=3)", "spectrum(k=3,k=4)",
        "-1*spectrum", "spectrum - substring", "2", "spectrum +", "substring(decay=0)",
        "substring(min=4,max=3)", "substring(weights=[1,-1])", "spectrum(alphabet=[AC,CD])");
    INFO(text);
    CHECK_THROWS_AS(parse_expression(text), UsageError);
}

TEST_CASE("an expression nested too deep is refused") {
    CHECK_THROWS_AS(parse_expression(std::string(100'000, '(') + "spectrum"), UsageError);
}

}  // namespace seqkern
