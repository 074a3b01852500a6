from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from sklearn.base import (
    BaseEstimator,
    ClassifierMixin,
    ClassNamePrefixFeaturesOutMixin,
    RegressorMixin,
    TransformerMixin,
)
from sklearn.utils import assert_all_finite, column_or_1d
from sklearn.utils.metaestimators import available_if
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, validate_data

from seqkern import _core
from seqkern._arguments import DEFAULT_KERNEL, Path, as_input, as_strings, existing, job_options, run_options
from seqkern._functions import gram

Numbers = float | Sequence[float]
_RUN_OPTIONS = ("threads", "memory", "cache", "seed")


def _parameter_name(option: str) -> str:
    return "alpha" if option.lstrip("-") == "lambda" else option.lstrip("-").replace("-", "_")


class _Estimator(BaseEstimator):
    kernel: Any

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.pairwise = self.kernel == "precomputed"
        return tags

    def _items(self, X: Any, *, reset: bool) -> _core.Input:
        if (strings := as_strings(X)) is not None:
            return strings
        items = as_input(X)
        if reset or hasattr(self, "n_features_in_"):
            validate_data(self, X, reset=reset, skip_check_array=True)
        return items


class _Learner(_Estimator):
    learner: str
    model_: _core.Model

    def save(self, path: Path) -> None:
        """Writes the model file that `seqkern predict` and `seqkern.load` read."""
        check_is_fitted(self)
        self.model_.save(os.fsencode(path))

    def _run_options(self) -> _core.RunOptions:
        return run_options(*(getattr(self, name) for name in _RUN_OPTIONS))

    def _train(self, items: _core.Input, labels: list[str], groups: Any, **settled: Any) -> None:
        """As elsewhere in scikit-learn, a parameter that the learner does not take is ignored."""
        ignored = {*_RUN_OPTIONS, *map(_parameter_name, _core.refused_options(self.learner))}
        defaults = type(self)().get_params()
        given = {
            name: value
            for name, value in self.get_params().items()
            if not np.array_equal(value, defaults[name])
        }
        options = job_options(
            **{name: value for name, value in (given | settled).items() if name not in ignored}
        )
        numbers = [] if groups is None else np.unique(groups, return_inverse=True)[1].tolist()
        self.model_ = _core.train(items, labels, numbers, options, self._run_options())

    def _decisions(self, X: Any) -> NDArray[np.float64]:
        check_is_fitted(self)
        return self.model_.predict(self._items(X, reset=False), self._run_options())


def _targets(y: Any) -> NDArray[Any]:
    if y is None:
        raise ValueError("fit requires y to be passed, but the target y is None")
    targets: NDArray[Any] = column_or_1d(y, warn=True)
    assert_all_finite(targets, input_name="y")
    return targets


def _class_name(label: object) -> str:
    return _core.plain_label(str(label))


class KernelClassifier(ClassifierMixin, _Learner):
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
        y = _targets(y)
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


class KernelRegressor(RegressorMixin, _Learner):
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
        self._train(items, [repr(float(number)) for number in _targets(y)], groups, **settled)
        return self

    def predict(self, X: Any) -> NDArray[np.float64]:
        """The numbers; NaN for an item with no feature."""
        return self._decisions(X)[:, 0]


class KernelTransformer(ClassNamePrefixFeaturesOutMixin, TransformerMixin, _Estimator):
    """Turns items into their kernel values with the items that it was fitted to, as `SVC(kernel="precomputed")` wants.

    The parameters are those of `gram`.
    """

    def __init__(
        self,
        kernel: str = DEFAULT_KERNEL,
        *,
        scale: bool = False,
        unknown: str = "break",
        threads: int | None = None,
        memory: int | None = None,
        cache: Path | None = None,
    ) -> None:
        self.kernel = kernel
        self.scale = scale
        self.unknown = unknown
        self.threads = threads
        self.memory = memory
        self.cache = cache

    def fit(self, X: Any, y: Any = None) -> Self:
        """Keeps a copy of the items."""
        items = self._items(X, reset=True)
        self.items_ = items if isinstance(items, list) else items[0].copy()
        self._n_features_out = len(self.items_)
        return self

    def transform(self, X: Any) -> NDArray[np.float64]:
        """A row for each item of X, and a column for each fitted item."""
        check_is_fitted(self)
        items = self._items(X, reset=False)
        return gram(
            items if isinstance(items, list) else items[0], self.items_, dtype=np.float64, **self.get_params()
        )

    def fit_transform(self, X: Any, y: Any = None) -> NDArray[np.float64]:
        """The square matrix, which takes half the work and can come from the cache."""
        return gram(self.fit(X).items_, dtype=np.float64, **self.get_params())


def _parameters_of(model: _core.Model) -> dict[str, Any]:
    """The estimator's parameters, from the options that the model was trained with."""
    parameters: dict[str, Any] = {
        "kernel": model.kernel,
        "learner": model.learner,
        "scale": model.scaled,
        "unknown": model.unknown,
    }
    for option in f" {model.options}".split(" -")[1:]:
        flag, _, value = option.partition(" ")
        name = _parameter_name(flag)
        parameters[name] = (
            int(value)
            if name == "neighbors"
            else float(value)
            if name in ("C", "nu", "alpha", "epsilon")
            else value or True
        )
    return parameters


def load(path: Path) -> KernelClassifier | KernelRegressor:
    """A fitted estimator, from a file that `save` or `seqkern train` wrote. Whole-number classes become integers."""
    model = _core.load(existing(path), run_options())
    estimator = KernelClassifier() if model.classes else KernelRegressor()
    estimator.set_params(
        **{name: value for name, value in _parameters_of(model).items() if name in estimator.get_params()}
    )
    estimator.model_ = model
    if model.classes:
        whole = all(name.removeprefix("-").isdecimal() and str(int(name)) == name for name in model.classes)
        estimator.classes_ = np.array([int(name) for name in model.classes] if whole else model.classes)
    return estimator
