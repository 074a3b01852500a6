// The kernels that are sums of spectra over masked windows.

#include <cmath>

#include <fmt/core.h>

#include "core/limits.hpp"
#include "kernel/masked_spectra.hpp"
#include "kernel/registry.hpp"
#include "kernel/string_kernel.hpp"

namespace seqkern {

namespace {

double binomial(size_t n, size_t k) {
    double ways = k > n ? 0 : 1;
    for (size_t i = 0; i < k && i < n; ++i)
        ways = ways * static_cast<double>(n - i) / static_cast<double>(i + 1);
    return ways;
}

void limit_masks(const Arguments& arguments, double masks) {
    if (masks > limits::masks)
        arguments.refuse("m",
                         fmt::format("this makes {:.4g} masks, and the limit is {}", masks, limits::masks));
}

/// How many words are within m substitutions of both of two k-mers that differ in `distance` places. Such a
/// word changes some letters where the two agree; where they differ it follows the first, the second or
/// neither.
double common_neighbors(size_t k, size_t m, size_t distance, size_t letters) {
    double count = 0;
    for (size_t changed = 0; changed <= m; ++changed) {
        for (size_t neither = 0; neither <= distance; ++neither) {
            for (size_t first = 0; first + neither <= distance; ++first) {
                if (changed + neither + std::max(first, distance - neither - first) > m) continue;
                count += binomial(k - distance, changed) * std::pow(letters - 1, changed) *
                         binomial(distance, neither) * std::pow(letters - 2, neither) *
                         binomial(distance - neither, first);
            }
        }
    }
    return count;
}

}  // namespace

/// A word's count is that of the k-mers within m substitutions of it.
KernelPtr make_mismatch(Arguments& arguments) {
    const size_t k = arguments.integer("k", 1, limits::window);
    const size_t m = arguments.integer("m", 0, k);
    const size_t most_hidden = std::min(2 * m, k);
    double masks = 0;
    for (size_t hidden = 0; hidden <= most_hidden; ++hidden) masks += binomial(k, hidden);
    limit_masks(arguments, masks);

    // Two k-mers at distance d agree under C(k - d, h - d) of the masks that hide h letters. The weights make
    // those add up to their common neighbours, for each d from the greatest down. They can be negative.
    MaskedSpectra spectra{.alphabet = read_alphabet(arguments), .whole_windows = true};
    std::vector<double> weights(most_hidden + 1);
    for (size_t d = most_hidden + 1; d-- > 0;) {
        weights[d] = common_neighbors(k, m, d, spectra.alphabet.size());
        for (size_t h = d + 1; h <= most_hidden; ++h) weights[d] -= weights[h] * binomial(k - d, h - d);
        if (weights[d] != 0) spectra.terms.push_back({weights[d], Mask::hiding(k, d)});
    }
    return make_string_kernel(std::move(spectra), k);
}

/// Windows of g letters, over every choice of m letters to ignore.
KernelPtr make_gapped(Arguments& arguments) {
    const size_t g = arguments.integer("g", 1, limits::window);
    const size_t m = arguments.integer("m", 0, g - 1);
    limit_masks(arguments, binomial(g, m));
    return make_string_kernel(MaskedSpectra{read_alphabet(arguments), false, {{1, Mask::hiding(g, m)}}}, g);
}

/// Pairs of k-mers with up to m letters between them. Each gap is its own feature.
KernelPtr make_gappy(Arguments& arguments) {
    const size_t k = arguments.integer("k", 1, limits::window);
    const size_t m = arguments.integer("m", 0, limits::masks - 1);
    std::vector<Mask> masks(m + 1, Mask::whole(2 * k));
    for (size_t gap = 0; gap <= m; ++gap) {
        masks[gap].width += gap;
        for (size_t& offset : std::span(masks[gap].kept).last(k)) offset += gap;
    }
    return make_string_kernel(MaskedSpectra{read_alphabet(arguments), false, {{1, masks}}}, 2 * k);
}

/// Equal words of k <= d letters at i and j add 2 (d - k + 1) / (d (d + 1)) * max(0, 1 - |i - j| / (shift +
/// 1)).
KernelPtr make_weighted_degree(Arguments& arguments) {
    const size_t d = arguments.integer("degree", 1, limits::window);
    const size_t spread = arguments.integer("shift", 0, limits::shift) + 1;
    MaskedSpectra spectra{read_alphabet(arguments)};
    for (size_t k = 1; k <= d; ++k) {
        spectra.terms.push_back(
            {static_cast<double>(2 * (d - k + 1)) / static_cast<double>(d * (d + 1) * spread),
             {Mask{k, Mask::whole(k).kept, spread}}});
    }
    return make_string_kernel(std::move(spectra), 1);
}

}  // namespace seqkern
