#include "index/coded_corpus.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/limits.hpp"
#include "seqkern/error.hpp"

namespace seqkern {

Alphabet::Alphabet() {
    for (const char residue : amino_acids)
        codes_[static_cast<unsigned char>(residue)] = static_cast<uint8_t>(++size_);
}

Alphabet::Alphabet(const std::vector<std::string>& groups) {
    for (const std::string& group : groups) {
        ++size_;
        for (const char residue : group)
            codes_[static_cast<unsigned char>(residue)] = static_cast<uint8_t>(size_);
    }
}

std::string Alphabet::encode(std::string residues) const {
    for (char& residue : residues) residue = static_cast<char>(code(residue));
    return residues;
}

std::string Alphabet::group_name(char residue) const {
    std::string group;
    std::ranges::copy_if(amino_acids, std::back_inserter(group),
                         [&](char other) { return code(other) == code(residue); });
    return group.size() == 1 ? group : '[' + group + ']';
}

bool Alphabet::has_run(std::string_view sequence, size_t length) const {
    size_t run = 0;
    for (size_t i = 0; i < sequence.size() && run < length; ++i) run = code(sequence[i]) == 0 ? 0 : run + 1;
    return run == length;
}

size_t Alphabet::longest_word(uint64_t words) const {
    size_t length = 0;
    for (; words >= size_; words /= size_) ++length;
    return length;
}

void CodedCorpus::append(const Corpus& corpus, const Alphabet& alphabet) {
    for (const std::string& sequence : corpus) starts_.push_back(starts_.back() + sequence.size() + 1);
    if (size() > limits::indexed_sequences || starts_.back() > limits::indexed_residues) {
        throw Error(fmt::format("a kernel takes at most {} sequences and {} residues at once; split the input",
                                limits::indexed_sequences, limits::indexed_residues));
    }
    const size_t before = text_.size();
    text_.resize(starts_.back());
    uint8_t* next = text_.data() + before;
    for (const std::string& sequence : corpus) {
        next = std::ranges::transform(sequence, next, [&](char c) { return alphabet.code(c); }).out + 1;
    }
}

size_t CodedCorpus::longest() const {
    size_t longest = 0;
    for (size_t i = 0; i < size(); ++i) longest = std::max(longest, (*this)[i].size());
    return longest;
}

}  // namespace seqkern
