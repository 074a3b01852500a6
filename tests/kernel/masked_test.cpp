#include <cmath>
#include <map>

#include "support/catch.hpp"
#include "support/fixtures.hpp"

namespace seqkern {

namespace {

/// The window of `width` letters at each start, or nothing where it holds a letter outside the 20.
std::vector<std::string> windows(const std::string& sequence, size_t width) {
    std::vector<std::string> all;
    for (size_t start = 0; start + width <= sequence.size(); ++start) {
        const std::string window = sequence.substr(start, width);
        all.push_back(window.find_first_not_of(amino_acids) == std::string::npos ? window : "");
    }
    return all;
}

using Counts = std::map<std::string, double>;

/// The dot product of the counts that `count` takes from each window.
PairFunction by_features(size_t least_width, size_t most_width,
                         const std::function<void(const std::string&, Counts&)>& count) {
    return [=, known = std::map<std::string, Counts>()](const std::string& x, const std::string& y) mutable {
        for (const std::string& sequence : {x, y}) {
            for (size_t width = known.contains(sequence) ? most_width + 1 : least_width; width <= most_width;
                 ++width) {
                for (const std::string& window : windows(sequence, width)) {
                    if (!window.empty()) count(window, known[sequence]);
                }
            }
        }
        double sum = 0;
        for (const auto& [feature, in_x] : known[x])
            sum += known[y].contains(feature) ? in_x * known[y][feature] : 0;
        return sum;
    };
}

/// Counts each word made by changing `changes` letters (or fewer, unless `exactly`) from `first` on.
void count_variants(std::string word, size_t first, size_t changes, std::string_view letters, bool exactly,
                    Counts& counts) {
    if (changes == 0 || !exactly) ++counts[word];
    for (size_t at = first; changes > 0 && at < word.size(); ++at) {
        const char own = word[at];
        for (const char letter : letters) {
            word[at] = letter;
            if (letter != own) count_variants(word, at + 1, changes - 1, letters, exactly, counts);
        }
        word[at] = own;
    }
}

}  // namespace

TEST_CASE("mismatch counts the words within m substitutions") {
    for (const auto& [k, most] : {std::pair<size_t, size_t>{5, 1}, {3, 2}, {2, 2}, {4, 0}, {12, 1}, {16, 1}}) {
        const auto count = [m = most](const std::string& window, Counts& counts) {
            count_variants(window, 0, m, amino_acids, false, counts);
        };
        check_against(by_features(k, k, count),
                      "mismatch(normalize=false,k=" + std::to_string(k) + ",m=" + std::to_string(most) + ")",
                      awkward_corpus(1, 12, 22), 0);
    }
}

TEST_CASE("gapped counts windows under every mask") {
    const auto count = [](const std::string& window, Counts& counts) {
        count_variants(window, 0, 4, ".", true, counts);
    };
    check_against(by_features(8, 8, count), "gapped(normalize=false)", awkward_corpus(2, 20, 30), 0);
}

TEST_CASE("gappy counts pairs of words at each distance") {
    const size_t k = GENERATE(1, 2);
    const auto count = [k](std::string window, Counts& counts) {
        ++counts[window.replace(k, window.size() - 2 * k, window.size() - 2 * k, '.')];
    };
    check_against(by_features(2 * k, 2 * k + 150, count),
                  "gappy(normalize=false,m=150,k=" + std::to_string(k) + ")", awkward_corpus(3, 20, 40), 0);
}

TEST_CASE("wd weighs equal words by their lengths and offsets") {
    const size_t degree = GENERATE(1, 3, 20);
    const size_t shift = GENERATE(0, 4);
    const auto reference = [&](const std::string& x, const std::string& y) {
        double sum = 0;
        for (size_t k = 1; k <= degree; ++k) {
            const auto in_x = windows(x, k);
            const auto in_y = windows(y, k);
            for (size_t i = 0; i < in_x.size(); ++i) {
                for (size_t j = i - std::min(i, shift); j < in_y.size() && j <= i + shift; ++j) {
                    const size_t nearness = shift + 1 - (std::max(i, j) - std::min(i, j));
                    if (!in_x[i].empty() && in_x[i] == in_y[j])
                        sum += static_cast<double>(2 * (degree - k + 1) * nearness);
                }
            }
        }
        return sum / static_cast<double>(degree * (degree + 1) * (shift + 1));
    };
    check_against(
        reference,
        "wd(normalize=false,degree=" + std::to_string(degree) + ",shift=" + std::to_string(shift) + ")",
        awkward_corpus(4, 20, 30));
}

TEST_CASE("subsequence weighs each occurrence by its span") {
    const auto count = [](const std::string& window, Counts& counts) {
        for (const char middle : window.substr(1, window.size() - 2))
            counts[{window.front(), middle, window.back()}] += std::pow(0.6, window.size());
    };
    check_against(by_features(3, 25, count), "subsequence(decay=0.6,normalize=false)",
                  awkward_corpus(5, 30, 20));
}

TEST_CASE("mismatch sums beyond 32 bits") {
    const std::string run(36'000, 'A');
    CHECK(value_of("mismatch(normalize=false)", run, run) == 96.0 * 35'996 * 35'996);
}

}  // namespace seqkern
