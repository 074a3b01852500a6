from __future__ import annotations

import os
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.base import (
    BaseEstimator,
)
from sklearn.utils import assert_all_finite, column_or_1d
from sklearn.utils.validation import check_is_fitted, validate_data

from seqkern import _core
from seqkern._arguments import Path, as_input, as_strings, job_options, run_options

Numbers = float | Sequence[float]
_RUN_OPTIONS = ("threads", "memory", "cache", "seed")


def parameter_name(option: str) -> str:
    return "alpha" if option.lstrip("-") == "lambda" else option.lstrip("-").replace("-", "_")


class Estimator(BaseEstimator):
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


class Learner(Estimator):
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
        ignored = {*_RUN_OPTIONS, *map(parameter_name, _core.refused_options(self.learner))}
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


def as_targets(y: Any) -> NDArray[Any]:
    if y is None:
        raise ValueError("fit requires y to be passed, but the target y is None")
    targets: NDArray[Any] = column_or_1d(y, warn=True)
    assert_all_finite(targets, input_name="y")
    return targets
