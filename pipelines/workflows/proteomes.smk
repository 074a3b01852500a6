# Classifies a folder of proteomes into a table for each and a summary. proteomes.yaml describes the config.
import csv
from collections import Counter
from pathlib import Path


include: "common.smk"


def stem(path):
    return Path(path.stem).stem if path.suffix in (".gz", ".bgz", ".bz2", ".xz", ".zst") else path.stem


FILES = [path for path in sorted(Path(config["proteomes"]).glob(config.get("pattern", "*"))) if path.is_file()]
FILES = [path for path in FILES if not path.name.startswith(".") and path.suffix not in (".fai", ".gzi")]
PROTEOMES = {stem(path): str(path) for path in FILES}
if not FILES or len(PROTEOMES) < len(FILES):
    raise WorkflowError(f"{config['proteomes']} has no files, or two whose names differ only in their extensions")


rule summary:
    localrule: True
    input:
        [f"{OUTPUT}/tables/{name}.tsv" for name in PROTEOMES],
    output:
        f"{OUTPUT}/summary.tsv",
    run:
        with open(output[0], "w", newline="", errors="surrogateescape") as summary:
            writer = csv.writer(summary, delimiter="\t", lineterminator="\n")
            writer.writerow(["proteome", "prediction", "proteins"])
            for name, path in zip(PROTEOMES, input):
                with open(path, newline="", errors="surrogateescape") as table:
                    counts = Counter(row["prediction"] for row in csv.DictReader(table, delimiter="\t"))
                writer.writerows([name, *count] for count in sorted(counts.items()))


rule predict:
    input:
        model=config["model"],
        proteome=lambda wildcards: PROTEOMES[wildcards.name],
    output:
        f"{OUTPUT}/tables/{{name}}.tsv",
    threads: THREADS
    resources:
        mem_mb=MEMORY_MB,
    params:
        options=words("options"),
    shell:
        "{SEQKERN:q} predict {input.model:q} {input.proteome:q} {params.options:q} -o {output:q}"
        " --threads {threads} {BUDGET}"
