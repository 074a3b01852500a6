"""tasks.py MATRIX.npy TASKS OUT.npy: scikit-learn's SVC on each task, given the matrix."""

import sys
from pathlib import Path

import numpy as np
import pandas as pd
from joblib import Parallel, delayed
from sklearn.svm import SVC


def main(matrix: str, tasks: str, output: str) -> None:
    gram = np.load(matrix)
    table = pd.read_table(tasks, dtype={"task": str})
    table["row"] = pd.Index(Path(matrix + ".ids").read_text().split()).get_indexer(table.id)

    def scores(task: pd.DataFrame) -> object:
        train, test = (task[task.split == side].sort_values("row") for side in ("train", "test"))
        model = SVC(kernel="precomputed", class_weight="balanced").fit(
            gram[np.ix_(train.row, train.row)], train.label
        )
        return model.decision_function(gram[np.ix_(test.row, train.row)])

    jobs = (delayed(scores)(task) for _, task in table.groupby("task", sort=False))
    np.save(output, np.concatenate(Parallel(-1, prefer="threads")(jobs)))


if __name__ == "__main__":
    main(*sys.argv[1:])
