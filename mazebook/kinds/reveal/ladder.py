"""The efforts that one route is offered at, by opening ever more forks.

They follow from the picture and not from the route, so nearly every attempt meets every level. A route is
too costly to make for the search to try many.
"""

from typing import NamedTuple

import numpy as np

from mazebook.core.geometry import Ints
from mazebook.maze.grids.grid import Grid
from mazebook.maze.solving.effort import DEEPEST, GLANCE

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
