#include "cli/option_groups.hpp"

namespace seqkern {

void add_options(Command& command, InputOptions& options, bool required) {
    command.group("Input").option(
        "INPUT", "...", options.paths,
        "FASTA, tables, .npy, LIBSVM text or folders, plain or compressed; - for standard input");
    if (required) command.required();
    command.option("--id-column", "NAME", options.id_column, "A table's column of ids (default: id)")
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
        .option("-k,--kernel", "EXPRESSION", options.expressions, "The kernel (default: spectrum(k=3))")
        .one_each_time()
        .option("--dtype", "f32|f64", options.dtype,
                "The type of its values (default: f32 if it is normalised)")
        .flag("--scale", options.scale, "Standardise the columns of vectors");
}

void add_options(Command& command, LearnerOptions& options) {
    command.group("Learner (a list of numbers, such as -C 0.1,1,10, or a repeated -k asks for a search)")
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
                "auto (default), gram, or features, which needs no Gram matrix")
        .option("--select-by", "METRIC", options.select_by,
                "The search's metric (default: roc_auc, accuracy or rmse)")
        .flag("--probability", options.probability, "Calibrate probabilities on held-out folds")
        .option("--background", "INPUT...", options.background,
                "Items of no class, to set the score below which nothing is assigned")
        .option("--false-positive-rate", "SHARE", options.false_positive_rate,
                "How much of the background may pass (default: 0.01)");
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

void add_options(Command& command, GroupOptions& options) {
    command.group("Groups that no split may part, beside identical items")
        .option("--groups", "FILE", options.groups, "A table of ids and groups, or MMseqs2's table of clusters")
        .option("--group-column", "NAME", options.group_column, "Its column of groups (default: group)")
        .option("--group-similar", "T", options.group_similar,
                "Join sequences whose spectrum(k=3) similarity is T or more");
}

void add_options(Command& command, ExportOptions& options) {
    command
        .option("--format", "FORMAT", options.format,
                "tsv, csv, npy, bin, libsvm, phylip, edges, abc or mtx (default: by extension)")
        .option("--min-similarity", "T", options.min_similarity,
                "For edges, abc and mtx: leave out the pairs below T")
        .option("--top", "N", options.top, "For edges, abc and mtx: keep each item's N most similar");
}

}  // namespace seqkern
