"""Carve many mazes and keep only their tallies."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from mazebook.core.rng import stream
from mazebook.core.workers import Workers
from mazebook.maze.generators.registry import GENERATORS
from mazebook.maze.solving.solve import solve
from mazebook.stats.case import Case

BATCH_CELLS = 100_000
"""About a tenth of a second of carving: long beside a message between processes, short for a progress bar."""


@dataclass(frozen=True)
class Tally:
    """Whole numbers only, so that a sum does not depend on how the mazes were shared out."""

    lengths: Counter[int]
    """How many mazes had each solution length."""
    dead_ends: int
    cells: int
    """Of all the mazes together, as `dead_ends` is."""

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(self.lengths + other.lengths, self.dead_ends + other.dead_ends, self.cells + other.cells)

    @property
    def samples(self) -> int:
        return self.lengths.total()

    @property
    def dead_end_share(self) -> float:
        return self.dead_ends / self.cells


def tally(case: Case, seed: str, numbers: range) -> Tally:
    """Each maze has a stream of its own, so a larger sample begins with the mazes of a smaller one."""
    _, graph = case.built()
    carve = GENERATORS[case.generator].carve
    lengths: Counter[int] = Counter()
    dead_ends = 0
    for number in numbers:
        links = carve(graph, stream(seed, case.generator, case.grid, case.size, number))
        lengths[len(solve(links, graph.start, graph.finish))] += 1
        dead_ends += list(map(len, links)).count(1)
    return Tally(lengths, dead_ends, len(numbers) * len(graph.neighbors))


def running_tallies(case: Case, seed: str, samples: int, workers: Workers) -> Iterator[Tally]:
    """The total so far, after each batch."""
    # Starting a stream costs about as much as carving twenty cells.
    step = max(1, BATCH_CELLS // (case.cell_estimate + 20))
    batches = (range(first, min(first + step, samples)) for first in range(0, samples, step))
    total = Tally(Counter(), 0, 0)
    for batch in workers.map(partial(tally, case, seed), batches):
        total += batch
        yield total
