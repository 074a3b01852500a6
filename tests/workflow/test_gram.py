import io
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import scipy.io
from program import random_proteins, write, write_fasta
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.metrics.pairwise import cosine_similarity

SEQUENCES = random_proteins(40, 80)
EXPECTED = cosine_similarity(CountVectorizer(analyzer="char", ngram_range=(3, 3)).fit_transform(SEQUENCES))


@pytest.fixture
def fasta(seqkern):
    return write_fasta("in.fa", SEQUENCES)


def test_spectrum_equals_the_cosine_of_word_counts(seqkern, fasta):
    np.testing.assert_allclose(seqkern.matrix(fasta), EXPECTED, atol=1e-7)


@pytest.mark.parametrize(
    ("name", "read"),
    [
        ("m.tsv", lambda path: pd.read_csv(path, sep="\t", index_col="id").to_numpy()),
        ("m.csv", lambda path: pd.read_csv(path, index_col="id").to_numpy()),
        ("m.npy", np.load),
        ("m.bin", lambda path: np.fromfile(path, "<f4").reshape(40, 40)),
        ("m.mtx", lambda path: scipy.io.mmread(path).toarray()),
    ],
)
def test_each_format_reads_back_as_the_same_floats(seqkern, fasta, name, read):
    seqkern("gram", fasta, "-o", name)
    assert (read(name).astype("f4") == seqkern.matrix(fasta)).all()


def test_edges_and_abc_list_each_pair_once(seqkern, fasta):
    edges = seqkern.table("gram", fasta, "--format", "edges")
    assert len(edges) == 40 * 39 // 2
    np.testing.assert_allclose(edges.similarity, EXPECTED[edges.source - 1, edges.target - 1], atol=1e-7)
    with_header = seqkern("gram", fasta, "--format", "edges").stdout
    assert seqkern("gram", fasta, "--format", "abc").stdout == with_header.split(b"\n", 1)[1]


def test_phylip_holds_distances(seqkern, fasta):
    table = np.loadtxt(io.BytesIO(seqkern("gram", fasta, "--format", "phylip").stdout), skiprows=1)
    np.testing.assert_allclose(table[:, 1:] ** 2, 2 - 2 * EXPECTED, atol=1e-6)


def test_against_gives_the_input_as_rows(seqkern, fasta):
    seqkern("gram", write_fasta("rows.fa", {"a": SEQUENCES[5]}), "--against", fasta, "-o", "m.npy")
    assert (np.load("m.npy") == seqkern.matrix(fasta)[[5]]).all()
    assert Path("m.npy.ids").read_text() == "a\n"
    assert len(Path("m.npy.column-ids").read_text().split()) == 40


def test_raw_counts_are_doubles_unless_asked(seqkern, fasta):
    seqkern("gram", fasta, "-k", "spectrum(normalize=false)", "-o", "raw.npy")
    seqkern("gram", fasta, "-k", "spectrum(normalize=false)", "--dtype", "f32", "-o", "narrow.npy")
    assert (np.load("raw.npy").dtype, np.load("narrow.npy").dtype) == (np.float64, np.float32)


def test_a_motif_file_weighs_its_substrings(seqkern):
    write("motifs.tsv", "motif\tweight\nACD\t2\nW\t0.5\n")
    matrix = seqkern.matrix(
        write_fasta("in.fa", ["ACDWW", "WACDACD"]), "-k", 'substring(weights="motifs.tsv",normalize=false)'
    )
    assert matrix.tolist() == [[4, 5], [5, 8.5]]


def test_neighbors_are_ranked_and_leave_out_the_item_itself(seqkern, fasta):
    table = seqkern.table("neighbors", fasta, "--top", 3)
    others = EXPECTED - 2 * np.eye(40)
    np.testing.assert_allclose(table.similarity.to_numpy().reshape(40, 3), -np.sort(-others)[:, :3], atol=1e-7)
    np.testing.assert_allclose(table.distance**2, 2 - 2 * table.similarity, atol=1e-6)


def test_centered_ranking_takes_off_each_references_mean(seqkern, fasta):
    table = seqkern.table("neighbors", fasta, "-k", "substring", "--top", 1, "--rank", "centered")
    matrix = seqkern.matrix(fasta, "-k", "substring")
    assert (table.neighbor.astype(int) - 1 == (matrix - matrix.mean(0) - 2 * np.eye(40)).argmax(1)).all()


def test_a_short_record_is_nobodys_neighbour(seqkern):
    table = seqkern.table("neighbors", write_fasta("in.fa", {"short": "AC", "a": "ACDEF", "b": "KLMNP"}))
    assert table.neighbor.tolist() == ["b", "a"]
