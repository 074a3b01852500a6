import numpy as np
from program import AMINO_ACIDS, random_proteins, write, write_fasta


def matrix_file(score):
    letters = AMINO_ACIDS[::-1] + "BZX*"
    rows = [f"{a} " + " ".join(f"{score(a, b):2}" for b in letters) for a in letters]
    return write(
        "scores.txt", "\n".join(["# Scores, in half bits; made up", "   " + "  ".join(letters), *rows])
    )


def test_a_matrix_file_is_read_by_its_letters_and_kept_in_the_model(seqkern, tmp_path):
    matrix_file(lambda a, b: 7 if {a, b} == {"A", "W"} else -2)
    kernel = ("-k", 'la(matrix="scores.txt",beta=1,normalize=false)')
    np.testing.assert_allclose(
        seqkern.matrix(write_fasta("in.fa", "AW"), *kernel)[0], np.log1p(np.exp([-2, 7]))
    )
    seqkern("train", "in.fa", "--label-pattern", "(.)", "--learner", "knn", *kernel, "-o", "model")
    (tmp_path / "scores.txt").unlink()
    assert len(seqkern.table("predict", "model", "in.fa")) == 2


def test_an_asymmetric_matrix_is_refused(seqkern):
    matrix_file(lambda a, b: int(a < b))
    assert "not symmetric" in seqkern.refusal(
        "gram", write_fasta("in.fa", "AW"), "-k", 'la(matrix="scores.txt")'
    )


def test_appended_sequences_give_the_bytes_of_a_fresh_run(seqkern):
    sequences = [s[: 5 + i % 40] for i, s in enumerate(random_proteins(300, 50))]
    seqkern.matrix(write_fasta("a.fa", sequences[20:]), "-k", "la")
    again = seqkern("gram", write_fasta("b.fa", sequences), "-k", "la")
    assert "reused 280" in again.stderr
    assert again.stdout == seqkern("gram", "b.fa", "-k", "la", "--no-cache", "--threads", 1).stdout


def test_a_centred_model_ranks_as_neighbors_does(seqkern):
    write_fasta("known.fa", [s[: 20 + i] for i, s in enumerate(random_proteins(40, 60))])
    write_fasta("new.fa", random_proteins(20, 40, seed=1))
    options = ("-k", "la", "--rank", "centered")
    seqkern("train", "known.fa", "--label-pattern", "(.)$", "--learner", "knn", *options, "-o", "model")
    expected = seqkern.table("neighbors", "new.fa", "--against", "known.fa", "--top", 1, *options).neighbor
    assert seqkern.table("predict", "model", "new.fa").neighbor.tolist() == expected.tolist()
