"""Classifies proteins with string kernels. docs/python.md in the source tree is the guide."""

from seqkern._core import SeqkernWarning
from seqkern._core import version as __version__
from seqkern._estimators import KernelClassifier, KernelRegressor
from seqkern._functions import gram, read_fasta
from seqkern._loading import load
from seqkern._transformer import KernelTransformer

__all__ = [
    "KernelClassifier",
    "KernelRegressor",
    "KernelTransformer",
    "SeqkernWarning",
    "__version__",
    "gram",
    "load",
    "read_fasta",
]
