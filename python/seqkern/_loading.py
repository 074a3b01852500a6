from __future__ import annotations

from typing import Any

import numpy as np

from seqkern import _core
from seqkern._arguments import Path, existing, run_options
from seqkern._base import parameter_name
from seqkern._estimators import KernelClassifier, KernelRegressor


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
        name = parameter_name(flag)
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
