#include "io/output_file.hpp"
#include "model/model_file.hpp"
#include "workflow/job.hpp"
#include "workflow/training_data.hpp"

namespace seqkern {

void run(const TrainJob& job, const RunOptions& options) {
    run_job(options, [&](const Context& context) {
        const Method method{load_kernel(job.kernel, context), Learner(job.learner)};
        protect_inputs(job.output, {job.input.paths, {job.labels.labels}});
        OutputFile file(job.output);
        const Dataset data = read_items(job.input, &job.labels, method.kernel, context);
        const Targets targets = targets_of(data, job.labels, context.reporter);
        const Indices members =
            trainable(all_indices(data.items.size()), data.items, targets, *method.kernel.kernel, data.name());
        Model model = train_model(method, data.items.select(members), targets.select(members), context);
        if (!job.input.unknown.empty()) model.unknown = job.input.unknown;
        file.write(encode_model(model));
        file.commit();
    });
}

}  // namespace seqkern
