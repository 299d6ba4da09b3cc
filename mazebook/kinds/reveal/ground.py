"""The wrong turns that fill the ground round the picture.

They are made as strands, as the route is, so the walls do not show where one ends and the other begins.
"""

from itertools import pairwise

import numpy as np

from mazebook.core.geometry import Ints
from mazebook.core.rng import Stream, pick, shuffle
from mazebook.kinds.reveal.picture import INNER
from mazebook.kinds.reveal.strands import Strands
from mazebook.maze.grids.grid import Grid, Links
from mazebook.maze.solving.effort import DEEPEST, GLANCE, Grade

SWEEPS, HEAT = 50, 7.0
ON_ROUTE = -1


class Ground:
    """Every cell off the route, in branches that hang from it. It begins with one for each stretch."""

    def __init__(self, grid: Grid, route: list[int], random: Stream) -> None:
        on_route = np.isin(np.arange(len(grid)), route)
        strands = Strands(grid, np.full(len(grid), INNER), random, barred=on_route)
        strands.shake(SWEEPS, HEAT)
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
