#!/usr/bin/env python3
"""Remakes the generated data in data/toy/ and the pictures of docs/kernel-methods.md.

It needs build/seqkern, NumPy, pandas and Matplotlib.
"""

import io
import subprocess
import tempfile
from pathlib import Path
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

ROOT = Path(__file__).resolve().parent.parent
TOY = ROOT / "data" / "toy"
BLUE, ORANGE = "#0072b2", "#d55e00"


def write_data() -> None:
    random = np.random.default_rng(0)
    x = np.sort(random.uniform(0, 5, 40))
    blobs = random.normal(size=(40, 2)) * 0.6 + np.repeat([[-1, -1], [1, 1]], 20, axis=0)
    blobs[0] = (-0.5, 0.3)
    tables = {
        "xor": {"x1": [0, 0, 1, 1], "x2": [0, 1, 0, 1], "label": ["same", "differ", "differ", "same"]},
        "curve": {"x": x, "label": np.sin(2 * x) + 0.3 * x + random.normal(0, 0.15, 40)},
        "blobs": {"x1": blobs[:, 0], "x2": blobs[:, 1], "label": ["a"] * 20 + ["b"] * 20},
    }
    for name, columns in tables.items():
        pd.DataFrame(columns).round(3).to_csv(TOY / f"{name}.csv", index=False)


def seqkern(*arguments: object, stdin: str = "") -> bytes:
    command = [str(ROOT / "build" / "seqkern"), *map(str, arguments), "--quiet", "--no-cache"]
    return subprocess.check_output(command, input=stdin.encode())


def fit(data: str, options: str, points: pd.DataFrame) -> tuple[Any, pd.DataFrame]:
    """The model's scores at `points`, and the training rows in its support."""
    with tempfile.TemporaryDirectory() as folder:
        model = Path(folder, "model")
        seqkern("train", TOY / data, *options.split(), "-o", model)
        scores = pd.read_table(io.BytesIO(seqkern("predict", model, "-", stdin=points.to_csv(index=False))))
        support = pd.read_table(io.BytesIO(seqkern("info", model, "--support")))
    rows = pd.to_numeric(support.id, errors="coerce").dropna().astype(int) - 1
    return scores.score.to_numpy(), pd.read_csv(TOY / data).iloc[rows]


def draw_plane(axes: Any, data: str, options: str) -> None:
    table = pd.read_csv(TOY / data)
    x1, x2 = np.meshgrid(*(np.linspace(table[c].min() - 0.5, table[c].max() + 0.5, 100) for c in ("x1", "x2")))
    scores, support = fit(data, options, pd.DataFrame({"x1": x1.ravel(), "x2": x2.ravel()}))
    axes.contourf(x1, x2, scores.reshape(x1.shape), [-1e9, 0, 1e9], colors=[BLUE, ORANGE], alpha=0.12)
    levels = [0] if support.empty else [-1, 0, 1]
    axes.contour(
        x1,
        x2,
        scores.reshape(x1.shape),
        levels,
        colors="k",
        linewidths=1,
        linestyles=[":" if v else "-" for v in levels],
    )
    axes.scatter(table.x1, table.x2, 18, np.where(table.label == table.label.max(), ORANGE, BLUE))
    axes.scatter(support.x1, support.x2, 80, "none", edgecolors="k")


def draw_curve(axes: Any, data: str, options: str) -> None:
    table = pd.read_csv(TOY / data)
    x = np.linspace(0, 5, 400)
    fitted, support = fit(data, options, pd.DataFrame({"x": x}))
    axes.scatter(table.x, table.label, 12, BLUE)
    axes.plot(x, fitted, ORANGE)
    if "--epsilon" in options:
        epsilon = float(options.split()[-1])
        axes.fill_between(x, fitted - epsilon, fitted + epsilon, color=ORANGE, alpha=0.15)
        axes.scatter(support.x, support.label, 70, "none", edgecolors="k")


def picture(name: str, data: str, panels: dict[str, str]) -> None:
    figure, row = plt.subplots(1, len(panels), figsize=(3.6 * len(panels), 3), layout="constrained")
    for axes, (title, options) in zip(row, panels.items(), strict=True):
        (draw_curve if data == "curve.csv" else draw_plane)(axes, data, options)
        axes.set_title(title)
    figure.savefig(ROOT / "docs" / "images" / f"{name}.png", dpi=90)


def main() -> None:
    write_data()
    network = "--learner machine --centroids grid:2 -k rbf(sigma=0.5) -C 100"
    picture("xor", "xor.csv", {"Quadratic kernel": "-k poly -C inf", "Four RBF centroids": network})
    regression = "--learner machine --loss squared --centroids grid:10 -C 100"
    picture("widths", "curve.csv", {f"sigma = {s}": f"{regression} -k rbf(sigma={s})" for s in (0.1, 0.5, 50)})
    svr = "--learner svr -k rbf(sigma=0.5)"
    picture(
        "tube", "curve.csv", {"Soft tube": f"{svr} --epsilon 0.2", "Hard tube": f"{svr} -C inf --epsilon 0.35"}
    )
    picture(
        "margins", "blobs.csv", {"Hard margin": "-k linear -C inf", "Soft margin, C = 0.3": "-k linear -C 0.3"}
    )


if __name__ == "__main__":
    main()
