"""`TreeGrader` for a whole sample of mazes at once, as arrays. It gives the same grades by the same sums."""

from collections.abc import Sequence

import numpy as np

from mazebook.core.geometry import Bools, Ints
from mazebook.maze.solving.effort import DEEPEST, TRAP, WEIGHT, Grade

_WEIGHT = np.array(WEIGHT)


class Forest:
    """Mazes of one size without loops. Their cells are numbered end to end."""

    def __init__(self, parents: Sequence[list[int]]) -> None:
        """For each maze, the cell that each hangs from. The root hangs from itself."""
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
        """Their sum along the way down to each cell, without the root's."""
        sums: Ints = values * self.is_child
        for jump in self.jumps[:-1]:
            sums += sums[jump]
        return sums

    def above(self, cells: Ints, steps: Ints) -> Ints:
        for bit, jump in enumerate(self.jumps):
            cells = np.where(steps >> bit & 1, jump[cells], cells)
        return cells

    def depths(self) -> tuple[Ints, Ints]:
        """Of the branch below each cell's own edge, and of the one above it."""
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
    """Through a forest. `starts` and `finishes` have a row for each maze, and results come row by row."""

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
        """Of the values of each route's cells."""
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
