import numpy as np
import pytest
import scipy.io
from program import planted_motif, write_fasta, write_table

SEQUENCES, LABELS = planted_motif(60)
QUERIES = [*planted_motif(4, seed=1)[0], "AAAAAAXWHCMWWHCMWAAAAAAAA", SEQUENCES[1]]


@pytest.fixture
def train(seqkern):
    write_fasta("q.fa", QUERIES)
    return lambda *options, labels=LABELS: seqkern(
        "train", write_table("in.csv", seq=SEQUENCES, label=labels), *options, "-o", "model"
    )


@pytest.mark.parametrize("labels", [LABELS, [0, 1, 2] * 20], ids=["two", "three"])
@pytest.mark.parametrize(
    "kernel",
    [
        "spectrum",
        "substring",
        "substring(decay=1,presence=true)",
        "mismatch(k=4,m=2)",
        "gapped(g=5,m=2,alphabet=murphy10)",
        "0.3*wd(shift=3) + 2*gappy(normalize=false)",
        "substring(weights=[[WHC,2],[A,0.1]])",
    ],
)
def test_contributions_add_up_to_the_kernels_score(seqkern, train, kernel, labels):
    train("-k", kernel, labels=labels)
    predicted = seqkern.table("predict", "model", "q.fa")
    np.testing.assert_allclose(
        seqkern.table("explain", "model", "q.fa").groupby("id").contribution.sum(), predicted.score, atol=1e-5
    )
    support, properties = seqkern.table("info", "model", "--support"), seqkern.properties("info", "model")
    cross = seqkern.matrix("q.fa", "--against", "in.csv", "-k", kernel)
    for row, (name, score) in zip(
        cross, predicted[["prediction", "score"]].itertuples(index=False), strict=True
    ):
        terms = support if labels is LABELS else support[support.function == name]
        bias = float(properties["bias" if labels is LABELS else f"bias:{name}"])
        assert row[terms.id.astype(int) - 1] @ terms.coefficient + bias == pytest.approx(score, abs=1e-5)


def test_a_planted_motif_is_the_strongest_feature_and_lights_up_its_residues(seqkern, train):
    train("-k", "spectrum(k=5)")
    assert seqkern.table("explain", "model").feature[0] == "WHCMW"
    residues = seqkern.table("explain", "model", "q.fa").query("id == '2' and position > 0")
    assert sorted(residues.nlargest(5, "contribution").position) == [21, 22, 23, 24, 25]


def test_weights_are_those_of_the_exported_features(seqkern, train, tmp_path):
    train("-k", "gappy")
    seqkern("features", "in.csv", "-k", "gappy", "-o", "f.mtx")
    weights = seqkern.table("explain", "model").set_index("feature").weight
    by_column = [
        weights.get(np.nan if name == "NA" else name, 0)
        for name in (tmp_path / "f.mtx.features").read_text().split()
    ]
    scores = scipy.io.mmread("f.mtx") @ np.array(by_column) + float(seqkern.properties("info", "model")["bias"])
    np.testing.assert_allclose(scores, seqkern.table("predict", "model", "in.csv").score, atol=1e-9)


def test_other_models_list_the_support_items_or_neighbours_that_decided(seqkern, train):
    train("-k", "la")
    totals = seqkern.table("explain", "model", "q.fa", "--top", 60).groupby("id").contribution.sum()
    np.testing.assert_allclose(
        totals + float(seqkern.properties("info", "model")["bias"]),
        seqkern.table("predict", "model", "q.fa").score,
    )
    train("--learner", "knn")
    assert (
        seqkern.table("explain", "model", "q.fa").support.astype(str).tolist()
        == seqkern.table("predict", "model", "q.fa").neighbor.tolist()
    )
