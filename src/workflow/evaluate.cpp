#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/parallel.hpp"
#include "core/text.hpp"
#include "io/output_folder.hpp"
#include "workflow/decision_columns.hpp"
#include "workflow/evaluation_plan.hpp"
#include "workflow/job.hpp"
#include "workflow/training_data.hpp"

namespace seqkern {
namespace {

/// The rows of one task's trials, in the order of the input.
std::string prediction_rows(std::span<const Trial> trials, const Items& items, const DecisionColumns& columns) {
    std::vector<std::tuple<Index, const Trial*, const Decision*>> rows;
    for (const Trial& trial : trials) {
        for (size_t i = 0; i < trial.split.test.size(); ++i)
            rows.emplace_back(trial.split.test[i], &trial, &trial.decisions[i]);
    }
    std::ranges::sort(rows);
    TableText table('\t');
    for (const auto& [item, trial, decision] : rows) {
        const Targets& targets = *trial->targets;
        table.text(trial->task).integer(trial->fold).text(items.ids[item]);
        write_target(table, targets.values[item], targets.classes);
        columns.write(table, *decision, targets.classes);
        table.end_row();
    }
    return table.take();
}

void write_predictions(const EvaluationPlan& plan, const Method& method, OutputFile& file) {
    const DecisionColumns columns{
        .probability = plan.trials.front().has_probabilities,
        .neighbors = method.learner.entry->fit == fit_knn ? &plan.items.ids : nullptr};
    TableText header('\t');
    columns.write_header(header.text("task").text("fold").text("id").text("label"), {});
    file.write(header.end_row().take());
    const size_t folds = plan.trials.back().fold;
    parallel_ordered(plan.trials.size() / folds, [&](size_t task) {
        const auto trials = std::span(plan.trials).subspan(task * folds, folds);
        return [&file, text = prediction_rows(trials, plan.items, columns)] { file.write(text); };
    });
}

std::string metrics_table(const std::vector<Trial>& trials, const Metrics& means) {
    TableText table('\t');
    const auto write_row = [&](const Metrics& row) {
        for (const Metric& column : means) {
            const Metric* const metric = find_named(row, column.name);
            table.number(metric != nullptr ? metric->value : not_available);
        }
        table.end_row();
    };
    table.text("task").text("fold");
    for (const Metric& column : means) table.text(column.name);
    table.end_row();
    for (const Trial& trial : trials) {
        table.text(trial.task).integer(trial.fold);
        write_row(trial.metrics);
    }
    table.text("mean").text("mean");
    write_row(means);
    return table.take();
}

std::string summary_of(const Metrics& means) {
    std::vector<std::string> parts;
    for (const Metric& metric : means) {
        if (!std::isnan(metric.value)) parts.push_back(fmt::format("{} {:.3f}", metric.name, metric.value));
    }
    return join(parts, ", ");
}

}  // namespace

void run(const EvaluateJob& job, const RunOptions& options) {
    run_job(options, [&](const Context& context) {
        const Method method = load_method(job.input, job.kernel, job.learner, context);
        OutputFolder folder(job.output);
        const auto add_file = [&](const std::string& name) -> OutputFile& {
            protect_inputs(folder.path_of(name),
                           {files_of(job.input), job.test, {job.tasks, job.labels.labels}});
            return folder.add(name);
        };
        OutputFile& predictions = add_file("predictions.tsv");
        OutputFile& metrics = add_file("metrics.tsv");
        EvaluationPlan plan = plan_evaluation(job, method, context);
        run_trials(method, plan.items, plan.trials, context);

        Stage stage(context.reporter, "write");
        std::vector<Metrics> rows;
        rows.reserve(plan.trials.size());
        for (const Trial& trial : plan.trials) rows.push_back(trial.metrics);
        const Metrics means = mean_metrics(rows);
        write_predictions(plan, method, predictions);
        metrics.write(metrics_table(plan.trials, means));
        folder.commit();
        stage.finish(fmt::format("{} and {}", predictions.name(), metrics.name()));
        context.reporter.line("held out: " + summary_of(means));
    });
}

}  // namespace seqkern
