"""Sequence files as people bring them."""

import bz2
import gzip
import lzma
import struct
import subprocess
import zlib
from pathlib import Path

import pytest
from program import random_proteins, write, write_fasta

A, B = "MKTAYIAKQRQISFVKSHFSRQLEERLG", "MKTAYWWAKQRQISFCCHHPNDE"
CLEAN = f">P1\n{A}\n>P2\n{B}\n"
RAW = ("-k", "substring(decay=1,normalize=false)", "--no-cache")


def blocks(sequence, space=" "):
    return space.join(sequence[i : i + 10] for i in range(0, len(sequence), 10))


def bgzip(data):
    body = zlib.compress(data)[2:-4]
    header = b"\x1f\x8b\x08\x04\0\0\0\0\0\xff\x06\0BC\x02\0" + struct.pack("<H", len(body) + 25)
    return header + body + struct.pack("<II", zlib.crc32(data), len(data))


def zstd(data):
    return subprocess.check_output(["zstd", "-c"], input=data)


def uniprot(name, sequence):
    annotation = f"ID   X_HUMAN  Reviewed; 9 AA.\nAC   {name}; Q9;\nGN   Name=SQSTM1;\n"
    return f"{annotation}SQ   SEQUENCE   9 AA;\n     {blocks(sequence)}\n//\n"


def genpept(name, sequence):
    annotation = f"LOCUS       {name}  9 aa  linear\nDEFINITION  a protein.\nACCESSION   {name}\n"
    return f"{annotation}ORIGIN\n        1 {blocks(sequence).lower()}\n//\n"


COMPRESSORS = {"gzip": gzip.compress, "bgzip": bgzip, "bzip2": bz2.compress, "xz": lzma.compress, "zstd": zstd}

# The content, and what its note says, if it has one.
SAME = {
    "widths and blanks": (f"\n\n> P1 \t\n{A[:3]}  \n\n{A[3:]}\t\n>P2\n{B}", None),
    "crlf": (CLEAN.replace("\n", "\r\n"), None),
    "cr": (CLEAN.replace("\n", "\r"), None),
    "mixed ends": (f">P1\r\n{A}\r>P2\n{B}\r\n", None),
    "byte-order mark": ("\ufeff" + CLEAN, None),
    "case": (f">P1\n{A.lower()}\n>P2\n{B.title()}\n", None),
    "comments": (f"# a\n! b\n>P1\n; c\n{A}\n;d\n>P2\n{B}\n", None),
    "title": ("My proteins, 2024\n" + CLEAN, "title"),
    "hash inside": (f">P1\n{A[:9]}\n# checked\n{A[9:]}\n>P2\n{B}\n", "inside a record"),
    "web page": (f">P1\n   1 {blocks(A, chr(160))} 28\n>P2\n        10         20\n{blocks(B)}\n", None),
    "stops": (f">P1\n{A}*\n>P2\n{B}.\n", None),
    "gaps": (f">P1\n--{A[:5]}-..{A[5:]}\n>P2\n{B}--\n", "gaps"),
    "odd headers": (f">P1 a>b \xe9\n{A}\n>P2\x01P3 other\n{B}\n".encode("latin-1"), None),
    "uniprot": (uniprot("P1", A) + uniprot("P2", B), None),
    "genpept": (genpept("P1", A) + genpept("P2", B), None),
    "table": (f"Sequence;ID\n{A};P1\n{B};P2\n", None),
}

REFUSED = {
    "lost header": (f"{A}\n{CLEAN}", "line 1: this is a sequence with no header"),
    "cut flat file": (uniprot("P1", A)[:-8], "truncated"),
    "pir": (f">P1;CRAB\nalpha crystallin\n{A}*\n", "PIR"),
    "clustal": (f"CLUSTAL W\n\nP1 {A}\n", "Clustal"),
    "stockholm": (f"# STOCKHOLM 1.0\nP1 {A}\n//\n", "Stockholm"),
    "fastq": ("@r\nACGT\n+\nIIII\n", "FASTQ"),
    "genbank": ("LOCUS       X  4 bp  DNA\nORIGIN\n 1 acgt\n//\n", "GenBank"),
    "joined": (CLEAN[:-1] + CLEAN, "line 4: there is a '>' inside"),
    "error message": (CLEAN + "Error: failed to fetch the record\n", "line 5"),
    "words": (CLEAN + "Service temporarily unavailable\n", "line 5"),
    "html": (CLEAN + "<html><body>Bad gateway</body></html>\n", "line 5"),
    "empty": ("", "empty"),
    "binary": (b"\x7fELF\x02\x01\0\0\0", "UTF-8"),
    "utf-16": (CLEAN.encode("utf-16"), "UTF-8"),
    "mutation": ("id,seq\na,A24G\n", "mutation"),
    "long sequence": (">a\n" + "A" * 1_000_001, "limit"),
    "long header": (">" + "a" * 1_000_001 + "\nACD\n", "limit"),
}


@pytest.fixture
def clean(seqkern):
    return seqkern("gram", write("clean.fa", CLEAN), *RAW).stdout


def notes(done):
    return [line for line in done.stderr.splitlines() if line.startswith("note:")]


@pytest.mark.parametrize("form", SAME)
def test_a_form_gives_the_clean_files_result(seqkern, clean, form):
    content, note = SAME[form]
    done = seqkern("gram", write("input", content), *RAW)
    assert done.stdout == clean
    assert [note in line for line in notes(done)] == ([True] if note else [])


@pytest.mark.parametrize("form", REFUSED)
def test_a_form_is_refused_with_its_cause(seqkern, form):
    content, cause = REFUSED[form]
    message = seqkern.refusal("gram", write("input", content), "-o", "out.tsv")
    assert message.startswith("seqkern: input")
    assert cause in message
    assert sorted(path.name for path in Path().iterdir()) == ["input"]


@pytest.mark.parametrize("name", COMPRESSORS)
def test_compressed_streams_are_read_from_any_name_and_from_a_pipe(seqkern, clean, name):
    streams = COMPRESSORS[name](CLEAN[:20].encode()) + COMPRESSORS[name](CLEAN[20:].encode())
    assert seqkern("gram", write("input.txt", streams), *RAW).stdout == clean
    assert seqkern("gram", "-", *RAW, stdin=streams).stdout == clean


@pytest.mark.parametrize("name", COMPRESSORS)
def test_a_damaged_archive_is_refused(seqkern, name):
    whole = COMPRESSORS[name](Path(write_fasta("plain", random_proteins(100, 90))).read_bytes())
    for damaged in (whole[:-9], whole[:900] + bytes([whole[900] ^ 1]) + whole[901:]):
        assert seqkern.refusal("gram", write("input", damaged)).startswith("seqkern: input")


def test_peptides_without_headers_are_numbered(seqkern, clean):
    assert seqkern("gram", write("list", f"{A}\n{B}\n"), *RAW).stdout == clean.replace(b"P", b"")


def test_a_folder_is_its_sequence_files_in_order(seqkern, clean):
    Path("in").mkdir()
    write_fasta("in/b.faa", {"P2": B})
    write_fasta("in/a.fa", {"P1": A})
    write("in/._a.fa", b"\0\5\26")
    write("in/a.fa.fai", "P1\t28\t4\t28\t29\n")
    assert seqkern("gram", "in", *RAW).stdout == seqkern("gram", "in/a.fa", "in/b.faa", *RAW).stdout == clean


@pytest.mark.parametrize("letter", "XBZJUO*#")
def test_no_feature_spans_an_unknown_letter(seqkern, letter):
    fasta = write_fasta("in.fa", [f"ACD{letter}ACD"])
    done = seqkern("gram", fasta, "-k", "spectrum(normalize=false)")
    assert done.stdout.split()[-1] == b"4"
    assert "outside the 20" in notes(done)[0]
    assert "residue 4" in seqkern.refusal("gram", fasta, "--unknown", "error")


def test_rare_letters_can_be_mapped_and_a_model_remembers_that(seqkern):
    fasta = write_fasta("in.fa", {"a": "UOBZJ", "b": "WWWWW"})
    assert seqkern.matrix(fasta, "--against", write_fasta("b.fa", ["CKDEL"]), "--unknown", "map")[0, 0] == 1
    seqkern("train", fasta, "--label-pattern", "(.)", "--unknown", "map", "-o", "model")
    assert seqkern.table("predict", "model", fasta).prediction.tolist() == ["a", "b"]


def test_nucleotides_run_with_a_note(seqkern):
    assert "nucleotides" in notes(seqkern("gram", write_fasta("in.fa", ["ACGT" * 10])))[0]


def test_a_repeated_id_is_refused_only_where_it_is_joined(seqkern):
    fasta = write("in.fa", CLEAN + f">P1\n{B}\n")
    assert "repeated" in notes(seqkern("gram", fasta))[0]
    message = seqkern.refusal("train", fasta, "--labels", write("l.tsv", "P1\ta\nP2\tb\n"), "-o", "model")
    assert "line 5" in message
    assert "line 1" in message


def test_one_sequence_with_two_labels_is_kept_with_a_note(seqkern):
    done = seqkern("train", write_fasta("in.fa", {"a": A, "b": A}), "--label-pattern", "(.)", "-o", "model")
    assert "different labels" in done.stderr
    assert seqkern.properties("info", "model")["training_items"] == "2"


def test_empty_and_short_records_give_zeros_and_a_note(seqkern):
    fasta = write("in.fa", ">empty\n>short\nAC\n" + CLEAN)
    assert (seqkern.matrix(fasta)[:2] == 0).all()
    assert "2 records" in notes(seqkern("gram", fasta))[0]


@pytest.mark.parametrize("kernel", ["spectrum", "substring(min=5)", "mismatch", "gapped"])
def test_a_match_at_the_very_end_of_a_giant_counts(seqkern, kernel):
    assert seqkern.matrix(write_fasta("in.fa", ["G" * 35_992 + "WHCMWYFP", "WHCMWYFP"]), "-k", kernel)[0, 1] > 0
