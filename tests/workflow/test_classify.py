import subprocess

import numpy as np
import pytest
from program import DATA, EXAMPLE, planted_motif, read_table, write_fasta, write_table
from sklearn.multiclass import OneVsRestClassifier
from sklearn.neighbors import KNeighborsClassifier
from sklearn.svm import SVC


@pytest.fixture
def unbalanced(seqkern):
    sequences, labels = planted_motif(200, motif="WHC")
    labels = [0 if i > 100 else label for i, label in enumerate(labels)]
    write_table("train.csv", seq=sequences, label=labels)
    write_fasta("test.fa", planted_motif(50, seed=1, motif="WHC")[0])
    return seqkern.matrix("train.csv"), labels, seqkern.matrix("test.fa", "--against", "train.csv")


@pytest.mark.parametrize(
    ("options", "peer"),
    [
        ([], {}),
        (["-C", 0.1, "--class-weight", "balanced"], {"C": 0.1, "class_weight": "balanced"}),
        (["--class-weight", "1=3"], {"class_weight": {1: 3}}),
        (["-C", "inf"], {"C": 1e9}),
        (["--nu", 0.01], {"C": 0.5}),
    ],
)
def test_svm_scores_agree_with_libsvm(seqkern, unbalanced, options, peer):
    gram, labels, cross = unbalanced
    seqkern("train", "train.csv", *options, "-o", "model")
    expected = SVC(kernel="precomputed", **peer).fit(gram, labels).decision_function(cross)
    np.testing.assert_allclose(seqkern.table("predict", "model", "test.fa").score, expected, atol=0.01)


def test_svm_train_accepts_the_export_and_finds_the_same_bias(seqkern, unbalanced):
    seqkern("gram", "train.csv", "--format", "libsvm", "-o", "k.txt")
    printed = subprocess.check_output(["svm-train", "-t", "4", "k.txt", "k.model"], text=True)
    seqkern("train", "train.csv", "-o", "model")
    rho = float(printed.split("rho = ")[1].split()[0])
    assert float(seqkern.properties("info", "model")["bias"]) == pytest.approx(rho, abs=0.01)


def test_many_classes_are_each_against_the_rest(seqkern, example):
    seqkern("train", *EXAMPLE, "--class-weight", "balanced", "-o", "model")
    table = seqkern.table("predict", "model", DATA / "queries.fasta", "--scores")
    peer = OneVsRestClassifier(SVC(kernel="precomputed", class_weight="balanced"))
    peer.fit(seqkern.matrix(EXAMPLE[0]), list(example[1].values()))
    cross = seqkern.matrix(DATA / "queries.fasta", "--against", EXAMPLE[0])
    np.testing.assert_allclose(
        table[[f"score:{c}" for c in peer.classes_]], peer.decision_function(cross), atol=0.01
    )
    assert (table.prediction == peer.predict(cross)).all()


def test_knn_votes_as_scikit_learn_does(seqkern, unbalanced):
    labels = unbalanced[1]
    seqkern("train", "train.csv", "-k", "substring", "--learner", "knn", "--neighbors", 5, "-o", "model")
    peer = KNeighborsClassifier(5, metric="precomputed").fit(
        1 - seqkern.matrix("train.csv", "-k", "substring"), labels
    )
    expected = peer.predict_proba(1 - seqkern.matrix("test.fa", "--against", "train.csv", "-k", "substring"))
    np.testing.assert_allclose(seqkern.table("predict", "model", "test.fa").score, expected[:, 1])


def test_1nn_never_chooses_a_short_record_and_does_not_predict_one(seqkern):
    write_table("train.csv", id=["short", "a", "b"], seq=["AC", "ACDEFGH", "KLMNPQ"], label=["x", "x", "y"])
    seqkern("train", "train.csv", "--learner", "knn", "-o", "model")
    table = seqkern.table("predict", "model", write_fasta("q.fa", ["WWWWWWKLMWWWYYYVV", "AC"]))
    assert table.neighbor[0] == "b"
    assert table.prediction.isna().tolist() == [False, True]


def test_the_four_ways_to_label_give_one_result(seqkern):
    sequences, labels = planted_motif(20)
    ids = [f"p{i}" for i in range(20)]
    order = sorted(range(20), key=labels.__getitem__)
    ids, sequences, labels = ([column[i] for i in order] for column in (ids, sequences, labels))
    write_fasta("all.fa", {f"{i} class={y}": s for i, s, y in zip(ids, sequences, labels, strict=True)})
    write_fasta("0.fa", dict(zip(ids[:10], sequences[:10], strict=True)))
    write_fasta("1.fa", dict(zip(ids[10:], sequences[10:], strict=True)))
    ways = (
        [write_table("table.csv", id=ids, sequence=sequences, label=labels)],
        ["all.fa", "--labels", write_table("labels.tsv", id=ids, label=labels)],
        ["all.fa", "--label-pattern", r"class=(\d)"],
        ["0.fa", "1.fa", "--label-by-file", "--positive", 1],
    )
    assert len({seqkern("train", *way, "-o", "-").stdout for way in ways}) == 1


def test_folds_are_stratified_and_the_example_is_learned(seqkern):
    seqkern("evaluate", *EXAMPLE, "-o", "out")
    table = read_table("out/predictions.tsv")
    counts = table.groupby(["label", "fold"]).size().unstack()
    assert (counts.max(axis=1) - counts.min(axis=1) <= 1).all()
    assert read_table("out/metrics.tsv").accuracy.iloc[-1] > 0.95


def test_a_task_a_test_set_and_a_model_give_the_same_scores(seqkern):
    sequences, labels = planted_motif(60)
    write_table("train.csv", seq=sequences[:40], label=labels[:40])
    write_table("test.csv", seq=sequences[40:], label=labels[40:])
    split = ["train"] * 40 + ["test"] * 20
    write_table(
        "tasks.tsv", task=["a"] * 60 + ["b"] * 60, id=[*range(1, 61)] * 2, label=labels * 2, split=split * 2
    )
    seqkern("evaluate", "train.csv", "--test", "test.csv", "-o", "by_test")
    seqkern("evaluate", write_fasta("all.fa", sequences), "--tasks", "tasks.tsv", "-o", "by_tasks")
    seqkern("train", "train.csv", "-o", "model")
    expected = seqkern.table("predict", "model", "test.csv").score
    np.testing.assert_array_equal(read_table("by_test/predictions.tsv").score, expected)
    np.testing.assert_allclose(read_table("by_tasks/predictions.tsv").score, [*expected, *expected], atol=1e-6)


@pytest.mark.parametrize(
    "arguments",
    [
        [],
        ["gram"],
        ["gram", "x.fa", "-k", "nope"],
        ["train", "x.fa", "-C", "-1", "-o", "m"],
        ["gram", "x.fa", "--threads", "many"],
    ],
)
def test_a_wrong_call_exits_2(seqkern, arguments):
    assert seqkern.refusal(*arguments, status=2).startswith("seqkern: ")
