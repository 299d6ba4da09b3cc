"""Where a pencil can pass from one irregular cell to the next, or out of the maze."""

from typing import NamedTuple

import numpy as np

from mazebook.geometry import Bools, Floats, Ints, along, dot, length, turned, unit
from mazebook.grids.smooth.edges import Edges

WALL_SAMPLES = 9
SPOKE = np.array([0.25, 0.5, 0.75, 1])[:, None]
PLACES = np.linspace(0.2, 0.8, 7)
"""Along an edge, where its door may be."""
NUDGES = np.array([(x, y) for y in (0, -1, 1) for x in (0, -1, 1)]) * 0.13
SQUARELY = 0.62
AMPLE = 0.42
"""More clearance than this is no reason to leave the straight way."""


class Doorways(NamedTuple):
    """One for each edge."""

    places: Floats
    headings: Floats
    """The way through it, from the cell on the edge's right."""
    clearance: Floats
    """The least room beside the way from one cell's centre to the other's."""


class Walls:
    """Each cell's edges as points, to measure the room in it."""

    def __init__(self, edges: Edges) -> None:
        points = np.stack([along(edges.curves, t) for t in np.linspace(0, 1, WALL_SAMPLES)], axis=1)
        cells, order = edges.sides.ravel(), np.argsort(edges.sides.ravel(), kind="stable")
        self.edges, self.points = order // 2, points[order // 2]
        self.beyond = edges.sides[:, ::-1].ravel()[order]
        self.first = np.searchsorted(cells[order], np.arange(cells.max() + 2))

    def clearance(self, cells: Ints, points: Floats, toward: Ints, gates: Ints) -> Floats:
        """How far each row of points is from its cell's walls, with those toward a cell, or a gate, open."""
        counts = self.first[cells + 1] - self.first[cells]
        starts = counts.cumsum() - counts
        row = np.repeat(np.arange(len(cells)), counts)
        wall = self.first[cells][row] + np.arange(len(row)) - starts[row]
        x, y = np.moveaxis(points[row][:, :, None] - self.points[wall][:, None], -1, 0)
        gaps = (x * x + y * y).min(axis=2)
        gaps[np.where(toward[row] == 0, self.edges[wall] == gates[row], self.beyond[wall] == toward[row])] = 9
        return np.asarray(np.sqrt(np.minimum.reduceat(gaps, starts))).round(3)


def centered(walls: Walls, middles: Floats) -> Floats:
    """Each cell's middle, nudged if its walls have come too near. Label 0 is the outside."""
    cells = np.flatnonzero(np.diff(walls.first))[1:]
    tries, nothing = middles[cells, None] + NUDGES, np.full(len(cells), -1)
    merit = np.minimum(walls.clearance(cells, tries, nothing, nothing), AMPLE) - length(NUDGES) * 0.25
    centers = middles.copy()
    centers[cells] = tries[np.arange(len(cells)), merit.round(3).argmax(axis=1)]
    return centers


def doorways(edges: Edges, walls: Walls, centers: Floats) -> Doorways:
    """The outside must be on the left of a rim's edge."""
    index, (mine, theirs) = np.arange(len(edges.sides)), edges.sides.T
    is_rim, normals = theirs == 0, unit(turned(edges.curves[:, 3] - edges.curves[:, 0]))
    spots = np.stack([along(edges.curves, t) for t in PLACES], axis=1)
    off_line = np.abs(
        dot(spots - centers[mine, None], turned(unit(centers[theirs] - centers[mine]))[:, None])
    )
    middle = np.full(len(index), len(PLACES) // 2)
    direct = np.where(is_rim, middle, (off_line + np.abs(PLACES - 0.5) * 0.05).round(3).argmin(axis=1))

    def room(which: Ints, places: Floats) -> Floats:
        """On both sides; for a gate, on the inner one."""
        least = np.full(len(which), AMPLE)
        for cells, others, some in ((mine, theirs, which >= 0), (theirs, mine, ~is_rim[which])):
            if len(picked := which[some]):
                home = centers[cells[picked], None]
                spokes = home + (places[some, None] - home) * SPOKE
                gaps = walls.clearance(cells[picked], spokes, others[picked], picked).min(axis=1)
                # The way must reach the door through its own cell, and not along the side of the next.
                nothing = np.full(len(picked), -1)
                inner = walls.clearance(cells[picked], spokes[:, :-1], nothing, nothing)
                ahead = np.minimum(length(places[some, None] - spokes[:, :-1]), AMPLE)
                gaps *= (inner >= (ahead * SQUARELY).round(3)).all(axis=1)
                least[some] = np.minimum(least[some], gaps)
        return least

    places = spots[index, direct]
    clearance = room(index, places)
    for step in (0, -1, 1, -3, 3):
        which = np.flatnonzero((clearance < AMPLE - 0.05) & ~is_rim & (direct != middle + step))
        other = spots[which, middle[which] + step]
        better = (gaps := room(which, other)) > clearance[which] + 0.02
        places[which[better]], clearance[which[better]] = other[better], gaps[better]
    through = unit(unit(places - centers[mine]) + unit(centers[theirs] - places))
    is_forward: Bools = (
        np.where(is_rim, dot(unit(places - centers[mine]), normals), dot(through, normals)) > 0.45
    )
    return Doorways(places, np.where(is_rim[:, None], normals, through), clearance * is_forward)
