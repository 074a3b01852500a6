#include <algorithm>

#include "core/text.hpp"
#include "gram/gram.hpp"
#include "io/table_writer.hpp"
#include "learn/embedding.hpp"
#include "workflow/job.hpp"

namespace seqkern {

namespace {

/// Whether a user's matrix has only the digits of floats, so that it was rounded as floats are.
bool was_stored_as_floats(const Items& matrix) {
    const auto is_float = [](double value) {
        std::string text;
        append_number(text, value, Dtype::f32);
        return rounded(value, Dtype::f32) == value || parse_number(text) == value;
    };
    return std::ranges::all_of(matrix.vectors,
                               [&](const Vector& row) { return std::ranges::all_of(row.values, is_float); });
}

}  // namespace

void run(const CheckJob& job, const RunOptions& options) {
    run_job(options, [&](const Context& context) {
        const Expression kernel = load_kernel(job.kernel, context);
        protect_inputs(job.output, {files_of(job.input), kernel.files});
        const Items items = read_compared(job.input, {}, nullptr, job.kernel, kernel, context).rows.items;
        const GramMatrix gram = gram_matrix(kernel, items, context);

        Stage stage(context.reporter, "check");
        const KernelTraits traits = kernel.kernel->traits();
        const Dtype stored = traits.precomputed && job.kernel.dtype.empty() && was_stored_as_floats(items)
                                 ? Dtype::f32
                                 : kernel.dtype;
        const std::vector<double> values = eigenvalues(gram, context);
        // The solver's own rounding is a few units in the last place of the greatest eigenvalue.
        const double allowance = rounding_allowance(items.size(), stored, greatest_magnitude(gram)) +
                                 rounding_allowance(8, Dtype::f64, std::abs(values.back()));
        const auto negative = static_cast<size_t>(
            std::ranges::count_if(values, [&](double value) { return value < -allowance; }));

        TableText table = TableText::for_path(job.output);
        table.row({"property", "value"}).row({"kernel", kernel.text});
        table.text("items").integer(items.size()).end_row();
        table.text("min_eigenvalue").number(values.front()).end_row();
        table.text("max_eigenvalue").number(values.back()).end_row();
        table.text("tolerance").number(allowance).end_row();
        table.text("negative_eigenvalues").integer(negative).end_row();
        table.row({"positive_semidefinite", negative == 0 ? "yes" : "no"});
        write_output(job.output, table.take());
        stage.finish(counted(values.size(), "eigenvalue"));
    });
}

}  // namespace seqkern
