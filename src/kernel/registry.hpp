// The table of kernels. Parsing, argument checks, help, cache keys and model files all follow from it.
#pragma once

#include <array>
#include <string_view>

#include "kernel/arguments.hpp"
#include "kernel/kernel.hpp"

namespace seqkern {

using KernelFactory = KernelPtr(Arguments&);

KernelFactory make_spectrum, make_substring, make_mismatch, make_gapped, make_gappy, make_weighted_degree,
    make_subsequence, make_local_alignment, make_linear, make_cosine, make_poly, make_sigmoid, make_rbf,
    make_ard, make_gaussian, make_matern, make_precomputed;

struct KernelEntry {
    std::string_view name;
    /// The arguments that it takes beside `normalize`, with their defaults where they have any.
    std::string_view arguments;
    std::string_view summary;
    KernelFactory* make;
    /// Whether a first argument may be a kernel, which then stands in for the dot product.
    bool takes_kernel = false;
};

inline constexpr std::array kernel_table{
    KernelEntry{"spectrum", "k=3,alphabet,presence", "shared words of k letters", make_spectrum},
    KernelEntry{"substring", "min=1,max,decay=0.5,weights,alphabet,presence",
                "shared substrings of every length", make_substring},
    KernelEntry{"mismatch", "k=5,m=1,alphabet", "words of k letters, with up to m substitutions",
                make_mismatch},
    KernelEntry{"gapped", "g=8,m=4,alphabet", "windows of g letters, with m ignored", make_gapped},
    KernelEntry{"gappy", "k=1,m=3,alphabet", "pairs of words with up to m letters between", make_gappy},
    KernelEntry{"wd", "degree=3,shift=0,alphabet", "shared words at or near the same position",
                make_weighted_degree},
    KernelEntry{"subsequence", "k=3,decay=0.5", "shared subsequences of k letters", make_subsequence},
    KernelEntry{"la", "beta=0.3,open=11,extend=1,matrix=blosum62", "all local alignments",
                make_local_alignment},
    KernelEntry{"linear", "", "the dot product of vectors", make_linear},
    KernelEntry{"cosine", "", "the cosine of vectors or documents", make_cosine},
    KernelEntry{"poly", "degree=2,gamma=1,coef0=1", "a polynomial of the dot product", make_poly, true},
    KernelEntry{"sigmoid", "gamma=1,coef0=0", "tanh of the dot product; not Mercer", make_sigmoid},
    KernelEntry{"rbf", "sigma=1,gamma", "a Gaussian of the distance", make_rbf, true},
    KernelEntry{"ard", "sigma", "a Gaussian with a width for each column", make_ard},
    KernelEntry{"gaussian", "covariance", "a Gaussian with a full covariance", make_gaussian},
    KernelEntry{"matern", "nu=1.5,length=1", "a Matern function of the distance", make_matern, true},
    KernelEntry{"precomputed", "", "the input is the matrix", make_precomputed},
};

}  // namespace seqkern
