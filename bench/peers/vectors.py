"""vectors.py JOB TRAIN.npy LABELS.tsv TEST.npy OUT.npy: scikit-learn with an RBF kernel."""

import sys

import numpy as np
from sklearn.kernel_ridge import KernelRidge
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.svm import SVC, SVR

GAMMA = 0.01


def main(job: str, train: str, labels: str, test: str, output: str) -> None:
    vectors = np.load(train)
    if job == "gram":
        np.save(output, rbf_kernel(vectors, gamma=GAMMA))
        return
    targets = np.loadtxt(labels, skiprows=1)[:, 1]
    queries = np.load(test)
    if job == "ridge":
        np.save(output, KernelRidge(kernel="rbf", gamma=GAMMA).fit(vectors, targets).predict(queries))
        return
    # At this size a precomputed matrix is faster than LIBSVM's own kernel.
    model = (SVC if job == "svm" else SVR)(kernel="precomputed").fit(rbf_kernel(vectors, gamma=GAMMA), targets)
    cross = rbf_kernel(queries, vectors, gamma=GAMMA)
    np.save(output, model.decision_function(cross) if job == "svm" else model.predict(cross))


if __name__ == "__main__":
    main(*sys.argv[1:])
