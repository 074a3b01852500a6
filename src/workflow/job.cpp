#include "workflow/job.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "core/parallel.hpp"
#include "core/text.hpp"
#include "gram/cache.hpp"
#include "io/input_files.hpp"
#include "io/output_file.hpp"
#include "io/table_reader.hpp"
#include "kernel/expression.hpp"
#include "model/scaling.hpp"

namespace seqkern {

Parts parts_of(const std::vector<Expression>& kernels) {
    Parts all;
    for (const Expression& kernel : kernels) {
        all.sequences |= kernel.kernel->traits().parts.sequences;
        all.vectors |= kernel.kernel->traits().parts.vectors;
    }
    return all;
}

void note_featureless(const std::vector<Expression>& kernels, const Items& items, Reporter& reporter) {
    for (const Expression& kernel : kernels) {
        Featureless featureless;
        featureless.add(*kernel.kernel, items);
        featureless.report(reporter);
    }
}

void run_job(const RunOptions& options, const std::function<void(const Context&)>& job) {
    Reporter reporter(options.quiet ? nullptr : stderr);
    run_job(options, reporter, job);
}

void run_job(const RunOptions& options, Reporter& reporter, const std::function<void(const Context&)>& job) {
    Context context{.reporter = reporter, .cache_size = options.cache_size, .seed = options.seed};
    if (options.memory != 0) context.memory = options.memory;
    if (!options.no_cache)
        context.cache_folder = options.cache.empty() ? default_cache_folder() : options.cache;
    try {
        with_threads(options.threads, [&] { job(context); });
    } catch (const std::filesystem::filesystem_error& error) {
        throw Error(error.path1(), error.code().message());
    } catch (const std::bad_alloc&) {
        throw Error("the machine ran out of memory; give less input, or a --memory that it really has");
    }
}

std::vector<Expression> load_kernels(const KernelOptions& options, const Context& context) {
    if (!options.dtype.empty() && options.dtype != name_of(Dtype::f32) &&
        options.dtype != name_of(Dtype::f64)) {
        throw UsageError(fmt::format("--dtype takes f32 or f64, not {}", quote(options.dtype)));
    }
    std::vector<Expression> kernels;
    for (const std::string& text :
         options.expressions.empty() ? std::vector<std::string>{"spectrum"} : options.expressions) {
        std::vector<std::string> files;
        Expression& kernel = kernels.emplace_back(parse_expression(text, [&](const std::string& path) {
            return read_cells(files.emplace_back(path), context.memory);
        }));
        kernel.files = std::move(files);
        if (!options.dtype.empty())
            kernel.dtype = options.dtype == name_of(Dtype::f32) ? Dtype::f32 : Dtype::f64;
        if (kernel.kernel->traits().precomputed && (options.scale || options.expressions.size() > 1))
            throw UsageError("a precomputed matrix is used as it is, with no --scale and no other -k");
    }
    if (options.scale && !parts_of(kernels).vectors)
        throw UsageError("--scale standardises vectors, and this kernel compares none");
    return kernels;
}

Expression load_kernel(const KernelOptions& options, const Context& context) {
    if (options.expressions.size() > 1)
        throw UsageError("only train and evaluate take more than one -k; join kernels with +");
    return load_kernels(options, context).front();
}

void Featureless::add(const Kernel& kernel, const Items& items) {
    for (size_t i = 0; i < items.size(); ++i) {
        if (!kernel.has_features(items, i) && ++count_ < 5) first_ids_.push_back(items.ids[i]);
    }
}

void Featureless::report(Reporter& reporter) const {
    if (count_ == 0) return;
    reporter.note(
        fmt::format("the kernel finds no feature in {} (empty or too short): {}; such a record is not trained "
                    "on, predicted or anyone's neighbour",
                    counted(count_, "record"), examples(first_ids_)));
}

InputOptions input_for(const Model& model, InputOptions input) {
    if (input.unknown.empty()) input.unknown = model.unknown;
    if (input.label_column.empty()) input.label_column = model.label_column;
    return input;
}

Dataset read_items(const InputOptions& input, const LabelOptions* labels,
                   const std::vector<Expression>& kernels, const Context& context) {
    Stage stage(context.reporter, "read");
    Dataset data = read_dataset(input, parts_of(kernels), labels, context);
    note_featureless(kernels, data.items, context.reporter);
    stage.finish(fmt::format("{} from {}", counted(data.items.size(), "record"), data.name()));
    return data;
}

Compared read_compared(const InputOptions& input, const std::vector<std::string>& against,
                       const LabelOptions* labels, const KernelOptions& options, const Expression& kernel,
                       const Context& context) {
    Compared sets{read_items(input, labels, {kernel}, context), std::nullopt};
    if (!against.empty())
        sets.others = read_items(with_paths(input, against), nullptr, {kernel}, context).items;
    sets.align(kernel, options.scale, context);
    return sets;
}

void Compared::align(const Expression& kernel, bool scale, const Context& context) {
    if (others && !kernel.kernel->traits().precomputed) rows.items.conform_to(others->space, rows.name());
    const Scaling scaling = scale ? Scaling::of(columns()) : Scaling{};
    scaling.apply(rows.items, context);
    if (others) scaling.apply(*others, context);
}

std::vector<std::string> files_of(const InputOptions& input) {
    std::vector<std::string> files = input.paths;
    files.push_back(input.vectors);
    return files;
}

InputOptions with_paths(InputOptions input, const std::vector<std::string>& paths) {
    input.paths = paths;
    return input;
}

void protect_inputs(const std::string& output, std::initializer_list<std::vector<std::string>> inputs) {
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(output, ignored)) return;
    Reporter silent;
    for (const std::vector<std::string>& paths : inputs) {
        for (const std::string& path : expand_folders(paths, silent)) {
            if (std::filesystem::equivalent(output, path == "-" ? "/dev/stdin" : path, ignored)) {
                throw Error(output,
                            "it is an input too, and would be overwritten; give another name for the output");
            }
        }
    }
}

void write_output(const std::string& path, const std::string& text) {
    OutputFile file(path);
    file.write(text);
    file.commit();
}

}  // namespace seqkern
