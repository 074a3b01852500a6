#include "workflow/method.hpp"

#include "workflow/job.hpp"

namespace seqkern {

Method load_method(const FitJob& job, const Context& context) {
    const LearnerOptions& options = job.learner;
    Method method{.kernels = load_kernels(job.kernel, context),
                  .learners = Learner::all_of(options),
                  .scale = job.kernel.scale,
                  .select_by = options.select_by,
                  .calibrate = options.probability};
    const auto read = [&](const std::vector<std::string>& paths) {
        return read_items(with_paths(job.input, paths), nullptr, method.kernels, context).items;
    };
    if (const std::string& path = method.learner().settings.centroids.path; !path.empty())
        method.centroids = read({path});

    method.false_positive_rate = options.false_positive_rate.value_or(method.false_positive_rate);
    if (method.false_positive_rate <= 0 || method.false_positive_rate >= 1)
        throw UsageError("--false-positive-rate must be above 0 and below 1");
    if (options.background.empty() && options.false_positive_rate)
        throw UsageError("--false-positive-rate is a share of --background; give that too");
    if (options.background.empty()) return method;
    if (method.learner().goal() == Goal::numbers) throw UsageError("--background is for classifiers");
    method.background = read(options.background);
    return method;
}

std::vector<std::string> files_of(const FitJob& job, const Method& method) {
    std::vector<std::string> files = files_of(job.input);
    extend(files, {job.labels.labels, job.groups.groups, method.learner().settings.centroids.path});
    extend(files, job.learner.background);
    for (const Expression& kernel : method.kernels) extend(files, kernel.files);
    return files;
}

}  // namespace seqkern
