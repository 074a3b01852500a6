#include "workflow/train.hpp"

#include "evaluate/trials.hpp"
#include "model/model_file.hpp"
#include "workflow/job.hpp"
#include "workflow/method.hpp"
#include "workflow/training_data.hpp"

namespace seqkern {

Model fit_model(const FitJob& job, const Method& method, const Dataset& data, const Context& context) {
    const Targets targets = targets_of(data, job.labels, method.learner().goal(), context.reporter);
    const Indices members = trainable(all_indices(data.items.size()), data.items, targets, method, data.name());
    const bool holds_out = method.candidates() > 1 || method.calibrate;
    if (!holds_out && (!job.groups.groups.empty() || job.groups.group_similar))
        context.reporter.note("groups matter only to a search or to --probability, and there is neither");
    Model model = train_model(method, data.items, members, targets,
                              holds_out ? groups_of(data, job.groups, context) : Indices{}, context);
    if (!job.input.unknown.empty()) model.unknown = job.input.unknown;
    model.label_column = job.input.label_column;
    return model;
}

void run(const TrainJob& job, const RunOptions& options) {
    run_job(options, [&](const Context& context) {
        const Method method = load_method(job, context);
        protect_inputs(job.output, {files_of(job, method)});
        OutputFile file(job.output);
        const Dataset data = read_items(job.input, &job.labels, method.kernels, context);
        file.write(encode_model(fit_model(job, method, data, context)));
        file.commit();
    });
}

}  // namespace seqkern
