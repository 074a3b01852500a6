"""Work that is larger than memory, or than one machine."""

import io
import subprocess
from pathlib import Path

import numpy as np
import pytest
import scipy.io
from program import PROGRAM, mutate, planted_motif, random_proteins, read_table, write, write_fasta, write_table
from sklearn.datasets import load_svmlight_file
from vectors import SIGNS, X, write_vectors

SEQUENCES, LABELS = planted_motif(300, motif="WHC")
SEQUENCES = [sequence[: 25 + i % 35] for i, sequence in enumerate(SEQUENCES)]


@pytest.fixture
def table(seqkern):
    return write_table("in.csv", seq=SEQUENCES, label=LABELS)


def peak_megabytes(*arguments):
    subprocess.run(
        ["/usr/bin/time", "-o", "peak", "-f", "%M", PROGRAM, *map(str, arguments), "--quiet", "--threads", "2"],
        check=True,
    )
    return int(Path("peak").read_text()) / 1024


@pytest.mark.parametrize("related", [False, True])
@pytest.mark.parametrize(
    "options",
    [
        [],
        ["-C", 0.001],
        ["-C", 30, "--class-weight", "1=3"],
        ["--learner", "svr"],
        ["--learner", "ridge"],
        ["--learner", "logistic"],
        ["-k", "wd(shift=2) + substring(max=4)"],
    ],
)
def test_both_solvers_give_the_same_scores(seqkern, options, related):
    random = np.random.default_rng(0)
    write_table(
        "in.csv",
        seq=[mutate(SEQUENCES[34], 3, random) for _ in SEQUENCES] if related else SEQUENCES,
        label=(random.random(300) < 0.3).astype(int),
    )
    scores = []
    for solver in ("gram", "features"):
        assert (
            "cap on iterations"
            not in seqkern("train", "in.csv", *options, "--solver", solver, "-o", "model").stderr
        )
        scores.append(seqkern.table("predict", "model", "in.csv").score)
    np.testing.assert_allclose(*scores, atol=0.005)


def test_both_solvers_give_the_same_folds_for_many_classes_and_for_vectors(seqkern):
    for arguments in (
        [write_table("in.csv", seq=SEQUENCES, label=[0, 1, 2] * 100)],
        [write_vectors("x.csv", X + 5, SIGNS), "-k", "linear"],
    ):
        for solver in ("gram", "features"):
            seqkern("evaluate", *arguments, "--solver", solver, "-o", solver)
        np.testing.assert_allclose(
            *(read_table(f"{s}/predictions.tsv").score for s in ("gram", "features")), atol=0.01
        )
    assert "no explicit features" in seqkern.refusal(
        "train", "in.csv", "-k", "la", "--solver", "features", "-o", "m", status=2
    )


@pytest.mark.parametrize(
    "options", [["-k", "substring"], ["-k", "rbf(spectrum)", "--learner", "svr"], ["-k", "la"]]
)
def test_a_row_cache_gives_the_model_of_the_whole_matrix(seqkern, options):
    write_table("in.csv", seq=random_proteins(500, 12), label=[0, 1] * 250)
    tight = seqkern("train", "in.csv", *options, "--memory", "900K", "-o", "-")
    assert "as they are needed" in tight.stderr
    assert tight.stdout == seqkern("train", "in.csv", *options, "-o", "-").stdout


@pytest.mark.parametrize(
    "kernel", ["spectrum", "0.5*mismatch(k=3) + wd(shift=1,normalize=false)", "substring(max=20)"]
)
def test_exported_features_multiply_to_the_kernel(seqkern, table, kernel):
    seqkern("features", table, "-k", kernel, "-o", "f.mtx")
    seqkern("features", table, "-k", kernel, "-o", "f.svm")
    rows, labels = load_svmlight_file("f.svm")
    np.testing.assert_allclose((rows @ rows.T).toarray(), seqkern.matrix(table, "-k", kernel), atol=1e-6)
    assert (scipy.io.mmread("f.mtx") != rows).nnz == 0
    assert labels.tolist() == LABELS
    assert len(set(Path("f.svm.features").read_text().split())) == rows.shape[1]


def test_pairs_are_thinned_by_similarity_and_by_rank(seqkern, table):
    matrix = seqkern.matrix(table, "-k", "substring")

    def listed(*options):
        edges = seqkern.table("gram", table, "-k", "substring", "--format", "edges", *options)
        return list(zip(edges.source - 1, edges.target - 1, strict=True))

    assert listed("--min-similarity", 0.7) == list(zip(*np.nonzero(np.triu(matrix >= 0.7, 1)), strict=True))
    best = np.argsort(2 * np.eye(300) - matrix, kind="stable")[:, :2]
    assert listed("--top", 2) == sorted({(min(i, j), max(i, j)) for i, row in enumerate(best) for j in row})
    assert listed("--top", 1, "--against", table) == [(i, i) for i in range(300)]
    market = seqkern("gram", table, "-k", "substring", "--format", "mtx", "--min-similarity", 0.7).stdout
    np.testing.assert_allclose(
        scipy.io.mmread(io.BytesIO(market)).toarray(), matrix * (matrix >= 0.7), atol=1e-7
    )


@pytest.mark.parametrize(
    ("options", "form"),
    [
        (["-k", "substring"], "npy"),
        (["-k", "la"], "phylip"),
        (["-k", "gappy"], "libsvm"),
        (["--against", "in.csv"], "tsv"),
        (["-k", "spectrum + rbf", "--vectors", "v.npy"], "bin"),
    ],
)
def test_merged_shards_equal_the_single_run(seqkern, table, options, form):
    np.save("v.npy", np.random.default_rng(0).normal(size=(300, 9)))
    for part in (1, 2, 3):
        seqkern("gram", table, *options, "--shard", f"{part}/3", "-o", f"part{part}")
    merged = seqkern("merge", "part3", "part1", "part2", "--format", form, "--memory", "2M").stdout
    assert merged == seqkern("gram", table, *options, "--format", form, "--no-cache").stdout
    if "--against" not in options:
        assert "reused 300 of 300" in seqkern("train", table, *options, "-o", "model").stderr


def test_merge_refuses_a_missing_repeated_foreign_or_damaged_part(seqkern, table):
    for name, options in {"a": ["1/2"], "b": ["2/2"], "other": ["2/2", "-k", "spectrum(k=2)"]}.items():
        seqkern("gram", table, "--shard", *options, "-o", name)
    whole = Path("b").read_bytes()
    write("cut", whole[:-1])
    write("altered", whole[:-20] + b"\x01" + whole[-19:])
    cases = {
        "part 2 of 2 is missing": [],
        "repeated": ["a", "b"],
        "another matrix": ["other"],
        "cut: this part is truncated": ["cut"],
        "damaged": ["altered"],
        "not a part": [table],
    }
    for cause, others in cases.items():
        assert cause in seqkern.refusal("merge", "a", *others, "-o", "out.npy")
    assert not Path("out.npy").exists()


@pytest.mark.parametrize("form", ["fasta", "csv"])
@pytest.mark.parametrize("kernel", ["spectrum", "substring"])
def test_predictions_do_not_depend_on_the_batches(seqkern, table, kernel, form):
    seqkern("train", table, "-k", kernel, "-o", "model")
    queries = random_proteins(30_000, 40, seed=1)
    path = write_fasta("q.fa", queries) if form == "fasta" else write_table("q.csv", seq=queries)
    assert (
        seqkern("predict", "model", path).stdout
        == seqkern("predict", "model", path, "--memory", "32M", "--threads", 1).stdout
    )


def test_min_score_leaves_lower_rows_out(seqkern, table):
    seqkern("train", table, "-o", "model")
    everything = seqkern.table("predict", "model", table)
    assert (
        seqkern.table("predict", "model", table, "--min-score", 0.2).id.tolist()
        == everything.id[everything.score >= 0.2].tolist()
    )


def test_a_bad_file_costs_only_its_own_table(seqkern, table):
    seqkern("train", table, "-o", "model")
    files = [
        write_fasta("a.fa", SEQUENCES),
        write("bad.fa", ">x\nnot a sequence!\n"),
        write_fasta("c.faa", SEQUENCES[:2]),
    ]
    assert "bad.fa, line 2" in seqkern.refusal("predict", "model", *files, "--output-dir", "out")
    assert sorted(path.name for path in Path("out").iterdir()) == ["a.tsv", "c.tsv"]
    assert Path("out/a.tsv").read_bytes() == seqkern("predict", "model", "a.fa").stdout
    assert "rename one" in seqkern.refusal(
        "predict", "model", "a.fa", write_fasta("a.faa", ["ACD"]), "--output-dir", "out"
    )


@pytest.mark.memory
def test_memory_follows_the_budget_and_not_the_input(seqkern, table):
    seqkern("train", table, "-o", "model")
    small, large = (
        peak_megabytes("predict", "model", write_fasta("q.fa", random_proteins(n, 100)), "-o", "/dev/null")
        for n in (50_000, 500_000)
    )
    assert large < small + 10
    fasta = write_fasta("many.fa", random_proteins(12_000, 50))
    assert peak_megabytes("gram", fasta, "--memory", "64M", "--format", "npy", "-o", "/dev/null") < 80
    assert peak_megabytes("neighbors", fasta, "--memory", "64M", "-o", "/dev/null") < 80
