#pragma once

#include "index/coded_corpus.hpp"
#include "kernel/arguments.hpp"
#include "kernel/kernel.hpp"

namespace seqkern {

/// The substring kernel over the substrings that the table in `weights` lists, each with its own weight.
KernelPtr make_motifs(Arguments& arguments, const Alphabet& alphabet, bool presence);

}  // namespace seqkern
