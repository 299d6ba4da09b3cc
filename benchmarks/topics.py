"""A book from one request: the time to write its config, and to build it."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.running import Row, median, run

ROUNDS = 3
REQUESTS = {
    "50 mazes on four topics, ages 4 to 8": "--kind children --topic animals,vehicles,space,sea --ages 4-8",
    "50 mazes for adults": "--kind book",
}


def measure() -> Iterator[Row]:
    for work, flags in REQUESTS.items():
        inits, builds = [], []
        for seed in range(ROUNDS):
            with tempfile.TemporaryDirectory() as folder:
                request = *flags.split(), "--mazes", 50, "--print", "kdp", "--seed", seed
                inits.append(run("-m", "mazebook", "init", folder, *request))
                config = next(Path(folder).glob("*.yaml"))
                builds.append(run("-m", "mazebook", "build", config, "-o", Path(folder, "out")))
        yield f"`init`: {work}", str(median(inits)), "3 s"
        yield "Its build for KDP, with the cover", str(median(builds)), "20 s"
