#pragma once

#include <atomic>
#include <functional>
#include <vector>

#include "gram/cache_entry.hpp"
#include "gram/reuse.hpp"

namespace seqkern {

/// Stores a matrix in the cache while it is computed, each band as soon as it is whole, so that a killed run
/// leaves its work to the next. No failure to store fails the run.
class CacheWriter {
public:
    /// `items` and `matrix` are in the order of `reuse`, whose rows are in the matrix already.
    CacheWriter(const Expression& expression, std::vector<Hash> items, const GramMatrix& matrix,
                const Reuse& reuse, const Context& context);

    /// Says that these rows are now in the matrix. Thread-safe.
    void rows_done(size_t first, size_t count);
    /// Removes the reused entry if the new one holds all that it does.
    void finish() const;

private:
    void attempt(const std::function<void()>& step);

    CacheEntry entry_;
    const GramMatrix& matrix_;
    const Reuse& reuse_;
    const Context& context_;
    std::vector<std::atomic<size_t>> rows_done_;  ///< By band.
    std::atomic<bool> working_ = true;
};

}  // namespace seqkern
