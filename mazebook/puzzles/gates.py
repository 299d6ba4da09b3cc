"""Where a maze may be entered and left."""

from typing import NamedTuple

import numpy as np

from mazebook.analysis.solve import distances
from mazebook.geometry import Box, Floats, Ints, dot, length, snapped, turned
from mazebook.grids.grid import Grid, Links
from mazebook.grids.smooth.grid import FittedGrid
from mazebook.puzzles.recipe import Recipe
from mazebook.rng import Stream, pick
from mazebook.shapes.shape import RECTANGLE

UP, DOWN, LEFT, RIGHT = (0, -1), (0, 1), (-1, 0), (1, 0)
BAND_SHARE = 0.09
"""Gates lie this near a shape's ends, so that the route runs through it and not across a corner."""
TEXT_BAND_CELLS = 1.6
WIDE = 1.35
ELBOW_ROOM = 80
"""In 256ths of a cell, between the way to a gate and the rest of a picture."""
SQUARELY = 192
"""In 256ths, the least cosine between an edge's normal and the way that it is said to face."""


class Gate(NamedTuple):
    cell: int
    edge: int | None
    """The gap in the outer wall; None for a goal inside the maze."""


class Choices(NamedTuple):
    starts: tuple[Gate, ...]
    finishes: tuple[Gate, ...]
    farthest: bool = False

    def draw(self, random: Stream) -> tuple[Gate, Gate]:
        return pick(random, self.starts), pick(random, self.finishes)


def choices(grid: Grid, recipe: Recipe) -> Choices:
    """Every place where the recipe allows each of the two gates."""
    return grid.derived(_choices, resolved_gates(grid, recipe), recipe.shape.kind == "text")


def resolved_gates(grid: Grid, recipe: Recipe) -> str:
    """With "auto" decided for this grid and shape. A picture may have no place for a gate on some side."""
    kind = _wanted(grid, recipe)
    return kind if not isinstance(grid, FittedGrid) or grid.derived(_has_gates_for, kind) else "farthest"


def _has_gates_for(grid: Grid, kind: str) -> bool:
    ways = {"left-right": (LEFT, RIGHT), "center": (UP,), "farthest": ()}.get(kind, (UP, DOWN))
    return all(len(_facing(grid, way)) for way in ways)


def _wanted(grid: Grid, recipe: Recipe) -> str:
    assert isinstance(recipe.gates, str)
    if recipe.gates != "auto":
        return recipe.gates
    is_wide = recipe.shape != RECTANGLE and grid.box.width > grid.box.height * WIDE + 1e-3
    if recipe.shape.kind == "text":
        return "left-right" if len(recipe.shape.lines) == 1 else "top-bottom"
    if grid.arcs.any() and length(grid.centers[0]) < 0.1:
        return "center"
    return "left-right" if is_wide else "top-bottom"


def _choices(grid: Grid, kind: str, is_text: bool) -> Choices:
    if kind == "farthest":
        anywhere = _anywhere(grid)
        return Choices(anywhere, anywhere, farthest=True)
    if kind == "corners":
        starts, finishes = _corner(grid, UP, (-1, -1)), _corner(grid, DOWN, (1, 1))
    elif kind == "center":
        middle = (0, 0) if grid.arcs.any() else Box.around(grid.centers).center
        goal = int(snapped(length(grid.centers - middle), 256).argmin())
        starts, finishes = _end(grid, UP, is_text), (Gate(goal, None),)
    else:
        first, last = (UP, DOWN) if kind == "top-bottom" else (LEFT, RIGHT)
        starts, finishes = _end(grid, first, is_text), _end(grid, last, is_text)
    # Only in a sliver of a shape can one cell face both ways; one gate then has to go elsewhere.
    taken = {gate.cell for gate in finishes}
    if apart := tuple(gate for gate in starts if gate.cell not in taken):
        return Choices(apart, finishes)
    others = (gate for gate in _anywhere(grid) if gate.cell != finishes[-1].cell)
    return Choices((next(others),), finishes[-1:])


def _gates(grid: Grid, edges: Ints) -> tuple[Gate, ...]:
    return tuple(map(Gate, grid.sides[edges, 0].tolist(), edges.tolist()))


def _anywhere(grid: Grid) -> tuple[Gate, ...]:
    facing = {way: _facing(grid, way) for way in (UP, DOWN, LEFT, RIGHT)}
    sides = [_squarest(grid, edges, way) for way, edges in facing.items() if len(edges)]
    return _gates(grid, np.unique(np.concatenate(sides)))


def _end(grid: Grid, way: tuple[int, int], is_text: bool) -> tuple[Gate, ...]:
    edges, direction = _facing(grid, way), np.array(way, dtype=float)
    reach = dot(grid.middles(edges), direction)
    band = TEXT_BAND_CELLS if is_text and way[0] else np.ptp(dot(grid.centers, direction)) * BAND_SHARE
    # The band comes first: the tip of a star cut from triangles has no edge that faces squarely up.
    return _gates(grid, _squarest(grid, edges[snapped(reach.max() - reach - max(band, 0.3), 256) <= 0], way))


def _corner(grid: Grid, way: tuple[int, int], corner: tuple[int, int]) -> tuple[Gate, ...]:
    edges = _squarest(grid, _facing(grid, way), way)
    reach = snapped(dot(grid.middles(edges), np.array(corner, dtype=float)), 256)
    return _gates(grid, edges[[reach.argmax()]])


def _facing(grid: Grid, way: tuple[int, int]) -> Ints:
    """Rim edges that face this way with nothing in front of them, so never those round a hole."""
    direction = np.array(way, dtype=float)
    edges = grid.rim[_in_plain_sight(grid, direction)]
    wide = edges[grid.passable[edges]]
    return wide if len(wide) else grid.gates_instead_of(edges, direction)


def _squarest(grid: Grid, edges: Ints, way: tuple[int, int]) -> Ints:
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
    facing = np.flatnonzero(dot(grid.normals(grid.rim), direction) > 0.1)
    clear = [
        ~((low <= across[some, None]) & (across[some, None] <= high) & (reached > ahead[some, None])).any(
            axis=1
        )
        for some in np.array_split(facing, len(facing) // 256 + 1)
    ]
    in_sight: Ints = facing[np.concatenate(clear)]
    return in_sight


def farthest_apart(links: Links, gates: tuple[Gate, ...]) -> tuple[Gate, Gate]:
    """The farthest gate from any, and the farthest from that: exact in a maze without loops."""

    def farthest_from(gate: Gate) -> Gate:
        steps = distances(links, gate.cell)
        return max(gates, key=lambda other: steps[other.cell])

    one = farthest_from(gates[0])
    other = farthest_from(one)
    return (one, other) if one.cell < other.cell else (other, one)
