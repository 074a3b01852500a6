import pytest
from program import EXAMPLE, random_proteins, write, write_fasta

SEQUENCES = random_proteins(600, 50)
KERNEL = ("-k", "substring(decay=0.7) + spectrum(k=2)", "--format", "bin")


@pytest.mark.parametrize(
    ("changed", "reused"),
    [
        (SEQUENCES, "600 of 600"),
        (SEQUENCES[::-1], "600 of 600"),
        (SEQUENCES[::3], "200 of 200"),
        (random_proteins(30, 50, seed=1) + SEQUENCES, "600 of 630"),
        (SEQUENCES + SEQUENCES[:5], "605 of 605"),
    ],
    ids=["same", "reordered", "subset", "more", "copies"],
)
def test_a_changed_input_reuses_rows_and_gives_the_same_bytes(seqkern, changed, reused):
    seqkern("gram", write_fasta("first.fa", SEQUENCES), *KERNEL)
    again = seqkern("gram", write_fasta("second.fa", changed), *KERNEL)
    assert f"reused {reused}" in again.stderr
    assert again.stdout == seqkern("gram", "second.fa", *KERNEL, "--no-cache", "--threads", 1).stdout


def test_the_key_is_content_and_not_a_files_name(seqkern):
    fasta = write_fasta("in.fa", ["ACDW", "ACD"])
    for weight in (1, 2):
        write("w.tsv", f"ACD\t{weight}\n")
        assert seqkern.matrix(fasta, "-k", 'substring(weights="w.tsv",normalize=false)')[0, 1] == weight


def test_the_entry_used_longest_ago_goes_first(seqkern):
    fasta = write_fasta("in.fa", SEQUENCES)
    for k in (1, 2, 1, 3):
        seqkern("gram", fasta, "-k", f"spectrum(k={k})", "--cache-size", "1600K", "--format", "bin")
    assert seqkern.table("cache", "list").kernel.tolist() == ["spectrum(k=3)", "spectrum(k=1)"]
    seqkern("cache", "clear")
    assert seqkern.table("cache", "list").empty


def test_a_matrix_above_the_cap_is_not_stored(seqkern):
    seqkern("gram", write_fasta("in.fa", SEQUENCES), "--cache-size", "100K", "--format", "bin")
    assert seqkern.table("cache", "list").empty


def test_a_model_is_the_same_for_any_threads_and_cache(seqkern):
    runs = (["--threads", 1, "--no-cache"], ["--threads", 2], ["--threads", 7])
    assert len({seqkern("train", *EXAMPLE, "-k", "substring", "-o", "-", *run).stdout for run in runs}) == 1
