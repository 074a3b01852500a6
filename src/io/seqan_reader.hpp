#pragma once

#include <functional>
#include <string>

namespace seqkern {

/// Has SeqAn3 read FASTA text that the line filter has made regular, and passes on each record's header and
/// its residues in upper case. Every record in `fasta` ends with a `*`, so none is empty; it is not passed on.
///
/// SeqAn3's reader is slow to compile and beyond clang-tidy, so its source file does nothing else.
void read_regular_fasta(std::string fasta,
                        const std::function<void(std::string& header, std::string& residues)>& take);

}  // namespace seqkern
