#include "gram/cache_writer.hpp"

#include <set>

#include <fmt/core.h>

#include "core/text.hpp"
#include "gram/cache.hpp"

namespace seqkern {

CacheWriter::CacheWriter(CacheEntry entry, const Context& context)
    : entry_(std::move(entry)), context_(context), rows_done_(entry_.bands()) {
    if (entry_.full_size() > context.cache_size) {
        working_ = false;
        context.reporter.note(fmt::format("the matrix ({}) is larger than --cache-size, and is not cached",
                                          bytes_text(static_cast<double>(entry_.full_size()))));
    }
    attempt([&] {
        make_room(entry_, context.cache_size);
        entry_.create();
    });
}

void CacheWriter::attempt(const std::function<void()>& step) {
    try {
        if (working_) step();
    } catch (const std::exception&) {
        working_ = false;
        context_.reporter.note(
            fmt::format("the cache {} cannot be written, so this matrix is not kept", context_.cache_folder));
    }
}

void CacheWriter::write_band(size_t first, const GramMatrix& rows) {
    attempt([&] { entry_.write_band(first / CacheEntry::band_rows, rows); });
}

void CacheWriter::rows_done(const GramMatrix& matrix, size_t first, size_t count) {
    for (size_t row = first; row < first + count; ++row) {
        const size_t start = row - row % CacheEntry::band_rows;
        const size_t size = std::min(CacheEntry::band_rows, matrix.rows() - start);
        if (++rows_done_[row / CacheEntry::band_rows] == size) write_band(start, matrix.band(start, size));
    }
}

void CacheWriter::supersede(const CacheEntry& other) const {
    if (!working_ || other.folder() == entry_.folder()) return;
    const std::set<Hash> stored(entry_.items().begin(), entry_.items().end());
    if (std::error_code ignored;
        std::ranges::all_of(other.items(), [&](Hash item) { return stored.contains(item); }))
        std::filesystem::remove_all(other.folder(), ignored);
}

}  // namespace seqkern
