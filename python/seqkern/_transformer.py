from __future__ import annotations

from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from sklearn.base import (
    ClassNamePrefixFeaturesOutMixin,
    TransformerMixin,
)
from sklearn.utils.validation import check_is_fitted

from seqkern._arguments import DEFAULT_KERNEL, Path
from seqkern._base import Estimator
from seqkern._functions import gram


class KernelTransformer(ClassNamePrefixFeaturesOutMixin, TransformerMixin, Estimator):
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
