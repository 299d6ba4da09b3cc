"""This module places doors and their keys in a maze without loops, and draws them.

They are placed from the last to the first. Each door stands on the way to something that is already needed,
and its key in a dead end of what is left before it. So every key is needed, and all can be had. A key and its
door bear the same shape, so that they match in black ink too.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from mazebook.core.fonts.outlines import text_path
from mazebook.core.geometry import DISC, Box, Path, turned
from mazebook.core.rng import Stream, pick
from mazebook.kinds.ink import STAR
from mazebook.maze.draw.drawing import Drawing
from mazebook.maze.draw.figure import Fill, Stroke
from mazebook.maze.draw.marks import Mark, ink
from mazebook.maze.grids.grid import Links, RoadGrid
from mazebook.maze.making.puzzle import WalledPuzzle
from mazebook.maze.shapes.shape import NAMED
from mazebook.maze.solving.solve import search, to_root

LEAST_DETOUR = 2
"""A key lies at least this many cells from any way that has to be walked already."""
FARTHEST_FEW = 3


class Lock(NamedTuple):
    """A lock has the cell where its key lies, and the cells before and behind its door."""

    key: int
    before: int
    behind: int


def place_locks(
    links: Links, ends: tuple[int, int], count: int, roomy: Sequence[bool], random: Stream
) -> list[Lock] | None:
    """Return the locks, or None if there are too few dead ends. The last key lies behind a door."""
    start, needed = ends
    region, parent = search(links, start)
    walked, taken, locks = set(to_root(parent, needed)), set(ends), list[Lock]()
    for left in range(count, 0, -1):
        behind = _door(region, parent, needed, taken, (0.6 + random() * 0.8) / (left + 1))
        if behind is None:
            return None
        taken |= {behind, parent[behind]}
        away, rest = {start: 0}, [start]
        for cell in region[1:]:
            if cell != behind and parent[cell] in away:
                away[cell] = 0 if cell in walked else away[parent[cell]] + 1
                rest.append(cell)
        region = rest
        tips = (cell for cell in region if len(links[cell]) == 1)
        sites = (cell if roomy[cell] else parent[cell] for cell in tips)
        dead_ends = [cell for cell in sites if roomy[cell] and len(links[cell]) < 3 and cell not in taken]
        far = sorted((cell for cell in dead_ends if away[cell] >= LEAST_DETOUR), key=lambda cell: -away[cell])
        if not far:
            return None
        locks.append(Lock(key := pick(random, far[:FARTHEST_FEW]), parent[behind], behind))
        taken.add(key)
        walked.update(to_root(parent, key))
        needed = key if left == count or random() < 0.6 else parent[behind]
    return locks


def _door(region: list[int], parent: list[int], needed: int, taken: set[int], share: float) -> int | None:
    """Return the cell on the way to `needed` with most nearly this share of the region at or behind it."""
    beyond = [1] * len(parent)
    for cell in region[:0:-1]:
        beyond[parent[cell]] += beyond[cell]
    way = [cell for cell in to_root(parent, needed)[:-1] if cell not in taken and parent[cell] not in taken]
    wanted = len(region) * share
    return min(way, key=lambda cell: abs(beyond[cell] - wanted), default=None)


_PLUS = [
    *((1, 3), (1, 1), (3, 1), (3, -1), (1, -1), (1, -3)),
    *((-1, -3), (-1, -1), (-3, -1), (-3, 1), (-1, 1), (-1, 3)),
]
_UNIT = Box(-1, -1, 1, 1)
SHAPES = {
    "circle": DISC.moved(0.9, 0, 0),
    "triangle": Path.polyline([(0, -1.05), (1.08, 0.8), (-1.08, 0.8)], closed=True),
    "star": STAR.moved(1.15, 0, 0.05),
    "square": Path.panel(_UNIT.grown(-0.2)),
    "heart": Path.polyline(NAMED["heart"]()[0][::4], closed=True).fitted(_UNIT),
    "cross": Path.polyline(np.array(_PLUS) / 3, closed=True),
}

# These are measured in radii of the mark.
NUMERAL = 1.7
SHAFT = Path.polyline(
    [
        *((-0.1, -0.3), (0.1, -0.3), (0.1, 0.36), (0.42, 0.36), (0.42, 0.54), (0.1, 0.54)),
        *((0.1, 0.68), (0.42, 0.68), (0.42, 0.86), (0.1, 0.86), (0.1, 0.96), (-0.1, 0.96)),
    ],
    closed=True,
)
DOOR = Path(
    "MLCCLZ",
    np.array(
        [
            *((-0.68, 0.76), (-0.68, -0.28), (-0.68, -0.66), (-0.38, -0.96), (0, -0.96)),
            *((0.38, -0.96), (0.68, -0.66), (0.68, -0.28), (0.68, 0.76)),
        ]
    ),
)
KEYHOLE = DISC.moved(0.14, 0, 0.18), Path.polyline([(0, 0.1), (0.14, 0.6), (-0.14, 0.6)], closed=True)
PLAIN_DOOR_PT = 14
"""A door of a smaller radius has room for its key's shape alone."""


def key_mark(drawing: Drawing[WalledPuzzle], lock: Lock, name: str, turn: str) -> Mark:
    """Return the mark of a door's key. The answer shows in which turn it is fetched."""
    center, radius_pt = drawing.in_cell(lock.key)
    color, paper = ink(drawing.look, list(SHAPES).index(name)), drawing.look.palette.paper
    key = [
        Fill(SHAFT, color),
        Fill(SHAPES[name].moved(0.56, 0, -0.4), color),
        Fill(DISC.moved(0.15, 0, -0.38), paper),
    ]
    if drawing.look.is_key or drawing.look.text_size_pt:  # the numeral needs all the room
        solved = [Fill(DISC, color), Fill(text_path(turn).moved(NUMERAL, 0, 0), paper)]
    else:
        aside = (Fill(part.path.moved(0.8, 0.36, 0), part.color) for part in key)
        solved = [Fill(DISC, paper), *aside, Fill(text_path(turn).moved(1.15, -0.46, 0.08), color)]

    def placed(parts: list[Fill]) -> list[Fill]:
        return [Fill(part.path.moved(radius_pt, *center), part.color) for part in parts]

    layers = [Fill(DISC, paper), *key] if drawing.style.centered else key
    return Mark(f"the {name} key", placed(layers), center, radius_pt, True, placed(solved))


def door_mark(drawing: Drawing[WalledPuzzle], lock: Lock, name: str) -> Mark:
    center, radius_pt, heading = drawing.in_passage(lock.before, lock.behind)
    sizes, color = drawing.sizes, ink(drawing.look, list(SHAPES).index(name))
    across, grid = turned(heading) * (sizes.corridor_pt + sizes.wall_pt) / 2, drawing.puzzle.grid
    bar = Path.polyline(np.array([center - across, center + across]))
    if isinstance(grid, RoadGrid):  # the bar stops at the road's edges, which must stay whole
        bar = Path.polyline(center + np.outer((-1, 1), turned(heading)) * radius_pt)
        radius_pt *= 0.96
    elif not (sizes.tube or drawing.style.centered):
        bar = drawing.placed(Path.curves(grid.curves(grid.edges_between(np.array([lock[1:]])))))
    bar_pt, palette = max(radius_pt * 0.34, drawing.look.least_line_pt), drawing.look.palette
    layers: list[Fill | Stroke] = [
        # In black ink, a bar as dark as the answer would look like a route through the walls at its ends.
        Stroke(bar, palette.wall if palette.gray else color, bar_pt, "butt"),
        Fill(DOOR.moved(radius_pt, *center), color),
    ]
    white = [SHAPES[name].moved(0.48, 0, -0.02)]
    if radius_pt >= PLAIN_DOOR_PT:
        white = [SHAPES[name].moved(0.36, 0, -0.42), *KEYHOLE]
    layers += (Fill(each.moved(radius_pt, *center), palette.paper) for each in white)
    return Mark(f"the {name} door", layers, center, radius_pt, True)
