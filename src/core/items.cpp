#include "core/items.hpp"

#include <array>

namespace seqkern {

Items Items::select(std::span<const Index> indices) const {
    Items part{.ids = pick(ids, indices), .space = space};
    if (!sequences.empty()) part.sequences = pick(sequences, indices);
    if (!vectors.empty()) part.vectors = pick(vectors, indices);
    return part;
}

void Items::append(Items more, const std::string& source) {
    if (!more.vectors.empty()) conform(more.vectors, more.space, space, source);
    extend(ids, std::move(more.ids));
    extend(sequences, std::move(more.sequences));
    extend(vectors, std::move(more.vectors));
}

void Items::conform_to(VectorSpace other, const std::string& source) {
    conform(vectors, space, other, source);
    space = std::move(other);
}

std::vector<Hash> Items::hashes() const {
    std::vector<Hash> result(size());
    for (size_t i = 0; i < sequences.size(); ++i) result[i] = hash_of(sequences[i]);
    for (size_t i = 0; i < vectors.size(); ++i) {
        result[i] = hash_of(bytes_of(std::array{result[i], hash_of(bytes_of(vectors[i].values)),
                                                hash_of(bytes_of(vectors[i].columns))}));
    }
    return result;
}

}  // namespace seqkern
