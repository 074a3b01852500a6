// substring: K(x,y) = sum over substrings s of every length of w(s) * (count of s in x) * (count of s in y).
//
// Nearly all pairs of sequences share the shortest substrings, so those lengths are spectra, whose
// accumulator is made for frequent words. All longer ones come from the suffix array in one sweep.
#include <algorithm>
#include <cmath>

#include "core/limits.hpp"
#include "core/parallel.hpp"
#include "kernel/combinators.hpp"
#include "kernel/long_matches.hpp"
#include "kernel/masked_spectra.hpp"
#include "kernel/motifs.hpp"
#include "kernel/registry.hpp"
#include "kernel/string_kernel.hpp"

namespace seqkern {
namespace {

/// A length is short while it has no more words than this.
constexpr uint64_t short_words = 10'000;
/// Keeps sums of weights, and the units of their fixed point, within the range of a double.
constexpr double least_weight = 1e-200;
constexpr double greatest_weight = 1e200;

/// The weights of the lengths from `min` to `max`. That of `min` is not 0.
struct LengthWeights {
    size_t min = 1;
    size_t max = limits::sequence_length;
    double decay = 1;
    std::vector<double> listed;

    double operator()(size_t length) const {
        if (length > max) return 0;
        return listed.empty() ? std::pow(decay, static_cast<double>(length)) : listed[length - 1];
    }

    double greatest_from(size_t first) const {
        double greatest = (*this)(first);
        for (size_t length = first; length <= listed.size(); ++length)
            greatest = std::max(greatest, (*this)(length));
        return greatest;
    }
};

class Substring final : public StringKernel {
public:
    Substring(const Alphabet& alphabet, bool presence, const LengthWeights& weights)
        : StringKernel(alphabet, weights.min), short_{alphabet, presence} {
        size_t length = weights.min;
        for (; length <= alphabet.longest_word(short_words); ++length) {
            if (weights(length) > 0) short_.terms.push_back({weights(length), {Mask::whole(length)}});
        }
        long_ = {alphabet, presence, length, weights, weights.greatest_from(length)};
        // Each length is a channel of features, so a great many lengths are as good as all.
        if (weights.max <= limits::window) long_.max_length = weights.max;
    }

    PreparedPtr prepare(const Items& rows, const Items& columns, const Context& context) const override {
        if (long_.greatest_weight < least_weight)
            return short_.prepare(rows.sequences, columns.sequences, context);
        if (short_.terms.empty()) return long_.prepare(rows.sequences, columns.sequences, context);
        std::array<PreparedPtr, 2> parts;
        parallel_for(2, [&](size_t part) {
            parts[part] = part == 0 ? long_.prepare(rows.sequences, columns.sequences, context)
                                    : short_.prepare(rows.sequences, columns.sequences, context);
        });
        return add_prepared(std::move(parts[0]), std::move(parts[1]));
    }

    FeatureMap features_up_to(size_t longest) const override {
        FeatureMap map = long_.features(longest);
        if (!map.exists()) return map;
        FeatureMap all = short_.features(longest);
        extend(all.groups[0].channels, map.groups[0].channels);
        return all;
    }

private:
    MaskedSpectra short_;
    LongMatches long_;
};

}  // namespace

KernelPtr make_substring(Arguments& arguments) {
    const Alphabet alphabet = read_alphabet(arguments);
    const bool presence = arguments.flag("presence");
    arguments.exclude("weights", "decay");
    if (arguments.has("weights") && arguments.is_table("weights")) {
        arguments.exclude("weights", "min");
        arguments.exclude("weights", "max");
        return make_motifs(arguments, alphabet, presence);
    }

    LengthWeights weights;
    weights.min = arguments.integer("min", 1, limits::sequence_length);
    if (arguments.has("max")) weights.max = arguments.integer("max", weights.min, limits::sequence_length);
    if (arguments.has("weights")) {
        weights.listed = arguments.numbers("weights", Range::between(0, greatest_weight));
        weights.max = std::min(weights.max, weights.listed.size());
        while (weights.min < weights.max && weights(weights.min) == 0) ++weights.min;
    } else {
        weights.decay = arguments.number("decay", Range::above(0, 1));
    }
    if (weights(weights.min) < least_weight) {
        arguments.refuse(weights.listed.empty() ? "decay" : "weights",
                         "no length has a weight of 1e-200 or more");
    }
    return std::make_shared<Substring>(alphabet, presence, weights);
}

}  // namespace seqkern
