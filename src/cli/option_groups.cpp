#include "cli/option_groups.hpp"

namespace seqkern {

void add_options(Command& command, InputOptions& options) {
    command.group("Input")
        .option("INPUT", "...", options.paths,
                "FASTA, tables, .npy, LIBSVM text or folders, plain or compressed; - for standard input")
        .required()
        .option("--id-column", "NAME", options.id_column, "A table's column of ids (default: id)")
        .option("--sequence-column", "NAME", options.sequence_column,
                "Its column of sequences (default: seq or sequence)")
        .option("--label-column", "NAME", options.label_column, "Its column of labels (default: label)")
        .option("--vectors", "FILE", options.vectors, "Vectors to join to the sequences by id")
        .option("--unknown", "POLICY", options.unknown,
                "Letters such as X: break features (default), error, or map U to C etc.");
}

void add_options(Command& command, LabelOptions& options) {
    command.group("Labels (without these, the input table's own column)")
        .option("--labels", "FILE", options.labels, "A table of ids and labels")
        .option("--label-pattern", "REGEX", options.label_pattern,
                "The label is this pattern's first group in the header")
        .flag("--label-by-file", options.label_by_file, "The label is the file's name, without its extensions")

        .option("--missing", "TEXT", options.missing, "The label that means none")
        .option("--positive", "NAME", options.positive, "The positive one of two classes");
}

void add_options(Command& command, KernelOptions& options) {
    command.group("Kernel")
        .option("-k,--kernel", "EXPRESSION", options.expression, "The kernel")
        .option("--dtype", "f32|f64", options.dtype,
                "The type of its values (default: f32 if it is normalised)")
        .flag("--scale", options.scale, "Standardise the columns of vectors");
}

void add_options(Command& command, LearnerOptions& options) {
    command.group("Learner")
        .option("--learner", "NAME", options.learner, "One of the learners below")
        .option("-C", "COST", options.cost, "The cost of an error; inf for a hard margin (default: 1)")
        .option("--nu", "NU", options.nu,
                "Sets C to 1/(NU N) for N items; for one-class, the share of outliers (default: 0.5)")
        .option("--class-weight", "WEIGHTS", options.class_weight, "none (default), balanced, or NAME=W,...")
        .option("--neighbors", "K", options.neighbors, "How many neighbours vote (default: 1)")
        .option("--rank", "HOW", options.rank, "Rank neighbours by distance (default), or centered")
        .option("--lambda", "L", options.lambda, "The weight of ridge's penalty (default: 1)")
        .flag("--no-intercept", options.no_intercept, "Fit no constant term")
        .option("--epsilon", "E", options.epsilon, "The half-width of the tube (default: 0.1)")
        .option("--centroids", "WHICH", options.centroids, "all (default), a file, grid:N or kmeans:N")
        .option("--loss", "LOSS", options.loss, "logistic (default) or squared")
        .option("--penalty", "PENALTY", options.penalty, "l2 (default), or l1, which keeps few centroids")
        .option("--solver", "SOLVER", options.solver,
                "auto (default), gram, or features, which needs no Gram matrix");
}

void add_options(Command& command, RunOptions& options) {
    command.group("Running")
        .option("--threads", "N", options.threads, "How many threads (default: the CPUs that it may use)")
        .size("--memory", options.memory, "The memory budget, such as 512M (default: half of what there is)")
        .option("--cache", "FOLDER", options.cache,
                "The Gram cache (default: $SEQKERN_CACHE, else ~/.cache/seqkern)")
        .size("--cache-size", options.cache_size, "The most that the cache may hold (default: 10G)")
        .flag("--no-cache", options.no_cache, "Neither read nor write the cache")
        .option("--seed", "N", options.seed, "For random choices, such as folds (default: 0)")
        .flag("-q,--quiet", options.quiet, "No progress or notes");
}

}  // namespace seqkern
