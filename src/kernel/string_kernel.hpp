#pragma once

#include "index/coded_corpus.hpp"
#include "kernel/arguments.hpp"
#include "kernel/kernel.hpp"

namespace seqkern {

/// A kernel whose features are stretches of `shortest_feature` letters or more, inside `alphabet`.
class StringKernel : public Kernel {
public:
    StringKernel(const Alphabet& alphabet, size_t shortest_feature)
        : alphabet_(alphabet), shortest_feature_(shortest_feature) {}

    bool has_features(const Items& items, size_t i) const override {
        return alphabet_.has_run(items.sequences[i], shortest_feature_);
    }

protected:
    const Alphabet& alphabet() const { return alphabet_; }

private:
    Alphabet alphabet_;
    size_t shortest_feature_;
};

/// A kernel that is one `Method`, such as `MaskedSpectra`, on the items' sequences.
template <class Method>
KernelPtr make_string_kernel(Method method, size_t shortest_feature) {
    class Wrapper final : public StringKernel {
    public:
        Wrapper(Method method, size_t shortest)
            : StringKernel(method.alphabet, shortest), method_(std::move(method)) {}

        PreparedPtr prepare(const Items& rows, const Items& columns, const Context& context) const override {
            return method_.prepare(rows.sequences, columns.sequences, context);
        }

        KernelTraits traits() const override { return {.tile_rows = method_.tile_rows()}; }
        FeatureMap features_up_to(size_t longest) const override { return method_.features(longest); }

    private:
        Method method_;
    };
    return std::make_shared<Wrapper>(std::move(method), shortest_feature);
}

/// The `alphabet` argument: aa20, murphy10, li10, or a list of groups such as [ILV,FWY,DE,KR].
Alphabet read_alphabet(Arguments& arguments);

/// `value` as amino acids in upper case; the `argument` is refused if it holds anything else.
std::string read_residues(const Arguments& arguments, std::string_view argument, const Value& value);

}  // namespace seqkern
