#include <cmath>

#include <fmt/core.h>

#include "gram/gram.hpp"
#include "model/explanation.hpp"
#include "model/model_file.hpp"
#include "model/prediction.hpp"
#include "workflow/decision_columns.hpp"
#include "workflow/job.hpp"

namespace seqkern {

namespace {

class Explainer {
public:
    Explainer(const ExplainJob& job, const Model& model, const Context& context)
        : job_(job),
          model_(model),
          context_(context),
          table_(TableText::for_path(job.output)),
          file_(job.output) {}

    void list_features() {
        const std::vector<Function>& functions = model_.predictor.functions;
        if (functions.empty())
            throw UsageError(
                "this model decides by its neighbours, and has no weights; name the items to explain");
        const size_t top = job_.top.value_or(functions.size() > 1 ? 100 : std::numeric_limits<size_t>::max());
        table_.row({"feature", "weight", "class", "term"});
        for (const WeightedFeature& feature : strongest_features(model_, top, context_.reporter)) {
            table_.text(feature.name)
                .number(feature.weight)
                .text(model_.function_name(feature.function))
                .integer(feature.term + 1)
                .end_row();
            file_.write(table_.take());
        }
    }

    void list_residues(const Items& items, const std::vector<Decision>& decisions) {
        table_.row({"id", "position", "residue", "contribution", "class"});
        const auto contributions = residue_contributions(model_, items, decisions);
        for (size_t i = 0; i < items.size(); ++i) {
            const bool decided = !std::isnan(decisions[i].value);
            const size_t f = decided ? deciding_function(model_, decisions[i]) : 0;
            const std::string name = decided ? model_.function_name(f) : "NA";
            table_.text(items.ids[i])
                .integer(0)
                .text("bias")
                .number(decided ? model_.predictor.functions[f].bias : not_available)
                .text(name)
                .end_row();
            for (size_t at = 0; at < contributions[i].size(); ++at) {
                table_.text(items.ids[i])
                    .integer(at + 1)
                    .text(items.sequences[i].substr(at, 1))
                    .number(contributions[i][at])
                    .text(name)
                    .end_row();
            }
            file_.write(table_.take());
        }
    }

    void list_support(const Items& items, const std::vector<Decision>& decisions, Stage& stage) {
        table_.row({"id", "support", "class", "similarity", "contribution"});
        std::vector<std::vector<Influence>> found(items.size());
        const RowSource source = cross_rows(model_.kernel, items, model_.support, context_);
        source.for_each_row(stage, [&](size_t i, std::span<double> row) {
            if (!std::isnan(decisions[i].value))
                found[i] = influences(model_, decisions[i], row, source.row_diagonal[i], job_.top.value_or(10));
        });
        for (size_t i = 0; i < items.size(); ++i) {
            for (const auto& [item, similarity, contribution] : found[i]) {
                write_target(table_.text(items.ids[i]).text(model_.support.ids[item]),
                             model_.predictor.support_targets[item], model_.classes);
                table_.number(similarity, model_.kernel.dtype).number(contribution).end_row();
            }
            file_.write(table_.take());
        }
    }

    void commit() {
        file_.write(table_.take());
        file_.commit();
    }

private:
    const ExplainJob& job_;
    const Model& model_;
    const Context& context_;
    TableText table_;
    OutputFile file_;
};

}  // namespace

void run(const ExplainJob& job, const RunOptions& options) {
    run_job(options, [&](const Context& context) {
        if (job.top == 0U) throw UsageError("--top must be 1 or more");
        protect_inputs(job.output, {files_of(job.input), {job.model}});
        const Model model = load_model(job.model, context);
        Explainer explainer(job, model, context);
        Dataset data;
        if (!job.input.paths.empty()) {
            data = read_items(input_for(model, job.input), nullptr, {model.kernel}, context);
            adapt(model, data.items, data.name(), context);
        }
        Stage stage(context.reporter, "explain", static_cast<double>(data.items.size()));
        if (job.input.paths.empty()) {
            explainer.list_features();
        } else if (const auto decisions = Applier(model).predict(data.items, false, context);
                   explains_by_residue(model)) {
            explainer.list_residues(data.items, decisions);
        } else {
            explainer.list_support(data.items, decisions, stage);
        }
        explainer.commit();
        stage.finish(job.model);
    });
}

}  // namespace seqkern
