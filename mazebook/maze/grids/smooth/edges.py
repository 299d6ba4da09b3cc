"""The lines between cells of pixels become lines and curves, each with a doorway if a pencil can pass."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

import numpy as np

from mazebook.core.geometry import Bools, Floats, Ints, along, dot, length, turned, unit
from mazebook.maze.grids.smooth.cells import CutCells
from mazebook.maze.shapes.chains import Chains, chains

INNER, BORDER, RIM = range(3)
"""The ranks of lines. Where two junctions become one, it stays on the line of higher rank."""
SAMPLES = 13
SPLITS = 6
LEAST_PIECE_PX = 2.5
# In cells.
LONGEST_PIECE = 1.45
"""No piece of the rim or of a border is longer, so that one piece can be a gate or a door."""
NEARLY_STRAIGHT = 0.1

_T = np.linspace(0, 1, SAMPLES)[:, None]
_WEIGHTS = np.hstack([(1 - _T) ** 3, 3 * _T * (1 - _T) ** 2, 3 * _T**2 * (1 - _T), _T**3])
_LEAST_SQUARES = np.linalg.pinv(_WEIGHTS[:, 1:3]).round(9)


class Edges(NamedTuple):
    curves: Floats
    sides: Ints
    """Each edge has one label on its right and one on its left."""
    curved: Bools

    @property
    def chords(self) -> Floats:
        return length(self.curves[:, 3] - self.curves[:, 0])


class Guides(NamedTuple):
    """Guides move the points that were found among pixels to where the lines truly lie."""

    to_picture: Callable[[Floats], Floats]
    to_tiling: Callable[[Floats], Floats] | None
    """For a tiling of straight lines, this moves points to its corners."""


def edges_of(cells: CutCells, guides: Guides, cell_px: float, shortest_px: float) -> Edges:
    """Return the edges in pixels.

    A wall under `shortest_px` would be a stub, so its ends are drawn together.
    """
    found = chains(cells.labels).smoothed(4)
    zones = cells.zones[found.sides]
    ranks = np.where(found.sides.min(axis=1) == 0, RIM, (zones[:, 0] != zones[:, 1]) * BORDER)
    tips = np.column_stack([found.starts, found.stops - 1])
    _, first, nodes = np.unique(found.points[tips] @ (1, 1 << 20), return_index=True, return_inverse=True)
    nodes, places = nodes.reshape(-1, 2), found.points[tips.flat[first]]
    node_ranks = np.zeros(len(places), dtype=np.int64)
    np.maximum.at(node_ranks, nodes, ranks[:, None])

    points, on_a_line = found.points.copy(), ranks[found.owners] > INNER
    points[on_a_line] = guides.to_picture(points[on_a_line])
    places[node_ranks > INNER] = guides.to_picture(places[node_ranks > INNER])
    if guides.to_tiling:
        places[node_ranks == INNER] = guides.to_tiling(places[node_ranks == INNER])
    places, kept = _without_stubs(places, node_ranks, nodes, ranks, found.stops - found.starts, shortest_px)

    share = ((np.arange(len(points)) - found.starts[found.owners]) / np.diff(tips)[found.owners, 0])[:, None]
    first_move, last_move = (places[nodes] - points[tips]).transpose(1, 0, 2)[:, found.owners]
    found = found._replace(points=points + first_move * (1 - share) + last_move * share)
    may_be_straight = (ranks == INNER) & bool(guides.to_tiling)
    return _fitted(found, np.flatnonzero(kept), ranks, may_be_straight, cell_px)


def _without_stubs(
    places: Floats, node_ranks: Ints, nodes: Ints, ranks: Ints, counts: Ints, shortest_px: float
) -> tuple[Floats, Bools]:
    """Return where each junction goes, and which chains are left.

    No junction moves twice, or off its line.
    """
    spans = length(places[nodes[:, 0]] - places[nodes[:, 1]]).round(2)
    short = np.flatnonzero((spans < shortest_px) & (counts < 2.2 * shortest_px) & (ranks < RIM))
    leader, places, kept = np.arange(len(places)), places.copy(), np.ones(len(nodes), dtype=bool)
    for chain in short[np.argsort(spans[short], kind="stable")]:
        low, high = sorted(leader[nodes[chain]], key=lambda node: node_ranks[node])
        gap = float(length(places[low] - places[high]))
        if low == high:
            kept[chain] = False
        elif node_ranks[low] <= ranks[chain] and gap < shortest_px:
            if node_ranks[low] == node_ranks[high] and gap > 0:
                places[high] = (places[low] + places[high]) / 2
            leader[leader == low], kept[chain] = high, False
    return places[leader], kept


def _fitted(found: Chains, chosen: Ints, ranks: Ints, may_be_straight: Bools, cell_px: float) -> Edges:
    """Return one cubic for each chain, or where that strays, for each part of it between its corners."""
    travelled = np.concatenate([[0], (length(np.diff(found.points, axis=0)) + 1e-6).cumsum()])
    spans = np.column_stack([travelled[found.starts], travelled[found.stops - 1]])[chosen]
    done = []
    for splits_left in range(SPLITS, -1, -1):
        stops = spans[:, :1] + np.diff(spans) * _T.T
        line = np.stack([np.interp(stops, travelled, each) for each in found.points.T], axis=-1)
        a, b, size = line[:, :1], line[:, -1:], np.diff(spans)[:, 0]
        is_loop = length(b - a) < size[:, None] / 8
        aside = np.where(is_loop, length(line - a), np.abs(dot(line - a, turned(unit(b - a))))).round(3)
        inner = np.einsum("ks,nsd->nkd", _LEAST_SQUARES, line - _WEIGHTS[:, :1] * a - _WEIGHTS[:, 3:] * b)
        curves = np.concatenate([a, inner, b], axis=1)
        error = length(np.einsum("sk,nkd->nsd", _WEIGHTS, curves) - line).max(axis=1).round(3)

        straight = aside.max(axis=1) < np.where(may_be_straight[chosen], NEARLY_STRAIGHT * cell_px, 0.15)
        curves[straight] = (a + (b - a) * np.arange(4)[:, None] / 3)[straight]
        is_guided = ranks[chosen] > INNER
        strays = ~straight & (error > np.where(ranks[chosen] == RIM, max(0.4, cell_px / 60), cell_px / 22))
        split = (strays | (is_guided & (size > LONGEST_PIECE * cell_px))) & (size > 2 * LEAST_PIECE_PX)
        split &= bool(splits_left)
        done.append(Edges(curves[~split], found.sides[chosen[~split]], ~straight[~split]))
        if not split.any():
            break

        corner = np.where(strays, aside[:, 1:-1].argmax(axis=1) + 1, SAMPLES // 2)
        at = stops[np.arange(len(stops)), corner][split]
        spans = np.concatenate(
            [np.column_stack([spans[split, 0], at]), np.column_stack([at, spans[split, 1]])]
        )
        chosen = np.tile(chosen[split], 2)
    return Edges(*(np.concatenate(each) for each in zip(*done, strict=True)))


WALL_SAMPLES = 9
SPOKE = (0.45, 0.75)
PLACES = np.linspace(0.2, 0.8, 7)
"""A door may be this far along its edge."""
NUDGES = np.array([(x, y) for y in (0, -1, 1) for x in (0, -1, 1)]) * 0.13
SQUARELY = 0.62
AMPLE = 0.42
"""More clearance than this is no reason to leave the straight way."""


class Doorways(NamedTuple):
    """Each edge has one doorway."""

    places: Floats
    headings: Floats
    """This is the way through, from the cell on the edge's right."""
    clearance: Floats
    """The way from one cell's centre to the other's has at least this much room beside it."""


class Walls:
    """Each cell's edges are kept as points, to measure the room in it."""

    def __init__(self, edges: Edges) -> None:
        points = np.stack([along(edges.curves, t) for t in np.linspace(0, 1, WALL_SAMPLES)], axis=1)
        cells, order = edges.sides.ravel(), np.argsort(edges.sides.ravel(), kind="stable")
        self.edges = order // 2
        # A row for each sample, and x apart from y, since NumPy is slow along a short last axis.
        self.xs, self.ys = np.ascontiguousarray(points[self.edges].T)
        self.beyond = edges.sides[:, ::-1].ravel()[order]
        self.first = np.searchsorted(cells[order], np.arange(cells.max() + 2))

    def _around(self, cells: Ints) -> tuple[Ints, Ints, Ints]:
        """Return all the walls of these cells, the place in `cells` of each, and where each cell's begin."""
        counts = self.first[cells + 1] - self.first[cells]
        row, starts = np.repeat(np.arange(len(cells)), counts), counts.cumsum() - counts
        return np.arange(len(row)) + (self.first[cells] - starts)[row], row, starts

    def room_at(self, cells: Ints, points: Iterable[Floats]) -> Iterator[Floats]:
        """Take lists that have a point in each cell, and yield for each the distances to the walls."""
        wall, row, starts = self._around(cells)
        xs, ys = self.xs.take(wall, axis=1), self.ys.take(wall, axis=1)
        for x, y in (each.T.take(row, axis=1) for each in points):
            yield _least(_squared(xs - x, ys - y), starts)

    def room_along(self, cells: Ints, a: Floats, b: Floats, toward: Ints, edges: Ints) -> Floats:
        """Return the room beside lines from a to b.

        The walls toward another cell are taken as open, and so is a gate's edge.
        """
        wall, row, starts = self._around(cells)
        (from_x, from_y), (way_x, way_y) = a.T.take(row, axis=1), (b - a).T.take(row, axis=1)
        x, y = self.xs.take(wall, axis=1) - from_x, self.ys.take(wall, axis=1) - from_y
        share = np.clip((x * way_x + y * way_y) / np.maximum(way_x * way_x + way_y * way_y, 1e-9), 0, 1)
        x -= way_x * share
        y -= way_y * share
        is_open = np.where(toward[row] == 0, self.edges[wall] == edges[row], self.beyond[wall] == toward[row])
        return _least(_squared(x, y) + is_open * 9, starts)


def _squared(x: Floats, y: Floats) -> Floats:
    """Return the square of each wall's distance, from the offsets of its points. It uses those up."""
    x *= x
    y *= y
    x += y
    return np.asarray(x.min(axis=0))


def _least(squares: Floats, starts: Ints) -> Floats:
    return np.asarray(np.sqrt(np.minimum.reduceat(squares, starts))).round(3)


def centered(walls: Walls, middles: Floats) -> Floats:
    """Return each cell's middle, nudged if its walls have come too near. Label 0 is the outside."""
    cells = np.flatnonzero(np.diff(walls.first))[1:]
    tries = middles[cells, None] + NUDGES
    room = np.column_stack([*walls.room_at(cells, tries.swapaxes(0, 1))])
    merit = np.minimum(room, AMPLE) - length(NUDGES) * 0.25
    centers = middles.copy()
    centers[cells] = tries[np.arange(len(cells)), merit.round(3).argmax(axis=1)]
    return centers


def doorways(edges: Edges, walls: Walls, centers: Floats) -> Doorways:
    """Find the best doorway in each edge. The outside must be on the left of a rim's edge."""
    index, (mine, theirs) = np.arange(len(edges.sides)), edges.sides.T
    is_rim, normals = theirs == 0, unit(turned(edges.curves[:, 3] - edges.curves[:, 0]))
    spots = np.stack([along(edges.curves, t) for t in PLACES], axis=1)
    off_line = np.abs(
        dot(spots - centers[mine, None], turned(unit(centers[theirs] - centers[mine]))[:, None])
    )
    middle = np.full(len(index), len(PLACES) // 2)
    direct = np.where(is_rim, middle, (off_line + np.abs(PLACES - 0.5) * 0.05).round(3).argmin(axis=1))

    def room(which: Ints, places: Floats) -> Floats:
        """Return the room on both sides of each place, or for a gate on the inner one."""
        least = np.full(len(which), AMPLE)
        for cells, others, some in ((mine, theirs, which >= 0), (theirs, mine, ~is_rim[which])):
            if len(picked := which[some]):
                home, door = centers[cells[picked]], places[some]
                gaps = walls.room_along(cells[picked], home, door, others[picked], picked)
                # The way must reach the door through its own cell, and not along the side of the next.
                spokes = walls.room_at(cells[picked], (home + (door - home) * share for share in SPOKE))
                for share, beside in zip(SPOKE, spokes, strict=True):
                    ahead = np.minimum(length(door - home) * (1 - share), AMPLE)
                    gaps *= beside >= (ahead * SQUARELY).round(3)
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
