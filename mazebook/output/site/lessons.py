"""The pages that teach and that make mazes in the browser get their lessons and their data from here."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from inspect import getdoc, getmodule
from itertools import chain, combinations_with_replacement

import numpy as np

from mazebook.core.geometry import Floats
from mazebook.core.rng import stream
from mazebook.core.words import Words
from mazebook.maze.generators.growing import RUN
from mazebook.maze.generators.registry import GENERATORS
from mazebook.maze.generators.steps import Graph
from mazebook.maze.grids.grid import Grid
from mazebook.maze.grids.registry import Size, make_grid
from mazebook.maze.making.carving import first_maze
from mazebook.maze.making.levels import DIFFICULTIES, level_of
from mazebook.maze.making.recipe import Recipe
from mazebook.output.site.emblem import SPECTRUM
from mazebook.stats.exact import DEPTH_FIRST, exact
from mazebook.stats.sampling import Case

LIVE = ("dfs", "hunt-and-kill", "origin-shift", "solution-first", "prim", "kruskal")
"""The site's JavaScript has these generators. It replays recordings of the others."""
SOLVERS = ("breadth-first", "bidirectional", "dijkstra")

FILM_COLUMNS, FILM_ROWS = 14, 10
FILM_SEED = 81
"""With this seed, Wilson's walk soon makes a large loop."""
SOLVED_MAZE = Recipe(Size(19, 14), "kruskal", gates="corners", braid=1.0, seed="243")
"""With this seed the fewest moves and the shortest line are different routes."""
PINCH = 0.42
EXACT_SIDE = 6


@dataclass(frozen=True)
class Lesson:
    """A lesson is what the site says about one generator or solver."""

    name: str
    title: str
    method: str
    look: str

    @property
    def live(self) -> bool:
        return self.name in LIVE


def lesson(name: str, words: Words) -> Lesson:
    """Return the catalogue's lesson. A generator that has none is explained by its docstrings."""
    if f"lesson.{name}.title" in words.phrases:
        return Lesson(name, *(words.say(f"lesson.{name}.{part}") for part in ("title", "method", "look")))
    steps = GENERATORS[name].steps
    return Lesson(name, name.capitalize(), getdoc(steps) or "", getdoc(getmodule(steps)) or "")


def lessons(names: Iterable[str], words: Words) -> list[Lesson]:
    return [lesson(name, words) for name in names]


def levels() -> dict[str, object]:
    """Return the levels for the scripts.

    A class set aims at the `typical` percentile, where a search can find thirty different mazes.
    """
    return {
        name: {
            "low": level.low,
            "high": level.high,
            "needsTraps": level.needs_traps,
            "typical": level.percentile(0 if level.high == 100 else 0.5),
        }
        for name, level in zip(DIFFICULTIES, map(level_of, DIFFICULTIES), strict=True)
    }


def _pinched(grid: Grid) -> Floats:
    """Draw the centres in toward the middle, so that passages differ in length and Dijkstra has a use."""
    size = np.array([grid.box.width, grid.box.height])
    turn = grid.centers / size * np.pi
    pinched: Floats = grid.centers + PINCH * size / (2 * np.pi) * np.sin(2 * turn) * np.sin(turn[:, ::-1])
    return pinched


@cache
def films() -> dict[str, object]:
    """Return the steps of the generators that the browser lacks, and the maze that its solvers search."""
    grid = make_grid("square", Size(FILM_COLUMNS, FILM_ROWS))
    graph = Graph(grid.neighbors, FILM_COLUMNS, 0, len(grid) - 1)
    puzzle = first_maze(SOLVED_MAZE)
    box = puzzle.grid.box
    return {
        "columns": FILM_COLUMNS,
        "rows": FILM_ROWS,
        "spectrum": SPECTRUM,
        "longestRun": RUN,
        "recorded": {
            name: list(chain.from_iterable(generator.steps(graph, stream(FILM_SEED, name))))
            for name, generator in GENERATORS.items()
            if name not in LIVE
        },
        "ground": {
            "centers": _pinched(puzzle.grid).round(2).tolist(),
            "passages": puzzle.maze.passages.ravel().tolist(),
            "start": puzzle.start.cell,
            "finish": puzzle.finish.cell,
            "box": [round(each, 2) for each in (box.left, box.top, box.width, box.height)],
        },
    }


@cache
def exact_distributions() -> dict[str, object]:
    """Return the exact distributions by generator and size, the shorter side first."""
    known: dict[str, object] = {}
    for short, long in combinations_with_replacement(range(2, EXACT_SIDE + 1), 2):
        for generator in DEPTH_FIRST:
            found = exact(Case(generator, Size(short, long)))
            known[f"{generator}/{short}x{long}"] = {
                "chances": [(length, float(chance)) for length, chance in (found.distribution or {}).items()],
                "mean": found.mean,
                "fraction": str(found.fraction),
            }
    return known
