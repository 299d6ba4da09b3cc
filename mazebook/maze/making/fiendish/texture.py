"""Prices that keep the false branches looking like the route, so that no one can tell it by its grain."""

from collections.abc import Iterable

from mazebook.core.geometry import snapped
from mazebook.maze.grids.grid import Grid, Links

CORRIDOR, BEND, FORK, DEAD_END = range(4)
PRICE_STEPS = {FORK: 6, BEND: 3}


class Texture:
    def __init__(self, grid: Grid, route: list[int]) -> None:
        self.points: list[list[int]] = snapped(grid.centers, 256).tolist()
        self.ways_on = {cell: (route[step - 1], route[step + 1]) for step, cell in enumerate(route[1:-1], 1)}
        self.bends: dict[tuple[int, int, int], int] = {}
        self.prices = [0] * 4
        """Of a cell off the route, by its look."""

    def cost(self, parent: list[int], children: Links, cells: Iterable[int]) -> int:
        total = 0
        for cell in cells:
            if parent[cell] >= 0:
                total += self.prices[self._look(parent[cell], cell, children[cell])]
        return total

    def steer(self, parent: list[int], children: Links) -> None:
        """Raise the price of what is more common off the route than on it, and lower that of the rest."""
        on = [
            self._look(before, cell, [after, *children[cell]])
            for cell, (before, after) in self.ways_on.items()
        ]
        off = [self._look(above, cell, children[cell]) for cell, above in enumerate(parent) if above >= 0]
        among = {
            FORK: (len(on), len(off)),
            BEND: tuple(each.count(BEND) + each.count(CORRIDOR) for each in (on, off)),
        }
        for look, (all_on, all_off) in among.items():
            is_common = off.count(look) * all_on > on.count(look) * all_off
            self.prices[look] += PRICE_STEPS[look] * (1 if is_common else -1)

    def _look(self, before: int, cell: int, onward: list[int]) -> int:
        if len(onward) != 1:
            return FORK if onward else DEAD_END
        if (way := (before, cell, onward[0])) not in self.bends:
            (ax, ay), (x, y), (bx, by) = (self.points[each] for each in way)
            along = (x - ax) * (bx - x) + (y - ay) * (by - y)
            across = (x - ax) * (by - y) - (y - ay) * (bx - x)
            self.bends[way] = BEND if abs(across) * 3 > along else CORRIDOR
        return self.bends[way]
