#include <cmath>

#include <fmt/core.h>

#include "core/text.hpp"
#include "io/output_folder.hpp"
#include "report/report.hpp"
#include "workflow/evaluation_plan.hpp"
#include "workflow/evaluation_tables.hpp"
#include "workflow/job.hpp"
#include "workflow/method.hpp"

namespace seqkern {

namespace {

std::string summary_of(const std::vector<Trial>& trials) {
    std::vector<std::string> parts;
    for (const Metric& metric : mean_metrics(metrics_of(trials))) {
        if (!std::isnan(metric.value)) parts.push_back(fmt::format("{} {:.3f}", metric.name, metric.value));
    }
    return join(parts, ", ");
}

}  // namespace

void run(const EvaluateJob& job, const RunOptions& options) {
    run_job(options, [&](const Context& context) {
        const Method method = load_method(job, context);
        OutputFolder folder(job.output);
        for (const char* name : {"predictions.tsv", "metrics.tsv", "audit.tsv", "search.tsv", "report.html"}) {
            protect_inputs(folder.path_of(name), {files_of(job, method), job.test, {job.tasks}});
            folder.replace(name);
        }
        OutputFile& predictions = folder.add("predictions.tsv");

        EvaluationPlan plan = plan_evaluation(job, method, context);
        const std::vector<Trial>& trials = plan.trials;
        run_trials(method, plan.items, plan.groups, plan.trials, context);
        const Audit audit = audit_trials(plan.items, trials, !job.no_report, context);

        Stage stage(context.reporter, "write");
        write_predictions(plan.items, trials, audit, predictions);
        folder.add("metrics.tsv").write(metrics_table(trials));
        folder.add("audit.tsv").write(audit_table(audit, trials.front().targets->classes.empty()));
        if (method.candidates() > 1) folder.add("search.tsv").write(search_table(trials, method));
        if (!job.no_report) {
            const Overview overview = make_overview(plan.items, trials.front(), context);
            folder.add("report.html")
                .write(render_report({method, trials, audit, overview, plan.source, options.command_line,
                                      context.reporter.notes()}));
        }
        folder.commit();
        stage.finish(fmt::format("the tables{} in {}", job.no_report ? "" : " and report.html", job.output));
        context.reporter.line("held out: " + summary_of(trials));
        for (const std::string& warning : audit.warnings) context.reporter.warn(warning);
    });
}

}  // namespace seqkern
