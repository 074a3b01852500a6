#include <fmt/core.h>

#include "core/text.hpp"
#include "gram/gram.hpp"
#include "io/table_writer.hpp"
#include "kernel/distances.hpp"
#include "kernel/gaussian.hpp"
#include "learn/density.hpp"
#include "workflow/job.hpp"

namespace seqkern {

void run(const DensityJob& job, const RunOptions& options) {
    run_job(options, [&](const Context& context) {
        KernelOptions chosen = job.kernel;
        if (chosen.expressions.empty()) chosen.expressions = {"rbf"};
        const Expression kernel = load_kernel(chosen, context);
        const auto* const gaussian = dynamic_cast<const GaussianKernel*>(kernel.kernel.get());
        if (gaussian == nullptr || !gaussian->log_volume)
            throw UsageError(
                "a density needs a kernel with an integral over vectors: rbf, ard or gaussian; or give "
                "--neighbors");
        if (job.neighbors == 0U) throw UsageError("--neighbors must be 1 or more");
        protect_inputs(job.output, {files_of(job.input), job.at, kernel.files});

        const bool at_sample = job.at.empty();
        const Compared sets =
            read_compared(at_sample ? job.input : with_paths(job.input, job.at),
                          at_sample ? job.at : job.input.paths, nullptr, job.kernel, kernel, context);
        const Items& points = sets.rows.items;
        const Items& sample = sets.columns();
        if (job.neighbors > sample.size() - static_cast<size_t>(at_sample)) {
            throw Error(fmt::format("--neighbors is {}, but there are only {}, and none is its own neighbour",
                                    job.neighbors.value_or(0), counted(sample.size(), "item")));
        }

        Stage stage(context.reporter, "density", static_cast<double>(points.size()));
        std::vector<double> densities(points.size());
        const size_t width = points.space.width();
        const Expression distances{"the squared distance",
                                   job.neighbors ? make_squared_distance() : gaussian->squared_distance};
        cross_rows(distances, points, sample, context)
            .for_each_row(stage, [&](size_t i, std::span<double> row) {
                if (job.neighbors && at_sample) row[i] = infinity;
                densities[i] = job.neighbors
                                   ? neighbor_log_density(row, *job.neighbors, width)
                                   : gaussian_log_density(row, gaussian->gamma, gaussian->log_volume(width));
            });
        TableText table = TableText::for_path(job.output);
        table.row({"id", "log_density"});
        for (size_t i = 0; i < points.size(); ++i) table.text(points.ids[i]).number(densities[i]).end_row();
        write_output(job.output, table.take());
        stage.finish(counted(points.size(), "point"));
    });
}

}  // namespace seqkern
