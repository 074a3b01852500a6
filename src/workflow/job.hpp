// The steps that the jobs have in common.
#pragma once

#include <functional>
#include <initializer_list>
#include <string>
#include <vector>

#include "io/dataset.hpp"
#include "io/output_file.hpp"
#include "kernel/kernel.hpp"
#include "model/model.hpp"
#include "seqkern/jobs.hpp"

namespace seqkern {

/// Runs `job` with the threads, memory, cache and reporting that `options` allow.
void run_job(const RunOptions& options, const std::function<void(const Context&)>& job);

/// The same, with a reporter of the caller's own.
void run_job(const RunOptions& options, Reporter& reporter, const std::function<void(const Context&)>& job);

std::vector<Expression> load_kernels(const KernelOptions& options, const Context& context);
/// For the jobs that take only one.
Expression load_kernel(const KernelOptions& options, const Context& context);

/// Sums up in one note the records that have no feature.
class Featureless {
public:
    void add(const Kernel& kernel, const Items& items);
    void report(Reporter& reporter) const;

private:
    size_t count_ = 0;
    std::vector<std::string> first_ids_;
};

void note_featureless(const std::vector<Expression>& kernels, const Items& items, Reporter& reporter);

/// What any of the kernels looks at.
Parts parts_of(const std::vector<Expression>& kernels);

/// `input`, with the defaults that a model's own training set was read by.
InputOptions input_for(const Model& model, InputOptions input);

/// Reads items for `kernels` as one timed stage, and notes those that have no feature under one.
Dataset read_items(const InputOptions& input, const LabelOptions* labels,
                   const std::vector<Expression>& kernels, const Context& context);

/// The rows and the columns of a matrix.
struct Compared {
    /// The rows' own items, if no others were asked for.
    const Items& columns() const { return others ? *others : rows.items; }

    /// Puts the two sets' vectors in the same columns. Any scaling is that of the columns' items.
    void align(const Expression& kernel, bool scale, const Context& context);

    Dataset rows;
    std::optional<Items> others;
};

/// Reads the two sets, and aligns them.
Compared read_compared(const InputOptions& input, const std::vector<std::string>& against,
                       const LabelOptions* labels, const KernelOptions& options, const Expression& kernel,
                       const Context& context);

/// Every path that `input` names.
std::vector<std::string> files_of(const InputOptions& input);

/// `input` for other files, such as those of --against or --test.
InputOptions with_paths(InputOptions input, const std::vector<std::string>& paths);

/// Refuses an output that is one of the job's inputs.
void protect_inputs(const std::string& output, std::initializer_list<std::vector<std::string>> inputs);

/// Writes a small result whole.
void write_output(const std::string& path, const std::string& text);

}  // namespace seqkern
