"""The shape of a grid as a whole, and of one cell."""

import numpy as np

from mazebook.core.geometry import Floats, Ints, Path, along, length
from mazebook.maze.grids.grid import Grid


def room_in(grid: Grid, cell: int) -> float:
    """The radius of the largest circle about a cell's centre."""
    return clearance(grid, grid.centers[cell], np.flatnonzero((grid.sides == cell).any(axis=1)))


def least_room_in(grid: Grid, cells: Ints) -> float:
    """The least `room_in` of any of them, in one pass over the edges."""
    edges, side = np.nonzero(np.isin(grid.sides, cells))
    return clearance(grid, grid.centers[grid.sides[edges, side]], edges)


def clearance(grid: Grid, points: Floats, edges: Ints) -> float:
    """How near these edges come to one point, or each to a point of its own."""
    curves = np.repeat(grid.curves(edges), 9, axis=0)
    samples = along(curves, np.tile(np.linspace(0, 1, 9), len(edges))).reshape(-1, 9, 2)
    return float(length(samples - points[..., None, :]).min())


def outline(grid: Grid) -> Path:
    """The rim as closed loops. Those round holes run the other way, so a fill leaves them out."""
    curves, ends = grid.curves(grid.rim), grid.ends[grid.rim].tolist()
    leaving: dict[int, list[int]] = {}
    for edge, (point, _) in enumerate(ends):
        leaving.setdefault(point, []).append(edge)
    loops = []
    for point, unused in leaving.items():
        loop: list[int] = []
        here = point
        while unused if not loop else leaving[here]:
            loop.append(leaving[here].pop())
            here = ends[loop[-1]][1]
        if loop:
            points = np.concatenate([curves[loop[0], :1], curves[loop, 1:].reshape(-1, 2)])
            loops.append(Path("M" + "C" * len(loop) + "Z", points))
    return Path.join(loops)
