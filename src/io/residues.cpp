#include "io/residues.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>

#include "core/items.hpp"
#include "core/text.hpp"
#include "seqkern/error.hpp"

namespace seqkern {
namespace {

constexpr bool is_residue(char c) { return is_letter(c) || c == '*' || c == '#' || c == '-' || c == '.'; }

/// Residues come in blocks of ten, or of one length in capitals; the last may be shorter. Words do not.
bool are_blocks(const std::vector<std::string_view>& blocks) {
    if (blocks.size() < 2) return true;
    const auto full = std::span(blocks).first(blocks.size() - 1);
    const size_t length = full.front().size();
    const auto in_capitals = [](std::string_view block) { return std::ranges::none_of(block, is_lower); };
    return std::ranges::all_of(full, [&](auto block) { return block.size() == length; }) &&
           blocks.back().size() <= length + 1 && (length % 10 == 0 || std::ranges::all_of(blocks, in_capitals));
}

}  // namespace

std::string append_residues(std::string_view line, std::string& residues) {
    if (std::ranges::all_of(line, is_residue)) {
        residues.append(line);
        return {};
    }
    if (line.find('>') != std::string_view::npos && line.find('<') == std::string_view::npos) {
        return "there is a '>' inside a sequence line; if two files were joined here, put a line break before "
               "it";
    }
    std::string spaced(line);
    for (size_t at = 0; (at = spaced.find(no_break_space, at)) != std::string::npos;)
        spaced.replace(at, 2, "  ");
    std::vector<std::string_view> blocks = split(spaced, " \t");
    std::erase_if(blocks, [](std::string_view block) { return std::ranges::all_of(block, is_digit); });
    const std::string_view stop = !blocks.empty() && blocks.back() == "*" ? "*" : "";
    if (!stop.empty()) blocks.pop_back();
    for (const std::string_view block : blocks) {
        const auto* const stray = std::ranges::find_if_not(block, is_residue);
        if (stray == block.end()) continue;
        return fmt::format(
            "{} is not a sequence: {}", quote(trim(line)),
            is_digit(*stray)
                ? "it has digits among its letters, as a mutation's name does; give the whole sequence"
                : "it has signs that are not residues; remove or correct it");
    }
    if (!are_blocks(blocks)) {
        return fmt::format("{} reads as words, not as residues in blocks of ten; remove it, or its spaces",
                           quote(trim(line)));
    }
    for (const std::string_view block : blocks) residues.append(block);
    residues.append(stop);
    return {};
}

UnknownPolicy unknown_policy(std::string_view name) {
    if (name.empty() || name == "break") return UnknownPolicy::break_features;
    if (name == "error") return UnknownPolicy::refuse;
    if (name == "map") return UnknownPolicy::map;
    throw UsageError(fmt::format("--unknown takes break, error or map, not {}", quote(name)));
}

void ResidueCleaner::strip(std::string& residues) {
    const bool full_stop = residues.ends_with('.');
    if (full_stop) residues.pop_back();
    if (std::strpbrk(residues.c_str(), "-.#") != nullptr) {
        gapped_ +=
            static_cast<size_t>(std::erase_if(residues, [](char c) { return c == '-' || c == '.'; }) > 0);
        std::ranges::replace(residues, '#', '*');
    }
    if (residues.ends_with('*')) residues.pop_back();
}

std::string ResidueCleaner::apply_policy(std::string& residues) {
    if (residues.size() >= 20) {
        ++long_enough_to_judge_;
        like_nucleotides_ += static_cast<size_t>(std::strspn(residues.c_str(), "ACGTUN") == residues.size());
    }
    const size_t first = std::strspn(residues.c_str(), std::string(amino_acids).c_str());
    if (first == residues.size()) return {};
    if (policy_ == UnknownPolicy::refuse) {
        return fmt::format(
            "residue {} is {}, which is not one of the 20 amino acids; --unknown break would keep it out of "
            "every feature",
            first + 1, residues[first]);
    }
    if (policy_ == UnknownPolicy::map) {
        constexpr std::string_view rare = "UOBZJ";
        constexpr std::string_view usual = "CKDEL";
        mapped_ += static_cast<size_t>(residues.find_first_of(rare) != std::string::npos);
        for (size_t i = 0; i < rare.size(); ++i) std::ranges::replace(residues, rare[i], usual[i]);
    }
    with_unknown_ += static_cast<size_t>(residues.find_first_not_of(amino_acids, first) != std::string::npos);
    return {};
}

void ResidueCleaner::report(Reporter& reporter) const {
    const auto note = [&](size_t count, std::string_view text) {
        if (count > 0) reporter.note(fmt::format(fmt::runtime(text), counted(count, "sequence")));
    };
    note(gapped_, "alignment gaps ('-' or '.') were removed from {}");
    note(mapped_, "U, O, B, Z and J were read as C, K, D, E and L in {}");
    note(with_unknown_,
         "letters outside the 20 amino acids (such as X) occur in {}; no feature spans them (see --unknown)");
    if (2 * like_nucleotides_ > long_enough_to_judge_) {
        note(like_nucleotides_,
             "the letters of {} look like nucleotides (DNA or RNA), but are read as protein");
    }
}

}  // namespace seqkern
