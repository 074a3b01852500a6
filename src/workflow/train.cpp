#include "io/output_file.hpp"
#include "model/model_file.hpp"
#include "workflow/job.hpp"
#include "workflow/training_data.hpp"

namespace seqkern {

void run(const TrainJob& job, const RunOptions& options) {
    run_job(options, [&](const Context& context) {
        const Method method = load_method(job.input, job.kernel, job.learner, context);
        protect_inputs(job.output, {files_of(job.input),
                                    method.kernel.files,
                                    {job.labels.labels, method.learner.settings.centroids.path}});
        OutputFile file(job.output);
        const Dataset data = read_items(job.input, &job.labels, method.kernel, context);
        const Targets targets = targets_of(data, job.labels, method.learner.goal(), context.reporter);
        const Indices members =
            trainable(all_indices(data.items.size()), data.items, targets, method, data.name());
        Model model = train_model(method, data.items.select(members), targets.select(members), context);
        if (!job.input.unknown.empty()) model.unknown = job.input.unknown;
        model.label_column = job.input.label_column;
        file.write(encode_model(model));
        file.commit();
    });
}

}  // namespace seqkern
