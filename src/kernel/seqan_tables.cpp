#include "kernel/seqan_tables.hpp"

#include <seqan3/alphabet/aminoacid/aa10li.hpp>
#include <seqan3/alphabet/aminoacid/aa10murphy.hpp>

#include "core/items.hpp"

namespace seqkern {
namespace {

template <class Reduced>
std::vector<std::string> groups_of() {
    std::vector<std::string> groups(Reduced::alphabet_size);
    for (const char residue : amino_acids) groups[Reduced{}.assign_char(residue).to_rank()] += residue;
    return groups;
}

}  // namespace

std::vector<std::string> murphy10_groups() { return groups_of<seqan3::aa10murphy>(); }
std::vector<std::string> li10_groups() { return groups_of<seqan3::aa10li>(); }

}  // namespace seqkern
