"""Times seqkern in turn with each peer, and checks that they agree."""

import gzip
import shutil
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from corpora import LETTERS, real_domains, write_mutants
from harness import (
    BENCH,
    Command,
    is_wanted,
    measure,
    parse_arguments,
    peer,
    print_header,
    print_row,
    scratch_folder,
    seqkern,
    table,
)
from sklearn.metrics import accuracy_score, r2_score, roc_auc_score


@dataclass
class Race:
    """Our commands write to ours/, and the peer's to theirs/."""

    job: str
    peer_name: str
    ours: list[Command]
    theirs: Command
    difference: Callable[[], float]
    tolerance: float
    runs: int = 5
    prepare: Callable[[], object] = lambda: None


def matrix_difference() -> float:
    ours, theirs = (np.load(f"{side}/k.npy", mmap_mode="r") for side in ("ours", "theirs"))
    return max(float(np.abs(a - b).max()) for a, b in zip(ours, theirs, strict=True))


def gram(kernel: str, path: object, *options: object) -> Command:
    return seqkern("gram", path, "-k", kernel, "--no-cache", "-o", "ours/k.npy", *options)


def matrix_races(data: Path) -> Iterator[Race]:
    for kernel, name in [
        ("spectrum", "scope40"),
        *((k, "scop153") for k in ("substring", "mismatch", "gapped")),
    ]:
        fasta = data / name / "sequences.fasta.gz"
        theirs = peer("expert", kernel, fasta, "theirs/k.npy")
        yield Race(
            f"`{kernel}`, {name}", "NumPy and MKL", [gram(kernel, fasta)], theirs, matrix_difference, 1e-4
        )


def floors(data: Path) -> Iterator[Race]:
    """No matrix job can beat writing its output."""
    for kernel, name, size in [("spectrum", "scope40", 11_206), ("substring", "scop153", 4352)]:
        write = [
            "dd",
            "if=/dev/zero",
            "of=theirs/k.npy",
            f"bs={4 * size * 8}",
            f"count={size // 8}",
            "status=none",
        ]
        ours = [gram(kernel, data / name / "sequences.fasta.gz")]
        yield Race(f"`{kernel}`, {name}", "the write alone", ours, write, size_difference, 0.001)


def size_difference() -> float:
    return abs(Path("ours/k.npy").stat().st_size / Path("theirs/k.npy").stat().st_size - 1)


def alignment_races(data: Path) -> Iterator[Race]:
    fasta = data / "scop153/sequences.fasta.gz"

    def build() -> None:
        measure(
            ["cc", "-O2", "-fopenmp", BENCH / "peers/smith_waterman.c", "-lparasail", "-o", "smith_waterman"]
        )

    def top_hit_shortfall() -> float:
        """The two solve different problems, so this is by how much fewer of our top hits are in the right superfamily."""
        with gzip.open(fasta, "rt") as lines:
            groups = np.array([line.split()[1].rpartition(".")[0] for line in lines if line.startswith(">")])
        scores = [np.load("ours/k.npy"), np.fromfile("theirs/k.bin", "f4").reshape(len(groups), -1)]
        for matrix in scores:
            np.fill_diagonal(matrix, 0)
        ours, theirs = ((groups[matrix.argmax(1)] == groups).mean() for matrix in scores)
        return float(theirs - ours)

    ours = [gram("la", fasta)]
    yield Race(
        "`la`, scop153",
        "parasail",
        ours,
        ["./smith_waterman", fasta, "theirs/k.bin"],
        top_hit_shortfall,
        0.01,
        2,
        build,
    )
    alone = seqkern("gram", fasta, "-k", "la", "--no-cache", "-o", "theirs/k.npy", "--threads", 1)
    yield Race(
        "`la` on two threads", "one thread", [gram("la", fasta, "--threads", 2)], alone, matrix_difference, 0, 2
    )


def score_difference(path: str = "ours/p.tsv") -> float:
    return float(np.abs(table(path).score - np.load("theirs/p.npy")).max())


def train_and_predict(train: object, test: object, *options: object) -> list[Command]:
    return [
        seqkern("train", train, *options, "--no-cache", "-o", "ours/model"),
        seqkern("predict", "ours/model", test, "-o", "ours/p.tsv"),
    ]


def write_vectors() -> None:
    random = np.random.default_rng(0)
    vectors = random.normal(size=(11_000, 100))
    numbers = (
        np.sin(vectors[:, 0])
        + vectors[:, 1] * vectors[:, 2] / 2
        + vectors[:, 3:13].mean(1)
        + random.normal(0, 0.1, 11_000)
    )
    np.save("x.npy", vectors[:10_000])
    np.save("q.npy", vectors[10_000:])
    for name, labels in [("svm", np.sign(numbers)), ("svr", numbers), ("ridge", numbers)]:
        Path(f"{name}.tsv").write_text(
            "id\tlabel\n" + "".join(f"{i}\t{y}\n" for i, y in enumerate(labels[:10_000], 1))
        )


def vector_races() -> Iterator[Race]:
    kernel = "rbf(gamma=0.01)"
    theirs = peer("vectors", "gram", "x.npy", "-", "-", "theirs/k.npy")
    yield Race(
        "`rbf` matrix, vectors",
        "scikit-learn",
        [gram(kernel, "x.npy")],
        theirs,
        matrix_difference,
        1e-12,
        3,
        write_vectors,
    )
    for learner in ("svm", "svr", "ridge"):
        options = [
            "--learner",
            learner,
            "--labels",
            f"{learner}.tsv",
            *(["--no-intercept"] if learner == "ridge" else []),
        ]
        ours = train_and_predict("x.npy", "q.npy", "-k", kernel, *options)
        theirs = peer("vectors", learner, "x.npy", f"{learner}.tsv", "q.npy", "theirs/p.npy")
        yield Race(
            f"`{learner}`, vectors", "scikit-learn", ours, theirs, score_difference, 0.01, 3, write_vectors
        )


def learning_races(data: Path) -> Iterator[Race]:
    fasta, tasks = data / "scop153/sequences.fasta.gz", data / "scop153/tasks.tsv.gz"
    options = ("--class-weight", "balanced", "--solver", "gram", "--no-report", "--no-cache")
    yield Race(
        "The 54 scop153 tasks",
        "SVC, given the matrix",
        [seqkern("evaluate", fasta, "--tasks", tasks, *options, "-o", "ours")],
        peer("tasks", "given.npy", tasks, "theirs/p.npy"),
        lambda: score_difference("ours/predictions.tsv"),
        0.01,
        3,
        lambda: measure(seqkern("gram", fasta, "--no-cache", "-o", "given.npy")),
    )

    def race(
        name: str, learner: str, peer_name: str, peer_job: str, metric: Callable[[Any, Any], float], runs: int
    ) -> Race:
        """These peers penalise the bias, stop early or break ties their own way, so the two must agree in accuracy."""
        test = data / name / "test.csv.gz"

        def difference() -> float:
            truth, ours = pd.read_csv(test).label, table("ours/p.tsv")
            return abs(
                metric(truth, ours.prediction if name == "fold" else ours.score)
                - metric(truth, np.load("theirs/p.npy"))
            )

        ours = train_and_predict(data / name / "train.csv.gz", test, "--learner", learner)
        return Race(
            f"{name}, `{learner}`",
            peer_name,
            ours,
            peer("learn", peer_job, data / name, "theirs/p.npy"),
            difference,
            0.01,
            runs,
        )

    yield race("fold", "svm", "SVC", "svc", accuracy_score, 1)
    yield race("signalp", "svm", "LinearSVC", "linear", roc_auc_score, 5)
    yield race("stability", "ridge", "Ridge", "ridge", r2_score, 5)


def everyday_races(data: Path) -> Iterator[Race]:
    fasta, train = data / "scope40/sequences.fasta.gz", data / "signalp/train.csv.gz"
    yield Race(
        "`spectrum`, scope40",
        "CountVectorizer",
        [gram("spectrum", fasta)],
        peer("vectorizer", "gram", fasta, "theirs/k.npy"),
        matrix_difference,
        1e-4,
        2,
    )

    def write_sample(count: int) -> None:
        """These two peers read letters outside the 20 in their own ways, and are slow."""
        plain = [s for s in real_domains(data)[0] if len(s) >= 8 and not s.translate(None, LETTERS.tobytes())]
        Path("sample.fa").write_bytes(b"".join(b">%d\n%s\n" % pair for pair in enumerate(plain[:count])))

    def kernlab_difference() -> float:
        """kernlab counts the end of a sequence as a letter."""
        return float(np.abs(np.load("ours/k.npy").ravel() - np.fromfile("theirs/k.bin")).mean())

    kernlab = ["Rscript", BENCH / "peers/kernlab.R", "sample.fa", "theirs/k.bin"]
    yield Race(
        "`spectrum`, 500 domains",
        "kernlab",
        [gram("spectrum", "sample.fa")],
        kernlab,
        kernlab_difference,
        0.001,
        1,
        lambda: write_sample(500),
    )
    fastsk = peer("fastsk_gram", "sample.fa", "theirs/k.npy")
    yield Race(
        "`gapped`, 3,000 domains",
        "FastSK",
        [gram("gapped", "sample.fa")],
        fastsk,
        matrix_difference,
        1e-4,
        1,
        lambda: write_sample(3000),
    )

    def prepare() -> None:
        write_mutants("queries.fa", data, 200_000)
        measure(seqkern("train", train, "-o", "our.model"), peer("vectorizer", "train", train, "their.model"))

    yield Race(
        "`predict`, 200,000 domains",
        "CountVectorizer and LinearSVC",
        [seqkern("predict", "our.model", "queries.fa", "-o", "ours/p.tsv")],
        peer("vectorizer", "predict", "queries.fa", "theirs/p.npy", "their.model"),
        lambda: 1 - float(np.corrcoef(table("ours/p.tsv").score, np.load("theirs/p.npy"))[0, 1]),
        0.01,
        2,
        prepare,
    )


def run(race: Race) -> bool:
    race.prepare()
    ours, theirs = [], []
    for _ in range(race.runs):
        for side in ("ours", "theirs"):
            shutil.rmtree(side, ignore_errors=True)
            Path(side).mkdir()
        ours.append(measure(*race.ours))
        theirs.append(measure(race.theirs))
    difference = race.difference()
    agree = difference <= race.tolerance
    ratio = min(theirs).seconds / min(ours).seconds
    print_row(
        race.job,
        min(ours),
        race.peer_name,
        min(theirs),
        f"{ratio:.1f}",
        f"{difference:.1g}" + ("" if agree else " DISAGREE"),
    )
    return agree


def main() -> None:
    data, words = parse_arguments(__doc__)
    races = [
        *matrix_races(data),
        *alignment_races(data),
        *learning_races(data),
        *vector_races(),
        *everyday_races(data),
        *floors(data),
    ]
    print_header("Job", "seqkern", "Peer", "Its cost", "Times as fast", "Difference")
    with scratch_folder():
        agreed = [run(race) for race in races if is_wanted(f"{race.job} {race.peer_name}", words)]
    sys.exit(0 if all(agreed) else 1)


if __name__ == "__main__":
    main()
