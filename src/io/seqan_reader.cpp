#include "io/seqan_reader.hpp"

#include <algorithm>
#include <seqan3/alphabet/aminoacid/aa27.hpp>
#include <seqan3/io/sequence_file/input.hpp>
#include <sstream>

namespace seqkern {

void read_regular_fasta(std::string fasta, const std::function<void(std::string&, std::string&)>& take) {
    // The default traits read aa27, which keeps X, B, Z, J, U, O and * apart from the 20 amino acids.
    using Reader = seqan3::sequence_file_input<seqan3::sequence_file_input_default_traits_aa,
                                               seqan3::fields<seqan3::field::id, seqan3::field::seq>,
                                               seqan3::type_list<seqan3::format_fasta>>;
    std::istringstream stream(std::move(fasta));
    for (auto& record : Reader(stream, seqan3::format_fasta{})) {
        const auto& sequence = record.sequence();
        std::string residues(sequence.size() - 1, '\0');
        std::transform(sequence.begin(), sequence.end() - 1, residues.begin(), seqan3::to_char);
        take(record.id(), residues);
    }
}

}  // namespace seqkern
