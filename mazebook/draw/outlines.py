"""The shape of a grid as a whole, and of one cell."""

import numpy as np

from mazebook.geometry import Floats, Ints, Path, along, length
from mazebook.grids.grid import Grid


def room_in(grid: Grid, cell: int) -> float:
    """The radius of the largest circle about a cell's centre."""
    return clearance(grid, grid.centers[cell], np.flatnonzero((grid.sides == cell).any(axis=1)))


def clearance(grid: Grid, point: Floats, edges: Ints) -> float:
    """How far the nearest of these edges is."""
    curves = np.repeat(grid.curves(edges), 9, axis=0)
    return float(length(along(curves, np.tile(np.linspace(0, 1, 9), len(edges))) - point).min())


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
