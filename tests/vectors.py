"""Small sets of vectors for the tests."""

import numpy as np
from program import write_table

RANDOM = np.random.default_rng(0)
X = RANDOM.normal(size=(90, 3))
QUERIES = RANDOM.normal(size=(20, 3))
NUMBERS = np.sin(2 * X[:, 0]) + X[:, 1] + RANDOM.normal(0, 0.1, 90)
SIGNS = np.where(NUMBERS + RANDOM.normal(0, 0.5, 90) > 0, 1, -1)


def write_vectors(name, vectors, label=None, **more):
    columns = {f"x{j}": column for j, column in enumerate(np.asarray(vectors).T)}
    return write_table(name, **columns, **({} if label is None else {"label": label}), **more)
