#include <map>

#include <fmt/core.h>

#include "core/parallel.hpp"
#include "core/text.hpp"
#include "io/input_files.hpp"
#include "io/output_folder.hpp"
#include "model/model_file.hpp"
#include "model/prediction.hpp"
#include "workflow/decision_columns.hpp"
#include "workflow/job.hpp"

namespace seqkern {

namespace {

/// Writes the predictions for any amount of input, a batch at a time, in constant memory.
class PredictionWriter {
public:
    PredictionWriter(const PredictJob& job, const Model& model, const Context& context)
        : job_(job),
          model_(model),
          context_(context),
          applier_(model),
          columns_{.probability = model.predictor.has_probabilities(),
                   .neighbors = model.predictor.neighbors > 0 ? &model.support.ids : nullptr,
                   .scores = job.scores} {}

    void write(const std::vector<std::string>& paths, const std::string& output) const {
        OutputFile file(output);
        TableText header = TableText::for_path(output);
        columns_.write_header(header.text("id"), model_.classes);
        file.write(header.end_row().take());

        Stage stage(context_.reporter, "predict");
        Featureless featureless;
        size_t count = 0;
        // A kernel indexes the support again for each batch, so a batch is not much smaller than the support.
        size_t batch_bytes = size_t{1} << 20U;
        for (size_t i = 0; !applier_.is_folded() && i < model_.support.size(); ++i)
            batch_bytes += 2 * model_.support.length(i);
        Overlap overlap;
        stream_dataset(input_for(model_, with_paths(job_.input, paths)), model_.kernel.kernel->traits().parts,
                       std::min(batch_bytes, context_.memory / 128), context_, [&](Dataset&& batch) {
                           count += batch.items.size();
                           featureless.add(*model_.kernel.kernel, batch.items);
                           adapt(model_, batch.items, batch.name(), context_);
                           context_.reporter.status(fmt::format("predict   {}", counted(count, "record")));
                           overlap.start([&, items = std::make_shared<Items>(std::move(batch.items))] {
                               write_batch(*items, output, file, stage);
                           });
                       });
        overlap.wait();
        file.commit();
        featureless.report(context_.reporter);
        stage.finish(fmt::format("{} to {}", counted(count, "record"), file.name()));
    }

private:
    void write_batch(const Items& items, const std::string& output, OutputFile& file, Stage& stage) const {
        applier_.predict(items, context_, stage, [&](size_t first, std::vector<Decision> decisions) {
            TableText table = TableText::for_path(output);
            for (size_t i = 0; i < decisions.size(); ++i) {
                if (job_.min_score && !(decisions[i].score >= *job_.min_score)) continue;
                decisions[i].rejected = decisions[i].score < job_.reject_below.value_or(model_.threshold);
                columns_.write(table.text(items.ids[first + i]), decisions[i], model_.classes);
                table.end_row();
            }
            return [&file, text = table.take()] { file.write(text); };
        });
    }

    const PredictJob& job_;
    const Model& model_;
    const Context& context_;
    Applier applier_;
    DecisionColumns columns_;
};

/// A bad file costs only its own table.
void write_each(const PredictJob& job, const PredictionWriter& writer, const Context& context) {
    OutputFolder folder(job.output_dir);
    const std::vector<std::string> files = expand_folders(job.input.paths, context.reporter);
    std::map<std::string, std::string> sources;
    const auto output_of = [&](const std::string& path) {
        return folder.path_of((path == "-" ? "stdin" : stem_of(path)) + ".tsv");
    };
    for (const std::string& path : files) {
        const auto [other, added] = sources.emplace(output_of(path), path);
        if (!added)
            throw Error(path, fmt::format("its table would be {}, as that of {} is; rename one", other->first,
                                          other->second));
        protect_inputs(other->first, {files, {job.model, job.input.vectors}});
    }
    std::vector<std::string> failures;
    for (const std::string& path : files) {
        try {
            writer.write({path}, output_of(path));
        } catch (const UsageError&) {
            throw;
        } catch (const Error& error) {
            failures.emplace_back(error.what());
            context.reporter.line(fmt::format("skipped {}", error.what()));
        }
    }
    if (!failures.empty())
        throw Error(fmt::format("{} of {} failed; the first is {}", failures.size(),
                                counted(files.size(), "file"), failures.front()));
    folder.commit();
}

}  // namespace

void run(const PredictJob& job, const RunOptions& options) {
    run_job(options, [&](const Context& context) {
        if (!job.output.empty() && !job.output_dir.empty())
            throw UsageError("give only one of -o and --output-dir");
        protect_inputs(job.output, {files_of(job.input), {job.model}});
        const Model model = load_model(job.model, context);
        if (job.reject_below && model.classes.empty())
            throw UsageError("--reject-below is for classifiers; --min-score leaves out low predictions");
        const PredictionWriter writer(job, model, context);
        if (job.output_dir.empty()) return writer.write(job.input.paths, job.output);
        write_each(job, writer, context);
    });
}

}  // namespace seqkern
