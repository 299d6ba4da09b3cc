"""The stream of mazes that a recipe's seed stands for, each with several places for its gates."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from math import isqrt

from mazebook.analysis.effort import Grade, TreeGrader, measure
from mazebook.generators.registry import GENERATORS
from mazebook.generators.steps import Graph
from mazebook.grids.grid import Grid, Links
from mazebook.maze import Crossing
from mazebook.puzzles.braid import braid
from mazebook.puzzles.gates import Choices, Gate, choices, farthest_apart
from mazebook.puzzles.recipe import Recipe
from mazebook.puzzles.weave import weave
from mazebook.rng import stream

GATE_TRIES = 32
GATE_TRIES_WITH_LOOPS = 2
"""A maze with loops must be searched afresh for each pair of gates."""


@dataclass(frozen=True)
class Candidate:
    links: Links
    crossings: tuple[Crossing, ...]
    gates: list[tuple[Gate, Gate]]
    has_loops: bool

    def graded(self) -> Iterator[tuple[Grade, Gate, Gate]]:
        grade = partial(measure, self.links) if self.has_loops else TreeGrader(self.links)
        for start, finish in self.gates:
            yield grade(start.cell, finish.cell), start, finish


def gate_tries(gates: Choices, recipe: Recipe) -> int:
    if gates.farthest or GENERATORS[recipe.generator].needs_gates:
        return 1
    return min(GATE_TRIES_WITH_LOOPS if recipe.braid else GATE_TRIES, len(gates.starts) * len(gates.finishes))


def sample_size(grid: Grid, recipe: Recipe) -> int:
    """How many mazes show a recipe's spread of efforts: fewer as each costs more, more if each tells less."""
    mazes = max(4, min(200, 2000 // isqrt(len(grid))))
    return mazes if gate_tries(choices(grid, recipe), recipe) > 3 else mazes * 2


def candidate(grid: Grid, recipe: Recipe, attempt: int) -> Candidate:
    """One stream gives, in this order: the first gates, the maze, its crossings, its loops, more gates."""
    random = stream(recipe.seed, attempt)
    gates = choices(grid, recipe)
    start, finish = gates.draw(random)
    graph = Graph(grid.neighbors, grid.columns, start.cell, finish.cell)
    links = GENERATORS[recipe.generator].carve(graph, random)
    crossings: tuple[Crossing, ...] = ()
    if recipe.weave:
        links, crossings = weave(grid.neighbors, links, recipe.weave, (start.cell, finish.cell), random)
    if recipe.braid:
        braid(grid.neighbors, links, recipe.braid, crossings, random)
    if gates.farthest:
        start, finish = farthest_apart(links, gates.starts)
    others = [gates.draw(random) for _ in range(gate_tries(gates, recipe) - 1)]
    return Candidate(links, crossings, [(start, finish), *others], bool(recipe.braid))
