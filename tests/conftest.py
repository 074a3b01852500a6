"""Fixtures for the tests that run the program."""

import pytest
from program import DATA, Program


@pytest.fixture
def seqkern(tmp_path, monkeypatch):
    """The program, in an empty folder with a cache of its own."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SEQKERN_CACHE", str(tmp_path / "cache"))
    return Program()


@pytest.fixture(scope="session")
def example():
    """The example's sequences and families, by accession."""
    records = (DATA / "proteins.fasta").read_text().split("\n>")
    sequences = {record.split("|")[1]: "".join(record.split("\n")[1:]) for record in records}
    families = dict(line.split("\t") for line in (DATA / "families.tsv").read_text().splitlines())
    return sequences, {name: families[name] for name in sequences}
