"""expert.py KERNEL FASTA OUT.npy: a normalised Gram matrix by NumPy and MKL's sparse product."""

import sys
from itertools import combinations

import numpy as np
from fasta import read_fasta
from numpy.typing import NDArray
from scipy.sparse import csr_matrix, hstack
from sparse_dot_mkl import dot_product_mkl
from words import Text

Matrix = NDArray[np.float32]


def product(counts: csr_matrix, total: Matrix | None = None) -> Matrix:
    result: Matrix = dot_product_mkl(counts, counts.T.tocsr(), dense=True)
    if total is not None:
        result += total
    return result


def substring(text: Text) -> Matrix:
    """Short words are dense. Longer ones grow from the repeated words of the length before."""
    dense = hstack([text.spectrum(k, 0.5**k) for k in (1, 2)]).toarray()
    starts = text.windows(3)
    words = text.words(starts, range(3))
    blocks = [text.counts(starts, words, 20**3, 0.5**3)]
    diagonal = np.zeros(text.size)
    left = np.cumsum(text.codes < 0)
    run = np.searchsorted(np.cumsum(text.codes < 0), left + 1) - np.arange(len(left))
    for k in range(4, 25):  # Beyond 24 letters the weight is below a float's precision.
        starts, words = starts[run[starts] >= k], words[run[starts] >= k]
        _, words, counts = np.unique(
            words * 20 + text.codes[starts + k - 1], return_inverse=True, return_counts=True
        )
        single = counts[words] == 1
        diagonal += np.bincount(
            text.rows[starts[single]], 0.5 ** (k - 1) - 0.5 ** run[starts[single]], text.size
        )
        starts, words = starts[~single], words[~single]
        blocks.append(text.counts(starts, words, len(counts), 0.5**k))
    gram = product(hstack(blocks, "csr"), dense @ dense.T)
    gram[np.diag_indices(text.size)] += diagonal
    return gram


def masked(text: Text, width: int, masks: list[tuple[tuple[int, ...], float]], batch: int) -> Matrix:
    starts = text.windows(width)
    gram = None
    for first in range(0, len(masks), batch):
        blocks = [
            text.counts(starts, text.words(starts, kept), 20 ** len(kept), weight)
            for kept, weight in masks[first : first + batch]
        ]
        gram = product(hstack(blocks, "csr"), gram)
    assert gram is not None
    return gram


def gram_matrix(kernel: str, text: Text) -> Matrix:
    if kernel == "mismatch":
        weights = {5: 16.0, 4: 12.0, 3: 2.0}
        return masked(
            text, 5, [(kept, w) for n, w in weights.items() for kept in combinations(range(5), n)], 16
        )
    if kernel == "gapped":
        return masked(text, 8, [(kept, 1) for kept in combinations(range(8), 4)], 10)
    return substring(text) if kernel == "substring" else product(text.spectrum(3))


def main(kernel: str, path: str, output: str) -> None:
    gram = gram_matrix(kernel, Text(list(read_fasta(path).values())))
    scales = 1 / np.sqrt(np.maximum(gram.diagonal(), 1e-30))
    gram *= scales
    gram *= scales[:, None]
    np.save(output, gram)


if __name__ == "__main__":
    main(*sys.argv[1:])
