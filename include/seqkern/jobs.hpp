// One struct and one `run` for each thing that a user can ask for. A job writes its result to `output`
// (standard output if that is empty) and its progress to standard error. A job that fails throws `Error`
// and leaves no partial file.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "seqkern/error.hpp"
#include "seqkern/options.hpp"

#pragma GCC visibility push(default)
namespace seqkern {

/// Exports a similarity matrix.
struct GramJob {
    InputOptions input;
    LabelOptions labels;
    KernelOptions kernel;
    std::vector<std::string> against;
    ExportOptions exported;
    std::string shard;  ///< I/N: write only that part, for a `MergeJob`.
    std::string output;
};

/// Joins the parts of a matrix, exports it, and stores it in the cache.
struct MergeJob {
    std::vector<std::string> parts;
    ExportOptions exported;
    std::string output;
};

/// Exports sparse rows whose dot products are the kernel.
struct FeaturesJob {
    InputOptions input;
    LabelOptions labels;
    KernelOptions kernel;
    std::string format;  ///< mtx or libsvm. Empty: mtx for a name that ends so.
    std::string output;
};

/// Lists each item's nearest neighbours.
struct NeighborsJob {
    InputOptions input;
    KernelOptions kernel;
    std::vector<std::string> against;
    std::size_t top = 10;
    std::string rank = "distance";
    std::string output;
};

/// What `TrainJob` and `EvaluateJob` have in common.
struct FitJob {
    InputOptions input;
    LabelOptions labels;
    KernelOptions kernel;
    LearnerOptions learner;
    GroupOptions groups;
};

/// Fits a learner and writes a model file.
struct TrainJob : FitJob {
    std::string output;
};

/// Applies a model file to new items.
struct PredictJob {
    std::string model;
    InputOptions input;
    bool scores = false;
    std::optional<double> reject_below;
    std::optional<double> min_score;
    std::string output;
    std::string output_dir;
};

/// Says why a model decides as it does: for some items, or without any, in general.
struct ExplainJob {
    std::string model;
    InputOptions input;
    std::optional<std::size_t> top;
    std::string output;
};

/// Measures a learner on held-out items: by `test`, by `tasks`, or else by cross-validation.
struct EvaluateJob : FitJob {
    std::size_t folds = 5;
    std::vector<std::string> test;
    std::string tasks;
    bool no_report = false;
    std::string output;  ///< A folder.
};

/// Gives each item coordinates whose dot products are the kernel, or as near as so few can be.
struct EmbedJob {
    InputOptions input;
    KernelOptions kernel;
    std::size_t dimensions = 2;
    bool center = false;
    std::string output;
};

/// Estimates the density of vectors, by a Gaussian kernel or by `neighbors`.
struct DensityJob {
    InputOptions input;
    KernelOptions kernel;
    std::optional<std::size_t> neighbors;
    std::vector<std::string> at;
    std::string output;
};

/// Says whether a Gram matrix is positive semidefinite.
struct CheckJob {
    InputOptions input;
    KernelOptions kernel;
    std::string output;
};

/// Describes a model file.
struct InfoJob {
    std::string model;
    bool support = false;
    std::string output;
};

/// Lists the entries of the Gram cache.
struct CacheListJob {
    std::string output;
};

/// Empties the Gram cache.
struct CacheClearJob {};

void run(const GramJob& job, const RunOptions& options = {});
void run(const NeighborsJob& job, const RunOptions& options = {});
void run(const TrainJob& job, const RunOptions& options = {});
void run(const PredictJob& job, const RunOptions& options = {});
void run(const EvaluateJob& job, const RunOptions& options = {});
void run(const EmbedJob& job, const RunOptions& options = {});
void run(const DensityJob& job, const RunOptions& options = {});
void run(const CheckJob& job, const RunOptions& options = {});
void run(const ExplainJob& job, const RunOptions& options = {});
void run(const MergeJob& job, const RunOptions& options = {});
void run(const FeaturesJob& job, const RunOptions& options = {});
void run(const InfoJob& job, const RunOptions& options = {});
void run(const CacheListJob& job, const RunOptions& options = {});
void run(const CacheClearJob& job, const RunOptions& options = {});

}  // namespace seqkern
#pragma GCC visibility pop
