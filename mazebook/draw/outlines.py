"""The shape of a grid as a whole, and of one cell."""

import numpy as np

from mazebook.geometry import Path, along, length
from mazebook.grids.grid import Grid


def room_in(grid: Grid, cell: int) -> float:
    """The radius of the largest circle about a cell's centre."""
    edges = np.flatnonzero((grid.sides == cell).any(axis=1))
    curves = grid.curves(edges)
    return float(min(length(along(curves, t) - grid.centers[cell]).min() for t in np.linspace(0, 1, 9)))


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
