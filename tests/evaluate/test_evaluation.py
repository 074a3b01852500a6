import numpy as np
import pytest
from program import mutate, planted_motif, random_proteins, read_table, write, write_fasta, write_table
from scipy.stats import spearmanr
from sklearn import metrics
from vectors import NUMBERS, SIGNS, X, write_vectors


def roc50(truth, scores):
    """Each of the first 50 negatives counts the positives above it, and ties count as a straight line does."""
    false, true, _ = metrics.roc_curve(truth, scores, drop_intermediate=False)
    negatives = np.sum(truth != 1)
    return np.interp(np.arange(min(50, negatives)) + 0.5, false * negatives, true).mean()


def peer_metrics(rows, kind):
    truth, predicted = rows.label, rows.prediction
    if kind == "numbers":
        return {
            "rmse": metrics.root_mean_squared_error(truth, predicted),
            "r2": metrics.r2_score(truth, predicted),
            "spearman": spearmanr(truth, predicted).statistic,
        }
    values = {
        "accuracy": metrics.accuracy_score(truth, predicted),
        "balanced_accuracy": metrics.balanced_accuracy_score(truth, predicted),
        "mcc": metrics.matthews_corrcoef(truth, predicted),
        "macro_f1": metrics.f1_score(truth, predicted, average="macro"),
    }
    if kind == "two":
        values |= {
            "roc_auc": metrics.roc_auc_score(truth, rows.score),
            "roc50": roc50(truth, rows.score),
            "average_precision": metrics.average_precision_score(truth, rows.score),
        }
    return values


@pytest.mark.parametrize("kind", ["two", "many", "numbers"])
def test_metrics_equal_their_peers_with_ties(seqkern, kind):
    random = np.random.default_rng(0)
    points = random.integers(12, size=(600, 2))
    labels = np.digitize(points.sum(1) + random.normal(0, 4, 600), [11] if kind == "two" else [6, 11, 16])
    learner = ["ridge"] if kind == "numbers" else ["knn", "--neighbors", 5]
    seqkern(
        "evaluate",
        write_vectors("x.csv", points, labels),
        "-k",
        "rbf(sigma=3)",
        "--learner",
        *learner,
        "--folds",
        3,
        "-o",
        "out",
    )
    found = read_table("out/metrics.tsv")
    expected = [peer_metrics(rows, kind) for _, rows in read_table("out/predictions.tsv").groupby("fold")]
    for name in expected[0]:
        values = [row[name] for row in expected]
        np.testing.assert_allclose(found[name], [*values, np.mean(values)], atol=1e-12, err_msg=name)


@pytest.fixture
def families(seqkern):
    """120 families of five near-identical sequences, each family with a random label."""
    random = np.random.default_rng(0)
    sequences = [mutate(founder, 2, random) for founder in random_proteins(120, 80) for _ in range(5)]
    return write_table("in.csv", seq=sequences, label=np.repeat(random.permutation(120) % 2, 5))


def test_random_labels_leak_without_groups_and_score_as_chance_with_them(seqkern, families):
    search = ("-C", "0.1,1,10", "-k", "spectrum", "-k", "spectrum(k=2)")
    leaky = seqkern("evaluate", families, *search, "-o", "leaky")
    assert "warning: leakage" in leaky.stderr
    assert read_table("leaky/metrics.tsv").roc_auc.iloc[-1] > 0.95
    honest = seqkern("evaluate", families, *search, "--group-similar", 0.5, "--no-cache", "-o", "honest")
    assert "warning: leakage" not in honest.stderr
    assert honest.stderr.count("\ngram ") == 2
    assert read_table("honest/metrics.tsv").roc_auc.iloc[-1] == pytest.approx(0.5, abs=0.12)
    assert read_table("honest/search.tsv").score.mean() == pytest.approx(0.5, abs=0.12)


@pytest.mark.parametrize("form", ["id,group\n{rows}", "{rows}", "{clusters}"])
def test_a_group_file_keeps_its_groups_in_one_fold(seqkern, families, form):
    rows = "".join(f"{i + 1},{i // 5 + 1}\n" for i in range(600))
    clusters = "".join(f"{i // 5 * 5 + 1}\t{i + 1}\n" for i in range(600))
    seqkern(
        "evaluate",
        families,
        "--groups",
        write("groups", form.format(rows=rows, clusters=clusters)),
        "-o",
        "out",
    )
    folds = read_table("out/predictions.tsv").fold.to_numpy().reshape(120, 5)
    assert (folds == folds[:, :1]).all()
    assert np.bincount(folds[:, 0]).tolist() == [0] + [24] * 5


def test_identical_sequences_share_a_fold(seqkern):
    sequences, labels = planted_motif(30)
    seqkern("evaluate", write_table("in.csv", seq=sequences * 2, label=labels * 2), "-o", "out")
    folds = read_table("out/predictions.tsv").fold.tolist()
    assert folds[:30] == folds[30:]


def test_a_search_picks_the_best_and_trains_it_on_everything(seqkern):
    points = write_vectors("x.csv", X, NUMBERS)
    seqkern(
        "train",
        points,
        "--learner",
        "ridge",
        "-k",
        "rbf(sigma=0.01)",
        "-k",
        "rbf(sigma=2)",
        "--lambda",
        "1000,0.01",
        "-o",
        "searched",
    )
    seqkern("train", points, "--learner", "ridge", "-k", "rbf(sigma=2)", "--lambda", 0.01, "-o", "plain")
    assert seqkern("predict", "searched", points).stdout == seqkern("predict", "plain", points).stdout
    assert "rmse, r2, spearman" in seqkern.refusal(
        "train", points, "--learner", "ridge", "-k", "rbf", "--select-by", "mcc", "-o", "m", status=2
    )


def test_a_nested_search_never_sees_the_test_labels(seqkern):
    arguments = (
        "evaluate",
        write_vectors("x.csv", X[:60], SIGNS[:60]),
        "-k",
        "rbf",
        "--scale",
        "-C",
        "0.01,1,100",
        "--select-by",
        "mcc",
    )
    for name, sign in (("right", 1), ("flipped", -1)):
        seqkern(*arguments, "--test", write_vectors("test.csv", X[60:], sign * SIGNS[60:]), "-o", name)
    assert read_table("right/search.tsv").equals(read_table("flipped/search.tsv"))
    assert read_table("right/predictions.tsv").score.equals(read_table("flipped/predictions.tsv").score)


def test_rare_classes_are_reported_and_never_predicted_unseen(seqkern):
    sequences, labels = planted_motif(40)
    done = seqkern(
        "evaluate", write_table("in.csv", seq=sequences, label=[2, *labels[1:]]), "--probability", "-o", "out"
    )
    assert "cannot test 1 class" in done.stderr
    assert "absent from the training side" in done.stderr
    assert read_table("out/predictions.tsv").prediction[0] != 2


def test_the_nearest_training_item_is_under_the_3_mer_spectrum(seqkern, families):
    seqkern("evaluate", families, "-k", "gappy", "-o", "out")
    table = read_table("out/predictions.tsv")
    across = np.where(table.fold.to_numpy()[:, None] != table.fold.to_numpy(), seqkern.matrix(families), -1)
    assert (table.nearest_train.astype(int) - 1 == across.argmax(1)).all()
    np.testing.assert_allclose(table.nearest_similarity, across.max(1), atol=1e-7)
    seqkern("evaluate", families, "--no-report", "-o", "out")
    assert "nearest_train" not in read_table("out/predictions.tsv")


def test_length_is_blamed_only_where_the_classes_differ_in_it(seqkern):
    sequences, labels = planted_motif(200)
    assert (
        "warning"
        not in seqkern("evaluate", write_table("in.csv", seq=sequences, label=labels), "-o", "out").stderr
    )
    cut = [s[: 30 + i % 7] if y else s for i, (s, y) in enumerate(zip(sequences, labels, strict=True))]
    assert (
        "length alone achieves roc_auc 1.000, against"
        in seqkern("evaluate", write_table("in.csv", seq=cut, label=labels), "-o", "out").stderr
    )


def test_a_model_that_predicts_one_class_is_warned_of(seqkern):
    table = write_table("in.csv", seq=random_proteins(100, 40), label=[1] * 10 + [0] * 90)
    for command in ("train", "evaluate"):
        assert "predicts only one class" in seqkern(command, table, "-C", 0.01, "-o", command).stderr


def test_probabilities_are_calibrated_and_decide_the_class(seqkern):
    random = np.random.default_rng(0)
    points = random.normal(size=(3000, 2))
    chances = 1 / (1 + np.exp(1 - 2 * points[:, 0]))
    seqkern(
        "train",
        write_vectors("x.csv", points, (random.random(3000) < chances).astype(int)),
        "-k",
        "linear",
        "--probability",
        "-o",
        "model",
    )
    table = seqkern.table("predict", "model", "x.csv")
    assert table.probability.min() >= 0.5
    assert (
        np.abs(np.where(table.prediction == 1, table.probability, 1 - table.probability) - chances).mean()
        < 0.02
    )


def test_a_threshold_passes_its_share_of_fresh_background(seqkern):
    sequences, labels = planted_motif(100)
    background = write_fasta("background.fa", random_proteins(20_000, 60, seed=1))
    seqkern(
        "train", write_table("in.csv", seq=sequences, label=labels), "--background", background, "-o", "model"
    )
    fresh = write_fasta("fresh.fa", random_proteins(20_000, 60, seed=2))
    assert (seqkern.table("predict", "model", background).prediction != "unassigned").sum() == 200
    assert (seqkern.table("predict", "model", fresh).prediction != "unassigned").mean() == pytest.approx(
        0.01, abs=0.003
    )
    table = seqkern.table("predict", "model", fresh, "--reject-below", -0.5)
    assert ((table.prediction == "unassigned") == (table.score < -0.5)).all()
