#include "gram/gram.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>

#include "core/text.hpp"
#include "io/matrix_writer.hpp"
#include "io/table_writer.hpp"
#include "learn/targets.hpp"
#include "workflow/job.hpp"

namespace seqkern {
namespace {

/// LIBSVM wants a number for each row. Labels that are distinct numbers stand for themselves; others are
/// numbered from 1 in sorted order. A row with no label gets 0.
void number_labels(const Dataset& data, MatrixNames& names) {
    const std::vector<std::string> classes = sorted_classes(data.labels);
    std::vector<double> numbers;
    numbers.reserve(classes.size());
    for (const std::string& name : classes) numbers.push_back(parse_number(name).value_or(infinity));
    if (std::ranges::count(numbers, infinity) > 0 || std::ranges::adjacent_find(numbers) != numbers.end()) {
        std::iota(numbers.begin(), numbers.end(), 1);
    }
    std::unordered_map<std::string_view, double> number_of;
    TableText table('\t');
    table.row({"number", "class"});
    for (size_t c = 0; c < classes.size(); ++c) {
        number_of[classes[c]] = numbers[c];
        table.number(numbers[c]).text(classes[c]).end_row();
    }
    for (const std::string& label : data.labels) names.targets.push_back(number_of[label]);
    if (data.labelled) names.classes = table.take();
}

}  // namespace

void run(const GramJob& job, const RunOptions& options) {
    run_job(options, [&](const Context& context) {
        const MatrixFormat format = matrix_format(job.format, job.output);
        const Expression kernel = load_kernel(job.kernel, context);
        protect_inputs(job.output, {files_of(job.input), kernel.files, job.against, {job.labels.labels}});
        const bool square = job.against.empty();
        if (format == MatrixFormat::phylip && !square) {
            throw UsageError("the phylip format holds a square matrix, so it cannot be used with --against");
        }
        const Compared sets = read_compared(job.input, job.against, &job.labels, job.kernel, kernel, context);
        const Dataset& rows = sets.rows;
        MatrixNames names{rows.items.ids, sets.columns().ids};
        if (format == MatrixFormat::libsvm) number_labels(rows, names);
        MatrixWriter writer(job.output, format, std::move(names), kernel.dtype);
        const RowSource source = square ? square_rows(kernel, rows.items, context)
                                        : cross_rows(kernel, rows.items, sets.columns(), context);
        Stage stage(context.reporter, "export", static_cast<double>(source.rows()));
        writer.write(source, stage);
        stage.finish(fmt::format("{} x {} to {}", source.rows(), source.columns(), writer.name()));
    });
}

}  // namespace seqkern
