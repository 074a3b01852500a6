#pragma once

#include <array>

#include "core/types.hpp"

namespace seqkern {

/// The items' explicit features, for the solvers that need no Gram matrix.
struct SparseRows {
    struct Entry {
        Index column;
        float value;
    };

    std::span<const Entry> row(size_t i) const {
        return std::span(entries).subspan(starts[i], starts[i + 1] - starts[i]);
    }

    double dot(size_t i, const std::vector<double>& weights) const {
        // Four sums, so that one addition need not wait for the last.
        std::array<double, 4> sums{};
        std::span<const Entry> rest = row(i);
        for (; rest.size() >= 4; rest = rest.subspan(4)) {
            for (size_t k = 0; k < 4; ++k) sums[k] += rest[k].value * weights[rest[k].column];
        }
        for (const Entry entry : rest) sums[0] += entry.value * weights[entry.column];
        return (sums[0] + sums[1]) + (sums[2] + sums[3]);
    }

    void add_to(size_t i, double amount, std::vector<double>& weights) const {
        for (const Entry entry : row(i)) weights[entry.column] += amount * entry.value;
    }

    double squared_length(size_t i) const {
        double sum = 0;
        for (const Entry entry : row(i)) sum += static_cast<double>(entry.value) * entry.value;
        return sum;
    }

    std::vector<size_t> starts{0};
    std::vector<Entry> entries;
    size_t columns = 0;
};

/// Some of the rows, as `GramView` is some of a Gram matrix.
struct FeatureView {
    size_t size() const { return items.size(); }

    const SparseRows& rows;
    Indices items;
};

}  // namespace seqkern
