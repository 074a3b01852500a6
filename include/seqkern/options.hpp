// Options that several jobs share. Each field is named after its command-line option, and
// docs/commands.md describes it. Set fields by name: later releases may add more.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#pragma GCC visibility push(default)
namespace seqkern {

/// What a job may use. None of it but the seed changes a result.
struct RunOptions {
    std::size_t threads = 0;  ///< 0: the CPUs that this process may use.
    std::size_t memory = 0;   ///< Bytes. 0: half of what the machine or its cgroup allows.
    std::string cache;        ///< Empty: $SEQKERN_CACHE, else `seqkern` in the XDG cache folder.
    std::size_t cache_size = std::size_t{10} << 30U;
    bool no_cache = false;
    std::uint64_t seed = 0;
    bool quiet = false;
    std::string command_line;  ///< What a report shows as the command that made it.
};

/// Where the items come from. A path is a file, a folder or "-" for standard input.
struct InputOptions {
    std::vector<std::string> paths;
    std::string id_column;
    std::string sequence_column;
    std::string label_column;
    std::string vectors;  ///< A file of vectors to join to the sequences.
    /// Letters outside the 20 amino acids: break, error or map. Empty: the model's policy, else break.
    std::string unknown;
};

/// Where the labels come from: at most one of the first three, else the input table's own column.
struct LabelOptions {
    std::string labels;
    std::string label_pattern;
    bool label_by_file = false;

    std::string missing = "NA";  ///< The text that stands for "no label".
    std::string positive;
};

/// Which items a split must keep together, beside identical ones.
struct GroupOptions {
    std::string groups;
    std::string group_column;
    std::optional<double> group_similar;
};

/// How a matrix is written.
struct ExportOptions {
    std::string format;  ///< Empty: by the output's extension, else tsv.
    std::optional<double> min_similarity;
    std::optional<std::size_t> top;
};

/// A learner and its settings. Setting one that the learner does not take is a `UsageError`.
/// An empty list stands for the default, and more than one value asks for a search.
struct LearnerOptions {
    std::string learner = "svm";
    std::vector<double> cost;  ///< C; infinity asks for a hard margin.
    std::vector<double> nu;
    std::optional<std::string> class_weight;
    std::vector<std::size_t> neighbors;
    std::optional<std::string> rank;
    std::vector<double> lambda;
    bool no_intercept = false;
    std::vector<double> epsilon;
    std::optional<std::string> centroids;
    std::optional<std::string> loss;
    std::optional<std::string> penalty;
    std::optional<std::string> solver;
    std::string select_by;
    bool probability = false;
    std::vector<std::string> background;
    std::optional<double> false_positive_rate;
};

/// A kernel expression, and the type that holds its values.
struct KernelOptions {
    /// Empty: spectrum(k=3), or rbf for a density. More than one asks `train` and `evaluate` for a search.
    std::vector<std::string> expressions;
    std::string dtype;   ///< f32 or f64. Empty: f32 for a normalised kernel, else f64.
    bool scale = false;  ///< Standardise the columns of vectors first.
};

}  // namespace seqkern
#pragma GCC visibility pop
