#include "core/items.hpp"

namespace seqkern {

Items Items::select(std::span<const Index> indices) const {
    return {.ids = pick(ids, indices), .sequences = pick(sequences, indices)};
}

void Items::append(const Items& more) {
    extend(ids, more.ids);
    extend(sequences, more.sequences);
}

std::vector<Hash> Items::hashes() const {
    std::vector<Hash> result(size());
    for (size_t i = 0; i < size(); ++i) result[i] = hash_of(sequences[i]);
    return result;
}

}  // namespace seqkern
