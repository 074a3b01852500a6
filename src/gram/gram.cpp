#include "gram/gram.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/parallel.hpp"
#include "core/text.hpp"
#include "gram/cache.hpp"
#include "gram/cache_writer.hpp"
#include "gram/reuse.hpp"
#include "gram/workload.hpp"

#include "gram/band_filler.hpp"

namespace seqkern {
namespace {

double bytes_of_square(const Expression& expression, size_t size) {
    return static_cast<double>(size) * static_cast<double>(size) *
           static_cast<double>(size_of(expression.dtype));
}

bool uses_cache(const Expression& expression, const Context& context) {
    return !context.cache_folder.empty() && !expression.kernel->traits().precomputed;
}

/// Starts the entry for this order of the items with the rows that were reused, unless it has them already.
void store_reused(CacheWriter& cache, const Reuse& reuse, const GramMatrix& matrix) {
    const bool resumed = reuse.source && reuse.source->folder() == cache.entry().folder() && !reuse.damaged;
    parallel_for(ceil_div(reuse.known, CacheEntry::band_rows), [&](size_t band) {
        const size_t first = band * CacheEntry::band_rows;
        const size_t count = std::min(CacheEntry::band_rows, reuse.known - first);
        if (!resumed || count < CacheEntry::band_rows || !cache.entry().has_band(band))
            cache.rows_done(matrix, first, count);
    });
}

/// Computes the rows of the lower triangle that were not reused.
void compute_rest(const Expression& expression, const Items& items, const Reuse& reuse,
                  const GramMatrix& matrix, const Context& context, Stage& stage, CacheWriter* cache) {
    const Items columns = items.select(reuse.order);
    const std::vector<double> before = work_before_rows(work_weights(*expression.kernel, columns));
    const double work = before.back() - before[reuse.known];
    announce_duration(*expression.kernel, columns, work, context);
    const Items rows = reuse.known == 0 ? Items{} : items.select(std::span(reuse.order).subspan(reuse.known));
    const BandFiller filler(expression, reuse.known == 0 ? columns : rows, columns, context);
    // Rows in order of work need no large tiles to fill their batches, and small ones save memory.
    const size_t tile_rows =
        std::min<size_t>(expression.kernel->traits().tile_rows, reuse.known == 0 ? 128 : 256);

    parallel_for(ceil_div(items.size() - reuse.known, tile_rows), [&](size_t tile) {
        const size_t first = reuse.known + tile * tile_rows;
        const size_t end = std::min(first + tile_rows, items.size());
        filler.fill(first - reuse.known, end, matrix.band(first, end - first));
        if (cache != nullptr) cache->rows_done(matrix, first, end - first);
        stage.advance((before[end] - before[first]) / work);
    });
}

RowSource rows_on_demand(const Expression& expression, const Items& rows, const Items& columns,
                         const Context& context) {
    const auto filler = std::make_shared<BandFiller>(expression, rows, columns, context);
    const Dtype dtype = expression.dtype;
    return {.dtype = dtype,
            .row_diagonal = filler->row_diagonal(),
            .column_diagonal = filler->column_diagonal(),
            .band_rows = std::max<size_t>(expression.kernel->traits().tile_rows, 8),
            .memory = context.memory / 2,
            .band = [=, width = columns.size()](size_t first, size_t count) {
                const GramMatrix band(count, width, dtype);
                filler->fill(first, width, band);
                return band;
            }};
}

/// The lower triangle of a Gram matrix whose rows stand in an order of their own.
struct Triangle {
    GramMatrix matrix;
    Indices rows;  ///< By item.
};

Triangle compute_triangle(const Expression& expression, const Items& items, GramMatrix::Pages pages,
                          const Context& context) {
    const size_t size = items.size();
    context.require_memory(bytes_of_square(expression, size), fmt::format("the Gram matrix of {} items", size));
    Stage stage(context.reporter, "gram", 1);
    const GramMatrix matrix(size, size, expression.dtype, pages);
    Reuse reuse{.order = all_indices(size)};
    const std::vector<Hash> hashes = uses_cache(expression, context) ? items.hashes() : std::vector<Hash>{};
    if (!hashes.empty()) reuse = reuse_cached(expression, hashes, matrix, context);
    if (reuse.source) mark_used(*reuse.source);
    if (reuse.known < size) {
        // Rows in order of work meet only lighter columns, which suits the kernels that batch by length.
        const std::vector<double> weights = work_weights(*expression.kernel, items);
        std::ranges::sort(std::span(reuse.order).subspan(reuse.known), {},
                          [&](Index item) { return std::pair(weights[item], item); });
        std::optional<CacheWriter> cache;
        if (!hashes.empty()) {
            cache.emplace(
                CacheEntry(context.cache_folder, expression.text, expression.dtype, pick(hashes, reuse.order)),
                context);
            store_reused(*cache, reuse, matrix);
        }
        compute_rest(expression, items, reuse, matrix, context, stage, cache ? &*cache : nullptr);
        if (cache && reuse.source) cache->supersede(*reuse.source);
    }

    Indices sources(size);
    for (Index i = 0; i < size; ++i) sources[reuse.order[i]] = i;

    stage.finish(fmt::format(
        "{0} x {0} of {1}{2}", size, quote(expression.text),
        reuse.known == 0 ? "" : fmt::format("; reused {} of {} rows from the cache", reuse.known, size)));
    return {matrix, sources};
}

/// Slower than mirroring it, in half the memory.
RowSource rows_of(const Triangle& triangle) {
    RowSource source = RowSource::of(triangle.matrix);
    source.row_diagonal = source.column_diagonal = pick(source.row_diagonal, triangle.rows);
    source.band = [triangle](size_t first, size_t count) {
        const Indices& rows = triangle.rows;
        const GramMatrix band(count, rows.size(), triangle.matrix.dtype());
        band.visit([&]<class T>(Block<T> values) {
            const Block<T> lower = triangle.matrix.block<T>();
            for (size_t i = 0; i < count; ++i) {
                for (size_t j = 0; j < rows.size(); ++j)
                    values(i, j) =
                        lower(std::max(rows[first + i], rows[j]), std::min(rows[first + i], rows[j]));
            }
        });
        return band;
    };
    return source;
}

}  // namespace

GramMatrix gram_matrix(const Expression& expression, const Items& items, const Context& context) {
    const auto [matrix, rows] = compute_triangle(expression, items, GramMatrix::Pages::huge, context);
    matrix.mirror();
    matrix.permute(rows);
    return matrix;
}

RowSource cross_rows(const Expression& expression, const Items& rows, const Items& columns,
                     const Context& context) {
    const auto total_weight = [&](const Items& items) {
        const std::vector<double> weights = work_weights(*expression.kernel, items);
        return std::accumulate(weights.begin(), weights.end(), 0.0);
    };
    announce_duration(*expression.kernel, columns, total_weight(rows) * total_weight(columns), context);
    return rows_on_demand(expression, rows, columns, context);
}

RowSource square_rows(const Expression& expression, const Items& items, const Context& context) {
    const double bytes = bytes_of_square(expression, items.size());
    const bool cached = uses_cache(expression, context) && bytes / 2 <= static_cast<double>(context.cache_size);
    if (context.fits(bytes) && !expression.kernel->traits().cheap)
        return rows_of(compute_triangle(expression, items, GramMatrix::Pages::small, context));
    if (context.fits(bytes) && cached) return RowSource::of(gram_matrix(expression, items, context));
    Stage stage(context.reporter, "index");
    RowSource source = cross_rows(expression, items, items, context);
    stage.finish(fmt::format("{} for {}", counted(items.size(), "item"), quote(expression.text)));
    return source;
}

GramRows gram_rows(const Expression& expression, const Items& items, bool reads_most, const Context& context) {
    const bool fits = context.fits(bytes_of_square(expression, items.size()));
    if (reads_most && fits) return GramRows(gram_matrix(expression, items, context));
    if (reads_most)
        context.reporter.note(
            fmt::format("the Gram matrix of {} items exceeds --memory, so rows are computed as they are needed",
                        items.size()));
    return {rows_on_demand(expression, items, items, context), reads_most ? context.memory / 2 : 0};
}

}  // namespace seqkern
