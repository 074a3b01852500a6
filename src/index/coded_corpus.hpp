#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/items.hpp"

namespace seqkern {

/// The letters that a kernel tells apart. Codes run from 1 to `size()`; 0 is any other letter.
class Alphabet {
public:
    /// The 20 amino acids.
    Alphabet();
    /// Each group of amino acids is one letter.
    explicit Alphabet(const std::vector<std::string>& groups);

    size_t size() const { return size_; }
    uint8_t code(char residue) const { return codes_[static_cast<unsigned char>(residue)]; }
    /// A code for each residue.
    std::string encode(std::string residues) const;
    /// A residue, or all of its group in brackets.
    std::string group_name(char residue) const;
    /// Whether `length` residues in a row of `sequence` are inside the alphabet.
    bool has_run(std::string_view sequence, size_t length) const;
    /// The greatest k for which there are at most `words` words of k letters.
    size_t longest_word(uint64_t words) const;

private:
    std::array<uint8_t, 256> codes_{};
    size_t size_ = 0;
};

using Codes = std::span<const uint8_t>;

inline Codes as_codes(std::string_view codes) {
    return {reinterpret_cast<const uint8_t*>(codes.data()), codes.size()};
}

/// Sequences as one text of codes, with a 0 after each. So no match runs past an end or an unknown letter.
class CodedCorpus {
public:
    CodedCorpus(const Corpus& corpus, const Alphabet& alphabet) { append(corpus, alphabet); }

    void append(const Corpus& corpus, const Alphabet& alphabet);

    size_t size() const { return starts_.size() - 1; }
    Codes text() const { return text_; }
    size_t longest() const;
    size_t start(size_t i) const { return starts_[i]; }
    Codes operator[](size_t i) const { return text().subspan(starts_[i], starts_[i + 1] - starts_[i] - 1); }

private:
    std::vector<uint8_t> text_;
    std::vector<size_t> starts_{0};
};

}  // namespace seqkern
