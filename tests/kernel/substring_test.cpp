#include <cmath>
#include <map>

#include "support/catch.hpp"
#include "support/fixtures.hpp"

namespace seqkern {

namespace {

using Weight = std::function<double(const std::string&)>;

std::map<std::string, double> count_substrings(const std::string& sequence, size_t longest) {
    std::map<std::string, double> counts;
    for (size_t start = 0; start < sequence.size(); ++start) {
        const size_t end = std::min(sequence.find_first_not_of(amino_acids, start), sequence.size());
        for (size_t length = 1; length <= std::min(longest, end - start); ++length)
            ++counts[sequence.substr(start, length)];
    }
    return counts;
}

/// The definition: the sum over substrings of their weight times their two counts.
PairFunction by_definition(const Weight& weight, size_t longest = 1000, bool presence = false) {
    return [=](const std::string& x, const std::string& y) {
        const auto in_y = count_substrings(y, longest);
        double sum = 0;
        for (const auto& [word, count] : count_substrings(x, longest)) {
            if (in_y.contains(word)) sum += weight(word) * (presence ? 1 : count * in_y.at(word));
        }
        return sum;
    };
}

Weight only_length(size_t k) {
    return [k](const std::string& word) { return word.size() == k ? 1 : 0; };
}

Weight decaying(double decay, size_t min = 1) {
    return [=](const std::string& word) { return word.size() < min ? 0 : std::pow(decay, word.size()); };
}

}  // namespace

TEST_CASE("spectrum equals its definition for short and long words") {
    const size_t k = GENERATE(1, 2, 3, 6, 14, 15, 20);
    const Corpus corpus = awkward_corpus(static_cast<unsigned>(k), 25, 40);
    const std::string start = "spectrum(normalize=false,k=" + std::to_string(k);
    check_against(by_definition(only_length(k), k), start + ")", corpus, 0);
    check_against(by_definition(only_length(k), k, true), start + ",presence=true)", corpus, 0);
}

TEST_CASE("spectrum equals its definition where words are frequent enough for bit rows and dense rows") {
    const size_t k = GENERATE(1, 2, 3);
    check_against(by_definition(only_length(k), k), "spectrum(normalize=false,k=" + std::to_string(k) + ")",
                  awkward_corpus(7, 700, 90), 0);
    check_against(by_definition(only_length(k), k), "spectrum(normalize=false,k=" + std::to_string(k) + ")",
                  awkward_corpus(8, 40, 700), 0);
}

TEST_CASE("substring equals its definition") {
    const Corpus corpus = awkward_corpus(GENERATE(1U, 2U), 25, 30);
    check_against(by_definition(decaying(1)), "substring(decay=1,normalize=false)", corpus, 0);
    check_against(by_definition(decaying(0.7)), "substring(decay=0.7,normalize=false)", corpus);
    check_against(by_definition(decaying(0.5, 5), 9), "substring(min=5,max=9,normalize=false)", corpus);
    check_against(by_definition(decaying(0.9), 1000, true),
                  "substring(decay=0.9,presence=true,normalize=false)", corpus);
}

TEST_CASE("substring takes weights by length and by listed substring") {
    const Corpus corpus = awkward_corpus(3, 25, 30);
    const std::vector<double> by_length{0, 2, 0, 0.25, 0, 7};
    check_against(by_definition([&](const std::string& word) { return by_length[word.size() - 1]; }, 6),
                  "substring(weights=[0,2,0,0.25,0,7],normalize=false)", corpus);
    std::map<std::string, double> listed{{"A", 0.5}, {"ACD", 3}, {"AAAAA", 1.5}};
    check_against(by_definition([&](const std::string& word) { return listed[word]; }, 5),
                  "substring(weights=[[A,0.5],[acd,3],[AAAAA,1.5]],normalize=false)", corpus);
}

TEST_CASE("a reduced alphabet reads each group as one letter") {
    const auto merged = [](std::string sequence) {
        std::ranges::replace(sequence, 'C', 'A');
        std::ranges::replace(sequence, 'L', 'I');
        return sequence;
    };
    const auto reference = [&](const std::string& x, const std::string& y) {
        return by_definition(decaying(0.5))(merged(x), merged(y));
    };
    check_against(reference, "substring(alphabet=[AC,IL],normalize=false)", awkward_corpus(4, 20, 25));
    CHECK(value_of("spectrum(alphabet=murphy10)", "LVIMKR", "IIIIRK") == 1);
    CHECK(value_of("spectrum(alphabet=li10)", "FYWIV", "WWWVI") == 1);
}

}  // namespace seqkern
