"""Times seqkern in turn with each peer, and checks that they agree."""

import shutil
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from harness import (
    Command,
    is_wanted,
    measure,
    parse_arguments,
    peer,
    print_header,
    print_row,
    scratch_folder,
    seqkern,
)


@dataclass
class Race:
    """Our commands write to ours/, and the peer's to theirs/."""

    job: str
    peer_name: str
    ours: list[Command]
    theirs: Command
    difference: Callable[[], float]
    tolerance: float
    runs: int = 5
    prepare: Callable[[], object] = lambda: None


def matrix_difference() -> float:
    ours, theirs = (np.load(f"{side}/k.npy", mmap_mode="r") for side in ("ours", "theirs"))
    return max(float(np.abs(a - b).max()) for a, b in zip(ours, theirs, strict=True))


def gram(kernel: str, path: object, *options: object) -> Command:
    return seqkern("gram", path, "-k", kernel, "--no-cache", "-o", "ours/k.npy", *options)


def matrix_races(data: Path) -> Iterator[Race]:
    for kernel, name in [("spectrum", "scope40"), ("substring", "scop153")]:
        fasta = data / name / "sequences.fasta.gz"
        theirs = peer("expert", kernel, fasta, "theirs/k.npy")
        yield Race(
            f"`{kernel}`, {name}", "NumPy and MKL", [gram(kernel, fasta)], theirs, matrix_difference, 1e-4
        )


def run(race: Race) -> bool:
    race.prepare()
    ours, theirs = [], []
    for _ in range(race.runs):
        for side in ("ours", "theirs"):
            shutil.rmtree(side, ignore_errors=True)
            Path(side).mkdir()
        ours.append(measure(*race.ours))
        theirs.append(measure(race.theirs))
    difference = race.difference()
    agree = difference <= race.tolerance
    ratio = min(theirs).seconds / min(ours).seconds
    print_row(
        race.job,
        min(ours),
        race.peer_name,
        min(theirs),
        f"{ratio:.1f}",
        f"{difference:.1g}" + ("" if agree else " DISAGREE"),
    )
    return agree


def main() -> None:
    data, words = parse_arguments(__doc__)
    races = [*matrix_races(data)]
    print_header("Job", "seqkern", "Peer", "Its cost", "Times as fast", "Difference")
    with scratch_folder():
        agreed = [run(race) for race in races if is_wanted(f"{race.job} {race.peer_name}", words)]
    sys.exit(0 if all(agreed) else 1)


if __name__ == "__main__":
    main()
