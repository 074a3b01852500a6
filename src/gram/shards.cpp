#include "gram/shards.hpp"

#include <fmt/core.h>

#include "core/parallel.hpp"
#include "core/text.hpp"
#include "gram/band_filler.hpp"
#include "gram/cache_writer.hpp"
#include "gram/workload.hpp"
#include "seqkern/error.hpp"

namespace seqkern {

namespace {

/// Cuts the rows into pieces of equal work. A cheap kernel's rows also have a cost that does not grow with
/// their length, which many pieces for each part even out. A dear one's tiles are better kept whole.
std::vector<uint64_t> cut_rows(const Kernel& kernel, const Items& rows, bool square, size_t parts) {
    const std::vector<double> weights = work_weights(kernel, rows);
    std::vector<double> before = work_before_rows(weights);
    if (!square) std::partial_sum(weights.begin(), weights.end(), before.begin() + 1);
    const size_t pieces = parts * (kernel.traits().cheap ? 16 : 2);
    std::vector<uint64_t> bounds;
    bounds.reserve(pieces + 1);
    for (size_t piece = 0; piece < pieces; ++piece) {
        bounds.push_back(
            static_cast<uint64_t>(std::ranges::lower_bound(before, before.back() * static_cast<double>(piece) /
                                                                       static_cast<double>(pieces)) -
                                  before.begin()));
    }
    bounds.push_back(rows.size());
    return bounds;
}

}  // namespace

void write_shard(const Expression& expression, const Items& rows, const Items& columns, MatrixNames names,
                 size_t part, size_t parts, OutputFile& file, const Context& context) {
    const bool square = &rows == &columns;
    const KernelTraits traits = expression.kernel->traits();
    ShardPlan plan{expression.text,
                   expression.dtype,
                   square && !traits.precomputed ? CacheEntry::format_version : 0,
                   std::move(names),
                   rows.hashes(),
                   parts,
                   cut_rows(*expression.kernel, rows, square, parts)};
    if (!square) extend(plan.hashes, columns.hashes());
    std::vector<std::pair<size_t, size_t>> bands;
    const size_t band_rows = std::max<size_t>(traits.tile_rows, 8);
    double bytes = 0;
    for (size_t piece = 0; piece < plan.pieces(); ++piece) {
        for (size_t first = plan.bounds[piece]; plan.part_of(piece) == part && first < plan.bounds[piece + 1];
             first += band_rows) {
            const size_t count =
                bands.emplace_back(first, std::min(band_rows, plan.bounds[piece + 1] - first)).second;
            bytes += static_cast<double>(count * plan.row_bytes(first));
        }
    }
    file.require_room(bytes);

    Stage stage(context.reporter, "shard", bytes);
    const BandFiller filler(expression, rows, columns, context);
    std::vector<double> diagonals = filler.row_diagonal();
    if (!square) extend(diagonals, filler.column_diagonal());
    file.write(encode_shard_header(plan, part, diagonals));
    parallel_ordered(
        bands.size(),
        [&](size_t number) {
            const auto [first, count] = bands[number];
            const GramMatrix band(count, plan.row_length(first + count - 1), plan.dtype);
            filler.fill(first, band.columns(), band);
            std::string stored;
            for (size_t i = 0; i < count; ++i)
                append_shard_row(
                    stored, first + i,
                    bytes_of(band.bytes(i, 1).first(plan.row_length(first + i) * size_of(plan.dtype))));
            stage.advance(static_cast<double>(stored.size()));
            return [&file, stored = std::move(stored)] { file.write(stored); };
        },
        context.memory / (64 * band_rows * columns.size()));
    stage.finish(
        fmt::format("part {} of {} of {} to {}", part + 1, parts, quote(expression.text), file.name()));
}

MergedShards::MergedShards(const std::vector<std::string>& paths, const Context& context) {
    if (paths.empty()) throw UsageError("there is nothing to merge; name the parts");
    Stage stage(context.reporter, "verify", static_cast<double>(paths.size()));
    std::vector<const ShardFile*> by_part;
    for (const std::string& path : paths) {
        ShardFile& file = files_.emplace_back(path, context);
        if (file.identity != files_.front().identity)
            throw Error(path, fmt::format("it is a part of another matrix than {}: the input, the kernel or "
                                          "the number of parts differs",
                                          paths.front()));
        by_part.resize(plan().parts);
        if (const ShardFile* const twin = std::exchange(by_part[file.part], &file))
            throw Error(path,
                        fmt::format("part {} is repeated: {} is that part too", file.part + 1, twin->path));
        places_.resize(plan().names.rows.size());
        file.for_each_row([&](size_t row, size_t offset) { places_[row] = {&file, offset}; });
        if (files_.size() > 1) file.forget_plan();
        stage.advance(1);
    }
    if (const auto missing = std::ranges::find(by_part, nullptr); missing != by_part.end()) {
        throw Error(fmt::format("part {0} of {1} is missing; compute it with --shard {0}/{1}, and name it too",
                                missing - by_part.begin() + 1, by_part.size()));
    }
    stage.finish(counted(paths.size(), "part"));
}

GramMatrix MergedShards::read_band(size_t first, size_t count, bool lower_only) const {
    const size_t size = size_of(plan().dtype);
    const GramMatrix band(count, plan().names.column_ids().size(), plan().dtype);
    for (size_t i = 0; i < count; ++i)
        places_[first + i].first->read(places_[first + i].second,
                                       band.bytes(i, 1).first(plan().row_length(first + i) * size));
    if (lower_only || !plan().names.square()) return band;
    // Beyond the diagonal, a column of the band is a stretch of a later row.
    band.visit([&]<class T>(Block<T> values) {
        const GramMatrix stretch(1, count, plan().dtype);
        for (size_t j = first + 1; j < values.columns; ++j) {
            const size_t above = std::min(count, j - first);
            places_[j].first->read(places_[j].second + first * size, stretch.bytes(0, 1).first(above * size));
            for (size_t i = 0; i < above; ++i) values(i, j) = stretch.block<T>()(0, i);
        }
    });
    return band;
}

RowSource MergedShards::rows(const Context& context) const {
    const std::vector<double>& diagonals = files_.front().diagonals;
    const size_t columns = plan().names.column_ids().size();
    return {
        .dtype = plan().dtype,
        .row_diagonal = {diagonals.begin(), diagonals.begin() + static_cast<std::ptrdiff_t>(places_.size())},
        .column_diagonal = {diagonals.end() - static_cast<std::ptrdiff_t>(columns), diagonals.end()},
        .band_rows = std::clamp<size_t>(context.memory / (128 * columns), 1, 256),
        .memory = context.memory / 2,
        .band = [this](size_t first, size_t count) { return read_band(first, count, false); }};
}

void MergedShards::store_in_cache(const Context& context) const {
    if (context.cache_folder.empty() || plan().cache_version != CacheEntry::format_version ||
        !plan().names.square())
        return;
    CacheWriter cache({context.cache_folder, plan().kernel, plan().dtype, plan().hashes}, context);
    for (size_t first = 0; cache.is_working() && first < places_.size(); first += CacheEntry::band_rows) {
        cache.write_band(first,
                         read_band(first, std::min(CacheEntry::band_rows, places_.size() - first), true));
    }
}

}  // namespace seqkern
