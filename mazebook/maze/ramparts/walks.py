"""A maze is laid on terraces here, with a stair wherever a passage changes its height.

No height falls as x shrinks or y grows, which are the two ways away from the eye. So no walk hides another.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry as Geometry

from mazebook.core.geometry import Bools, Floats, Ints
from mazebook.core.rng import Stream, stream
from mazebook.maze.making.puzzle import WalledPuzzle
from mazebook.maze.ramparts.plan import DISTRICTS, STEP_UP, WALL, Plan

SLOPE = 0.3
"""A terrace's edge goes back so many rows in a column, which makes it about level on the page."""


class Stair(NamedTuple):
    low: int
    high: int
    foot: Floats
    """The middle of the first step is here, and that of the last is at `head`."""
    head: Floats
    aside: Floats
    """This leads from its middle to the side that is seen."""


class Walks:
    """Its places are the maze's cells, and then those that lead from the quay and to the keep."""

    def __init__(self, puzzle: WalledPuzzle, plan: Plan) -> None:
        self.puzzle, self.plan, count = puzzle, plan, len(puzzle.grid)
        cells = np.arange(count).reshape(-1, puzzle.grid.columns)
        self.cells: Ints = cells.T if plan.is_transposed else cells
        random = stream(puzzle.id, "terraces")
        self.edges = self._terrace_edges(random)
        """Each terrace begins at these rows, one for each column. The last is the keep's."""
        rows, columns = np.indices(self.cells.shape)
        terraces = (rows[None] >= self.edges[:, None]).sum(axis=0)
        heights = terraces * plan.storey + WALL + self._districts(terraces, random) * STEP_UP
        order = self.cells.ravel().argsort()
        points = np.stack([columns, rows + (terraces - 1) * plan.court, heights], axis=-1)
        points = points.reshape(-1, 3)[order]

        first, last, top = points[puzzle.start.cell, 0], points[puzzle.finish.cell, 0], plan.terraces + 1
        z, way = top * plan.storey + WALL, 1 if plan.keep >= last else -1
        further = [
            (first, plan.front, WALL + plan.storey * 0.4),
            *((x, plan.back, z) for x in np.arange(last, plan.keep + way, way)),
            (plan.keep, plan.back + 0.7 + plan.landing, z),
        ]
        self.points: Floats = np.concatenate([points, further]) * (plan.spread, 1, 1)
        self.terraces: Ints = np.concatenate([terraces.ravel()[order], [0], [top] * (len(further) - 1)])
        self.start, self.finish = count, len(self.points) - 1
        self.approach = [*range(count + 1, len(self.points))]
        """These places lead from the maze's last cell to the finish."""
        added = [(self.start, puzzle.start.cell), *pairwise([puzzle.finish.cell, *self.approach])]
        self.links: Ints = np.concatenate([puzzle.maze.passages, added])
        self.route: list[int] = [self.start, *puzzle.solution.tolist(), *self.approach]

    def _joined(self, one: Ints, other: Ints) -> Bools:
        """Say which of these pairs of cells have a passage."""
        count, passages = len(self.puzzle.grid), self.puzzle.maze.passages
        return np.isin(one * count + other, passages[:, 0] * count + passages[:, 1])

    @cached_property
    def _across(self) -> Bools:
        """Say which cells are joined to the next in their row."""
        return self._joined(self.cells[:, :-1], self.cells[:, 1:])

    @cached_property
    def _away(self) -> Bools:
        return self._joined(self.cells[:-1], self.cells[1:])

    def _terrace_edges(self, random: Stream) -> Ints:
        """Return edges that cut few passages. None cuts one that runs across, whose ends it would part."""
        columns, rows, count = self.plan.columns, self.plan.rows, self.plan.terraces
        edges, row = [np.zeros(columns, dtype=np.int64)], np.arange(rows + 1)[:, None]
        for index in range(1, count):
            slope = min(SLOPE * (0.7 + random() * 0.6), rows / count / columns * 1.3)
            aim = rows * index / count + slope * (np.arange(columns) - columns / 2)
            costs = np.pad(self._away, ((1, 1), (0, 0))) + 3.2 * ((row - aim) * count / rows) ** 2
            costs[(row <= edges[-1]) | (row > rows - count + index)] = np.inf
            edges.append(_cheapest_line(costs, self._across * np.float64(1e6), 0.45))
        return np.array([*edges, np.full(columns, rows)])

    def _districts(self, terraces: Ints, random: Stream) -> Ints:
        """Return how many steps each cell is above the lowest of its terrace."""
        columns, rows = self.plan.columns, self.plan.rows
        steps, column = np.zeros_like(terraces), np.arange(columns + 1)[:, None]
        count = min(DISTRICTS, columns // 5 + 1)
        for terrace in range(1, self.plan.terraces + 1):
            own = terraces == terrace
            middle = np.nonzero(own)[0].mean()
            for index in range(1, count):
                aim = columns * (index + random() * 0.6 - 0.3) / count + 0.8 * (np.arange(rows) - middle)
                costs = np.pad((self._across & own[:, 1:]).T, ((1, 1), (0, 0))).astype(float)
                line = _cheapest_line(
                    costs + 0.05 * (column - aim) ** 2, (self._away & own[1:]).T * np.float64(0.3), 0.1
                )
                steps += own & (column.T[:, :-1] < line[:, None])
        return steps

    @cached_property
    def stairs(self) -> list[Stair]:
        found, half = [], np.array([*self.plan.half, 0])
        heights = self.points[self.links, 2]
        for ends in self.links[heights[:, 0] != heights[:, 1]].tolist():
            low, high = sorted(ends, key=lambda place: self.points[place, 2])
            way = np.sign(self.points[high] - self.points[low]) * (1, 1, 0)
            clear = self.plan.landing if low == self.start else half
            foot, head = self.points[low] + way * clear, self.points[high] - way * half
            found.append(Stair(low, high, foot, head, way[[1, 0, 2]] * half))
        return found

    def levels(self) -> Iterator[tuple[int, float, Geometry]]:
        """Yield each height with its terrace and the ground plan of its walks."""
        heights, half = self.points[:, 2], np.array(self.plan.half)
        level = self.links[np.equal(*heights[self.links.T])]
        alone = np.setdiff1d(np.arange(len(heights)), level)
        pairs = np.concatenate([level, np.column_stack([alone, alone])])
        for height in np.unique(heights).tolist():
            ends = self.points[pairs[(heights[pairs] == height).all(axis=1)], :2]
            boxes = shapely.box(*(ends.min(axis=1) - half).T, *(ends.max(axis=1) + half).T)
            landings = (self.landing(end) for end in (self.start, self.finish) if heights[end] == height)
            area = shapely.union_all([*boxes, *landings]).simplify(1e-6)
            yield int(self.terraces[heights == height][0]), height, area

    def landing(self, end: int) -> shapely.Polygon:
        """Return the ground plan of the gatehouse's roof or of the keep's porch."""
        middle, reach = self.points[end, :2], self.plan.landing
        return shapely.box(*middle - reach, *middle + reach)

    @cached_property
    def _bends(self) -> dict[tuple[int, int], list[Floats]]:
        up = {(each.low, each.high): [each.foot, each.head] for each in self.stairs}
        return up | {ends[::-1]: points[::-1] for ends, points in up.items()}

    def line(self, places: Sequence[int]) -> Floats:
        """Return the middle of the walk through these places."""
        points = [self.points[places[0]]]
        for step in pairwise(places):
            points += [*self._bends.get(step, ()), self.points[step[1]]]
        return np.array(points)


def _cheapest_line(costs: Floats, passed: Floats, turn: float) -> Ints:
    """Return a row for each column, never falling, for the least sum of `costs`.

    To rise between two columns costs `turn`, and `passed` for each row on the way.
    """
    rises = np.subtract.outer(*[np.arange(len(costs))] * 2)
    sums, best, sources = np.pad(passed.cumsum(axis=0), ((1, 0), (0, 0))), costs[:, 0], []
    for column, along in enumerate(sums.T, 1):
        totals = np.where(rises < 0, np.inf, best + np.subtract.outer(along, along) + turn * (rises > 0))
        sources.append(totals.argmin(axis=1))
        best = totals.min(axis=1) + costs[:, column]
    line = [best.argmin()]
    for source in reversed(sources):
        line.append(source[line[-1]])
    return np.array(line[::-1])
