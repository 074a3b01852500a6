#pragma once

#include <atomic>
#include <functional>

#include "core/context.hpp"
#include "gram/cache_entry.hpp"

namespace seqkern {

/// Stores one matrix in the cache, a band at a time. No failure to store fails the run.
class CacheWriter {
public:
    CacheWriter(CacheEntry entry, const Context& context);

    const CacheEntry& entry() const { return entry_; }
    bool is_working() const { return working_; }
    /// `rows` are those of the band that starts at row `first`. Thread-safe.
    void write_band(size_t first, const GramMatrix& rows);

    /// Says that some rows of `matrix` are done, and stores each band as soon as it is whole, so that a killed
    /// run leaves its work to the next. Thread-safe.
    void rows_done(const GramMatrix& matrix, size_t first, size_t count);
    /// Removes another entry if this one holds all that it does.
    void supersede(const CacheEntry& other) const;

private:
    void attempt(const std::function<void()>& step);

    CacheEntry entry_;
    const Context& context_;
    std::vector<std::atomic<size_t>> rows_done_;  ///< By band.
    std::atomic<bool> working_ = true;
};

}  // namespace seqkern
