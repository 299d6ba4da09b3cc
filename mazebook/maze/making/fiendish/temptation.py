"""What a false branch is worth: more the deeper it is, and more if it seems the better way to a gate."""

from mazebook.maze.grids.grid import Grid, Links
from mazebook.maze.solving.lures import SHALLOW, distances_to

DEEPEST = 26
WORTH = [depth // 2 if depth <= SHALLOW else 2 * depth + 2 for depth in range(DEEPEST + 1)]
"""By depth. It rises all the way, so that a search can feel its way up, and leaps where a glance ends."""
AHEAD = 7
"""Where a branch is after so many cells counts as well as where it sets off, since people look ahead."""
PLAIN, SETS_OFF, LEADS_ON = 6, 2, 1
"""A branch's weight, and what each end adds for its first cell and for where it leads."""


class Temptation:
    def __init__(self, grid: Grid, route: list[int]) -> None:
        self.to_start, self.to_finish = (distances_to(grid, gate) for gate in (route[0], route[-1]))
        last = len(route) - 1
        self.rivals = {
            cell: (
                self.to_start[route[max(step - 1, 0)]],
                self.to_finish[route[min(step + 1, last)]],
                self.to_start[route[max(step - AHEAD, 0)]],
                self.to_finish[route[min(step + AHEAD, last)]],
            )
            for step, cell in enumerate(route)
        }
        """For each cell of the route, how near the right way is to each gate: at once, and further on."""

    def worth(self, children: Links, fork: int, first: int) -> int:
        """Of the branch that leaves the route at `fork`."""
        depth, level, ahead = 0, [first], [first]
        while level and depth < DEEPEST:
            depth += 1
            if depth == AHEAD:
                ahead = level
            below = children[level[0]]
            for cell in level[1:]:
                below = below + children[cell]
            level = below
        to_start, to_finish = self.to_start, self.to_finish
        back, on, far_back, far_on = self.rivals[fork]
        sets_off = (to_start[first] < back) + (to_finish[first] < on)
        leads_on = (to_start[ahead[0]] < far_back) + (to_finish[ahead[0]] < far_on)
        return WORTH[depth] * (PLAIN + SETS_OFF * sets_off + LEADS_ON * leads_on)
