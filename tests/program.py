"""Runs the program, and makes and reads its files."""

import io
import os
import subprocess
from pathlib import Path

import numpy as np
import pandas as pd

ROOT = Path(__file__).parent.parent
DATA = ROOT / "data"
PROGRAM = os.environ.get("SEQKERN_PROGRAM", str(ROOT / "build" / "seqkern"))
AMINO_ACIDS = "ACDEFGHIKLMNPQRSTVWY"
EXAMPLE = (DATA / "proteins.fasta", "--labels", DATA / "families.tsv")


class Program:
    def __call__(self, *arguments, status=0, stdin=b"", **options):
        done = subprocess.run(
            [PROGRAM, *map(str, arguments)],
            input=stdin,
            capture_output=True,
            timeout=300,
            check=False,
            **options,
        )
        done.stderr = done.stderr.decode(errors="replace")
        assert done.returncode == status, done.stderr
        return done

    def table(self, *arguments):
        return read_table(io.BytesIO(self(*arguments).stdout))

    def properties(self, *arguments):
        table = self.table(*arguments)
        return dict(zip(table["property"], table["value"], strict=True))

    def matrix(self, *arguments):
        return np.load(io.BytesIO(self("gram", *arguments, "--format", "npy").stdout)).astype(float)

    def refusal(self, *arguments, status=1, **options):
        """The one line that says why the run failed."""
        lines = self(*arguments, "--quiet", status=status, **options).stderr.splitlines()
        assert len(lines) == 1, lines
        return lines[0]


def read_table(source):
    return pd.read_csv(source, sep="\t", dtype={"id": str, "neighbor": str, "nearest_train": str})


def write(name, content):
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return name


def write_fasta(name, sequences):
    pairs = sequences.items() if isinstance(sequences, dict) else enumerate(sequences, 1)
    return write(name, "".join(f">{key}\n{sequence}\n" for key, sequence in pairs))


def write_table(name, **columns):
    pd.DataFrame(columns).to_csv(name, index=False, sep="," if name.endswith(".csv") else "\t")
    return name


def random_proteins(count, length, seed=0):
    codes = np.random.default_rng(seed).integers(20, size=(count, length))
    return [row.tobytes().decode() for row in np.frombuffer(AMINO_ACIDS.encode(), np.uint8)[codes]]


def mutate(sequence, changes, random):
    residues = list(sequence)
    for position in random.integers(len(residues), size=changes):
        residues[position] = AMINO_ACIDS[random.integers(20)]
    return "".join(residues)


def planted_motif(count, seed=0, motif="WHCMW", length=60):
    """Random proteins, of which every second holds the motif and has the label 1."""
    sequences = random_proteins(count, length, seed)
    labels = [i % 2 for i in range(count)]
    return [
        s[:20] + motif + s[20 + len(motif) :] if y else s for s, y in zip(sequences, labels, strict=True)
    ], labels
