#include <charconv>

#include <fmt/core.h>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "gram/gram.hpp"
#include "gram/shards.hpp"
#include "workflow/job.hpp"

namespace seqkern {

namespace {

/// The part, from 0, and the number of parts.
std::pair<size_t, size_t> parse_shard(std::string_view text) {
    size_t part = 0;
    size_t parts = 0;
    const char* const slash = std::from_chars(text.begin(), text.end(), part).ptr;
    if (slash == text.end() || *slash != '/' ||
        std::from_chars(slash + 1, text.end(), parts).ptr != text.end() || part == 0 || part > parts ||
        parts > limits::shards) {
        throw UsageError(fmt::format("--shard takes I/N, with I from 1 to N and N at most {}, not {}",
                                     limits::shards, quote(text)));
    }
    return {part - 1, parts};
}

MatrixFormat checked_format(const ExportOptions& options, const std::string& output) {
    const MatrixFormat format = matrix_format(options.format, output);
    if ((options.min_similarity || options.top) && !lists_pairs(format))
        throw UsageError("--min-similarity and --top thin a list of pairs; give --format edges, abc or mtx");
    if (options.top == 0U) throw UsageError("--top must be 1 or more");
    return format;
}

}  // namespace

void run(const GramJob& job, const RunOptions& options) {
    run_job(options, [&](const Context& context) {
        const ExportOptions& wanted = job.exported;
        if (!job.shard.empty() && (!wanted.format.empty() || wanted.min_similarity || wanted.top))
            throw UsageError(
                "a part has a format of its own; give --format, --min-similarity and --top to `merge`");
        const auto [part, parts] = parse_shard(job.shard.empty() ? "1/1" : job.shard);
        const MatrixFormat format = checked_format(wanted, job.output);
        const Expression kernel = load_kernel(job.kernel, context);
        OutputSet files(job.output, [&](const std::string& path) {
            protect_inputs(path, {files_of(job.input), kernel.files, job.against, {job.labels.labels}});
        });

        const Compared sets = read_compared(job.input, job.against, &job.labels, job.kernel, kernel, context);
        const Items& rows = sets.rows.items;
        MatrixNames names{rows.ids, {}, {}};
        if (sets.others) names.columns = sets.others->ids;
        if (sets.rows.labelled) names.labels = sets.rows.labels;
        if (!job.shard.empty()) {
            write_shard(kernel, rows, sets.columns(), names, part, parts, files.main(), context);
            return files.commit();
        }
        MatrixWriter writer(files, format, names, kernel.dtype, {wanted.min_similarity, wanted.top});
        // A list of pairs is asked for to stay small, so a matrix that is cheap to compute is not held for the
        // cache.
        const bool streamed = sets.others || (lists_pairs(format) && kernel.kernel->traits().cheap);
        writer.write(
            streamed ? cross_rows(kernel, rows, sets.columns(), context) : square_rows(kernel, rows, context),
            context);
    });
}

void run(const MergeJob& job, const RunOptions& options) {
    run_job(options, [&](const Context& context) {
        const MatrixFormat format = checked_format(job.exported, job.output);
        OutputSet files(job.output, [&](const std::string& path) { protect_inputs(path, {job.parts}); });
        const MergedShards shards(job.parts, context);
        MatrixWriter(files, format, shards.plan().names, shards.plan().dtype,
                     {job.exported.min_similarity, job.exported.top})
            .write(shards.rows(context), context);
        shards.store_in_cache(context);
    });
}

}  // namespace seqkern
