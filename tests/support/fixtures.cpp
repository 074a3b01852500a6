#include "support/fixtures.hpp"

#include <cmath>

#include <hwy/targets.h>

#include "gram/gram.hpp"
#include "kernel/expression.hpp"
#include "support/catch.hpp"

namespace seqkern {

Items items_of(Corpus sequences) {
    Items items;
    for (size_t i = 0; i < sequences.size(); ++i) items.ids.push_back(std::to_string(i + 1));
    items.sequences = std::move(sequences);
    return items;
}

std::string random_protein(std::mt19937& random, size_t length, std::string_view letters) {
    std::string sequence(length, ' ');
    for (char& residue : sequence) residue = letters[random() % letters.size()];
    return sequence;
}

Corpus awkward_corpus(unsigned seed, size_t count, size_t longest) {
    std::mt19937 random(seed);
    Corpus corpus{"", "A", "XX", std::string(longest, 'A'), random_protein(random, longest)};
    while (corpus.size() < count) {
        const size_t length = 1 + random() % longest;
        std::string sequence = corpus[3 + random() % (corpus.size() - 3)];
        switch (random() % 6) {
            case 0:
                sequence = random_protein(random, length, "ACD");
                break;
            case 1:
                sequence = random_protein(random, length, "AACCDDEEIILLX*");
                break;
            case 2:
                sequence = random_protein(random, length);
                break;
            case 3:
                sequence[random() % sequence.size()] = amino_acids[random() % amino_acids.size()];
                break;
            case 4:
                sequence = sequence.substr(0, length / 2 + 1) + sequence.substr(0, length / 2);
                break;
            default:
                break;
        }
        corpus.push_back(sequence);
    }
    return corpus;
}

void on_every_simd_target(const std::function<void()>& test) {
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        INFO(hwy::TargetName(target));
        hwy::SetSupportedTargetsForTest(target);
        test();
    }
    hwy::SetSupportedTargetsForTest(0);
}

GramMatrix square_matrix(const std::string& expression, const Items& items) {
    Reporter silent;
    return gram_matrix(parse_expression(expression), items, {silent});
}

GramMatrix cross_matrix(const std::string& expression, const Items& rows, const Items& columns) {
    Reporter silent;
    return cross_rows(parse_expression(expression), rows, columns, {silent}).band(0, rows.size());
}

double value_of(const std::string& expression, const std::string& x, const std::string& y) {
    return cross_matrix(expression, items_of({x}), items_of({y}))(0, 0);
}

void check_against(const PairFunction& reference, const std::string& expression, const Corpus& corpus,
                   double tolerance) {
    INFO(expression);
    const Items items = items_of(corpus);
    Indices some;
    std::vector<double> expected;
    const size_t step = corpus.size() > 100 ? 29 : 1;
    for (size_t i = 0; i < corpus.size(); i += step) {
        some.push_back(static_cast<Index>(i));
        for (const std::string& other : corpus) expected.push_back(reference(corpus[i], other));
    }
    on_every_simd_target([&] {
        const GramMatrix square = square_matrix(expression, items);
        const GramMatrix cross = cross_matrix(expression, items.select(some), items);
        size_t wrong = 0;
        size_t unequal = 0;
        for (size_t i = 0; i < some.size(); ++i) {
            for (size_t j = 0; j < corpus.size(); ++j) {
                const double wanted = expected[i * corpus.size() + j];
                wrong += static_cast<size_t>(!(std::abs(cross(i, j) - wanted) <= tolerance * std::abs(wanted)));
                unequal += static_cast<size_t>(cross(i, j) != square(some[i], j));
            }
        }
        CHECK(wrong == 0);
        CHECK(unequal == 0);
    });
}

}  // namespace seqkern
