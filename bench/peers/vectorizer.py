"""The route that most users take today: scikit-learn's CountVectorizer.

vectorizer.py gram FASTA OUT.npy
vectorizer.py train TABLE MODEL
vectorizer.py predict FASTA OUT.npy MODEL
"""

import sys

import joblib
import numpy as np
import pandas as pd
from fasta import read_fasta
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.metrics.pairwise import cosine_similarity
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import Normalizer
from sklearn.svm import LinearSVC

LETTERS = "ACDEFGHIKLMNPQRSTVWY"


def main(job: str, path: str, output: str, model: str = "") -> None:
    words = [a + b + c for a in LETTERS for b in LETTERS for c in LETTERS]
    counter = CountVectorizer(
        analyzer="char", ngram_range=(3, 3), lowercase=False, vocabulary=words, dtype=np.float32
    )
    if job == "train":
        table = pd.read_csv(path)
        joblib.dump(
            make_pipeline(counter, Normalizer(), LinearSVC(loss="hinge")).fit(table.seq, table.label), output
        )
        return
    sequences = read_fasta(path).values()
    np.save(
        output,
        cosine_similarity(counter.transform(sequences))
        if job == "gram"
        else joblib.load(model).decision_function(sequences),
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
