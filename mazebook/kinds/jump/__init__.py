"""In a number maze one jumps exactly the number that one stands on, along a row or a column, to the star.

Numerals drawn at random are solved in a few jumps, so they are chosen in the order in which a solver could
reach them, one jump deeper at a time, each to open only so many new squares. The fewer that is, the further
away the star can be put. Nothing lands on it until the end, which leaves one shortest solution.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise, product, starmap
from math import sqrt

import numpy as np

from mazebook.core.errors import Problem
from mazebook.core.fonts.outlines import text_path
from mazebook.core.geometry import QUARTER, Floats, Path, turned, unit
from mazebook.core.rng import Stream, pick, stream
from mazebook.kinds.ink import STAR, Play, Sign
from mazebook.kinds.kind import Kind, example_of
from mazebook.kinds.squares import (
    DOWN,
    UP,
    SquareInk,
    gate_at,
    size_conflicts,
    size_within,
    sized_as,
    square_measures,
    unwalled,
)
from mazebook.maze.draw.drawing import Drawing
from mazebook.maze.draw.figure import Figure, Fill, Layer, Stroke
from mazebook.maze.draw.look import STARS, Look, Markers
from mazebook.maze.draw.measures import Measures, measures
from mazebook.maze.grids.grid import Grid, Links
from mazebook.maze.grids.registry import Size
from mazebook.maze.making.gates import Gate
from mazebook.maze.making.maker import Candidate, Sampling, graded
from mazebook.maze.making.puzzle import Puzzle
from mazebook.maze.making.recipe import Recipe

SIDES = 4, 16
"""A side has at least and at most this many squares."""
LONGEST_JUMP = 9
LEAST_BREADTH = 3
"""Each further jump opens at least this many new squares, or there would be little to choose from."""
MOST_DRAWS = 200
"""One puzzle takes at most this many draws. Nearly every draw gives one."""
MOST_ARROWS = 10
"""With more jumps the answer's arrows would run over one another, so it has only pointers."""

# These are measured in sides of a square.
NUMERAL = 0.52
RING = 0.37
STAR_RADIUS = 0.43
_QUARTERS = np.array([(1, 0), (0, 1), (-1, 0), (0, -1), (1, 0)])
CIRCLE = np.concatenate(
    [_QUARTERS[:1], *((a + b * QUARTER, b + a * QUARTER, b) for a, b in pairwise(_QUARTERS))]
)
DROP = np.array([*CIRCLE[:10], (1, -1), (1, 0)]) @ np.array([(1, 1), (-1, 1)]) * 0.245
"""A pointer is three quarters of a circle and a corner, which points to the right."""
BOW = 0.41
"""An answer's arrow runs this far to the side of the numerals."""
ARROWHEAD = np.array([(0, 0), (-0.21, 0.1), (-0.21, -0.1)])


Jumps = list[dict[int, list[int]]]
"""For each cell, this has the squares on which each possible numeral would land."""


def _jumps(grid: Grid) -> Jumps:
    columns, rows = grid.columns, len(grid) // grid.columns

    def landings(row: int, column: int, by: int) -> list[int]:
        places = (row - by, column), (row, column - by), (row, column + by), (row + by, column)
        return [y * columns + x for y, x in places if 0 <= y < rows and 0 <= x < columns]

    return [
        {length: found for length in range(1, LONGEST_JUMP + 1) if (found := landings(row, column, length))}
        for row, column in product(range(rows), range(columns))
    ]


def _numerals(jumps: Jumps, breadth: float, random: Stream) -> tuple[list[int], int]:
    """Return each cell's numeral (0 on the star) and the jumps in the one shortest solution (0 if none)."""
    star = len(jumps) - 1
    lengths = [*(pick(random, list(each)) for each in jumps[:-1]), 0]
    seen, ways, depth = {0}, {0: 1}, 0  # `ways` counts the shortest routes to each of the deepest cells
    last_jump, fewest_jumps = (star, 0), 0
    while ways:
        onward: Counter[int] = Counter()
        depth += 1
        for done, (cell, count) in enumerate(ways.items(), 1):
            wanted, costs = breadth * done / len(ways) - len(onward), {}
            for length, landings in jumps[cell].items():
                if star not in landings:
                    old, again = (sum(each in among for each in landings) for among in (seen, onward))
                    costs[length] = abs(len(landings) - old - again - wanted) + 2 * again + random() * 1.2
                elif count == 1:
                    last_jump, fewest_jumps = (cell, length), depth
            lengths[cell] = min(costs, key=costs.__getitem__)
            onward.update({each: count for each in jumps[cell][lengths[cell]] if each not in seen})
        seen.update(ways := onward)
    lengths[last_jump[0]] = last_jump[1]
    return lengths, fewest_jumps


def _arrow(a: Floats, b: Floats) -> tuple[Path, Path]:
    """Return the shaft and the head of an arrow. It bows to its left, between the numerals that it passes."""
    ahead = unit(b - a)
    axes = np.array([ahead, turned(ahead)])
    leaving = a + np.array([(0.2, 0.2), (0.27, 0.33), (0.33, BOW), (0.46, BOW)]) @ axes
    landing = b + np.array([(-0.54, BOW), (-0.47, BOW), (-0.42, 0.39), (-0.36, 0.34), (-0.24, 0.23)]) @ axes
    heading = unit(landing[-1] - landing[-2])
    head = landing[-1] + ARROWHEAD @ np.array([heading, turned(heading)])
    return Path("MCLC", np.concatenate([leaving, landing[:-1]])), Path.polyline(head, closed=True)


@dataclass(frozen=True, eq=False, kw_only=True)
class JumpPuzzle(Puzzle):
    """Its labels are the numerals. The star's square has none."""

    pace = 3  # A jump is about three squares long, and each of them has to be counted.

    def moves(self) -> Links:
        jumps = self.grid.derived(_jumps)
        return [each[int(text)] if text else [] for each, text in zip(jumps, self.labels, strict=True)]


class JumpInk(SquareInk[JumpPuzzle]):
    def __init__(self, puzzle: JumpPuzzle, look: Look, sizes: Measures) -> None:
        super().__init__(puzzle, _as_drawn(look), sizes)

    @cached_property
    def drawing(self) -> Drawing[JumpPuzzle]:
        """Words and pictures stand outside the border as if it had gates, though it has no gaps."""
        puzzle, grid = self.puzzle, self.puzzle.grid
        start, finish = gate_at(grid, puzzle.start.cell, UP), gate_at(grid, puzzle.finish.cell, DOWN)
        return Drawing(replace(puzzle, start=start, finish=finish), self.look, self.sizes)

    def figure(self) -> Figure:
        layers = [self.lines(), *(sign.shape for sign in self.of_puzzle())]
        return self.drawing.figure(layers, (sign.shape for sign in self.of_answer()), self.arrows()[0])

    def play(self) -> Play:
        return Play(leaps=True)

    def sign(self, what: str, shape: Layer, cell: int, reach: float) -> Sign:
        return Sign(f"{what} in {self.place(cell)}", shape, self.around(cell, 2 * reach, 2 * reach))

    def _numeral(self, cell: int, color: str) -> Sign:
        text = self.puzzle.labels[cell]
        shape = Fill(text_path(text).moved(self.sizes.label_pt, *self.middles[cell]), color)
        return self.sign(f"the {text}", shape, cell, NUMERAL * 0.42)

    def of_puzzle(self) -> list[Sign]:
        puzzle, palette = self.puzzle, self.palette
        grid, start, finish = puzzle.grid, puzzle.start.cell, puzzle.finish.cell
        radius_pt = (self.sizes.scale * STAR_RADIUS - self.sizes.wall_pt / 2) * 0.85
        star = Fill(STAR.moved(radius_pt, *self.middles[finish]), palette.accent)
        ring = self.drawing.placed(Path("MCCCCZ", CIRCLE * RING + grid.centers[start]))
        return [
            *(self._numeral(cell, palette.wall) for cell in puzzle.lettering),
            self.sign("the ring", Stroke(ring, palette.accent, self.line_pt), start, 0.42),
            self.sign("the star", star, finish, 0.42),
            self.border(),
            *self.markers(self.drawing.markers),
        ]

    def arrows(self) -> tuple[Stroke, Fill]:
        """Return the shafts and the heads of the solution's jumps."""
        ends, placed = pairwise(self.puzzle.grid.centers[self.puzzle.solution]), self.drawing.placed
        shafts, heads = (placed(Path.join(each)) for each in zip(*starmap(_arrow, ends), strict=True))
        return Stroke(shafts, self.palette.answer, self.line_pt), Fill(heads, self.palette.answer)

    def of_answer(self) -> list[Sign]:
        """Return the arrows, and on each square of the solution a drop that points the way to jump."""
        route, signs = self.puzzle.solution.tolist(), []
        if len(route) <= MOST_ARROWS + 1:
            signs = [Sign("an arrow", each, each.path.box.grown(self.line_pt)) for each in self.arrows()]
        for cell, landing in pairwise(route):
            ahead = unit(self.middles[landing] - self.middles[cell])
            drop = Path("MCCCLLZ", DROP).pointing(ahead)
            shape = Fill(drop.moved(self.sizes.scale, *self.middles[cell]), self.palette.answer)
            signs.append(self.sign("the pointer", shape, cell, 0.5))
        return signs + [self._numeral(cell, self.palette.paper) for cell in route[:-1]]


def _as_drawn(look: Look) -> Look:
    """Return the look without plain arrows at the gates, since the ring and the star do their work."""
    markers = Markers("none") if look.markers.kind == "arrows" else look.markers
    return replace(unwalled(look).without(STARS), markers=markers)


class Jump(Kind):
    keys = ("markers", "decorate", "scenery")
    examples = (example_of(Recipe(Size(4), difficulty="easy", seed="example", kind="jump")),)
    ink = JumpInk
    is_lettered = True

    def conflicts(self, recipe: Recipe) -> list[Problem]:
        return size_conflicts(recipe, SIDES)

    def size_like(self, recipe: Recipe, columns: float, rows: float, capped: bool = True) -> Size:
        return size_within(SIDES, sqrt(columns) * 1.6, sqrt(rows) * 1.6)

    def sampling(self, grid: Grid, recipe: Recipe) -> Sampling:
        return Sampling(200)

    def candidates(self, grid: Grid, recipe: Recipe, attempt: int) -> Iterator[Candidate]:
        random, jumps = stream(recipe.seed, "jump", attempt), grid.derived(_jumps)
        enough = max(3, round(sqrt(len(grid)) * 0.7))
        for _ in range(MOST_DRAWS):
            wanted_jumps = enough + random() * (len(grid) / LEAST_BREADTH - enough)
            lengths, fewest_jumps = _numerals(jumps, len(grid) / wanted_jumps, random)
            if fewest_jumps >= enough:
                labels = tuple(str(length or "") for length in lengths)
                start, finish = Gate(0, None), Gate(len(grid) - 1, None)
                yield graded(JumpPuzzle(recipe=recipe, grid=grid, start=start, finish=finish, labels=labels))
                return

    def measures(self, grid: Grid, recipe: Recipe, look: Look, width_pt: float, height_pt: float) -> Measures:
        bare = measures(grid, recipe, replace(unwalled(look), markers=Markers("none")), width_pt, height_pt)
        sizes = sized_as(bare, square_measures(grid, recipe, _as_drawn(look), width_pt, height_pt))
        return replace(sizes, label_pt=sizes.scale * NUMERAL)
