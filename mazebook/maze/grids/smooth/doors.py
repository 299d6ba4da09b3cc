"""Where a pencil can pass from one irregular cell to the next, or out of the maze."""

from typing import NamedTuple

import numpy as np

from mazebook.core.geometry import Bools, Floats, Ints, along, dot, length, turned, unit
from mazebook.maze.grids.smooth.edges import Edges

WALL_SAMPLES = 9
SPOKE = (0.45, 0.75)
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
        self.edges = order // 2
        # A row for each sample, and x apart from y, since NumPy is slow along a short last axis.
        self.xs, self.ys = np.ascontiguousarray(points[self.edges].T)
        self.beyond = edges.sides[:, ::-1].ravel()[order]
        self.first = np.searchsorted(cells[order], np.arange(cells.max() + 2))

    def _offsets(self, cells: Ints, points: Floats) -> tuple[Ints, Ints, Floats, Floats]:
        """For every wall of each cell: the cell's place in the list, the wall, and its points from here."""
        counts = self.first[cells + 1] - self.first[cells]
        row = np.repeat(np.arange(len(cells)), counts)
        wall = self.first[cells][row] + np.arange(len(row)) - (counts.cumsum() - counts)[row]
        x, y = points.T.take(row, axis=1)
        return row, wall, self.xs.take(wall, axis=1) - x, self.ys.take(wall, axis=1) - y

    def room_at(self, cells: Ints, points: Floats) -> Floats:
        """How far each point is from the walls of its cell."""
        row, _, x, y = self._offsets(cells, points)
        return _least((x * x + y * y).min(axis=0), row)

    def room_along(self, cells: Ints, a: Floats, b: Floats, toward: Ints, edges: Ints) -> Floats:
        """The same for lines from a to b, with the walls toward another cell open, or for a gate one edge."""
        row, wall, x, y = self._offsets(cells, a)
        way_x, way_y = (b - a).T.take(row, axis=1)
        share = np.clip((x * way_x + y * way_y) / np.maximum(way_x * way_x + way_y * way_y, 1e-9), 0, 1)
        x -= way_x * share
        y -= way_y * share
        is_open = np.where(toward[row] == 0, self.edges[wall] == edges[row], self.beyond[wall] == toward[row])
        return _least((x * x + y * y).min(axis=0) + is_open * 9, row)


def _least(squares: Floats, row: Ints) -> Floats:
    starts = np.flatnonzero(np.diff(row, prepend=-1))
    return np.asarray(np.sqrt(np.minimum.reduceat(squares, starts))).round(3)


def centered(walls: Walls, middles: Floats) -> Floats:
    """Each cell's middle, nudged if its walls have come too near. Label 0 is the outside."""
    cells = np.flatnonzero(np.diff(walls.first))[1:]
    tries = middles[cells, None] + NUDGES
    room = walls.room_at(np.repeat(cells, len(NUDGES)), tries.reshape(-1, 2)).reshape(len(cells), -1)
    merit = np.minimum(room, AMPLE) - length(NUDGES) * 0.25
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
                home, door = centers[cells[picked]], places[some]
                gaps = walls.room_along(cells[picked], home, door, others[picked], picked)
                # The way must reach the door through its own cell, and not along the side of the next.
                for share in SPOKE:
                    ahead = np.minimum(length(door - home) * (1 - share), AMPLE)
                    gaps *= walls.room_at(cells[picked], home + (door - home) * share) >= (
                        ahead * SQUARELY
                    ).round(3)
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
