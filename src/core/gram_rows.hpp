#pragma once

#include <memory>

#include "core/row_source.hpp"

namespace seqkern {

/// A Gram matrix as learners read it, a row at a time. It holds the whole, or computes rows when they are asked
/// for and keeps the latest. The values are the same either way. It is a thread-safe handle.
class GramRows {
public:
    explicit GramRows(const GramMatrix& whole);
    /// It keeps up to `memory` bytes of rows.
    GramRows(RowSource source, size_t memory);

    size_t size() const { return diagonal_->size(); }
    Dtype dtype() const { return whole_.dtype(); }
    const std::vector<double>& diagonal() const { return *diagonal_; }
    /// A matrix of one row.
    GramMatrix row(size_t i) const;
    /// A copy of the given rows and columns.
    GramMatrix select(std::span<const Index> rows, std::span<const Index> columns) const;

private:
    struct Cache;

    GramMatrix whole_;
    std::shared_ptr<const std::vector<double>> diagonal_;
    std::shared_ptr<Cache> cache_;
};

}  // namespace seqkern
