#!/usr/bin/env python3
"""Remakes the README's pictures: the chart, from the table in docs/benchmarks.md, and the report of the example.

It needs build/seqkern, Matplotlib and Chromium.
"""

import subprocess
import tempfile
from pathlib import Path

import matplotlib.pyplot as plt

ROOT = Path(__file__).resolve().parent.parent
IMAGES = ROOT / "docs" / "images"


def chart() -> None:
    section = (ROOT / "docs" / "benchmarks.md").read_text().split("## Speed")[1].split("\n#")[0]
    rows = [line.replace("`", "").split(" | ") for line in section.splitlines() if line.startswith("| ")][1:]
    figure, axes = plt.subplots(figsize=(8, 0.3 * len(rows) + 0.8), layout="constrained")
    bars = axes.barh(
        [f"{row[0][2:]}  ({row[2]})" for row in rows], [float(row[4]) for row in rows], color="#0072b2"
    )
    axes.bar_label(bars, fmt="%.1f", padding=3)
    axes.axvline(1, color="#d55e00")
    axes.invert_yaxis()
    axes.set_xlabel("times as fast as the peer")
    axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(IMAGES / "speed.png", dpi=90)


def report() -> None:
    with tempfile.TemporaryDirectory() as folder:
        example = ["data/proteins.fasta", "--labels", "data/families.tsv", "--no-cache"]
        subprocess.run(["build/seqkern", "evaluate", *example, "-o", folder], cwd=ROOT, check=True)
        browser = [
            "chromium",
            "--headless",
            "--no-sandbox",
            "--disable-background-networking",
            "--hide-scrollbars",
        ]
        picture = ["--window-size=940,1000", f"--screenshot={IMAGES / 'report.png'}"]
        subprocess.run([*browser, *picture, f"file://{folder}/report.html"], check=True, capture_output=True)


if __name__ == "__main__":
    chart()
    report()
