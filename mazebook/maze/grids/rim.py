"""A grid's rim has an outline, and some of its edges could be gates."""

import numpy as np

from mazebook.core.geometry import Floats, Ints, Path, along, dot, length, snapped, turned
from mazebook.maze.grids.grid import Grid

Way = tuple[int, int]
UP, DOWN, LEFT, RIGHT = (0, -1), (0, 1), (-1, 0), (1, 0)
BAND_SHARE = 0.09
"""Gates lie this near a shape's ends, so that the route runs through it and not across a corner."""
TEXT_BAND_CELLS = 1.6
ELBOW_ROOM = 80
"""The way to a gate keeps this far from the rest of a picture, in 256ths of a cell."""
SQUARELY = 192
"""An edge's normal and the way that it is said to face have at least this cosine, in 256ths."""


def anywhere(grid: Grid) -> Ints:
    found = {way: facing(grid, way) for way in (UP, DOWN, LEFT, RIGHT)}
    sides = [squarest(grid, edges, way) for way, edges in found.items() if len(edges)]
    return np.unique(np.concatenate(sides))


def at_end(grid: Grid, way: Way, is_text: bool) -> Ints:
    edges, direction = facing(grid, way), np.array(way, dtype=float)
    reach = dot(grid.middles(edges), direction)
    band = TEXT_BAND_CELLS if is_text and way[0] else np.ptp(dot(grid.centers, direction)) * BAND_SHARE
    # The band comes first: the tip of a star cut from triangles has no edge that faces squarely up.
    return squarest(grid, edges[snapped(reach.max() - reach - max(band, 0.3), 256) <= 0], way)


def at_corner(grid: Grid, way: Way, corner: Way) -> Ints:
    edges = squarest(grid, facing(grid, way), way)
    reach = snapped(dot(grid.middles(edges), np.array(corner, dtype=float)), 256)
    return edges[[reach.argmax()]]


def facing(grid: Grid, way: Way) -> Ints:
    """Return rim edges that face this way with nothing in front of them, so never those round a hole."""
    direction = np.array(way, dtype=float)
    edges = grid.rim[_in_plain_sight(grid, direction)]
    wide = edges[grid.passable[edges]]
    return wide if len(wide) else grid.gates_instead_of(edges, direction)


def squarest(grid: Grid, edges: Ints, way: Way) -> Ints:
    squarely = snapped(dot(grid.normals(edges), np.array(way, dtype=float)), 256)
    chosen: Ints = edges[squarely >= min(SQUARELY, squarely.max())]
    return chosen


def _in_plain_sight(grid: Grid, direction: Floats) -> Ints:
    ends, middles = grid.points[grid.ends[grid.rim]], grid.middles(grid.rim)
    low, high = np.sort(snapped(dot(ends, turned(direction)), 256), axis=1).T
    across, ahead = snapped(dot(middles, turned(direction)), 256), snapped(dot(middles, direction), 256)
    beside, before = (snapped(dot(grid.obstacles, each), 256) for each in (turned(direction), direction))
    low, high = np.append(low, beside - ELBOW_ROOM), np.append(high, beside + ELBOW_ROOM)
    reached = np.append(ahead, before)
    toward = np.flatnonzero(dot(grid.normals(grid.rim), direction) > 0.1)
    clear = [
        ~((low <= across[some, None]) & (across[some, None] <= high) & (reached > ahead[some, None])).any(
            axis=1
        )
        for some in np.array_split(toward, len(toward) // 256 + 1)
    ]
    in_sight: Ints = toward[np.concatenate(clear)]
    return in_sight


def room_in(grid: Grid, cell: int) -> float:
    """Return the radius of the largest circle about a cell's centre."""
    return clearance(grid, grid.centers[cell], np.flatnonzero((grid.sides == cell).any(axis=1)))


def least_room_in(grid: Grid, cells: Ints) -> float:
    """Return the least `room_in` of any of them, in one pass over the edges."""
    edges, side = np.nonzero(np.isin(grid.sides, cells))
    return clearance(grid, grid.centers[grid.sides[edges, side]], edges)


def clearance(grid: Grid, points: Floats, edges: Ints) -> float:
    """Return how near these edges come to one point, or each to a point of its own."""
    curves = np.repeat(grid.curves(edges), 9, axis=0)
    samples = along(curves, np.tile(np.linspace(0, 1, 9), len(edges))).reshape(-1, 9, 2)
    return float(length(samples - points[..., None, :]).min())


def outline(grid: Grid) -> Path:
    """Return the rim as closed loops. Those round holes run the other way, so a fill leaves them out."""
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


def rings_of(grid: Grid) -> list[Floats]:
    """Return the loops of the outline as polylines."""
    return outline(grid).flattened()
