#pragma once

#include <algorithm>

#include "core/types.hpp"

namespace seqkern {

/// Items that must stay together. Joining is transitive.
class Groups {
public:
    explicit Groups(size_t items) : parents_(all_indices(items)) {}

    void join(Index a, Index b) {
        a = first_of(a);
        b = first_of(b);
        parents_[std::max(a, b)] = std::min(a, b);
    }

    /// For each item, the first one of its group.
    Indices firsts() {
        for (Index& parent : parents_) parent = parents_[parent];
        return parents_;
    }

private:
    Index first_of(Index item) {
        while (parents_[item] != item) item = parents_[item] = parents_[parents_[item]];
        return item;
    }

    Indices parents_;  ///< None is greater than its item.
};

}  // namespace seqkern
