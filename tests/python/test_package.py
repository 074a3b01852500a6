import os
import pickle
import signal
import threading
import time

import numpy as np
import pandas as pd
import pytest
import seqkern as sk
from program import DATA, EXAMPLE, planted_motif, random_proteins, write, write_fasta
from sklearn.base import clone
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.svm import SVC
from sklearn.utils.estimator_checks import parametrize_with_checks
from vectors import NUMBERS, SIGNS, X, write_vectors

pytestmark = pytest.mark.filterwarnings("ignore::seqkern.SeqkernWarning")
SEQUENCES, LABELS = planted_motif(80)


def expected_failures(estimator):
    reason = "under a narrow kernel the nearest item outweighs any class weight that the check gives"
    return {"check_class_weight_classifiers": reason} if getattr(estimator, "learner", "") == "parzen" else {}


@parametrize_with_checks(
    [
        sk.KernelClassifier("rbf"),
        sk.KernelClassifier("rbf", "logistic"),
        sk.KernelClassifier("rbf", "parzen"),
        sk.KernelRegressor("linear"),
        sk.KernelRegressor("linear + rbf", "svr", scale=True),
        sk.KernelTransformer("rbf"),
    ],
    expected_failed_checks=expected_failures,
)
def test_scikit_learns_own_checks(estimator, check):
    check(estimator)


@pytest.mark.parametrize(
    "form",
    [
        list,
        tuple,
        np.array,
        pd.Series,
        lambda s: pd.DataFrame({"seq": s}),
        lambda s: dict(enumerate(s)),
        lambda s: [x.lower().encode() for x in s],
    ],
)
def test_gram_takes_any_sequence_of_strings_and_equals_the_command(seqkern, form):
    matrix = sk.gram(form(SEQUENCES), kernel="mismatch")
    assert matrix.dtype == np.float32
    assert not matrix.flags.owndata
    assert (matrix == seqkern.matrix(write_fasta("in.fa", SEQUENCES), "-k", "mismatch")).all()
    assert (sk.gram(form(SEQUENCES[:3]), SEQUENCES, "mismatch") == matrix[:3]).all()


def test_strings_are_documents_under_a_vector_kernel():
    assert sk.gram(["a cat", "A dog, a cat"], kernel="linear").tolist() == [[2, 3], [3, 6]]


def test_estimators_work_in_pipelines_and_parallel_searches():
    search = GridSearchCV(
        sk.KernelClassifier(), {"kernel": ["spectrum(k=1)", "spectrum(k=5)"], "C": [1, 10]}, n_jobs=2
    )
    assert search.fit(SEQUENCES, LABELS).best_params_["kernel"] == "spectrum(k=5)"
    pipeline = make_pipeline(sk.KernelTransformer(), SVC(kernel="precomputed"))
    own = cross_val_score(sk.KernelClassifier(), pd.Series(SEQUENCES), LABELS, scoring="roc_auc")
    np.testing.assert_allclose(cross_val_score(pipeline, SEQUENCES, LABELS, scoring="roc_auc"), own)
    np.testing.assert_allclose(
        cross_val_score(sk.KernelClassifier("precomputed"), sk.gram(SEQUENCES), LABELS, scoring="roc_auc"), own
    )


def test_models_pass_between_python_and_the_command_line(seqkern, example):
    queries = sk.read_fasta(DATA / "queries.fasta")
    fitted = sk.KernelClassifier("substring", C=3, probability=True).fit(example[0], list(example[1].values()))
    fitted.save("python.model")
    seqkern("train", *EXAMPLE, "-k", "substring", "-C", 3, "--probability", "-o", "command.model")
    loaded = pickle.loads(pickle.dumps(sk.load("command.model")))
    table = seqkern.table("predict", "python.model", DATA / "queries.fasta", "--scores")
    assert table.id.tolist() == list(queries)
    for estimator in (fitted, loaded, clone(loaded).fit(example[0], list(example[1].values()))):
        assert (estimator.predict(queries) == table.prediction).all()
        np.testing.assert_array_equal(estimator.decision_function(queries), table.filter(like="score:"))
        np.testing.assert_array_equal(estimator.predict_proba(queries).max(1), table.probability)


def test_a_loaded_model_keeps_its_columns_and_its_positive_class(seqkern):
    seqkern("train", write_vectors("x.csv", X, SIGNS), "-k", "rbf", "--positive", -1, "-o", "model")
    expected = seqkern.table("predict", "model", "x.csv")
    shuffled = pd.read_csv("x.csv")[["x2", "x0", "x1"]]
    np.testing.assert_allclose(sk.load("model").decision_function(shuffled), expected.score)
    assert (sk.load("model").predict(X) == expected.prediction).all()
    sk.KernelRegressor("rbf", alpha=0.1).fit(X, NUMBERS).save("model")
    np.testing.assert_allclose(
        seqkern.table("predict", "model", "x.csv").prediction, sk.load("model").predict(X)
    )


def test_groups_keep_a_search_honest():
    sequences = [s + letter for s in random_proteins(40, 40) for letter in "ACD"]
    labels = np.repeat(np.arange(40) % 2, 3)
    estimator = sk.KernelClassifier(probability=True)
    assert estimator.fit(sequences, labels).predict_proba(sequences).max(1).mean() > 0.95
    assert (
        estimator.fit(sequences, labels, groups=np.arange(120) // 3).predict_proba(sequences).max(1).mean()
        < 0.9
    )


def test_notes_are_warnings_and_errors_are_ordinary(seqkern):
    with pytest.warns(sk.SeqkernWarning, match="no feature"):
        assert sk.KernelClassifier().fit(SEQUENCES, LABELS).predict(["AC", SEQUENCES[1]]).tolist() == [None, 1]
    for items, kernel, cause in [
        (["ACD", None], "spectrum", "item 1"),
        (["A24G"], "spectrum", "mutation"),
        (["ACD"], "nope", "no kernel"),
        (X, "spectrum", "rbf"),
    ]:
        with pytest.raises(ValueError, match=cause):
            sk.gram(items, kernel=kernel)
    with pytest.raises(FileNotFoundError):
        sk.load("absent")
    with pytest.raises(ValueError, match="repeated"):
        sk.read_fasta(write("in.fa", ">a\nACD\n>a\nKLM\n"))


def test_another_thread_runs_meanwhile_and_can_interrupt():
    """The timer can only fire if the GIL is free, and the whole matrix would take many minutes."""
    sequences = random_proteins(6000, 400)
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.3, os.kill, [os.getpid(), signal.SIGINT]).start()
    start = time.monotonic()
    with pytest.raises(KeyboardInterrupt):
        sk.gram(sequences, kernel="subsequence(k=5)", threads=2)
    signal.signal(signal.SIGINT, previous)
    assert time.monotonic() - start < 120
