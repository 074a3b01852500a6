"""Measures how time and memory grow with the input, and checks that a memory budget changes no result."""

import filecmp
import gzip
import shlex
import shutil
from collections.abc import Callable
from pathlib import Path

from corpora import write_family, write_mutants
from harness import (
    Command,
    Cost,
    is_wanted,
    measure,
    parse_arguments,
    print_header,
    print_row,
    scratch_folder,
    seqkern,
)

LABELS = ("--label-pattern", " (.)$")
BUDGET = ("--memory", "1G", "--no-cache")


def best(command: Command, runs: int = 3) -> Cost:
    return min(measure(command) for _ in range(runs))


def checksummed(command: Command, name: str) -> Command:
    """A matrix of many gigabytes goes through a pipe, and only its checksum is kept."""
    return ["bash", "-o", "pipefail", "-c", f"{shlex.join(map(str, command))} | cksum > {name}"]


def require_same(first: str, second: str) -> None:
    if not filecmp.cmp(first, second, shallow=False):
        raise SystemExit(f"{first} and {second} differ")


def growth(data: Path) -> None:
    measure(seqkern("train", data / "signalp/train.csv.gz", "-o", "signal.model"))
    jobs: dict[str, tuple[int, Callable[[str, tuple[str, ...]], Command]]] = {
        "`gram`, npy": (
            5000,
            lambda out, budget: checksummed(seqkern("gram", "in.fa", "--format", "npy", *budget), out),
        ),
        "`gram --top 10`, edges": (
            5000,
            lambda out, budget: seqkern("gram", "in.fa", "--format", "edges", "--top", 10, *budget, "-o", out),
        ),
        "`neighbors`": (5000, lambda out, budget: seqkern("neighbors", "in.fa", *budget, "-o", out)),
        "`train`, SVM": (20_000, lambda out, budget: seqkern("train", "in.fa", *LABELS, *budget, "-o", out)),
        "`train`, ridge": (
            20_000,
            lambda out, budget: seqkern("train", "in.fa", *LABELS, "--learner", "ridge", *budget, "-o", out),
        ),
        "`predict`": (
            500_000,
            lambda out, budget: seqkern("predict", "signal.model", "in.fa", *budget, "-o", out),
        ),
    }
    print_header("Job under `--memory 1G`", "Sequences", "Cost", "With ten times as many")
    for name, (size, command) in jobs.items():
        costs = []
        for count in (size, 10 * size):
            write_mutants("in.fa", data, count)
            costs.append(measure(command("tight", BUDGET)))
        measure(command("ample", ("--memory", "20G", "--no-cache")))
        require_same("tight", "ample")
        print_row(name, f"{size:,}", *costs)


def reading(_: Path) -> None:
    Path("two.csv").write_text("seq,label\nACDEF,a\nKLMNP,b\n")
    measure(seqkern("train", "two.csv", "-o", "two.model"))
    forms: dict[str, Callable[[int], str]] = {
        "One record of 100,000 residues, given 100 times": lambda scale: (
            ">a\n" + "ACDEFGHIKL" * 10_000 * scale + "\n"
        ),
        "100,000 tiny records": lambda scale: "".join(f">r{i}\nACDEF\n" for i in range(100_000 * scale)),
    }
    print_header("Input to `predict`", "Cost", "At ten times the size")
    for name, text in forms.items():
        costs = []
        for scale in (1, 10):
            Path("in.fa").write_text(text(scale))
            costs.append(
                best(
                    seqkern(
                        "predict",
                        "two.model",
                        *["in.fa"] * (100 if "100 times" in name else 1),
                        "-o",
                        "/dev/null",
                    )
                )
            )
        print_row(name, *costs)


def variants(_: Path) -> None:
    print_header("Matrix of 300-residue proteins", "Unrelated", "Variants of one", "Ratio")
    for kernel, count in [("spectrum", 10_000), ("substring", 10_000), ("mismatch", 10_000), ("la", 1000)]:
        costs = []
        for related in (False, True):
            write_family("in.fa", count, related)
            costs.append(best(seqkern("gram", "in.fa", "-k", kernel, "--no-cache", "-o", "k.npy")))
        print_row(f"`{kernel}`, {count:,}", *costs, f"{costs[1].seconds / costs[0].seconds:.1f}")


def appending(data: Path) -> None:
    shutil.rmtree("cache", ignore_errors=True)
    fasta = data / "scop153/sequences.fasta.gz"
    write_mutants("more.fa", data, gzip.decompress(fasta.read_bytes()).count(b">") // 50)
    first, second = (
        measure(seqkern("gram", fasta, *more, "-k", "la", "-o", "k.npy")) for more in ([], ["more.fa"])
    )
    print_header("Matrix", "First run", "With 2% more sequences", "Ratio")
    print_row("`la`, scop153", first, second, f"{second.seconds / first.seconds:.2f}")


def shards(data: Path) -> None:
    print_header("Matrix in 8 shards", "Mean time", "Slowest over mean", "`merge`")
    for kernel, name in [("la", "scop153"), ("mismatch", "scope40")]:
        gram = ("gram", data / name / "sequences.fasta.gz", "-k", kernel, "--no-cache")
        times = [
            best(seqkern(*gram, "--shard", f"{part}/8", "-o", f"part{part}"), 2).seconds for part in range(1, 9)
        ]
        merging = measure(seqkern("merge", *Path().glob("part?"), "--no-cache", "-o", "merged.npy"))
        measure(seqkern(*gram, "-o", "single.npy"))
        require_same("merged.npy", "single.npy")
        print_row(
            f"`{kernel}`, {name}", f"{sum(times) / 8:.2f} s", f"{8 * max(times) / sum(times):.2f}", merging
        )


def main() -> None:
    data, words = parse_arguments(__doc__)
    with scratch_folder():
        for section in (growth, reading, variants, appending, shards):
            if is_wanted(section.__name__, words):
                section(data)
                print()


if __name__ == "__main__":
    main()
