#include "kernel/seqan_tables.hpp"

#include <seqan3/alignment/scoring/aminoacid_scoring_scheme.hpp>
#include <seqan3/alphabet/aminoacid/aa10li.hpp>
#include <seqan3/alphabet/aminoacid/aa10murphy.hpp>

#include <map>
#include "core/items.hpp"

namespace seqkern {
namespace {

template <class Reduced>
std::vector<std::string> groups_of() {
    std::vector<std::string> groups(Reduced::alphabet_size);
    for (const char residue : amino_acids) groups[Reduced{}.assign_char(residue).to_rank()] += residue;
    return groups;
}

}  // namespace

std::vector<std::string> murphy10_groups() { return groups_of<seqan3::aa10murphy>(); }
std::vector<std::string> li10_groups() { return groups_of<seqan3::aa10li>(); }

std::optional<SubstitutionScores> blosum_scores(const std::string& name) {
    using Matrix = seqan3::aminoacid_similarity_matrix;
    const std::map<std::string, Matrix> matrices{{"blosum30", Matrix::blosum30},
                                                 {"blosum45", Matrix::blosum45},
                                                 {"blosum62", Matrix::blosum62},
                                                 {"blosum80", Matrix::blosum80}};
    if (!matrices.contains(name)) return std::nullopt;
    const seqan3::aminoacid_scoring_scheme<int> scheme(matrices.at(name));
    const auto letter = [](size_t i) { return seqan3::aa27{}.assign_char(amino_acids[i]); };
    SubstitutionScores scores{};
    for (size_t a = 0; a < scores.size(); ++a) {
        for (size_t b = 0; b < scores.size(); ++b) scores[a][b] = scheme.score(letter(a), letter(b));
    }
    return scores;
}

}  // namespace seqkern
