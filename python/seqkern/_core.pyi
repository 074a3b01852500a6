from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Input: TypeAlias = list[str] | tuple[NDArray[np.float64], list[str]]

version: str

class SeqkernWarning(UserWarning): ...

class RunOptions:
    def __init__(self, threads: int, memory: int, cache: str, seed: int, /) -> None: ...

class Options:
    """The options of `seqkern train`, under the names of the estimators' parameters."""

    def __setattr__(self, name: str, value: object) -> None: ...

class Model:
    classes: list[str]
    kernel: str
    learner: str
    options: str
    scaled: bool
    unknown: str
    def predict(self, items: Input, options: RunOptions, /) -> NDArray[np.float64]: ...
    def save(self, path: bytes, /) -> None: ...

def gram(rows: Input, columns: Input | None, job: Options, options: RunOptions, /) -> NDArray[Any]: ...
def train(
    items: Input, labels: list[str], groups: list[int], job: Options, options: RunOptions, /
) -> Model: ...
def load(path: bytes, options: RunOptions, /) -> Model: ...
def read_fasta(path: bytes, options: RunOptions, /) -> tuple[list[str], list[str]]: ...
def plain_label(label: str, /) -> str: ...
def refused_options(learner: str, /) -> set[str]: ...
