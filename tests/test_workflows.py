import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
from program import DATA, PROGRAM, ROOT, read_table


def snakemake(name, *settings):
    flow = ROOT / "pipelines" / "workflows" / name
    command = [
        sys.executable,
        "-m",
        "snakemake",
        "-s",
        f"{flow}.smk",
        "--configfile",
        f"{flow}.yaml",
        "--cores",
        "2",
    ]
    done = subprocess.run(
        [*command, "--config", f"seqkern={PROGRAM}", *settings], capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stderr
    return done.stdout + done.stderr


def test_both_workflows_run_and_resume(seqkern):
    Path("data").symlink_to(DATA)
    kernel = "spectrum(k=2) + mismatch"
    assert snakemake("matrix", f"kernel={kernel}").count("reused 316 of 316") == 2
    assert (np.load("results/matrix/matrix.npy") == seqkern.matrix("data/proteins.fasta", "-k", kernel)).all()
    assert read_table("results/matrix/evaluation/metrics.tsv").accuracy.iloc[-1] > 0.9

    Path("my proteomes").mkdir()
    shutil.copy("data/queries.fasta", "my proteomes/a b;$(c).fasta")
    snakemake("proteomes", "proteomes=my proteomes")
    shutil.copy("data/proteins.fasta", "my proteomes/more.fasta")
    assert snakemake("proteomes", "proteomes=my proteomes").count(" records to ") == 1
    assert read_table("results/proteomes/summary.tsv").groupby("proteome").proteins.sum().to_dict() == {
        "a b;$(c)": 60,
        "more": 316,
    }
