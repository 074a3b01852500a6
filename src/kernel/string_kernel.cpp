#include "kernel/string_kernel.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/text.hpp"
#include "kernel/seqan_tables.hpp"

namespace seqkern {

std::string read_residues(const Arguments& arguments, std::string_view argument, const Value& value) {
    std::string residues = value.word;
    for (char& residue : residues) residue = to_upper(residue);
    if (residues.empty() || residues.find_first_not_of(amino_acids) != std::string::npos) {
        arguments.refuse(argument, fmt::format("{} is not made of the 20 amino acids", quote(value.text())));
    }
    return residues;
}

Alphabet read_alphabet(Arguments& arguments) {
    if (!arguments.has("alphabet")) return {};
    const Value value = arguments.value("alphabet");
    if (value.word == "aa20") return {};
    if (value.word == "murphy10" || value.word == "li10") {
        arguments.record("alphabet", value.word);
        return Alphabet(value.word == "li10" ? li10_groups() : murphy10_groups());
    }
    std::vector<std::string> groups;
    groups.reserve(amino_acids.size());
    for (const Value& group : value.list) groups.push_back(read_residues(arguments, "alphabet", group));
    if (value.list.empty()) {
        for (const auto group : split(value.word, ", ")) {
            groups.push_back(read_residues(arguments, "alphabet", {.word = std::string(group)}));
        }
    }
    const std::string listed = join(groups, "");
    const auto twice = [&](char residue) { return std::ranges::count(listed, residue) > 1; };
    if (const auto residue = std::ranges::find_if(listed, twice); residue != listed.end()) {
        arguments.refuse("alphabet", fmt::format("{} is in two groups", *residue));
    }
    if (listed.empty() || (groups.size() == 1 && listed.size() == amino_acids.size())) {
        arguments.refuse("alphabet", "give aa20, murphy10, li10, or groups such as [ILV,FWY,DE,KR]");
    }
    arguments.record("alphabet", fmt::format("[{}]", join(groups, ",")));
    for (const char residue : amino_acids) {
        if (listed.find(residue) == std::string::npos) groups.emplace_back(1, residue);
    }
    return Alphabet(groups);
}

}  // namespace seqkern
