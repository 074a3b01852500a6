#include "workflow/in_memory.hpp"

#include "core/parallel.hpp"
#include "gram/gram.hpp"
#include "io/labels.hpp"
#include "model/prediction.hpp"
#include "workflow/job.hpp"
#include "workflow/method.hpp"
#include "workflow/train.hpp"

namespace seqkern {

namespace {

Dataset take(const GivenItems& given, const std::string& name, const std::vector<Expression>& kernels,
             const std::string& unknown, const Context& context) {
    Dataset data = take_items(given, name, parts_of(kernels), unknown, context.reporter);
    note_featureless(kernels, data.items, context.reporter);
    return data;
}

}  // namespace

GramMatrix gram_of(const GivenItems& rows, const std::optional<GivenItems>& columns,
                   const KernelOptions& options, const std::string& unknown, const Context& context) {
    const Expression kernel = load_kernel(options, context);
    Compared sets{take(rows, "X", {kernel}, unknown, context), std::nullopt};
    if (columns) sets.others = take(*columns, "Y", {kernel}, unknown, context).items;
    sets.align(kernel, options.scale, context);
    if (!columns) return gram_matrix(kernel, sets.rows.items, context);

    const RowSource source = cross_rows(kernel, sets.rows.items, sets.columns(), context);
    context.require_memory(static_cast<double>(source.rows() * source.columns() * size_of(source.dtype)),
                           "the matrix");
    const GramMatrix matrix(source.rows(), source.columns(), source.dtype);
    Stage stage(context.reporter, "gram", static_cast<double>(source.rows()));
    source.for_each_band(stage, [&](size_t first, const GramMatrix& band) {
        std::ranges::copy(band.bytes(0, band.rows()), matrix.bytes(first, band.rows()).begin());
        return [] {};
    });
    return matrix;
}

Model train_on(const GivenItems& given, const std::vector<std::string>& labels, const Indices& groups,
               const FitJob& job, const Context& context) {
    const Method method = load_method(job, context);
    Dataset data = take(given, "X", method.kernels, job.input.unknown, context);
    if (labels.size() != data.items.size() || (!groups.empty() && groups.size() != labels.size()))
        throw Error("the items, their labels and their groups differ in number");
    data.labelled = true;
    std::ranges::transform(labels, data.labels.begin(),
                           [](const std::string& label) { return plain_label(label, ""); });
    data.groups = groups;
    return fit_model(job, method, data, context);
}

std::vector<Decision> predict_for(const Model& model, const GivenItems& given, const Context& context) {
    Items items = take(given, "X", {model.kernel}, model.unknown, context).items;
    adapt(model, items, "X", context);
    std::vector<Decision> decisions = Applier(model).predict(items, true, context);
    for (Decision& decision : decisions) decision.rejected = decision.score < model.threshold;
    return decisions;
}

}  // namespace seqkern
