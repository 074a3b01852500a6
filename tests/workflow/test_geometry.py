"""check, embed and density."""

import numpy as np
import pytest
from scipy.spatial.distance import cdist
from scipy.special import logsumexp
from scipy.stats import multivariate_normal
from sklearn.decomposition import KernelPCA
from sklearn.metrics.pairwise import rbf_kernel, sigmoid_kernel
from sklearn.neighbors import KernelDensity
from vectors import QUERIES, X, write_vectors


def coordinates(seqkern, *arguments):
    return seqkern.table("embed", *arguments).drop(columns="id").to_numpy()


def test_check_tells_an_indefinite_matrix_from_rounding(seqkern):
    points = write_vectors("x.csv", X)
    sigmoid = seqkern.properties("check", points, "-k", "sigmoid")
    assert sigmoid["positive_semidefinite"] == "no"
    assert float(sigmoid["min_eigenvalue"]) == pytest.approx(
        np.linalg.eigvalsh(sigmoid_kernel(X, gamma=1, coef0=0))[0]
    )
    seqkern("gram", points, "-k", "cosine", "-o", "k.tsv")
    for source, kernel in [
        (points, "linear"),
        (points, "cosine"),
        (points, "rbf(sigma=50)"),
        ("k.tsv", "precomputed"),
    ]:
        assert seqkern.properties("check", source, "-k", kernel)["positive_semidefinite"] == "yes"


def test_every_dimension_gives_back_the_matrix(seqkern):
    features = coordinates(seqkern, write_vectors("x.csv", X), "-k", "rbf", "--dimensions", 90)
    np.testing.assert_allclose(features @ features.T, rbf_kernel(X, gamma=0.5), atol=1e-10)
    assert "negative eigenvalue" in seqkern("embed", "x.csv", "-k", "sigmoid", "--dimensions", 90).stderr


@pytest.mark.parametrize("size", [50, 600])
def test_centring_gives_kernel_pca(seqkern, size):
    points = np.random.default_rng(0).normal(size=(size, 3))
    expected = KernelPCA(2, kernel="rbf", gamma=0.5, eigen_solver="dense").fit_transform(points)
    np.testing.assert_allclose(
        coordinates(seqkern, write_vectors("x.csv", points), "-k", "rbf", "--center"), expected, atol=1e-7
    )


def test_gaussian_densities_agree_with_their_peers(seqkern):
    at = np.vstack([QUERIES, [100, 0, 0]])
    arguments = ("density", write_vectors("x.csv", X), "--at", write_vectors("at.csv", at), "-k")
    np.testing.assert_allclose(
        seqkern.table(*arguments, "rbf(sigma=0.7)").log_density[:20],
        KernelDensity(bandwidth=0.7).fit(X).score_samples(QUERIES),
    )
    covariance = [[2, 1, 0], [1, 1, 0], [0, 0, 3]]
    expected = logsumexp([multivariate_normal(x, covariance).logpdf(at) for x in X], axis=0) - np.log(90)
    np.testing.assert_allclose(
        seqkern.table(*arguments, f"gaussian(covariance={covariance})").log_density, expected
    )


def test_a_neighbour_density_is_k_over_n_times_the_ball(seqkern):
    radii = np.sort(cdist(X, X))[:, 5]
    table = seqkern.table("density", write_vectors("x.csv", X), "--neighbors", 5)
    np.testing.assert_allclose(np.exp(table.log_density), 5 / (90 * 4 / 3 * np.pi * radii**3))
