#include "io/output_file.hpp"
#include "model/model_file.hpp"
#include "workflow/decision_columns.hpp"
#include "workflow/job.hpp"

namespace seqkern {

void run(const PredictJob& job, const RunOptions& options) {
    run_job(options, [&](const Context& context) {
        protect_inputs(job.output, {files_of(job.input), {job.model}});
        const Model model = load_model(job.model, context);
        OutputFile file(job.output);
        InputOptions input = job.input;
        if (input.unknown.empty()) input.unknown = model.unknown;
        if (input.label_column.empty()) input.label_column = model.label_column;
        Dataset data = read_items(input, nullptr, model.kernel, context);
        adapt(model, data.items, data.name(), context);
        const Items& items = data.items;

        const DecisionColumns columns{.probability = model.predictor.has_probabilities(),
                                      .neighbors = model.predictor.neighbors > 0 ? &model.support.ids : nullptr,
                                      .scores = job.scores};
        TableText header = TableText::for_path(job.output);
        columns.write_header(header.text("id"), model.classes);
        file.write(header.end_row().take());
        predict(model, items, context, [&](size_t first, const std::vector<Decision>& decisions) {
            TableText table = TableText::for_path(job.output);
            for (const Decision& decision : decisions) {
                columns.write(table.text(items.ids[first++]), decision, model.classes);
                table.end_row();
            }
            return [&file, text = table.take()] { file.write(text); };
        });
        file.commit();
    });
}

}  // namespace seqkern
