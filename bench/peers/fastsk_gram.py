"""fastsk_gram.py FASTA OUT.npy: FastSK's exact gapped kernel, for sequences of the 20 letters."""

import os
import sys

import numpy as np
from fasta import read_fasta
from fastsk import FastSK


def main(path: str, output: str) -> None:
    sequences = [[b"ACDEFGHIKLMNPQRSTVWY".index(letter) + 1 for letter in s] for s in read_fasta(path).values()]
    kernel = FastSK(g=8, m=4, t=len(os.sched_getaffinity(0)), approx=False)
    kernel.compute_train(sequences)
    np.save(output, np.array(kernel.get_train_kernel()))


if __name__ == "__main__":
    main(*sys.argv[1:])
