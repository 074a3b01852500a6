// spectrum(k): K(x,y) = sum over words s of k letters of (count of s in x) * (count of s in y).
#include "core/limits.hpp"
#include "kernel/long_matches.hpp"
#include "kernel/masked_spectra.hpp"
#include "kernel/registry.hpp"
#include "kernel/string_kernel.hpp"

namespace seqkern {

KernelPtr make_spectrum(Arguments& arguments) {
    const size_t k = arguments.integer("k", 1, limits::sequence_length);
    const Alphabet alphabet = read_alphabet(arguments);
    const bool presence = arguments.flag("presence");
    if (k <= alphabet.longest_word(std::numeric_limits<Key>::max())) {
        return make_string_kernel(MaskedSpectra{alphabet, presence, {{1, {Mask::whole(k)}}}}, k);
    }
    const auto only_k = [k](size_t length) { return length == k ? 1.0 : 0.0; };
    return make_string_kernel(LongMatches{alphabet, presence, k, only_k, 1, k}, k);
}

}  // namespace seqkern
