"""The lines between cells of pixels, as straight lines and cubic curves."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from mazebook.core.geometry import Bools, Floats, Ints, dot, length, turned, unit
from mazebook.maze.grids.smooth.cells import CutCells
from mazebook.maze.shapes.chains import Chains, chains

INNER, BORDER, RIM = range(3)
"""The ranks of lines. Where two junctions become one, it stays on the line of higher rank."""
SAMPLES = 13
SPLITS = 6
LEAST_PIECE_PX = 2.5
# In cells.
LONGEST_PIECE = 1.45
"""Of the rim or a border, so that one piece can be a gate or a door."""
NEARLY_STRAIGHT = 0.1

_T = np.linspace(0, 1, SAMPLES)[:, None]
_WEIGHTS = np.hstack([(1 - _T) ** 3, 3 * _T * (1 - _T) ** 2, 3 * _T**2 * (1 - _T), _T**3])
_LEAST_SQUARES = np.linalg.pinv(_WEIGHTS[:, 1:3]).round(9)


class Edges(NamedTuple):
    curves: Floats
    sides: Ints
    """The label on each one's right and left."""
    curved: Bools

    @property
    def chords(self) -> Floats:
        return length(self.curves[:, 3] - self.curves[:, 0])


class Guides(NamedTuple):
    """Where the lines that were found among pixels truly lie. Each moves the points that are near."""

    to_picture: Callable[[Floats], Floats]
    to_tiling: Callable[[Floats], Floats] | None
    """For a tiling of straight lines, to its corners."""


def edges_of(cells: CutCells, guides: Guides, cell_px: float, shortest_px: float) -> Edges:
    """In pixels. A wall under `shortest_px` would be a stub, so its two ends are drawn together."""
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
    """Where each junction goes, and which chains are left. No junction moves twice, or off its line."""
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
    """One cubic for each chain, or where that strays, for each part of it between its corners."""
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

        corner = np.where(strays, aside[:, 1:-1].argmax(axis=1) + 1, SAMPLES // 2)
        at = stops[np.arange(len(stops)), corner][split]
        spans = np.concatenate(
            [np.column_stack([spans[split, 0], at]), np.column_stack([at, spans[split, 1]])]
        )
        chosen = np.tile(chosen[split], 2)
    return Edges(*(np.concatenate(each) for each in zip(*done, strict=True)))
