"""A book from one request: the time to write its config, and to build it."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.running import Cost, Row, median, run

ROUNDS = 3
CHILDREN = "--kind children --topic animals,vehicles,space,sea --ages 4-8"
ADULTS = "--kind book"


def init(folder: Path, request: str, seed: int) -> Cost:
    """Write the config of 50 mazes for KDP into the folder."""
    flags = *request.split(), "--mazes", 50, "--print", "kdp", "--seed", seed
    return run("-m", "mazebook", "init", folder, *flags)


def measure() -> Iterator[Row]:
    children, adults, builds = [], [], []
    for seed in range(ROUNDS):
        with tempfile.TemporaryDirectory() as one, tempfile.TemporaryDirectory() as other:
            children.append(init(Path(one), CHILDREN, seed))
            adults.append(init(Path(other), ADULTS, seed))
            config = next(Path(other).glob("*.yaml"))
            builds.append(run("-m", "mazebook", "build", config, "-o", Path(other, "out")))
    yield "`init`: 50 mazes on four topics, ages 4 to 8", str(median(children)), "3 s"
    yield "`init`: 50 mazes for adults", str(median(adults)), "3 s"
    yield "Its build for KDP, with the cover", str(median(builds)), "20 s"
