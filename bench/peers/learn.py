"""learn.py LEARNER FOLDER OUT.npy: scikit-learn on normalised 3-mer counts, from train.csv.gz to test.csv.gz."""

import sys

import numpy as np
import pandas as pd
from joblib import Parallel, delayed
from sklearn.linear_model import Ridge
from sklearn.preprocessing import normalize
from sklearn.svm import SVC, LinearSVC
from words import Text


def main(learner: str, folder: str, output: str) -> None:
    train, test = (pd.read_csv(f"{folder}/{side}.csv.gz") for side in ("train", "test"))
    known, new = (normalize(Text([s.encode() for s in table.seq]).spectrum(3)) for table in (train, test))
    if learner == "ridge":
        np.save(output, Ridge().fit(known, train.label).predict(new))
    elif learner == "linear":
        np.save(output, LinearSVC(loss="hinge").fit(known, train.label).decision_function(new))
    else:
        from sparse_dot_mkl import dot_product_mkl

        gram, cross = (
            dot_product_mkl(rows, known.T.tocsr(), dense=True).astype(float) for rows in (known, new)
        )
        classes = np.unique(train.label)
        jobs = (
            delayed(lambda c: SVC(kernel="precomputed").fit(gram, train.label == c).decision_function(cross))(c)
            for c in classes
        )
        np.save(output, classes[np.argmax(Parallel(-1, prefer="threads")(jobs), axis=0)])


if __name__ == "__main__":
    main(*sys.argv[1:])
