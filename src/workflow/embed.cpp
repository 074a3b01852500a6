#include <fmt/core.h>

#include "core/text.hpp"
#include "gram/gram.hpp"
#include "io/table_writer.hpp"
#include "learn/embedding.hpp"
#include "workflow/job.hpp"

namespace seqkern {

void run(const EmbedJob& job, const RunOptions& options) {
    run_job(options, [&](const Context& context) {
        if (job.dimensions == 0) throw UsageError("--dimensions must be 1 or more");
        const Expression kernel = load_kernel(job.kernel, context);
        protect_inputs(job.output, {files_of(job.input), kernel.files});
        OutputFile file(job.output);
        const Items items = read_compared(job.input, {}, nullptr, job.kernel, kernel, context).rows.items;
        const GramMatrix gram = gram_matrix(kernel, items, context);

        Stage stage(context.reporter, "embed");
        const auto [coordinates, dropped] = embed(gram, job.dimensions, job.center, context);
        if (dropped > 0)
            context.reporter.note(fmt::format("the matrix is indefinite: dropped {} with a negative eigenvalue",
                                              counted(dropped, "dimension")));
        TableText table = TableText::for_path(job.output);
        table.text("id");
        for (size_t d = 1; d <= coordinates.columns(); ++d) table.text(fmt::format("x{}", d));
        for (size_t i = 0; i < items.size(); ++i) {
            file.write(table.end_row().text(items.ids[i]).take());
            for (const double value : coordinates.block<double>().row(i)) table.number(value);
        }
        file.write(table.end_row().take());
        file.commit();
        stage.finish(fmt::format("{} to {}", counted(coordinates.columns(), "dimension"), file.name()));
    });
}

}  // namespace seqkern
