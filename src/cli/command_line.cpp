#include "cli/command_line.hpp"

#include <algorithm>
#include "cli/option_groups.hpp"
#include "core/text.hpp"
#include "core/version.hpp"
#include "seqkern/jobs.hpp"
#include "workflow/catalogue.hpp"

namespace seqkern {
namespace {

constexpr const char* table_output = "Where to write the table; CSV for a .csv name (default: standard output)";

void describe(Command& command, GramJob& job) {
    command.option("--against", "INPUT...", job.against, "The columns, if they are not the rows")
        .option("-o,--output", "FILE", job.output, "Where to write the matrix (default: standard output)")
        .option("--shard", "I/N", job.shard, "Write only part I of N, for `merge`");
    add_options(command, job.exported);
    add_options(command, job.input);
    add_options(command, job.kernel);
    add_options(command, job.labels);
}

void describe(Command& command, NeighborsJob& job) {
    command
        .option("--against", "INPUT...", job.against, "Look for neighbours here, and not in the input itself")
        .option("--top", "N", job.top, "How many neighbours of each")
        .option("--rank", "HOW", job.rank,
                "distance; or centered, which takes off each candidate's mean similarity")
        .option("-o,--output", "FILE", job.output, table_output);
    add_options(command, job.input);
    add_options(command, job.kernel);
}

/// What `train` and `evaluate` have in common.
void describe_fitting(Command& command, FitJob& job) {
    add_options(command, job.input);
    add_options(command, job.labels);
    add_options(command, job.kernel);
    add_options(command, job.learner);
    add_options(command, job.groups);
}

void describe(Command& command, TrainJob& job) {
    command.option("-o,--output", "MODEL", job.output, "The model file to write").required();
    describe_fitting(command, job);
}

void describe(Command& command, PredictJob& job) {
    command.option("MODEL", "FILE", job.model, "A model from `seqkern train`")
        .required()
        .flag("--scores", job.scores, "Add a column with each class's score")
        .option("--reject-below", "S", job.reject_below,
                "Predict `unassigned` below this score (default: the model's threshold)")
        .option("--min-score", "S", job.min_score, "Leave out the rows below this score")
        .option("--output-dir", "FOLDER", job.output_dir,
                "Write a table for each input file, and go on past a bad one")
        .option("-o,--output", "FILE", job.output, table_output);
    add_options(command, job.input);
}

void describe(Command& command, EvaluateJob& job) {
    command.option("-o,--output", "FOLDER", job.output, "Where to write the tables and report.html")
        .required()
        .flag("--no-report", job.no_report,
              "Leave out report.html and the search for each item's nearest in training")
        .group("Split")
        .option("--folds", "N", job.folds, "Stratified cross-validation, with identical sequences in one fold")
        .option("--test", "INPUT...", job.test, "Test on these, which are labelled as the input is")
        .excludes("--folds")
        .option("--tasks", "FILE", job.tasks,
                "A table with the columns task, id, label and split (train or test)")
        .excludes("--folds");
    describe_fitting(command, job);
}

/// What the commands that write one table about a kernel have in common.
template <class Job>
void describe_table(Command& command, Job& job) {
    command.option("-o,--output", "FILE", job.output, table_output);
    add_options(command, job.input);
    add_options(command, job.kernel);
}

void describe(Command& command, EmbedJob& job) {
    command.option("--dimensions", "N", job.dimensions, "How many coordinates")
        .flag("--center", job.center, "Take off the mean first: kernel PCA");
    describe_table(command, job);
}

void describe(Command& command, DensityJob& job) {
    command.option("--at", "INPUT...", job.at, "Where to estimate it (default: at the input's own points)");
    describe_table(command, job);
    command
        .option("--neighbors", "K", job.neighbors, "In place of a kernel, use the ball that holds K neighbours")
        .excludes("--kernel");
}

void describe(Command& command, CheckJob& job) { describe_table(command, job); }

void describe(Command& command, ExplainJob& job) {
    command.option("MODEL", "FILE", job.model, "A model from `seqkern train`")
        .required()
        .option("--top", "N", job.top, "How many features of each class, or support items for each item")
        .option("-o,--output", "FILE", job.output, table_output);
    add_options(command, job.input, false);
}

void describe(Command& command, MergeJob& job) {
    command.option("PART", "...", job.parts, "Every part from `seqkern gram --shard`, in any order")
        .required()
        .option("-o,--output", "FILE", job.output, "Where to write the matrix (default: standard output)");
    add_options(command, job.exported);
}

void describe(Command& command, FeaturesJob& job) {
    command
        .option("-o,--output", "FILE", job.output,
                "Where to write the rows; their columns are named in FILE.features")
        .required()
        .option("--format", "FORMAT", job.format, "mtx or libsvm (default: mtx for a .mtx name)");
    add_options(command, job.input);
    add_options(command, job.kernel);
    add_options(command, job.labels);
}

void describe(Command& command, InfoJob& job) {
    command.option("MODEL", "FILE", job.model, "A model from `seqkern train`")
        .required()
        .flag("--support", job.support, "List the support items, with their coefficients and slacks")
        .option("-o,--output", "FILE", job.output, table_output);
}

void describe(Command& command, CacheListJob& job) {
    command.option("-o,--output", "FILE", job.output, table_output);
}

void describe(Command&, CacheClearJob&) {}

/// The arguments as a shell would take them again.
std::string as_typed(std::vector<std::string> words) {
    words.front() = "seqkern";
    for (std::string& word : words) {
        const auto is_plain = [](char c) {
            return is_letter(c) || is_digit(c) ||
                   std::string_view("-_./,:=+").find(c) != std::string_view::npos;
        };
        if (!word.empty() && std::ranges::all_of(word, is_plain)) continue;
        std::string quoted = "'";
        for (const char c : word) quoted += c == '\'' ? std::string(R"('\'')") : std::string(1, c);
        word = quoted + "'";
    }
    return join(words, " ");
}

template <class Job>
void add_job(Command& parent, const std::shared_ptr<RunOptions>& options, const std::string& name,
             const std::string& summary, const std::string& footer) {
    const auto job = std::make_shared<Job>();
    Command command = parent.add_command(name, summary, footer, [job, options] { run(*job, *options); });
    describe(command, *job);
    add_options(command, *options);
}

}  // namespace

std::function<void()> parse_command_line(int argc, const char* const* argv) {
    Command program("seqkern", "Classifies proteins with string kernels.", std::string(version));
    const auto options = std::make_shared<RunOptions>();
    options->command_line = as_typed({argv, argv + argc});
    add_options(program, *options);
    const std::string kernels = kernel_catalogue() + "\nExamples:\n";
    const std::string learners = learner_catalogue() + "\n" + kernels;

    add_job<TrainJob>(
        program, options, "train", "Fit a model to labelled items",
        learners +
            "  seqkern train proteins.fasta --labels families.tsv -k substring -o families.model\n"
            "  seqkern train toxins.fa others.fa --label-by-file --class-weight balanced -o toxin.model");
    add_job<PredictJob>(program, options, "predict", "Apply a model to new items",
                        "Example:\n  seqkern predict families.model proteome.fasta.gz -o predictions.tsv");
    add_job<EvaluateJob>(program, options, "evaluate", "Measure accuracy on held-out items",
                         learners +
                             "  seqkern evaluate proteins.fasta --labels families.tsv --folds 10 -o results\n"
                             "  seqkern evaluate train.csv --test test.csv --learner knn -o results");
    add_job<ExplainJob>(
        program, options, "explain", "Show the features, residues or neighbours that decide",
        "Examples:\n  seqkern explain families.model --top 5\n  seqkern explain families.model new.fasta");
    add_job<GramJob>(program, options, "gram", "Export a similarity matrix",
                     kernels +
                         "  seqkern gram proteins.fasta -k 'spectrum(k=4)' -o matrix.npy\n"
                         "  seqkern gram new.fasta --against known.fasta -k '0.5*spectrum + 0.5*substring'");
    add_job<MergeJob>(program, options, "merge", "Join the parts of a matrix",
                      "Example:\n  seqkern merge part1 part2 part3 -o matrix.npy");
    add_job<FeaturesJob>(program, options, "features", "Export sparse rows whose dot products are the kernel",
                         kernels + "  seqkern features proteins.fasta -k 'spectrum(k=4)' -o words.mtx");
    add_job<NeighborsJob>(program, options, "neighbors", "List each item's nearest neighbours",
                          kernels + "  seqkern neighbors new.fasta --against known.fasta --top 3");
    add_job<EmbedJob>(program, options, "embed", "Give each item coordinates in the kernel's feature space",
                      kernels + "  seqkern embed proteins.fasta --center --dimensions 3");
    add_job<DensityJob>(program, options, "density", "Estimate the density of vectors",
                        "Examples:\n  seqkern density points.csv -k 'rbf(sigma=0.3)' --at grid.csv\n  seqkern "
                        "density points.csv --neighbors 10");
    add_job<CheckJob>(program, options, "check", "Say whether a Gram matrix is positive semidefinite",
                      kernels + "  seqkern check points.csv -k sigmoid");
    add_job<InfoJob>(program, options, "info", "Describe a model", "Example:\n  seqkern info families.model");

    Command cache =
        program.add_command("cache", "List or clear the Gram cache", "Example:\n  seqkern cache list");
    add_options(cache, *options);
    add_job<CacheListJob>(cache, options, "list", "List the cached matrices", "");
    add_job<CacheClearJob>(cache, options, "clear", "Remove the cached matrices", "");

    program.set_footer(
        "Examples:\n"
        "  seqkern evaluate proteins.fasta --labels families.tsv -o results\n"
        "  seqkern train proteins.fasta --labels families.tsv -o families.model\n"
        "  seqkern predict families.model new.fasta\n\n"
        "`seqkern COMMAND --help` gives a command's options.");
    return program.parse(argc, argv);
}

}  // namespace seqkern
