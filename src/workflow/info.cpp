#include <cmath>

#include "io/table_writer.hpp"
#include "model/model_file.hpp"
#include "workflow/decision_columns.hpp"
#include "workflow/job.hpp"

namespace seqkern {
namespace {

void write_properties(const Model& model, TableText& table) {
    table.row({"property", "value"});
    table.row({"kernel", model.kernel.text});
    table.row({"learner", model.learner});
    table.row({"options", model.learner_options});
    table.text("classes").integer(model.classes.size()).end_row();
    for (size_t c = 0; c < model.classes.size(); ++c)
        table.row({"class:" + std::to_string(c + 1), model.classes[c]});
    if (model.classes.size() == 2) table.row({"positive", model.classes[1]});
    const std::vector<Function>& functions = model.predictor.functions;
    for (size_t f = 0; f < functions.size(); ++f) {
        const std::string suffix = functions.size() == 1 ? "" : ":" + model.classes[f];
        const double norm =
            functions[f].squared_norm > 0 ? std::sqrt(functions[f].squared_norm) : not_available;
        table.text("bias" + suffix).number(functions[f].bias).end_row();
        table.text("norm_w" + suffix).number(norm).end_row();
        table.text("margin" + suffix).number(1 / norm).end_row();
    }
    if (model.threshold > -infinity) table.text("threshold").number(model.threshold).end_row();
    table.text("support_items").integer(model.support.size()).end_row();
    if (model.support.space.width() > 0) table.text("columns").integer(model.support.space.width()).end_row();
    if (!model.scaling.means.empty()) table.row({"scaled", "yes"});
    table.text("training_items").integer(model.training_items).end_row();
    table.row({"training_hash", model.training_hash});
    table.row({"dtype", std::string(name_of(model.kernel.dtype))});
    table.row({"unknown", model.unknown});
    table.row({"program_version", model.program_version});
}

/// One row for each term of each function; without functions, one for each support item.
void write_support(const Model& model, TableText& table) {
    const Predictor& predictor = model.predictor;
    const auto write_row = [&](size_t item, double coefficient, double slack, std::string_view function) {
        write_target(table.text(model.support.ids[item]), predictor.support_targets[item], model.classes);
        table.number(coefficient).number(slack).text(function).end_row();
    };
    table.row({"id", "class", "coefficient", "slack", "function"});
    for (size_t f = 0; f < predictor.functions.size(); ++f) {
        const Function& function = predictor.functions[f];
        const std::string name = model.function_name(f);
        for (size_t k = 0; k < function.terms.size(); ++k) {
            write_row(function.terms[k], function.coefficients[k],
                      function.slacks.empty() ? not_available : function.slacks[k], name);
        }
    }
    for (size_t item = 0; predictor.functions.empty() && item < model.support.size(); ++item) {
        write_row(item, not_available, not_available, "NA");
    }
}

}  // namespace

void run(const InfoJob& job, const RunOptions& options) {
    run_job(options, [&](const Context& context) {
        protect_inputs(job.output, {{job.model}});
        const Model model = load_model(job.model, context);
        TableText table = TableText::for_path(job.output);
        (job.support ? write_support : write_properties)(model, table);
        write_output(job.output, table.take());
    });
}

}  // namespace seqkern
