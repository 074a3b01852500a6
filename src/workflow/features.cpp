#include <fmt/core.h>

#include "core/text.hpp"
#include "io/libsvm_labels.hpp"
#include "io/output_set.hpp"
#include "io/table_writer.hpp"
#include "kernel/feature_index.hpp"
#include "workflow/job.hpp"

namespace seqkern {

void run(const FeaturesJob& job, const RunOptions& options) {
    run_job(options, [&](const Context& context) {
        const bool by_name = job.format.empty();
        const bool market = by_name ? to_lower(job.output).ends_with(".mtx") : job.format == "mtx";
        if (!by_name && !market && job.format != "libsvm")
            throw UsageError("features are written as mtx or libsvm");
        const Expression kernel = load_kernel(job.kernel, context);
        const FeatureMap map = kernel.kernel->features();
        if (!map.exists() || map.has_negative_weights()) {
            throw UsageError(fmt::format(
                "{} has no explicit features, or too many to list; the counting kernels (substring with a max, "
                "mismatch with m=1), linear, cosine and their sums have, and `embed` takes any",
                quote(kernel.text)));
        }
        OutputSet files(job.output, [&](const std::string& path) {
            protect_inputs(path, {files_of(job.input), kernel.files, {job.labels.labels}});
        });
        const Dataset data = read_compared(job.input, {}, &job.labels, job.kernel, kernel, context).rows;
        const Items& items = data.items;

        // One pass numbers the features and counts the entries, and a second writes them.
        Stage stage(context.reporter, "features", 2 * static_cast<double>(items.size()));
        FeatureReader reader(map);
        FeatureIndex index;
        size_t entries = 0;
        for (size_t i = 0; i < items.size(); ++i, stage.advance(1)) {
            const std::span<const Feature> features = reader.read(items, i);
            for (const Feature& feature : features) index.add(feature);
            entries += features.size();
            context.require_memory(100.0 * static_cast<double>(index.size()), "the list of features");
        }
        files.main().require_room(6.0 * static_cast<double>(entries));
        std::vector<std::string> names;
        for (const auto& [name, term] : index.names(map, items))
            names.push_back(map.groups.size() > 1 ? fmt::format("{}:{}", term + 1, name) : name);
        const LibsvmLabels labels = number_labels(data.labels);
        files.add_lines(".features", names);
        files.add_lines(".ids", items.ids);
        if (!market && data.labelled) files.add(".classes", labels.table);

        if (market)
            files.main().write(fmt::format("%%MatrixMarket matrix coordinate real general\n{} {} {}\n",
                                           items.size(), index.size(), entries));
        for (size_t i = 0; i < items.size(); ++i, stage.advance(1)) {
            std::vector<std::pair<Index, double>> row;
            for (const Feature& feature : reader.read(items, i))
                row.emplace_back(index.find(feature.channel, feature.key), feature.value);
            std::ranges::sort(row);
            std::string text = market ? "" : number_text(labels.numbers[i]);
            for (const auto& [column, value] : row) {
                append_number(text.append(market ? fmt::format("{} {} ", i + 1, column + 1)
                                                 : fmt::format(" {}:", column + 1)),
                              value, Dtype::f64);
                if (market) text += '\n';
            }
            files.main().write(market ? text : text + '\n');
        }
        files.commit();
        stage.finish(fmt::format("{} x {} to {}", items.size(), index.size(), files.main().name()));
    });
}

}  // namespace seqkern
