from collections import Counter
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from seqkern import _core
from seqkern._arguments import DEFAULT_KERNEL, Path, as_input, existing, job_options, run_options


def gram(
    X: Any,
    Y: Any = None,
    kernel: str = DEFAULT_KERNEL,
    *,
    dtype: DTypeLike | None = None,
    scale: bool = False,
    unknown: str = "break",
    threads: int | None = None,
    memory: int | None = None,
    cache: Path | None = None,
) -> NDArray[Any]:
    """The kernel's values, with a row for each item of X and a column for each of Y, or else of X.

    X and Y are strings or rows of numbers. The result is float32 for a normalised kernel and float64 for any other,
    unless `dtype` says otherwise. `memory` is in bytes, and `cache` is a folder for the Gram cache.
    """
    stored = "" if dtype is None else np.dtype(dtype).name.replace("float", "f")
    options = job_options(kernel=kernel, dtype=stored, scale=scale, unknown=unknown)
    return _core.gram(
        as_input(X), None if Y is None else as_input(Y), options, run_options(threads, memory, cache)
    )


def read_fasta(path: Path) -> dict[str, str]:
    """The sequences by id, in order, of any file or folder that the command line reads. Ids must differ."""
    ids, sequences = _core.read_fasta(existing(path), run_options())
    by_id = dict(zip(ids, sequences, strict=True))
    if len(by_id) < len(ids):
        raise ValueError(f"{path}: the id {Counter(ids).most_common(1)[0][0]!r} is repeated; rename one")
    return by_id
