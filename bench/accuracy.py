"""Measures accuracy on the public sets, beside the figures of an independent prototype."""

import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from harness import is_wanted, measure, parse_arguments, print_header, print_row, scratch_folder, seqkern, table

POSITIONAL = "wd(shift=8) + substring(max=5)"
SCOP153 = {
    "spectrum": (0.776, 0.269),
    "substring": (0.884, 0.400),
    "mismatch": (0.873, 0.408),
    "gapped": (0.894, 0.443),
    "la(beta=0.5)": (0.927, 0.663),
    "la": (0.938, 0.730),
}


@dataclass
class Row:
    name: str
    method: str
    run: Callable[[], list[float]]
    expected: tuple[float, ...]
    tolerance: float = 0.01


def evaluate(metrics: str, *arguments: object) -> list[float]:
    measure(seqkern("evaluate", *arguments, "--no-report", "-o", "out"))
    return [table("out/metrics.tsv")[metric].iloc[-1] for metric in metrics.split()]


def top_hits(folder: Path, rank: str) -> list[float]:
    measure(
        seqkern(
            "neighbors", folder / "sequences.fasta.gz", "-k", "la", "--top", 1, "--rank", rank, "-o", "hits.tsv"
        )
    )
    groups = table(str(folder / "labels.tsv")).set_index("id").superfamily
    hits = table("hits.tsv")
    hits = hits[hits.id.map(groups.duplicated(keep=False))]
    return [(hits.id.map(groups) == hits.neighbor.map(groups)).mean()]


def rows(data: Path) -> Iterator[Row]:
    def held_out(name: str, metric: str, kernel: str, *options: str) -> Callable[[], list[float]]:
        return partial(
            evaluate,
            metric,
            data / name / "train.csv.gz",
            "--test",
            data / name / "test.csv.gz",
            "-k",
            kernel,
            *options,
        )

    balanced = ("--class-weight", "balanced")
    tasks = (data / "scop153/sequences.fasta.gz", "--tasks", data / "scop153/tasks.tsv.gz", *balanced)
    for kernel, figures in SCOP153.items():
        yield Row(
            "scop153, ROC / ROC50", kernel, partial(evaluate, "roc_auc roc50", *tasks, "-k", kernel), figures
        )
    for rank, figure in [("distance", 0.752), ("centered", 0.812)]:
        yield Row("scope40, top hit", f"la --rank {rank}", partial(top_hits, data / "scope40", rank), (figure,))
    yield Row("fold, accuracy", "spectrum", held_out("fold", "accuracy", "spectrum"), (0.084,), 0.02)
    yield Row("fold, accuracy", "la", held_out("fold", "accuracy", "la", *balanced), (0.189,), 0.02)
    for kernel, figure in [("spectrum", 0.925), (POSITIONAL, 0.976)]:
        yield Row("signalp, ROC", kernel, held_out("signalp", "roc_auc", kernel), (figure,))
    for kernel, figure in [("spectrum", 0.499), (POSITIONAL, 0.679)]:
        yield Row(
            "stability, Spearman",
            kernel,
            held_out("stability", "spearman", kernel, "--learner", "ridge"),
            (figure,),
        )
    peptides = (data / "ampep/amp.fasta.gz", data / "ampep/other.fasta.gz", "--label-by-file")
    yield Row("ampep, ROC / MCC", "spectrum", partial(evaluate, "roc_auc mcc", *peptides), (0.984, 0.883))


def run(row: Row) -> bool:
    found = row.run()
    agree = all(abs(a - b) <= row.tolerance for a, b in zip(found, row.expected, strict=True))
    figures = (" / ".join(f"{value:.3f}" for value in values) for values in (found, row.expected))
    print_row(row.name, f"`{row.method}`", *figures, "yes" if agree else "NO")
    return agree


def main() -> None:
    data, words = parse_arguments(__doc__)
    print_header("Set and measure", "Method", "seqkern", "Prototype", "Agree")
    with scratch_folder():
        agreed = [run(row) for row in rows(data) if is_wanted(f"{row.name} {row.method}", words)]
    sys.exit(0 if all(agreed) else 1)


if __name__ == "__main__":
    main()
