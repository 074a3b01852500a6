# Computes a Gram matrix in shards, merges it, and evaluates or trains on it. matrix.yaml describes the config.
include: "common.smk"


SHARDS = config.get("shards", 8)
KERNEL = ["-k", config.get("kernel", "spectrum(k=3)")]
# The workflow's own cache carries the matrix to the last job, however large it is.
CACHE = ["--cache", f"{OUTPUT}/cache", "--cache-size", "1000T"]
GOALS = {"matrix": "matrix.npy", "evaluate": "evaluation/metrics.tsv", "train": "model"}


rule all:
    input:
        [f"{OUTPUT}/{GOALS[goal]}" for goal in words("goals") or ["evaluate"]],


rule shard:
    input:
        words("sequences"),
    output:
        temp(f"{OUTPUT}/shards/{{part}}.shard"),
    threads: THREADS
    resources:
        mem_mb=MEMORY_MB,
    params:
        options=KERNEL + words("input_options"),
    shell:
        "{SEQKERN:q} gram {input:q} {params.options:q} --shard {wildcards.part}/{SHARDS} -o {output:q}"
        " --threads {threads} {BUDGET}"


rule merge:
    input:
        [f"{OUTPUT}/shards/{part}.shard" for part in range(1, SHARDS + 1)],
    output:
        f"{OUTPUT}/matrix.npy",
    threads: THREADS
    resources:
        mem_mb=MEMORY_MB,
    shell:
        "{SEQKERN:q} merge {input:q} -o {output:q} {CACHE:q} --threads {threads} {BUDGET}"


rule train:
    input:
        matrix=rules.merge.output,
        sequences=words("sequences"),
        labels=words("labels"),
    output:
        f"{OUTPUT}/model",
    threads: THREADS
    resources:
        mem_mb=MEMORY_MB,
    params:
        command=["train", "-o", f"{OUTPUT}/model"],
        options=KERNEL + [f"--labels={path}" for path in words("labels")] + words("input_options") + words("options"),
    shell:
        "{SEQKERN:q} {params.command:q} {input.sequences:q} {params.options:q} --solver gram {CACHE:q}"
        " --threads {threads} {BUDGET}"


use rule train as evaluate with:
    output:
        f"{OUTPUT}/evaluation/metrics.tsv",
    params:
        command=["evaluate", "-o", f"{OUTPUT}/evaluation"] + words("evaluate_options"),
        options=rules.train.params.options,
