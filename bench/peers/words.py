"""Word counts as a NumPy expert makes them: base-20 codes in a float32 CSR matrix."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix

Integers = NDArray[np.signedinteger]


class Text:
    """All the sequences in one array of codes, with -1 after each and for unknown letters."""

    def __init__(self, sequences: Sequence[bytes]) -> None:
        codes = np.full(256, -1, np.int32)
        codes[list(b"ACDEFGHIKLMNPQRSTVWY")] = range(20)
        self.size = len(sequences)
        self.codes = codes[np.frombuffer(b"*".join(sequences) + b"*", np.uint8)]
        self.rows = np.repeat(np.arange(self.size, dtype=np.int32), [len(s) + 1 for s in sequences])

    def windows(self, width: int) -> Integers:
        breaks = np.concatenate([[0], np.cumsum(self.codes < 0, dtype=np.int32)])
        return np.flatnonzero(breaks[width:] == breaks[:-width]).astype(np.int32)

    def words(self, starts: Integers, kept: Sequence[int]) -> Integers:
        words = np.zeros(len(starts), np.int32)
        for offset in kept:
            words = words * 20 + self.codes[starts + offset]
        return words

    def counts(self, starts: Integers, words: Integers, vocabulary: int, weight: float = 1) -> csr_matrix:
        values = np.full(len(words), weight**0.5, np.float32)
        return csr_matrix((values, (self.rows[starts], words)), shape=(self.size, vocabulary))

    def spectrum(self, k: int, weight: float = 1) -> csr_matrix:
        starts = self.windows(k)
        return self.counts(starts, self.words(starts, range(k)), 20**k, weight)
