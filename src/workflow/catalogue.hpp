// What there is to choose from, for help texts.
#pragma once

#include <string>

namespace seqkern {

/// A line for each kernel: its name, its arguments with their defaults, and what it measures.
std::string kernel_catalogue();

/// A line for each learner: its name, what it is, and its options.
std::string learner_catalogue();

}  // namespace seqkern
