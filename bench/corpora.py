"""Large sets of sequences, made by mutating real ones."""

import gzip
from pathlib import Path

import numpy as np
import pandas as pd

LETTERS = np.frombuffer(b"ACDEFGHIKLMNPQRSTVWY", np.uint8)


def real_domains(data: Path) -> tuple[list[bytes], list[bool]]:
    """The sequences of scope40, and whether each is of the class alpha/beta."""
    records = [
        r.partition(b"\n")
        for r in gzip.decompress((data / "scope40/sequences.fasta.gz").read_bytes())[1:].split(b"\n>")
    ]
    classes = pd.read_table(data / "scope40/labels.tsv", index_col="id")["class"].to_dict()
    return [r[2].replace(b"\n", b"").upper() for r in records], [
        classes[r[0].split()[0].decode()] == "c" for r in records
    ]


def write_mutants(path: str, data: Path, count: int, share: float = 0.3, longest: int | None = None) -> None:
    """Each domain in turn, with a share of its residues drawn again. A header is an id and a label."""
    domains, labels = real_domains(data)
    domains = [domain[:longest] for domain in domains]
    text = np.frombuffer(b"\n".join(domains), np.uint8)
    random = np.random.default_rng(0)
    with open(path, "wb") as file:
        for first in range(0, count, len(domains)):
            changed = (random.random(len(text)) < share) & (text != ord("\n"))
            mutants = np.where(changed, random.choice(LETTERS, len(text)), text).tobytes().split(b"\n")
            file.writelines(
                b">m%d %d\n%s\n" % (first + i, labels[i], s) for i, s in enumerate(mutants[: count - first])
            )


def write_family(path: str, count: int, related: bool, length: int = 300) -> None:
    """Variants of one protein with one to three substitutions each, or unrelated proteins."""
    random = np.random.default_rng(0)
    rows = random.choice(LETTERS, (count, length))
    if related:
        rows[:] = rows[0].copy()
        for row in rows:
            places = random.integers(length, size=random.integers(1, 4))
            row[places] = random.choice(LETTERS, len(places))
    Path(path).write_bytes(b"".join(b">v%d\n%s\n" % (i, row.tobytes()) for i, row in enumerate(rows)))
