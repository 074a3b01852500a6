from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from sklearn.base import (
    ClassifierMixin,
    RegressorMixin,
)
from sklearn.utils.metaestimators import available_if
from sklearn.utils.multiclass import check_classification_targets

from seqkern import _core
from seqkern._arguments import DEFAULT_KERNEL, Path
from seqkern._base import Learner, Numbers, as_targets


def _class_name(label: object) -> str:
    return _core.plain_label(str(label))


class KernelClassifier(ClassifierMixin, Learner):
    """Classifies sequences or vectors with `svm`, `knn`, `parzen`, `logistic` or `machine`.

    The parameters are the options of `seqkern train`. A list of kernels or numbers asks for a search inside `fit`.
    `class_weight` is None, "balanced" or a mapping. `memory` is in bytes, and `cache` is a folder for the Gram cache.
    """

    classes_: NDArray[Any]

    def __init__(
        self,
        kernel: str | Sequence[str] = DEFAULT_KERNEL,
        learner: str = "svm",
        *,
        C: Numbers = 1.0,
        nu: Numbers | None = None,
        class_weight: str | Mapping[Any, float] | None = None,
        probability: bool = False,
        neighbors: int | Sequence[int] = 1,
        rank: str = "distance",
        centroids: str = "all",
        penalty: str = "l2",
        solver: str = "auto",
        scale: bool = False,
        unknown: str = "break",
        select_by: str | None = None,
        group_similar: float | None = None,
        threads: int | None = None,
        memory: int | None = None,
        cache: Path | None = None,
        seed: int = 0,
    ) -> None:
        self.kernel = kernel
        self.learner = learner
        self.C = C
        self.nu = nu
        self.class_weight = class_weight
        self.probability = probability
        self.neighbors = neighbors
        self.rank = rank
        self.centroids = centroids
        self.penalty = penalty
        self.solver = solver
        self.scale = scale
        self.unknown = unknown
        self.select_by = select_by
        self.group_similar = group_similar
        self.threads = threads
        self.memory = memory
        self.cache = cache
        self.seed = seed

    def fit(self, X: Any, y: Any, groups: Any = None) -> Self:
        """`groups` are kept together by a search and by calibration."""
        items = self._items(X, reset=True)
        y = as_targets(y)
        check_classification_targets(y)
        self.classes_, codes = np.unique(y, return_inverse=True)
        names = [_class_name(label) for label in self.classes_]
        if "" in names or len(set(names)) < len(names):
            raise ValueError(
                f"a label is empty, or two are the same but for spaces or a trailing .0: {self.classes_}"
            )
        settled = {"positive": names[1]} if len(names) == 2 else {}
        if isinstance(self.class_weight, Mapping):
            settled["class_weight"] = ",".join(
                f"{_class_name(label)}={weight}" for label, weight in self.class_weight.items()
            )
        self._train(items, [names[code] for code in codes], groups, **settled)
        if not self.model_.classes:
            raise ValueError(f"{self.learner} predicts numbers; use KernelRegressor")
        return self

    def _columns(self) -> list[int]:
        """The model's number for each of `classes_`."""
        numbers = {name: number for number, name in enumerate(self.model_.classes)}
        return [numbers[_class_name(label)] for label in self.classes_]

    def predict(self, X: Any) -> NDArray[Any]:
        """The classes. An item with no feature gets None, and one below a loaded model's threshold "unassigned"."""
        values = self._decisions(X)[:, 0]
        decided = values >= 0
        labels = self.classes_[np.argsort(self._columns())][np.where(decided, values, 0).astype(int)]
        return (
            labels
            if decided.all()
            else np.where(decided, labels.astype(object), np.where(values < 0, "unassigned", np.array(None)))
        )

    def decision_function(self, X: Any) -> NDArray[np.float64]:
        """Each class's score; of two classes, one value that is above 0 for `classes_[1]`."""
        table = self._decisions(X)
        if len(self.classes_) > 2:
            return table[:, 2:][:, self._columns()]
        return table[:, 1] - 0.5 if self._scores_are_shares() else table[:, 1]

    def _scores_are_shares(self) -> bool:
        return self.learner == "parzen" or (self.learner == "knn" and bool(np.min(self.neighbors) > 1))

    def _has_probabilities(self) -> bool:
        return bool(
            (self.learner == "svm" and self.probability)
            or self.learner in ("logistic", "machine")
            or self._scores_are_shares()
        )

    @available_if(_has_probabilities)
    def predict_proba(self, X: Any) -> NDArray[np.float64]:
        """Each class's probability. An SVM has them with `probability=True`, and `knn` with more than one neighbour."""
        return self._decisions(X)[:, 2 + len(self.classes_) :][:, self._columns()]


class KernelRegressor(RegressorMixin, Learner):
    """Predicts a number from sequences or vectors with `ridge`, `svr` or `machine`.

    The parameters are as for `KernelClassifier`; `alpha` is ridge's `--lambda`.
    """

    def __init__(
        self,
        kernel: str | Sequence[str] = DEFAULT_KERNEL,
        learner: str = "ridge",
        *,
        alpha: Numbers = 1.0,
        no_intercept: bool = False,
        C: Numbers = 1.0,
        nu: Numbers | None = None,
        epsilon: Numbers = 0.1,
        centroids: str = "all",
        penalty: str = "l2",
        solver: str = "auto",
        scale: bool = False,
        unknown: str = "break",
        select_by: str | None = None,
        group_similar: float | None = None,
        threads: int | None = None,
        memory: int | None = None,
        cache: Path | None = None,
        seed: int = 0,
    ) -> None:
        self.kernel = kernel
        self.learner = learner
        self.alpha = alpha
        self.no_intercept = no_intercept
        self.C = C
        self.nu = nu
        self.epsilon = epsilon
        self.centroids = centroids
        self.penalty = penalty
        self.solver = solver
        self.scale = scale
        self.unknown = unknown
        self.select_by = select_by
        self.group_similar = group_similar
        self.threads = threads
        self.memory = memory
        self.cache = cache
        self.seed = seed

    def fit(self, X: Any, y: Any, groups: Any = None) -> Self:
        """`groups` are kept together by a search."""
        items = self._items(X, reset=True)
        if self.learner not in ("ridge", "svr", "machine"):
            raise ValueError(f"the learners for numbers are ridge, svr and machine, not {self.learner!r}")
        settled = {"learner": self.learner} | ({"loss": "squared"} if self.learner == "machine" else {})
        self._train(items, [repr(float(number)) for number in as_targets(y)], groups, **settled)
        return self

    def predict(self, X: Any) -> NDArray[np.float64]:
        """The numbers; NaN for an item with no feature."""
        return self._decisions(X)[:, 0]
