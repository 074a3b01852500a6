// la: the logarithm of a sum over all local alignments. alignment_simd.hpp has the recurrence.

#include <cmath>
#include <numbers>

#include <fmt/core.h>

#include "core/text.hpp"
#include "kernel/alignment_simd.hpp"
#include "kernel/registry.hpp"
#include "kernel/seqan_tables.hpp"

namespace seqkern {

namespace {

/// The greatest size of any score.
double greatest_score(const AlignmentScoring& scoring) {
    double greatest = 0;
    for (const auto& row : scoring.scores) {
        for (const double score : row) greatest = std::max(greatest, std::abs(score));
    }
    return greatest;
}

class LocalAlignment final : public Kernel {
public:
    explicit LocalAlignment(const AlignmentScoring& scoring) : scoring_(scoring) {}

    PreparedPtr prepare(const Items& rows, const Items& columns, const Context&) const override {
        return prepare_pairs(alignment_method(scoring_), rows.sequences, columns.sequences);
    }
    bool has_features(const Items& items, size_t i) const override { return !items.sequences[i].empty(); }
    KernelTraits traits() const override {
        KernelTraits traits = pair_traits;
        traits.mercer = false;
        return traits;
    }

private:
    AlignmentScoring scoring_;
};

/// NCBI's format: a row of letters, and then for each a row that starts with it.
SubstitutionScores read_matrix_table(Arguments& arguments) {
    const std::vector<Value> rows = arguments.table("matrix");
    const auto score = [&](char a, char b) {
        const auto is_letter_of = [](char letter, const Value& cell) {
            return to_lower(cell.word) == std::string(1, to_lower(letter));
        };
        const std::vector<Value>& header = rows[0].list;
        const auto column =
            std::ranges::find_if(header, [&](const Value& cell) { return is_letter_of(b, cell); });
        const auto row = std::find_if(rows.begin() + 1, rows.end(), [&](const Value& line) {
            return !line.list.empty() && is_letter_of(a, line.list[0]);
        });
        if (column == header.end() || row == rows.end() ||
            row->list.size() != header.size() + static_cast<size_t>(!header[0].word.empty())) {
            arguments.refuse(
                "matrix",
                fmt::format("there is no score for {} with {}; give a full matrix in NCBI's format", a, b));
        }
        return arguments.checked("matrix", *(row->list.end() - (header.end() - column)),
                                 Range::between(-Range::any));
    };
    SubstitutionScores scores{};
    Value canonical{.list = std::vector<Value>(1)};
    for (size_t a = 0; a < amino_acids.size(); ++a) {
        const Value letter{.word = std::string(1, amino_acids[a])};
        canonical.list[0].list.push_back(letter);
        canonical.list.push_back({.list = {letter}});
        for (size_t b = 0; b < amino_acids.size(); ++b) {
            scores[a][b] = score(amino_acids[a], amino_acids[b]);
            if (b < a && scores[a][b] != scores[b][a])
                arguments.refuse(
                    "matrix", fmt::format("it is not symmetric at {} and {}", amino_acids[a], amino_acids[b]));
            canonical.list.back().list.push_back({.word = number_text(scores[a][b])});
        }
    }
    arguments.record("matrix", canonical.text());
    return scores;
}

SubstitutionScores read_matrix(Arguments& arguments) {
    const Value& given = arguments.value("matrix");
    const std::string name = to_lower(given.word);
    if (const auto scores = blosum_scores(name)) {
        arguments.record("matrix", name);
        return *scores;
    }
    if (!given.quoted && given.list.empty() && name.find_first_of("./") == std::string::npos) {
        arguments.refuse("matrix", "give blosum30, blosum45, blosum62, blosum80, or a file's name in quotes");
    }
    return read_matrix_table(arguments);
}

}  // namespace

int AlignmentScoring::growth() const {
    return static_cast<int>(
        std::min(1e6, alignment_block * (beta * greatest_score(*this) * std::numbers::log2e + 4)));
}

/// A value is lost once it falls below the range while the greatest near it is at the top. It cannot matter as
/// long as the greatest can open gaps to anywhere that the lost one leads, and still be 2^24 times as large.
bool AlignmentScoring::fits_exponent(int bits) const {
    const double lead =
        beta * std::numbers::log2e * (alignment_block * (greatest_score(*this) + extend) + 2 * open);
    return lead + 24 + growth() + 12 <= 2 * bits;
}

KernelPtr make_local_alignment(Arguments& arguments) {
    AlignmentScoring scoring{arguments.number("beta", Range::above(0)),
                             arguments.number("open", Range::between(0)),
                             arguments.number("extend", Range::between(0))};
    const SubstitutionScores scores = read_matrix(arguments);
    for (size_t a = 0; a < AlignmentScoring::letters; ++a) {
        for (size_t b = 0; b < AlignmentScoring::letters; ++b)
            scoring.scores[a][b] = a == 0 || b == 0 ? -1 : scores[a - 1][b - 1];
    }
    if (!scoring.fits_exponent(std::numeric_limits<double>::max_exponent)) {
        arguments.refuse("beta",
                         "beta times the scores and the gap costs is past the limit that doubles can hold; "
                         "lower one of them");
    }
    return std::make_shared<LocalAlignment>(scoring);
}

}  // namespace seqkern
