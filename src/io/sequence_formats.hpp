// Where the headers and the residues are, in each format of sequence file.
#pragma once

#include "core/reporter.hpp"
#include "io/input.hpp"
#include "io/record_stream.hpp"

namespace seqkern {

/// Whether a line of a FASTA file or a peptide list is a comment.
constexpr bool is_comment(std::string_view line) {
    return line.starts_with(';') || line.starts_with('#') || line.starts_with('!');
}

void read_fasta(Input& input, RecordStream& records, Reporter& reporter);

/// One sequence a line, with no headers.
void read_peptide_list(Input& input, RecordStream& records);

/// UniProt's text format or GenPept. The header is the accession, then the description.
void read_flat_file(Input& input, RecordStream& records);

}  // namespace seqkern
