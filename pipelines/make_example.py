#!/usr/bin/env python3
"""Cuts the example in data/ from the UniProt sequences of Debian's mmseqs2-examples.

A protein's family is its UniProt name. Every sixth member of a family is held back as a query.
"""

import argparse
import gzip
from collections.abc import Iterator
from pathlib import Path

FAMILIES = {
    "Threonine--tRNA ligase": "ThrRS",
    "Leucine--tRNA ligase": "LeuRS",
    "Methionine--tRNA ligase": "MetRS",
    "Glutamate--tRNA ligase": "GluRS",
    "Asparagine--tRNA ligase": "AsnRS",
    "Methionine import ATP-binding protein MetN": "MetN",
    "Sulfate/thiosulfate import ATP-binding protein CysA": "CysA",
    "Spermidine/putrescine import ATP-binding protein PotA": "PotA",
    "30S ribosomal protein S6": "RpsF",
    "Protein GrpE": "GrpE",
    "Adenylate kinase": "Adk",
    "Ribosome-binding factor A": "RbfA",
}
MOST_PER_FAMILY = 36
QUERY_EVERY = 6


def records(path: Path) -> Iterator[tuple[str, str]]:
    with gzip.open(path, "rt") as file:
        for record in ("\n" + file.read()).split("\n>")[1:]:
            header, *lines = record.splitlines()
            yield header.split(" Split=")[0], "".join(lines)


def fasta(header: str, sequence: str) -> str:
    lines = [sequence[start : start + 60] for start in range(0, len(sequence), 60)]
    return "\n".join([">" + header, *lines]) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--source", type=Path, default="/usr/share/doc/mmseqs2/example-data/DB.fasta.gz")
    parser.add_argument("--output", type=Path, default=Path(__file__).parent.parent / "data")
    arguments = parser.parse_args()

    members: dict[str, dict[str, str]] = {family: {} for family in FAMILIES.values()}
    for header, sequence in records(arguments.source):
        name = header.split(" ", 1)[1].split(" OS=")[0]
        if name in FAMILIES:
            members[FAMILIES[name]].setdefault(sequence, header)

    proteins, queries, labels = [], [], ["id\tlabel\n"]
    for family, headers in members.items():
        for number, (sequence, header) in enumerate(list(headers.items())[:MOST_PER_FAMILY], 1):
            if number % QUERY_EVERY == 0:
                queries.append(fasta(header, sequence))
            else:
                proteins.append(fasta(header, sequence))
                labels.append(f"{header.split('|')[1]}\t{family}\n")
    for name, parts in [("proteins.fasta", proteins), ("queries.fasta", queries), ("families.tsv", labels)]:
        (arguments.output / name).write_text("".join(parts))


if __name__ == "__main__":
    main()
