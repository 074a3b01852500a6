// The table of kernels. Parsing, argument checks, help, cache keys and model files all follow from it.
#pragma once

#include <array>
#include <string_view>

#include "kernel/arguments.hpp"
#include "kernel/kernel.hpp"

namespace seqkern {

using KernelFactory = KernelPtr(Arguments&);

KernelFactory make_spectrum, make_substring;

struct KernelEntry {
    std::string_view name;
    /// The arguments that it takes beside `normalize`, with their defaults where they have any.
    std::string_view arguments;
    std::string_view summary;
    KernelFactory* make;
};

inline constexpr std::array kernel_table{
    KernelEntry{"spectrum", "k=3,alphabet,presence", "shared words of k letters", make_spectrum},
    KernelEntry{"substring", "min=1,max,decay=0.5,weights,alphabet,presence",
                "shared substrings of every length", make_substring},
};

}  // namespace seqkern
