#include "cli/command_line.hpp"

#include "cli/option_groups.hpp"
#include "core/version.hpp"
#include "seqkern/jobs.hpp"
#include "workflow/catalogue.hpp"

namespace seqkern {
namespace {

constexpr const char* table_output = "Where to write the table; CSV for a .csv name (default: standard output)";

void describe(Command& command, GramJob& job) {
    command.option("--against", "INPUT...", job.against, "The columns, if they are not the rows")
        .option("-o,--output", "FILE", job.output, "Where to write the matrix (default: standard output)")
        .option("--format", "FORMAT", job.format,
                "tsv, csv, npy, bin, libsvm, phylip, edges, abc or mtx (default: by extension)");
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
template <class Job>
void describe_fitting(Command& command, Job& job) {
    add_options(command, job.input);
    add_options(command, job.labels);
    add_options(command, job.kernel);
    add_options(command, job.learner);
}

void describe(Command& command, TrainJob& job) {
    command.option("-o,--output", "MODEL", job.output, "The model file to write").required();
    describe_fitting(command, job);
}

void describe(Command& command, PredictJob& job) {
    command.option("MODEL", "FILE", job.model, "A model from `seqkern train`")
        .required()
        .flag("--scores", job.scores, "Add a column with each class's score")
        .option("-o,--output", "FILE", job.output, table_output);
    add_options(command, job.input);
}

void describe(Command& command, EvaluateJob& job) {
    command.option("-o,--output", "FOLDER", job.output, "Where to write predictions.tsv and metrics.tsv")
        .required()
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
    add_job<GramJob>(program, options, "gram", "Export a similarity matrix",
                     kernels +
                         "  seqkern gram proteins.fasta -k 'spectrum(k=4)' -o matrix.npy\n"
                         "  seqkern gram new.fasta --against known.fasta -k '0.5*spectrum + 0.5*substring'");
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
