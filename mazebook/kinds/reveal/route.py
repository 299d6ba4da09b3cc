"""One line from gate to gate that passes as much of the picture as it can, and little else."""

from heapq import heappop, heappush
from typing import NamedTuple

import numpy as np

from mazebook.core.geometry import Ints, length, snapped
from mazebook.core.rng import Stream, pick
from mazebook.kinds.reveal.picture import FEATURE, INNER
from mazebook.kinds.reveal.strands import Strands
from mazebook.maze.grids.grid import Grid
from mazebook.maze.making.gates import Choices, Gate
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
