#include "workflow/evaluation_tables.hpp"

#include <fmt/core.h>

#include "core/parallel.hpp"
#include "workflow/decision_columns.hpp"

namespace seqkern {

void write_predictions(const Items& items, const std::vector<Trial>& trials, const Audit& audit,
                       OutputFile& file) {
    const DecisionColumns columns{
        .probability = std::ranges::any_of(
            trials, [](const Trial& trial) { return trial.model.predictor.has_probabilities(); }),
        .neighbors = trials.front().model.predictor.neighbors > 0 ? &items.ids : nullptr};
    TableText header('\t');
    columns.write_header(header.text("task").text("fold").text("id").text("label"), {});
    if (!audit.nearest.empty()) header.text("nearest_train").text("nearest_similarity");
    file.write(header.end_row().take());

    const size_t folds = trials.back().fold;
    parallel_ordered(trials.size() / folds, [&](size_t task) {
        std::vector<std::tuple<Index, size_t, size_t>> rows;
        for (size_t t = task * folds; t < (task + 1) * folds; ++t) {
            for (size_t i = 0; i < trials[t].split.test.size(); ++i)
                rows.emplace_back(trials[t].split.test[i], t, i);
        }
        std::ranges::sort(rows);
        TableText table('\t');
        for (const auto& [item, t, i] : rows) {
            const auto& [classes, values] = *trials[t].targets;
            write_target(table.text(trials[t].task).integer(trials[t].fold).text(items.ids[item]), values[item],
                         classes);
            columns.write(table, trials[t].decisions[i], classes);
            if (!audit.nearest.empty()) {
                const Index nearest = audit.nearest[t].items[i];
                table.text(nearest == no_index ? "NA" : items.ids[nearest]);
                table.number(audit.nearest[t].similarities[i],
                             items.sequences.empty() ? trials[t].model.kernel.dtype : Dtype::f32);
            }
            table.end_row();
        }
        return [&file, text = table.take()] { file.write(text); };
    });
}

std::string metrics_table(const std::vector<Trial>& trials) {
    const Metrics means = mean_metrics(metrics_of(trials));
    TableText table('\t');
    table.text("task").text("fold");
    for (const Metric& column : means) table.text(column.name);
    for (const Trial& trial : trials) {
        table.end_row().text(trial.task).integer(trial.fold);
        for (const Metric& column : means) table.number(value_of(trial.metrics, column.name));
    }
    table.end_row().text("mean").text("mean");
    for (const Metric& column : means) table.number(column.value);
    return table.end_row().take();
}

std::string search_table(const std::vector<Trial>& trials, const Method& method) {
    TableText table('\t');
    table.row({"task", "fold", "kernel", "options", "metric", "score", "chosen"});
    for (const Trial& trial : trials) {
        for (const auto& [kernel, options, score] : trial.candidates) {
            table.text(trial.task)
                .integer(trial.fold)
                .text(kernel)
                .text(options)
                .text(selection_metric(method, *trial.targets))
                .number(score);
            table
                .text(kernel == trial.model.kernel.text && options == trial.model.learner_options ? "yes"
                                                                                                  : "no")
                .end_row();
        }
    }
    return table.take();
}

std::string audit_table(const Audit& audit, bool numbers) {
    TableText table('\t');
    table.row({"property", "value"}).text("metric").text(audit.metric).end_row();
    table.text("model").number(audit.score).end_row().text("chance").number(audit.chance).end_row();
    table.text("length_only").number(audit.length_only).end_row();
    table.text("test_items").integer(audit.tested).end_row();
    if (!audit.nearest.empty()) {
        table.text("with_close_relative").integer(audit.close).end_row();
        table.text("model_without_those").number(audit.without_close).end_row();
    }
    for (const Audit::Band& band : audit.bands) {
        table.text(fmt::format("items:{:.3g}..{:.3g}", band.low, band.high)).integer(band.items).end_row();
        table.text(fmt::format("{}:{:.3g}..{:.3g}", numbers ? "rmse" : "accuracy", band.low, band.high))
            .number(band.value)
            .end_row();
    }
    for (const std::string& warning : audit.warnings) table.row({"warning", warning});
    return table.take();
}

}  // namespace seqkern
