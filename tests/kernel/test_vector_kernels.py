import numpy as np
import pytest
from program import random_proteins, write, write_fasta, write_table
from scipy.integrate import quad
from scipy.spatial.distance import cdist
from scipy.stats import gamma
from sklearn.datasets import dump_svmlight_file
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.gaussian_process.kernels import RBF, Matern
from sklearn.metrics import pairwise
from sklearn.preprocessing import StandardScaler
from vectors import QUERIES, X, write_vectors

COVARIANCE = np.array([[2, 0.5, 0], [0.5, 1, -0.3], [0, -0.3, 0.7]])
PEERS = {
    "linear": pairwise.linear_kernel,
    "poly(degree=3,gamma=0.5,coef0=2)": lambda a, b: pairwise.polynomial_kernel(a, b, 3, 0.5, 2),
    "rbf(sigma=2)": RBF(2),
    "rbf(gamma=0.3)": lambda a, b: pairwise.rbf_kernel(a, b, 0.3),
    "ard(sigma=[1,inf,3])": lambda a, b: RBF([1, 3])(a[:, ::2], b[:, ::2]),
    'gaussian(covariance="c.txt")': lambda a, b: np.exp(
        -(cdist(a, b, "mahalanobis", VI=np.linalg.inv(COVARIANCE)) ** 2) / 2
    ),
    "sigmoid(gamma=0.2,coef0=-1)": lambda a, b: pairwise.sigmoid_kernel(a, b, 0.2, -1),
    "linear(normalize=true)": pairwise.cosine_similarity,
    "cosine": pairwise.cosine_similarity,
    "rbf(linear,sigma=2)": RBF(2),
    "2*rbf * linear + poly": lambda a, b: 2 * RBF(1)(a, b) * (a @ b.T) + (a @ b.T + 1) ** 2,
    **{f"matern(nu={nu},length=2)": Matern(2, nu=nu) for nu in (0.3, 0.5, 1, 1.5, 2.5, 3.7, 12)},
}


@pytest.mark.parametrize("kernel", PEERS)
def test_a_kernel_agrees_with_its_peer(seqkern, kernel):
    np.savetxt("c.txt", COVARIANCE)
    options = ("-k", kernel, "--dtype", "f64")
    cross = seqkern.matrix(write_vectors("q.csv", QUERIES), "--against", write_vectors("x.csv", X), *options)
    np.testing.assert_allclose(cross, PEERS[kernel](QUERIES, X), atol=1e-11)
    np.testing.assert_allclose(seqkern.matrix("x.csv", *options), PEERS[kernel](X, X), atol=1e-8)


@pytest.mark.parametrize("nu", [150.2, 200, 1e4])
def test_matern_of_a_high_order_is_a_gamma_mixture_of_gaussians(seqkern, nu):
    distances = np.array([0, 1e-8, 0.5, 2, 1e9])
    row = seqkern.matrix(write_vectors("x.csv", distances[:, None]), "-k", f"matern(nu={nu})")[0]
    ends = gamma.ppf([1e-15, 1 - 1e-15], nu)
    expected = [
        quad(lambda t, r=r: gamma.pdf(t, nu) * np.exp(-nu * r * r / (2 * t)), *ends)[0] for r in distances
    ]
    np.testing.assert_allclose(row, expected, atol=1e-9)


def test_the_quadratic_kernel_is_the_dot_product_of_six_features(seqkern):
    a, b = X[:, :2].T
    features = np.column_stack([np.ones(90), 2**0.5 * a, 2**0.5 * b, a * a, b * b, 2**0.5 * a * b])
    np.testing.assert_allclose(
        seqkern.matrix(write_vectors("x.csv", X[:, :2]), "-k", "poly"), features @ features.T, atol=1e-12
    )


@pytest.mark.parametrize("kernel", ["rbf(sigma=1e-3)", "ard(sigma=[1e-3,1e-3,1e-3])"])
def test_near_equal_points_far_from_the_origin_keep_their_accuracy(seqkern, kernel):
    points = 1e-3 * X + np.repeat([[1e8], [-3e7], [0]], 30, axis=0)
    expected = np.exp(-cdist(points, points, "sqeuclidean") / 2e-6)
    np.testing.assert_allclose(
        seqkern.matrix(write_vectors("x.csv", points), "-k", kernel), expected, atol=1e-12
    )


@pytest.mark.parametrize("width", [7, 100, 700])
def test_dense_products_have_the_same_bits_held_or_streamed(seqkern, width):
    np.save("x.npy", np.random.default_rng(1).normal(size=(333, width)))
    runs = ([], [], ["--no-cache", "--threads", 1], ["--against", "x.npy"])
    matrices = [seqkern.matrix("x.npy", "-k", "rbf(gamma=0.01)", *run) for run in runs]
    assert all((matrix == matrices[0]).all() for matrix in matrices)


def test_a_kernel_can_stand_in_for_the_dot_product(seqkern):
    fasta = write_fasta("in.fa", random_proteins(10, 50))
    inner = seqkern.matrix(fasta, "-k", "spectrum(k=2)", "--dtype", "f64")
    np.testing.assert_allclose(seqkern.matrix(fasta, "-k", "rbf(spectrum(k=2),gamma=1)"), np.exp(2 * inner - 2))
    np.testing.assert_allclose(seqkern.matrix(fasta, "-k", "poly(spectrum(k=2))"), (inner + 1) ** 2)
    np.testing.assert_allclose(
        seqkern.matrix(fasta, "-k", "matern(spectrum(k=2),nu=0.5)"), np.exp(-np.sqrt(2 - 2 * inner))
    )


def test_vectors_join_sequences_by_id(seqkern):
    fasta = write_fasta("in.fa", random_proteins(90, 30))
    write_vectors("v.csv", X[::-1], id=range(90, 0, -1))
    mixed = seqkern.matrix(fasta, "--vectors", "v.csv", "-k", "spectrum + rbf")
    np.testing.assert_allclose(mixed, seqkern.matrix(fasta) + RBF(1)(X), atol=1e-7)
    assert "'90' has no vector" in seqkern.refusal(
        "gram", fasta, "--vectors", write_vectors("w.csv", X[1:]), "-k", "rbf"
    )


@pytest.mark.parametrize(
    "array", [X, np.asfortranarray(X), X.astype("f4"), X.astype("f2"), (9 * X).astype("i2"), X[:, 0]]
)
def test_npy_arrays_are_read_by_value(seqkern, array):
    np.save("x.npy", array)
    rows = array.reshape(90, -1).astype(float)
    np.testing.assert_allclose(seqkern.matrix("x.npy", "-k", "linear"), rows @ rows.T, atol=1e-12)


@pytest.mark.parametrize("zero_based", [True, False])
def test_sparse_libsvm_files_may_differ_in_width(seqkern, zero_based):
    random = np.random.default_rng(2)
    a, b = random.normal(size=(2, 30, 200)) * (random.random((2, 30, 200)) < 0.05)
    a[:, 150:] = b[:, :3] = 0
    for name, rows in (("a.svm", a), ("b.svm", b)):
        dump_svmlight_file(rows, np.ones(30), name, zero_based=zero_based)
    np.testing.assert_allclose(
        seqkern.matrix("b.svm", "--against", "a.svm", "-k", "rbf(sigma=3)"), RBF(3)(b, a), atol=1e-12
    )


def test_documents_are_counts_of_lower_cased_words(seqkern):
    texts = ["The cat, the HAT.", "a cat\nsat", "Émile émile hat", "new words only, cat"]
    counts = CountVectorizer(token_pattern=r"\w+").fit_transform(texts)
    cross = seqkern.matrix(
        write_table("b.csv", text=texts[2:]), "--against", write_table("a.csv", text=texts[:3]), "-k", "cosine"
    )
    np.testing.assert_allclose(cross, pairwise.cosine_similarity(counts[2:], counts[:3]), atol=1e-7)


def test_scaling_is_that_of_the_columns_items(seqkern):
    scaler = StandardScaler().fit(X)
    cross = seqkern.matrix(
        write_vectors("q.csv", QUERIES), "--against", write_vectors("x.csv", X), "-k", "linear", "--scale"
    )
    np.testing.assert_allclose(cross, scaler.transform(QUERIES) @ scaler.transform(X).T, atol=1e-12)


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (["-k", "ard(sigma=[1,2])"], 1, "width of 2"),
        (["-k", "rbf", "--against", "narrow.csv"], 1, "width of 3"),
        (["-k", 'gaussian(covariance="c.txt")'], 1, "not positive definite"),
        (["-k", "rbf + -1*linear"], 2, "negative"),
        (["-k", "rbf", "--against", "nan.npy"], 1, "row 2: column 1 is NaN"),
        (["-k", "poly(degree=900)"], 1, "overflow"),
        ([], 1, "-k rbf"),
    ],
)
def test_what_cannot_be_computed_is_refused(seqkern, arguments, status, cause):
    write_vectors("narrow.csv", X[:, :2])
    write("c.txt", "1 2 0\n2 1 0\n0 0 1\n")
    np.save("nan.npy", [[0, 0, 0], [np.nan, 0, 0]])
    assert cause in seqkern.refusal("gram", write_vectors("x.csv", X), *arguments, status=status)
