"""Runs and times whole processes, for the benchmarks."""

import argparse
import contextlib
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

BENCH = Path(__file__).resolve().parent
Command = Sequence[object]


@dataclass(frozen=True, order=True)
class Cost:
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.megabytes:.0f} MB"


def seqkern(*arguments: object) -> Command:
    return [BENCH.parent / "build" / "seqkern", *arguments, "--quiet"]


def peer(script: str, *arguments: object) -> Command:
    return [sys.executable, BENCH / "peers" / f"{script}.py", *arguments]


def measure(*commands: Command) -> Cost:
    """The total time and the greatest peak memory of commands that run one after another."""
    environment = {name: value for name, value in os.environ.items() if name != "OPENBLAS_CORETYPE"}
    environment["MKL_RT"] = str(next(Path(sys.prefix, "lib").glob("libmkl_rt.so*"), ""))
    environment["SEQKERN_CACHE"] = "cache"
    seconds = peak = 0.0
    for command in commands:
        start = time.perf_counter()
        subprocess.run(
            ["/usr/bin/time", "-o", "peak", "-f", "%M", *map(str, command)], check=True, env=environment
        )
        seconds += time.perf_counter() - start
        peak = max(peak, int(Path("peak").read_text()) / 1024)
    return Cost(seconds, peak)


def table(path: str) -> pd.DataFrame:
    return pd.read_csv(path, sep="\t")


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_header(*names: str) -> None:
    print_row(*names)
    print("|---" * len(names) + "|")


def parse_arguments(description: str | None) -> tuple[Path, list[str]]:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("data", type=Path, help="the folder that docs/benchmarks.md describes")
    parser.add_argument("rows", nargs="*", help="run only the rows whose names hold one of these words")
    arguments = parser.parse_args()
    return arguments.data.resolve(), arguments.rows


def is_wanted(name: str, words: Iterable[str]) -> bool:
    return not words or any(word in name for word in words)


@contextlib.contextmanager
def scratch_folder() -> Iterator[None]:
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        yield
