#include <fmt/core.h>

#include <cmath>

#include "core/text.hpp"
#include "gram/gram.hpp"
#include "io/output_file.hpp"
#include "io/table_writer.hpp"
#include "learn/nearest.hpp"
#include "workflow/job.hpp"

namespace seqkern {
namespace {

/// Each row's mean.
std::vector<double> row_means(const RowSource& source, Reporter& reporter) {
    Stage stage(reporter, "center", static_cast<double>(source.rows()));
    std::vector<double> means(source.rows());
    source.for_each_row(stage, [&](size_t i, std::span<const double> row) { means[i] = mean_of(row); });
    stage.finish(counted(means.size(), "mean"));
    return means;
}

Items comparable(const Items& items, const Expression& kernel, const std::string& source) {
    const Indices usable = with_features(*kernel.kernel, items);
    if (usable.empty()) throw Error(source, "no record has a feature under the kernel");
    return items.select(usable);
}

}  // namespace

void run(const NeighborsJob& job, const RunOptions& options) {
    run_job(options, [&](const Context& context) {
        if (job.top == 0) throw UsageError("--top must be 1 or more");
        const bool centered = is_centered_rank(job.rank);
        const Expression kernel = load_kernel(job.kernel, context);
        protect_inputs(job.output, {files_of(job.input), kernel.files, job.against});
        OutputFile file(job.output);
        const bool square = job.against.empty();
        const Compared sets = read_compared(job.input, job.against, nullptr, job.kernel, kernel, context);
        const Items queries = comparable(sets.rows.items, kernel, sets.rows.name());
        const Items others = square ? Items{} : comparable(sets.columns(), kernel, job.against.front());
        const Items& references = square ? queries : others;

        const RowSource source =
            square ? square_rows(kernel, queries, context) : cross_rows(kernel, queries, others, context);
        Ranking ranking{centered, source.column_diagonal};
        if (centered)
            ranking.offsets =
                row_means(square ? source : square_rows(kernel, others, context), context.reporter);

        Stage stage(context.reporter, "rank", static_cast<double>(queries.size()));
        file.write(
            TableText::for_path(job.output).row({"id", "neighbor", "rank", "similarity", "distance"}).take());
        source.for_each_band(stage, [&](size_t first, const GramMatrix& band) {
            TableText table = TableText::for_path(job.output);
            std::vector<double> row(band.columns());
            for (auto i = static_cast<Index>(first); i < first + band.rows(); ++i) {
                band.read(i - first, row);
                const double self = source.row_diagonal[i];
                size_t rank = 0;
                for (const Index r : ranking.nearest(row, self, job.top, square ? i : no_index)) {
                    table.text(queries.ids[i])
                        .text(references.ids[r])
                        .integer(++rank)
                        .number(row[r], kernel.dtype);
                    table
                        .number(std::sqrt(squared_distance(self, source.column_diagonal[r], row[r])),
                                kernel.dtype)
                        .end_row();
                }
            }
            return [&file, text = table.take()] { file.write(text); };
        });
        file.commit();
        stage.finish(fmt::format("neighbours of {} to {}", counted(queries.size(), "item"), file.name()));
    });
}

}  // namespace seqkern
