"""From Python's values to what the compiled module takes."""

from __future__ import annotations

import os
from collections.abc import Mapping
from typing import Any

import numpy as np
from sklearn.utils import check_array

from seqkern import _core

Path = str | os.PathLike[str]
DEFAULT_KERNEL = "spectrum(k=3)"
_LISTS = {"kernel", "C", "nu", "neighbors", "alpha", "epsilon"}


def as_strings(X: Any) -> list[str] | None:
    """The strings of a list, a Series, a mapping's values or a table of one column; None if X is something else."""
    if isinstance(X, str | bytes):
        raise TypeError("X is one string; give a list of them")
    if getattr(X, "dtype", np.dtype(object)).kind in "biufc" or hasattr(X, "nnz"):
        return None
    cells = np.asarray(list(X.values()) if isinstance(X, Mapping) else X, dtype=object)
    if cells.ndim == 0 or cells.shape[1:] not in ((), (1,)):
        return None
    is_text = [isinstance(cell, str | bytes) for cell in cells.flat]
    if any(is_text) and not all(is_text):
        row = is_text.index(False)
        raise ValueError(f"item {row} is {cells.flat[row]!r}, and the others are strings")
    return (
        [cell.decode() if isinstance(cell, bytes) else str(cell) for cell in cells.flat]
        if any(is_text)
        else None
    )


def as_input(X: Any) -> _core.Input:
    if (strings := as_strings(X)) is not None:
        return strings
    names = list(getattr(X, "columns", []))
    return check_array(X, dtype=np.float64, order="C"), names if all(
        isinstance(name, str) for name in names
    ) else []


def job_options(**given: Any) -> _core.Options:
    options = _core.Options()
    for name, value in given.items():
        try:
            setattr(options, name, np.atleast_1d(value).tolist() if name in _LISTS else value)
        except TypeError:
            raise TypeError(f"{name} cannot be {value!r}") from None
    return options


def run_options(
    threads: int | None = None, memory: int | None = None, cache: Path | None = None, seed: int = 0
) -> _core.RunOptions:
    return _core.RunOptions(max(threads or 0, 0), int(memory or 0), os.fspath(cache or ""), seed)


def existing(path: Path) -> bytes:
    """A path for the compiled module, or the usual OSError."""
    os.stat(path)
    return os.fsencode(path)
