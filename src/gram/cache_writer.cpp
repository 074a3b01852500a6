#include "gram/cache_writer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "core/parallel.hpp"
#include "core/text.hpp"
#include "gram/cache.hpp"

namespace seqkern {

CacheWriter::CacheWriter(const Expression& expression, std::vector<Hash> items, const GramMatrix& matrix,
                         const Reuse& reuse, const Context& context)
    : entry_(context.cache_folder, expression.text, expression.dtype, std::move(items)),
      matrix_(matrix),
      reuse_(reuse),
      context_(context),
      rows_done_(entry_.bands()) {
    if (entry_.full_size() > context.cache_size) {
        working_ = false;
        context.reporter.note(fmt::format("the matrix ({}) is larger than --cache-size, and is not cached",
                                          bytes_text(static_cast<double>(entry_.full_size()))));
    }
    attempt([&] {
        make_room(entry_, context.cache_size);
        entry_.create();
    });
    parallel_for(ceil_div(reuse.known, CacheEntry::band_rows), [&](size_t band) {
        const size_t first = band * CacheEntry::band_rows;
        const size_t count = std::min(CacheEntry::band_rows, reuse.known - first);
        const bool resumed = reuse.source && reuse.source->folder() == entry_.folder() && !reuse.damaged;
        if (!resumed || count < CacheEntry::band_rows || !entry_.has_band(band)) rows_done(first, count);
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

void CacheWriter::rows_done(size_t first, size_t count) {
    for (size_t row = first; row < first + count; ++row) {
        const size_t band = row / CacheEntry::band_rows;
        if (++rows_done_[band] ==
            std::min(CacheEntry::band_rows, matrix_.rows() - band * CacheEntry::band_rows)) {
            attempt([&] { entry_.write_band(band, matrix_); });
        }
    }
}

void CacheWriter::finish() const {
    if (!working_ || !reuse_.source || reuse_.source->folder() == entry_.folder()) return;
    const std::set<Hash> stored(entry_.items().begin(), entry_.items().end());
    if (std::ranges::all_of(reuse_.source->items(), [&](Hash item) { return stored.contains(item); })) {
        std::error_code ignored;
        std::filesystem::remove_all(reuse_.source->folder(), ignored);
    }
}

}  // namespace seqkern
