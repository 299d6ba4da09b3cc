"""How much pencil work a maze is: its solution, plus the side branches that are deep enough to mislead.

A branch whose longest path has d cells adds min(max(d - 3, 0), 12), and is a trap if that is above 0.
The maze is measured from both ends, and the lower effort and the lower count of traps are kept.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from mazebook.maze.grids.grid import Links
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
    """The definition, for any puzzle. Where loops give the search a choice, it takes the lower cell first.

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
    """`measure` for many pairs of gates in one maze without loops, each in the time of its solution.

    With the tree hung from cell 0, every edge hides a branch on each side: `down` is the depth of the
    one below a cell's own edge and `up` of the one above. A route's weight is that of all branches at its
    cells, less the two along each of its edges, so sums from the root give it by subtraction.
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
        """It gives the sum of the cells' values along whichever route was graded last."""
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
