"""This module carves a hidden picture's route, and then the wrong turns round it.

The route is one line from gate to gate that passes as much of the picture as it can, and little else. The
wrong turns are made as strands, as the route is, so the walls do not show where the picture ends.

A route is too costly for the search to try many. So one route is offered at many efforts, by opening ever
more forks. The efforts follow from the picture and not from the route, so nearly every attempt meets every
level.
"""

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
"""On a grid with fewer cells no picture reaches those overlaps, and it needs its eyes the more."""
MOST_TRIES = 2
OUTSIDE_STEP = 8
"""The first line takes this many steps within the picture to save one outside it."""


class Route(NamedTuple):
    start: Gate
    finish: Gate
    cells: list[int]


def route_through(grid: Grid, worth: Ints, gates: Choices, random: Stream) -> Route:
    """Return the first route that is close to the picture, or else the closer of two.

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
    """Pick a gate near the picture. The way in is shaded too, so it should be short."""
    places = grid.centers[[gate.cell for gate in gates]]
    gaps = snapped(length(places[:, None] - grid.centers[worth > 0]), 16).min(axis=1)
    return pick(random, [gate for gate, gap in zip(gates, gaps, strict=True) if gap <= gaps.min() + 4])


def _first_line(grid: Grid, worth: Ints, start: int, finish: int) -> list[int]:
    """Return a line that keeps to the picture where it can, which strings a word's letters together."""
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


class WrongTurns:
    """Every cell off the route lies in a branch that hangs from it. At first each stretch of them is one."""

    def __init__(self, grid: Grid, route: list[int], random: Stream) -> None:
        on_route = np.isin(np.arange(len(grid)), route)
        strands = Strands(grid, np.full(len(grid), INNER), random, barred=on_route)
        strands.shake(GROUND_SWEEPS, GROUND_HEAT)
        strands.merge()
        self.route = route
        self.parent = dict.fromkeys(route, ON_ROUTE)
        self.children: Links = [[] for _ in range(len(grid))]
        self.weights: dict[int, int] = {}
        """Each branch, named by its first cell, adds this much to the effort."""
        self.doors = [
            (cell, other) for cell in route[1:-1] for other in grid.neighbors[cell] if not on_route[other]
        ]
        """These walls could be opened to the route. A fork at a gate would count from one end only."""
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
        """Grow a branch depth first, going all the way round each loop before leaving it."""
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
        """Return what the branch that begins here adds to the effort, as `solving.effort` counts it."""
        level, depth = [first], 0
        while level and depth < DEEPEST:
            level = [child for cell in level for child in self.children[cell] if child != without]
            depth += 1
        return max(depth - GLANCE, 0)

    def _split(self, cell: int) -> dict[int, int]:
        """Return the weights that change if this cell and all beyond it become a branch of their own."""
        changed, first = {cell: self._weight(cell)}, cell
        for _ in range(DEEPEST):
            if (first := self.parent[first]) in self.weights:
                return changed | {first: self._weight(first, without=cell)}
        return changed

    def fork_up_to(self, effort: int, slack: int) -> None:
        """Open doors to the route until the effort is within `slack` of this, but never above it."""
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
    """Return the passages of a route and of its wrong turns, whose `parent` was copied at some stage."""
    hung = [pair for pair in parent.items() if pair[1] != ON_ROUTE]
    return np.array([*hung, *pairwise(route)])


STEPS = 52
"""With this many efforts, the bands of the outermost levels each hold a second one."""
FIRST_TURNS = 26
"""Every level has a wrong turn on each side of the route, and they add this effort."""
PER_GROUND_CELL, PER_OUTLINE_CELL = 0.22, 1.15
"""Further wrong turns can surely add this effort for each cell to fill, and for each place to fork."""
EASIEST = 0.17
"""The easiest level has this share of that effort."""


class EffortSteps(NamedTuple):
    """One route is offered at each of these efforts."""

    efforts: list[int]
    slack: int
    """A maze may fall this far short of its effort. The first and the last lie this far from the rest."""


def effort_steps(grid: Grid, worth: Ints) -> EffortSteps:
    is_inside, pairs = worth > 0, grid.sides[: grid.inner_count]
    across = pairs[is_inside[pairs].sum(axis=1) == 1]
    area, outline = int(is_inside.sum()), len(np.unique(across[is_inside[across]]))
    most = round(min((len(grid) - area) * PER_GROUND_CELL, outline * PER_OUTLINE_CELL))
    slack = min(max(most // 12, 1), DEEPEST - GLANCE)
    first, last = (area + FIRST_TURNS + more for more in (round(most * EASIEST), most))
    between = (first + slack + (last - first - 2 * slack) * at // (STEPS - 3) for at in range(STEPS - 2))
    return EffortSteps([first, *between, last], slack)
