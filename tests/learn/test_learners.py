import numpy as np
import pytest
from program import EXAMPLE, planted_motif, read_table, write, write_table
from scipy.special import expit
from sklearn.kernel_ridge import KernelRidge
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC, SVR, OneClassSVM
from vectors import NUMBERS, QUERIES, SIGNS, X, write_vectors


@pytest.fixture
def fit(seqkern):
    def predictions(labels, *options, vectors=X, queries=QUERIES, kernel="rbf"):
        seqkern("train", write_vectors("x.csv", vectors, labels), "-k", kernel, *options, "-o", "model")
        return seqkern.table("predict", "model", write_vectors("q.csv", queries))

    return predictions


def coefficients(seqkern, size=90):
    support = seqkern.table("info", "model", "--support")
    values = np.zeros(size)
    values[support.id.str.removeprefix("centroid").astype(int) - 1] = support.coefficient
    return values


def test_svr_and_one_class_agree_with_libsvm(fit):
    expected = SVR(gamma=0.5, C=3, epsilon=0.2).fit(X, NUMBERS).predict(QUERIES)
    np.testing.assert_allclose(
        fit(NUMBERS, "--learner", "svr", "-C", 3, "--epsilon", 0.2).prediction, expected, atol=0.005
    )
    expected = OneClassSVM(gamma=0.5, nu=0.25).fit(X).decision_function(QUERIES)
    np.testing.assert_allclose(fit(None, "--learner", "one-class", "--nu", 0.25).score, expected, atol=0.005)


def test_a_hard_tube_holds_every_target(fit):
    fitted = fit(NUMBERS, "--learner", "svr", "-C", "inf", queries=X).prediction
    assert np.abs(fitted - NUMBERS).max() == pytest.approx(0.1, abs=0.002)


def test_a_tube_that_holds_everything_keeps_no_support(fit):
    fitted = fit(NUMBERS, "--learner", "svr", "--epsilon", 100).prediction
    np.testing.assert_allclose(fitted, (NUMBERS.min() + NUMBERS.max()) / 2)


@pytest.mark.parametrize("size", [90, 2000])
def test_ridge_without_an_intercept_is_kernel_ridge(fit, size):
    vectors = np.random.default_rng(size).normal(size=(size, 3))
    targets = np.sin(vectors[:, 0])
    expected = KernelRidge(alpha=30, kernel="rbf", gamma=0.5).fit(vectors, targets).predict(QUERIES)
    np.testing.assert_allclose(
        fit(targets, "--learner", "ridge", "--lambda", 30, "--no-intercept", vectors=vectors).prediction,
        expected,
        atol=1e-9,
    )


@pytest.mark.parametrize(("solver", "kept"), [("auto", "3"), ("gram", "90")])
def test_primal_and_dual_ridge_agree_with_scikit_learn(seqkern, fit, solver, kept):
    table = fit(NUMBERS, "--learner", "ridge", "--lambda", 2, "--solver", solver, kernel="linear")
    np.testing.assert_allclose(table.prediction, Ridge(2).fit(X, NUMBERS).predict(QUERIES), atol=1e-10)
    assert seqkern.properties("info", "model")["support_items"] == kept


def test_ridge_solves_an_indefinite_system(seqkern, fit):
    fitted = fit(NUMBERS, "--learner", "ridge", "--lambda", 0.1, kernel="sigmoid", queries=X).prediction
    np.testing.assert_allclose(NUMBERS - fitted, 0.1 * coefficients(seqkern), atol=1e-9)
    assert coefficients(seqkern).sum() == pytest.approx(0, abs=1e-9)


@pytest.mark.parametrize("learner", [["ridge"], ["svr"], ["machine", "--loss", "squared", "--penalty", "l1"]])
def test_a_shifted_target_shifts_the_predictions(fit, learner):
    shift = (
        fit(NUMBERS + 1000, "--learner", *learner).prediction - fit(NUMBERS, "--learner", *learner).prediction
    )
    np.testing.assert_allclose(shift, 1000, atol=2e-3 if learner == ["svr"] else 1e-7)


@pytest.mark.parametrize("cost", [0.1, 1000])
def test_logistic_has_a_zero_gradient(seqkern, fit, cost):
    scores = fit(SIGNS, "--learner", "logistic", "-C", cost, queries=X).score
    np.testing.assert_allclose(coefficients(seqkern), cost * SIGNS * expit(-SIGNS * scores), atol=1e-7 * cost)
    assert coefficients(seqkern).sum() == pytest.approx(0, abs=1e-8 * cost)


def test_logistic_with_the_linear_kernel_is_logistic_regression(fit):
    peer = LogisticRegression(tol=1e-12, solver="newton-cholesky").fit(X, SIGNS)
    table = fit(SIGNS, "--learner", "logistic", kernel="linear")
    np.testing.assert_allclose(table.probability, peer.predict_proba(QUERIES).max(1), atol=1e-7)


def test_parzen_gives_shares_of_the_similarity_or_else_of_the_classes(fit):
    cross = rbf_kernel(QUERIES, X, gamma=0.5)
    scores = fit(SIGNS, "--learner", "parzen", queries=np.vstack([QUERIES, [1e3] * 3])).score
    np.testing.assert_allclose(scores, [*(cross[:, SIGNS > 0].sum(1) / cross.sum(1)), np.mean(SIGNS > 0)])


@pytest.mark.parametrize("penalty", ["l1", "l2"])
@pytest.mark.parametrize("loss", ["logistic", "squared"])
@pytest.mark.parametrize("kernel", ["rbf(sigma=3)", "sigmoid"])
def test_a_machine_meets_its_optimality_conditions(seqkern, fit, kernel, loss, penalty):
    labels = SIGNS if loss == "logistic" else NUMBERS
    f = fit(
        labels, "--learner", "machine", "-C", 5, "--loss", loss, "--penalty", penalty, kernel=kernel, queries=X
    ).score
    pull = 5 * (SIGNS * expit(-SIGNS * f) if loss == "logistic" else 2 * (NUMBERS - f))
    slopes, weights = seqkern.matrix("x.csv", "-k", kernel) @ pull, coefficients(seqkern)
    assert pull.sum() == pytest.approx(0, abs=1e-5)
    if penalty == "l2":
        np.testing.assert_allclose(slopes, weights, atol=1e-5)
    else:
        assert 0 < np.count_nonzero(weights) < 45
        assert np.abs(slopes).max() < 1 + 1e-5
        np.testing.assert_allclose(slopes[weights != 0], np.sign(weights[weights != 0]), atol=1e-5)


@pytest.mark.parametrize("choice", ["c.csv", "grid:3", "kmeans:3"])
def test_centroids_are_given_on_a_grid_or_clustered(fit, choice):
    line = (np.repeat([-5, 0, 5], 30) + np.tile(np.linspace(-1, 1, 30), 3))[:, None]
    centroids = np.array([[-5], [0], [5]]) * (1.2 if choice == "grid:3" else 1)
    write_vectors("c.csv", centroids)
    table = fit(
        NUMBERS, "--learner", "machine", "--loss", "squared", "--centroids", choice, vectors=line, queries=line
    )
    design = rbf_kernel(line, centroids, gamma=0.5)
    np.testing.assert_allclose(table.prediction, Ridge(0.5).fit(design, NUMBERS).predict(design), atol=1e-10)


def test_sequences_are_clustered_around_medoids(seqkern):
    seqkern("evaluate", *EXAMPLE, "--learner", "machine", "--centroids", "kmeans:40", "-C", 100, "-o", "out")
    assert read_table("out/metrics.tsv").accuracy.iloc[-1] > 0.8


def test_scaling_is_stored_and_is_fitted_inside_each_fold(seqkern, fit):
    stretched = X * [100, 1, 0.01] + 5
    peer = make_pipeline(StandardScaler(), SVC(gamma=0.5))
    scores = fit(SIGNS, "--scale", vectors=stretched, queries=stretched[:9]).score
    np.testing.assert_allclose(scores, peer.fit(stretched, SIGNS).decision_function(stretched[:9]), atol=0.005)
    seqkern("evaluate", "x.csv", "-k", "rbf", "--scale", "-o", "out")
    table = read_table("out/predictions.tsv")
    test = (table.fold == 1).to_numpy()
    expected = peer.fit(stretched[~test], SIGNS[~test]).decision_function(stretched[test])
    np.testing.assert_allclose(table.score[test], expected, atol=0.005)


def test_the_margin_is_half_the_gap_between_two_points(seqkern, fit):
    fit(["a", "b"], "-C", "inf", kernel="linear", vectors=[[0, 0], [3, 4]], queries=[[0, 0]])
    assert float(seqkern.properties("info", "model")["margin"]) == pytest.approx(2.5)


def test_columns_are_matched_by_name(seqkern, fit):
    expected = fit(SIGNS).score
    write_table("shuffled.csv", X2=QUERIES[:, 2], x0=QUERIES[:, 0], x1=QUERIES[:, 1])
    np.testing.assert_array_equal(seqkern.table("predict", "model", "shuffled.csv").score, expected)
    assert "'z'" in seqkern.refusal("predict", "model", write("other.csv", "x0,x1,z\n1,2,3\n"))


@pytest.mark.parametrize("extension", ["tsv", "npy"])
@pytest.mark.parametrize("learner", ["svm", "knn", "logistic"])
def test_a_precomputed_matrix_gives_the_kernels_own_model(seqkern, extension, learner):
    sequences, labels = planted_motif(40)
    ids = [f"p{i}" for i in range(40)]
    write_table("a.csv", id=ids, seq=sequences, label=labels)
    write_table("reversed.csv", id=ids[::-1], seq=sequences[::-1])
    write_table("q.csv", seq=planted_motif(8, seed=1)[0])
    seqkern("gram", "a.csv", "-k", "substring", "-o", f"k.{extension}")
    seqkern("gram", "q.csv", "--against", "reversed.csv", "-k", "substring", "-o", f"q.{extension}")
    seqkern(
        "train", f"k.{extension}", "-k", "precomputed", "--labels", "a.csv", "--learner", learner, "-o", "given"
    )
    seqkern("train", "a.csv", "-k", "substring", "--learner", learner, "-o", "own")
    np.testing.assert_allclose(
        seqkern.table("predict", "given", f"q.{extension}").score,
        seqkern.table("predict", "own", "q.csv").score,
        atol=1e-3,
    )


@pytest.mark.parametrize(
    ("labels", "options", "cause"),
    [
        (SIGNS, ["-k", "linear", "-C", "inf"], "hard margin"),
        (NUMBERS, ["-k", "linear", "--learner", "svr", "-C", "inf"], "hard tube"),
        (SIGNS, ["-k", "sigmoid", "--learner", "logistic"], "--learner machine"),
        (SIGNS, ["-k", "linear", "--learner", "parzen"], "negative"),
        (SIGNS, ["-k", "rbf", "--learner", "machine", "--centroids", "grid:100"], "limit"),
        (["a", "b"] * 45, ["-k", "rbf", "--learner", "ridge"], "needs a finite number"),
        (NUMBERS, ["-k", "poly", "--learner", "ridge", "--lambda", 0], "singular"),
    ],
)
def test_a_learner_says_why_it_cannot(seqkern, labels, options, cause):
    assert cause in seqkern.refusal("train", write_vectors("x.csv", X, labels), *options, "-o", "model")
