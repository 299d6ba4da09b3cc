"""One line from gate to gate that passes as much of the picture as it can, and little else."""

from heapq import heappop, heappush
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from mazebook.core.geometry import Ints, length, snapped
from mazebook.core.rng import Stream, pick, shuffle
from mazebook.kinds.reveal.picture import FEATURE, INNER
from mazebook.kinds.reveal.strands import Strands
from mazebook.maze.grids.grid import Grid, Links
from mazebook.maze.making.gates import Choices, Gate
from mazebook.maze.solving.effort import DEEPEST, GLANCE, Grade
from mazebook.maze.solving.solve import solve, to_root

SWEEPS, HEAT = 220, 7.0
LAST_SWEEPS, LAST_HEAT = 50, 4.0
LEAST_OVERLAP, GOOD_OVERLAP = 0.905, 0.92
FINE_GRID = 1500
"""In cells. On a coarser one no picture comes so close, and it needs its eyes the more."""
MOST_TRIES = 2
OUTSIDE_STEP = 8
"""How many steps within the picture the first line takes to save one outside it."""


class Route(NamedTuple):
    start: Gate
    finish: Gate
    cells: list[int]


def route_through(grid: Grid, worth: Ints, gates: Choices, random: Stream) -> Route:
    """The first that is close to the picture, or else the closer of two.

    On a fine grid, a slender picture that cannot spare the cells of its features does without them.
    """
    is_fine, tried = len(grid) >= FINE_GRID, []
    hurry = 1 if is_fine else 3  # on a coarse grid more care gains under one point of overlap
    wanted = (worth > 0) | ((worth == FEATURE) & is_fine)
    for _ in range(MOST_TRIES):
        start, finish = (_near_picture(grid, worth, each, random) for each in (gates.starts, gates.finishes))
        strands = Strands(grid, worth, random)
        strands.lay(_first_line(grid, worth, start.cell, finish.cell))
        strands.shake(SWEEPS // hurry, HEAT)
        strands.gather(start.cell)
        strands.shake(LAST_SWEEPS // hurry, LAST_HEAT, loops=False)
        overlap = (strands.used & wanted).sum() / (strands.used | wanted).sum()
        tried.append((overlap, Route(start, finish, solve(strands.links(), start.cell, finish.cell))))
        if overlap >= GOOD_OVERLAP:
            break
        if is_fine and overlap < LEAST_OVERLAP:
            worth = np.where(worth == FEATURE, INNER, worth)
    return max(tried, key=lambda each: each[0])[1]


def _near_picture(grid: Grid, worth: Ints, gates: tuple[Gate, ...], random: Stream) -> Gate:
    """The way in is shaded too, so it should be short."""
    places = grid.centers[[gate.cell for gate in gates]]
    gaps = snapped(length(places[:, None] - grid.centers[worth > 0]), 16).min(axis=1)
    return pick(random, [gate for gate, gap in zip(gates, gaps, strict=True) if gap <= gaps.min() + 4])


def _first_line(grid: Grid, worth: Ints, start: int, finish: int) -> list[int]:
    """It keeps to the picture where it can, which strings the letters of a word together."""
    costs = (1 + np.maximum(-worth, 0) * OUTSIDE_STEP // 10).tolist()
    parent, queue = {finish: finish}, [(0, finish)]
    while start not in parent:
        cost, cell = heappop(queue)
        for other in grid.neighbors[cell]:
            if other not in parent:
                parent[other] = cell
                heappush(queue, (cost + costs[other], other))
    return to_root(parent, start)


GROUND_SWEEPS, GROUND_HEAT = 50, 7.0
ON_ROUTE = -1


class Ground:
    """Every cell off the route, in branches that hang from it. It begins with one for each stretch."""

    def __init__(self, grid: Grid, route: list[int], random: Stream) -> None:
        on_route = np.isin(np.arange(len(grid)), route)
        strands = Strands(grid, np.full(len(grid), INNER), random, barred=on_route)
        strands.shake(GROUND_SWEEPS, GROUND_HEAT)
        strands.merge()
        self.route = route
        self.parent = dict.fromkeys(route, ON_ROUTE)
        self.children: Links = [[] for _ in range(len(grid))]
        self.weights: dict[int, int] = {}
        """What each branch adds to the effort, by its first cell."""
        self.doors = [
            (cell, other) for cell in route[1:-1] for other in grid.neighbors[cell] if not on_route[other]
        ]
        """The walls between the route and the ground. A fork at a gate would count from one end only."""
        shuffle(random, self.doors)
        loops = strands.links()
        for cell, first in self.doors:
            if first not in self.parent:
                self._attach(first, cell)
                self._spread(first, loops, grid.neighbors, random)
                self.weights[first] = self._weight(first)

    def _attach(self, cell: int, parent: int) -> None:
        if cell in self.parent:
            self.children[self.parent[cell]].remove(cell)
        self.parent[cell] = parent
        self.children[parent].append(cell)

    def _spread(self, first: int, loops: Links, neighbors: Links, random: Stream) -> None:
        """Depth first, and all the way round each loop before leaving it."""
        trail = [first]
        while trail:
            cell = trail[-1]
            ways = [each for each in loops[cell] if each not in self.parent]
            if ways := ways or [each for each in neighbors[cell] if each not in self.parent]:
                trail.append(pick(random, ways))
                self._attach(trail[-1], cell)
            else:
                trail.pop()

    def _weight(self, first: int, without: int = ON_ROUTE) -> int:
        """As `analysis.effort` counts the branch that begins here."""
        level, depth = [first], 0
        while level and depth < DEEPEST:
            level = [child for cell in level for child in self.children[cell] if child != without]
            depth += 1
        return max(depth - GLANCE, 0)

    def _split(self, cell: int) -> dict[int, int]:
        """The weights that change if this cell and all beyond it become a branch of their own."""
        changed, first = {cell: self._weight(cell)}, cell
        for _ in range(DEEPEST):
            if (first := self.parent[first]) in self.weights:
                return changed | {first: self._weight(first, without=cell)}
        return changed

    def fork_up_to(self, effort: int, slack: int) -> None:
        """Opens doors to the route until the effort is within `slack` of this, but never above it."""
        while (wanted := min(effort - self.grade.effort, DEEPEST - GLANCE)) >= slack:
            most, best = 0, None
            for fork, cell in self.doors:
                if not self.children[fork] and cell not in self.weights:
                    changed = self._split(cell)
                    gain = sum(weight - self.weights.get(first, 0) for first, weight in changed.items())
                    if most < gain <= wanted:
                        most, best = gain, (fork, cell, changed)
                    if gain == wanted:
                        break
            if not best:
                return
            self._attach(best[1], best[0])
            self.weights |= best[2]

    @property
    def grade(self) -> Grade:
        return Grade(len(self.route) + sum(self.weights.values()), sum(map(bool, self.weights.values())))


def passages_of(route: list[int], parent: dict[int, int]) -> Ints:
    """From a ground's `parent`, as it was at some time."""
    hung = [pair for pair in parent.items() if pair[1] != ON_ROUTE]
    return np.array([*hung, *pairwise(route)])


RUNGS = 52
"""So many that the bands of the outermost levels each hold a second one."""
FIRST_TURNS = 26
"""The effort of the wrong turn on each side of the route, which every level has."""
PER_GROUND_CELL, PER_OUTLINE_CELL = 0.22, 1.15
"""The effort that more of them can surely add: each needs cells to fill, and a place to leave the route."""
EASIEST = 0.17
"""The share of that which the easiest level has."""


class Ladder(NamedTuple):
    rungs: list[int]
    slack: int
    """How far short of its rung a maze may fall. The first and the last lie this far from the rest."""


def ladder(grid: Grid, worth: Ints) -> Ladder:
    is_inside, pairs = worth > 0, grid.sides[: grid.inner_count]
    across = pairs[is_inside[pairs].sum(axis=1) == 1]
    area, outline = int(is_inside.sum()), len(np.unique(across[is_inside[across]]))
    most = round(min((len(grid) - area) * PER_GROUND_CELL, outline * PER_OUTLINE_CELL))
    slack = min(max(most // 12, 1), DEEPEST - GLANCE)
    first, last = (area + FIRST_TURNS + more for more in (round(most * EASIEST), most))
    between = (first + slack + (last - first - 2 * slack) * at // (RUNGS - 3) for at in range(RUNGS - 2))
    return Ladder([first, *between, last], slack)
