"""A maze's effort is its solution, plus the side branches that are deep enough to mislead.

A branch whose longest path has d cells adds min(max(d - 3, 0), 12), and is a trap if that is above 0. The
maze is measured from both ends, and the lower effort and the lower count of traps are kept. A lure is a deep
wrong turn that sets off toward the gate more than the right way does.
"""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from mazebook.core.geometry import Bools, Ints, length, snapped
from mazebook.maze.grids.grid import Grid, Links
from mazebook.maze.solving.solve import search, to_root

GLANCE = 3
DEEPEST = 15

TRAP = 1 << 32
"""A branch's effort and its count as a trap are added up in one number, the traps in the high bits."""
WEIGHT = [depth - GLANCE + TRAP if depth > GLANCE else 0 for depth in range(DEEPEST + 1)]


class Grade(NamedTuple):
    effort: int
    traps: int


def _lower(one: int, other: int) -> Grade:
    return Grade(min(one % TRAP, other % TRAP), min(one // TRAP, other // TRAP))


def measure(links: Links, start: int, finish: int, back: Links | None = None, pace: int = 1) -> Grade:
    """Grade any puzzle by the definition. Where loops give a choice, the lower cell goes first.

    `back` has the links reversed, if some go one way only. A move counts as `pace` cells.
    """
    return _lower(_toward(back or links, start, finish, pace), _toward(links, finish, start, pace))


def _toward(links: Links, start: int, finish: int, pace: int) -> int:
    order, parent = search(links, finish)
    depth = [1] * len(links)
    for cell in order[:0:-1]:
        above, below = parent[cell], depth[cell]
        if depth[above] <= below:
            depth[above] = below + 1 if below < DEEPEST else DEEPEST
    route = to_root(parent, start)
    total, previous = len(route) * pace, start
    for cell in route[:-1]:
        for other in links[cell]:
            if parent[other] == cell and other != previous:
                total += WEIGHT[min(depth[other] * pace, DEEPEST)]
        previous = cell
    return total


class TreeGrader:
    """This gives `measure` for many pairs of gates in a maze without loops, each in the time of its route.

    With the tree hung from cell 0, every edge hides a branch on each side: `down` is the depth of the one
    below a cell's own edge and `up` of the one above. A route's weight is that of all branches at its cells,
    less the two along each of its edges, so sums from the root give it by subtraction.
    """

    def __init__(self, links: Links) -> None:
        count = len(links)
        order, parent = search(links, 0)
        del order[0]
        self.order, self.last = order, (0, 0, 0)
        down, runner_up, around = [1] * count, [1] * count, [0] * count
        for cell in reversed(order):
            above, depth = parent[cell], down[cell]
            around[above] += WEIGHT[depth]
            if depth < DEEPEST:
                depth += 1
            if depth > down[above]:
                runner_up[above], down[above] = down[above], depth
            elif depth > runner_up[above]:
                runner_up[above] = depth
        up, sums, level = [0] * count, [0] * count, [0] * count
        for cell in order:
            above, below = parent[cell], down[cell]
            depth = up[above] + 1
            if depth < DEEPEST:
                is_deepest = below + 1 >= down[above]
                depth = max(depth, runner_up[above] if is_deepest else down[above])
            else:
                depth = DEEPEST
            up[cell] = depth
            sums[cell] = sums[above] + 1 + around[cell] - WEIGHT[below]
            around[cell] += WEIGHT[depth]
            level[cell] = level[above] + 1
        self.parent, self.level, self.sums, self.around, self.down, self.up = (
            parent,
            level,
            sums,
            around,
            down,
            up,
        )

    def summing(self, values: Sequence[int]) -> Callable[[], int]:
        """Return a function that sums the cells' values along whichever route was graded last."""
        parent, from_root = self.parent, list(values)
        for cell in self.order:
            from_root[cell] += from_root[parent[cell]]

        def total() -> int:
            start, top, finish = self.last
            return from_root[start] + from_root[finish] - 2 * from_root[top] + values[top]

        return total

    def __call__(self, start: int, finish: int) -> Grade:
        parent, level = self.parent, self.level
        low, high = (start, finish) if level[start] >= level[finish] else (finish, start)
        a, b, last = low, high, low
        for _ in range(level[low] - level[high]):
            last, a = a, parent[a]
        while a != b:
            a, b = parent[a], parent[b]
        self.last = start, a, finish
        total = self.sums[low] + self.sums[high] - 2 * self.sums[a] + self.around[a] + 1
        at_low = self.around[low] - WEIGHT[self.up[low]]
        at_high = self.around[high] - WEIGHT[self.down[last] if a == high else self.up[high]]
        return _lower(total - at_low, total - at_high)


_WEIGHT = np.array(WEIGHT)


class Forest:
    """A forest is many mazes of one size without loops, graded at once as arrays by `TreeGrader`'s sums."""

    def __init__(self, parents: Sequence[list[int]]) -> None:
        """Take, for each maze, the cell that each hangs from. The root hangs from itself."""
        self.firsts: Ints = np.arange(len(parents)) * len(parents[0])
        self.parent: Ints = (np.array(parents, dtype=np.int64) + self.firsts[:, None]).ravel()
        self.is_child: Bools = self.parent != np.arange(len(self.parent))
        self.jumps = [self.parent]
        """The cell 1, 2, 4, ... steps above each, or else its root."""
        while self.is_child[self.jumps[-1]].any():
            self.jumps.append(self.jumps[-1][self.jumps[-1]])
        self.level = self.from_root(np.ones_like(self.parent))

    @property
    def is_fork(self) -> Bools:
        ways: Ints = np.bincount(self.parent[self.is_child], minlength=len(self.parent)) + self.is_child
        return ways > 2

    def from_root(self, values: Ints) -> Ints:
        """Return the sum of the values along the way down to each cell, without the root's."""
        sums: Ints = values * self.is_child
        for jump in self.jumps[:-1]:
            sums += sums[jump]
        return sums

    def above(self, cells: Ints, steps: Ints) -> Ints:
        for bit, jump in enumerate(self.jumps):
            cells = np.where(steps >> bit & 1, jump[cells], cells)
        return cells

    def depths(self) -> tuple[Ints, Ints]:
        """Return the depth of the branch below each cell's own edge, and of the one above it."""
        count = len(self.parent)
        parent = np.where(self.is_child, self.parent, count)  # a root's is a spare cell
        down, deep = np.ones(count + 1, dtype=np.int8), parent
        for depth in range(2, DEEPEST + 1):
            down[deep] = depth
            deep = parent[down[:-1] == depth]
        offered = np.minimum(down[:-1] + 1, DEEPEST)
        is_deepest, runner_up = offered == down[parent], np.ones_like(down)
        np.maximum.at(runner_up, parent[~is_deepest], offered[~is_deepest])
        is_only = is_deepest & (np.bincount(parent[is_deepest], minlength=count + 1) == 1)[parent]
        up = aside = np.where(is_only, runner_up[parent], down[parent]) * self.is_child
        for _ in range(DEEPEST):
            up = np.maximum(aside, np.minimum(up[self.parent] + 1, DEEPEST)) * self.is_child
        return down[:-1].astype(np.int64), up.astype(np.int64)


class Routes:
    """These routes run through a forest. `starts` and `finishes` have a row for each maze."""

    def __init__(self, forest: Forest, starts: Ints, finishes: Ints) -> None:
        self.forest, level = forest, forest.level
        one, other = ((each + forest.firsts[:, None]).ravel() for each in (starts, finishes))
        self.low, self.high = np.where(level[one] >= level[other], (one, other), (other, one))
        self.drop = level[self.low] - level[self.high]
        a, b = forest.above(self.low, self.drop), self.high
        for jump in reversed(forest.jumps):
            a, b = np.where(jump[a] != jump[b], (jump[a], jump[b]), (a, b))
        self.top: Ints = np.where(a == b, a, forest.parent[a])

    def sums(self, values: Ints) -> Ints:
        """Return the sum of the values of each route's cells."""
        return self._below_top(values) + values[self.top]

    def _below_top(self, values: Ints) -> Ints:
        sums = self.forest.from_root(values)
        return np.asarray(sums[self.low] + sums[self.high] - 2 * sums[self.top])

    def grades(self) -> list[Grade]:
        forest, low, high = self.forest, self.low, self.high
        down, up = (_WEIGHT[each] for each in forest.depths())
        below = np.zeros_like(down)
        np.add.at(below, forest.parent, down * forest.is_child)
        total = self._below_top(1 + below - down) + (below + up)[self.top] + 1
        last = forest.above(low, np.maximum(self.drop - 1, 0))
        at_high = below[high] + (up[high] - down[last]) * (self.top == high)
        traps, efforts = np.divmod([total - below[low], total - at_high], TRAP)
        return list(map(Grade, efforts.min(axis=0).tolist(), traps.min(axis=0).tolist()))


SHALLOW = 8
"""A lure's longest path has more cells than this."""
FINENESS = 4096
"""Distances are whole numbers of these parts of a cell."""


def distances_to(grid: Grid, gate: int) -> list[int]:
    """Return how far each cell is from a gate, in a straight line."""
    parts: list[int] = snapped(length(grid.centers - grid.centers[gate]), FINENESS).tolist()
    return parts


def lures_ahead(grid: Grid, links: Links, route: Sequence[int]) -> list[int]:
    """Return the step at which each lure forks off, on the way to the route's last cell."""
    away, taken = distances_to(grid, route[-1]), set(route)
    return [
        step
        for step, (cell, onward) in enumerate(pairwise(route))
        for first in links[cell]
        if away[first] < away[onward] and first not in taken and _goes_on(links, first, taken, SHALLOW)
    ]


def count_lures(grid: Grid, links: Links, route: Sequence[int]) -> int:
    """Count the lures from whichever end has fewer."""
    return min(len(lures_ahead(grid, links, way)) for way in (route, route[::-1]))


def _goes_on(links: Links, cell: int, taken: set[int], more: int) -> bool:
    """Say whether some path leads on for so many more cells, through none that is taken."""
    if not more:
        return True
    taken.add(cell)
    found = any(other not in taken and _goes_on(links, other, taken, more - 1) for other in links[cell])
    taken.remove(cell)
    return found
