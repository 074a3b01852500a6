"""Each fault ends with the right result or a clear error, and harms no file."""

import os
import resource
import signal
import subprocess
import time
from pathlib import Path

import pytest
from program import EXAMPLE, PROGRAM, random_proteins, write, write_fasta

SLOW = ("gram", "in.fa", "-k", "subsequence", "--threads", "1", "-o", "out.npy")


def limit_file_size():
    resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000))


def visible_files():
    return sorted(path.name for path in Path().iterdir() if path.name != "cache")


@pytest.fixture
def fasta(seqkern):
    return write_fasta("in.fa", random_proteins(600, 40))


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGINT])
def test_a_killed_run_keeps_the_older_file_and_resumes_to_the_same_bytes(seqkern, how):
    write_fasta("in.fa", random_proteins(1500, 50))
    write("out.npy", "older")
    with subprocess.Popen(
        [PROGRAM, *SLOW, "--quiet"], preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    ) as process:
        while not list(Path("cache").glob("*/band-1")) and process.poll() is None:
            time.sleep(0.001)
        process.send_signal(how)
    assert process.returncode == -how
    assert Path("out.npy").read_text() == "older"
    assert [name for name in visible_files() if not name.endswith(".part")] == ["in.fa", "out.npy"]
    assert "reused" in seqkern(*SLOW).stderr
    assert Path("out.npy").read_bytes() == seqkern(*SLOW[:4], "--no-cache", "--format", "npy").stdout


def test_a_full_disk_is_an_error_that_keeps_the_older_file(seqkern, fasta):
    write("out.tsv", "older")
    assert "out.tsv: cannot write" in seqkern.refusal(
        "gram", fasta, "-o", "out.tsv", preexec_fn=limit_file_size
    )
    assert Path("out.tsv").read_text() == "older"
    assert "cannot write" in seqkern.refusal("evaluate", *EXAMPLE, "-o", "new/out", preexec_fn=limit_file_size)
    assert visible_files() == ["in.fa", "out.tsv"]
    assert "No space left" in seqkern.refusal("gram", fasta, "-o", "/dev/full")


def test_an_output_larger_than_the_disk_is_refused_at_once(seqkern):
    assert "free" in seqkern.refusal(
        "gram", write("many", "ACD\n" * 3_000_000), "--dtype", "f64", "-o", "out.npy"
    )


def test_a_closed_pipe_is_an_error(fasta):
    with subprocess.Popen(
        [PROGRAM, "gram", fasta, "--quiet"], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as process:
        process.stdout.close()
        assert b"standard output: cannot write" in process.stderr.read()
    assert process.returncode == 1


def test_the_output_may_be_a_pipe_or_a_device_but_not_an_input(seqkern, fasta):
    os.mkfifo("pipe")
    with subprocess.Popen([PROGRAM, "gram", fasta, "--quiet", "-o", "pipe"]):
        assert Path("pipe").read_bytes() == seqkern("gram", fasta).stdout
    seqkern("gram", fasta, "--format", "npy", "-o", "/dev/null")
    os.link(fasta, "alias.ids")
    for output in ([fasta], ["alias.ids"], ["alias", "--format", "npy"]):
        assert "an input too" in seqkern.refusal("gram", fasta, "-o", *output)


def test_a_cache_that_cannot_be_written_costs_only_a_note(seqkern, fasta):
    expected = seqkern("gram", fasta, "--no-cache").stdout
    for done in (
        seqkern("gram", fasta, "--cache", "in.fa/cache"),
        seqkern("gram", fasta, preexec_fn=limit_file_size),
    ):
        assert done.stdout == expected
        assert "cannot be written" in done.stderr


@pytest.mark.parametrize("name", ["items", "band-0", "band-2"])
@pytest.mark.parametrize(
    "damage", [lambda b: b[:100], lambda b: b[:99] + bytes([b[99] ^ 1]) + b[100:], lambda b: b""]
)
def test_a_damaged_cache_is_mended(seqkern, fasta, name, damage):
    expected = seqkern("gram", fasta).stdout
    path = next(Path("cache").glob(f"*/{name}"))
    path.write_bytes(damage(path.read_bytes()))
    done = seqkern("gram", fasta)
    assert done.stdout == expected
    assert "damaged" in done.stderr
    assert "reused 600 of 600" in seqkern("gram", fasta).stderr


def test_runs_can_share_one_cache(seqkern, fasta):
    runs = [
        subprocess.Popen([PROGRAM, "gram", fasta, "-k", "la", "--quiet", "-o", f"{n}.bin"]) for n in range(4)
    ]
    assert [run.wait() for run in runs] == [0] * 4
    expected = seqkern("gram", fasta, "-k", "la", "--no-cache", "--format", "bin").stdout
    assert {Path(f"{n}.bin").read_bytes() for n in range(4)} == {expected}


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda b: b[:-1], "truncated or damaged"),
        (lambda b: b[:16], "truncated or damaged"),
        (lambda b: b[:500] + bytes([b[500] ^ 1]) + b[501:], "truncated or damaged"),
        (lambda b: b[:14] + b"\x63" + b[15:], "newer version"),
        (lambda b: b">a\nACD\n", "not a seqkern model"),
    ],
)
def test_a_damaged_or_newer_model_is_refused(seqkern, damage, cause):
    model = write("model", damage(seqkern("train", *EXAMPLE, "-o", "-").stdout))
    assert cause in seqkern.refusal("predict", model, EXAMPLE[0])
