"""One immutable grid serves every tiling. A carved grid adds its open passages."""

from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from functools import cached_property
from hashlib import sha256
from itertools import chain
from typing import Any, ClassVar, NamedTuple, Self, TypeVar
from weakref import WeakValueDictionary

import numpy as np
from cachetools import LRUCache

from mazebook.core.geometry import Bools, Box, Floats, Ints, along, dot, length, snapped, turned, unit
from mazebook.maze.grids.tilings import Cells

OUTSIDE = -1
MOST_DERIVED = 64
T = TypeVar("T")
Links = list[list[int]]
"""Each cell has a list of the cells that it is joined to."""


@dataclass(frozen=True, eq=False)
class Grid:
    """A grid's inner edges come first, sorted by their two cells, and its rim follows, sorted by cell.

    An edge runs clockwise round its first cell, so its normal points to the second one, or outside.
    """

    centers: Floats
    points: Floats
    ends: Ints
    """Each edge has two points."""
    sides: Ints
    """Each edge has two cells, the lower first, or a cell and OUTSIDE."""
    arcs: Bools
    """These edges are arcs about the origin."""
    doorway: float
    columns: int
    """A row is this long if the grid is a whole rectangle of squares. Otherwise it is 0."""

    pace: ClassVar[int] = 1
    """A step between two of its cells is as much work as this many steps in a maze with walls."""
    is_irregular: ClassVar[bool] = False
    """Its cells may have any shape, and are clear only on the straight way from each door to the centre."""

    def __len__(self) -> int:
        return len(self.centers)

    def __reduce__(self) -> tuple[Any, ...]:
        return _shared, (self.digest, type(self), *(getattr(self, field.name) for field in fields(self)))

    @cached_property
    def digest(self) -> bytes:
        arrays = self.centers, self.points, self.sides
        return sha256(b"".join(each.tobytes() for each in arrays) + bytes([bool(self.columns)])).digest()

    @cached_property
    def inner_count(self) -> int:
        return int((self.sides[:, 1] != OUTSIDE).sum())

    @cached_property
    def rim(self) -> Ints:
        return np.arange(self.inner_count, len(self.sides))

    @cached_property
    def passable(self) -> Bools:
        return length(self.points[self.ends[:, 1]] - self.points[self.ends[:, 0]]) > self.doorway - 1e-4

    @cached_property
    def neighbors(self) -> Links:
        return links_of(self.sides[: self.inner_count][self.passable[: self.inner_count]], len(self))

    @property
    def plain_neighbors(self) -> Links:
        """Return `neighbors`, with none for a cell that has lost its tiling's shape.

        The rest can be bridges.
        """
        return self.neighbors

    @property
    def curved(self) -> Bools:
        """Say which edges are not straight."""
        return self.arcs

    @property
    def usual_doorway(self) -> float:
        """Return the width of most passages, where some by the rim are narrower."""
        return self.doorway

    @property
    def obstacles(self) -> Floats:
        """Return points of whatever is printed outside the rim, which gates and markers keep clear of."""
        return np.empty((0, 2))

    def walls(self, opened: Bools) -> Bools:
        """Say which edges are drawn, when these are passages."""
        return ~opened

    def gates_instead_of(self, edges: Ints, facing: Floats) -> Ints:
        """Return where a gate that faces this way may go, if all of these edges of the rim are too narrow."""
        return edges

    def quarter_turned(self) -> Self:
        """Return it turned clockwise, with every cell and edge under its old number."""
        return replace(self, centers=-turned(self.centers), points=-turned(self.points))

    @cached_property
    def box(self) -> Box:
        rim = self.curves(self.rim)
        return Box.around(np.concatenate([along(rim, t) for t in (0, 0.25, 0.5, 0.75)]))

    @cached_property
    def _keys(self) -> Ints:
        inner = self.sides[: self.inner_count]
        return inner[:, 0] * len(self) + inner[:, 1]

    def _found(self, pairs: Ints) -> tuple[Ints, Bools]:
        a, b = pairs[:, 0], pairs[:, 1]
        keys: Ints = np.minimum(a, b) * len(self) + np.maximum(a, b)
        edges = np.minimum(np.searchsorted(self._keys, keys), self.inner_count - 1)
        return edges, self._keys[edges] == keys

    def touching(self, pairs: Ints) -> Bools:
        """Say which pairs of cells share an edge."""
        return self._found(pairs)[1]

    def edges_between(self, pairs: Ints) -> Ints:
        """Return the edge that each pair of neighbours shares."""
        edges, touching = self._found(pairs)
        if not touching.all():
            raise ValueError(f"the cells {pairs[~touching][0].tolist()} share no edge")
        return edges

    def curves(self, edges: Ints) -> Floats:
        """Return edges as cubics. No arc is over 60°, where a cubic is within 0.003% of the radius."""
        a, b = self.points[self.ends[edges, 0]], self.points[self.ends[edges, 1]]
        controls = np.stack([a, (2 * a + b) / 3, (a + 2 * b) / 3, b], axis=1)
        if (arc := self.arcs[edges]).any():
            a, b = a[arc], b[arc]
            reach = (4 / 3 * np.tan(np.arctan2(dot(turned(a), b), dot(a, b)) / 4))[:, None]
            controls[arc, 1], controls[arc, 2] = a + turned(a) * reach, b - turned(b) * reach
        return controls

    def middles(self, edges: Ints) -> Floats:
        a, b = self.points[self.ends[edges, 0]], self.points[self.ends[edges, 1]]
        middles: Floats = (a + b) / 2
        arc = self.arcs[edges]
        middles[arc] = unit(middles[arc]) * length(a[arc])[:, None]
        return middles

    def nearest_middles(self, edges: Ints) -> Floats:
        """Return how far each cell is from the nearest middle of its own among these edges, or infinity."""
        nearest, middles = np.full(len(self), np.inf), self.middles(edges)
        for cells in self.sides[edges].T:
            own = cells != OUTSIDE
            np.minimum.at(nearest, cells[own], length(middles[own] - self.centers[cells[own]]))
        return nearest

    def normals(self, edges: Ints) -> Floats:
        return unit(turned(self.points[self.ends[edges, 1]] - self.points[self.ends[edges, 0]]))

    @cached_property
    def _derived(self) -> LRUCache[object, Any]:
        return LRUCache(MOST_DERIVED)

    def derived(self, compute: Callable[..., T], *arguments: object) -> T:
        """Return `compute(grid, *arguments)`, which is kept while it is among the latest results."""
        if (compute, arguments) not in self._derived:
            self._derived[compute, arguments] = compute(self, *arguments)
        result: T = self._derived[compute, arguments]
        return result


@dataclass(frozen=True, eq=False)
class RoadGrid(Grid):
    """Its cells are places on a lattice of triangles, between which roads wind. Some places get none."""

    pace = 2

    @cached_property
    def digest(self) -> bytes:
        return sha256(b"roads" + self.centers.tobytes()).digest()

    @cached_property
    def lattice(self) -> tuple[int, int]:
        """Return its columns and rows."""
        rows = len(np.unique(snapped(self.centers[:, 1])))
        return len(self) // rows, rows

    @cached_property
    def steps(self) -> Links:
        """Return each place's neighbours, clockwise from the right, with -1 where there is none."""
        columns, rows = self.lattice
        ways = ((1, 0), (0.5, 1), (-0.5, 1), (-1, 0), (-0.5, -1), (0.5, -1))
        found = []
        for row, column in (divmod(place, columns) for place in range(len(self))):
            near = ((int(column + row % 2 / 2 + x - (row + y) % 2 / 2), row + y) for x, y in ways)
            found.append([y * columns + x if 0 <= x < columns and 0 <= y < rows else -1 for x, y in near])
        return found

    def heading(self, place: int, other: int) -> int:
        """Return the index in `steps` of the way to a neighbour, or to the place straight beyond one."""
        around = self.steps[place]
        if other in around:
            return around.index(other)
        return next(
            way for way, between in enumerate(around) if between >= 0 and self.steps[between][way] == other
        )

    @property
    def goal_width(self) -> float:
        """Return how many pitches the goal takes, beside the last place in the bottom row."""
        return 0.8 + 0.135 * min(self.lattice)

    def goal_side(self, finish: int) -> int:
        """Return 1 if the goal stands to the right of the last place, and -1 if to its left."""
        return -1 if snapped(self.centers[finish] - self.box.center)[0] < 0 else 1

    def has_room_for_goal(self, finish: int) -> bool:
        across = self.centers[:, 0]
        beside = min(across[finish] - across.min(), across.max() - across[finish])
        return bool(snapped(np.array(beside - self.goal_width), 256) >= 0)

    def under_goal(self, finish: int) -> list[int]:
        """Return the places that the goal needs."""
        x, y = (self.centers - self.centers[finish]).T
        x, width = x * self.goal_side(finish), self.goal_width
        outside = np.maximum(np.abs(x - width / 2 - 0.62) - width / 2 - 0.05, -y - width * 0.9)
        return [place for place in np.flatnonzero(snapped(outside, 256) < 0).tolist() if place != finish]


_received: WeakValueDictionary[bytes, Grid] = WeakValueDictionary()


def _shared(digest: bytes, kind: type[Grid], *values: Any) -> Grid:
    """Return one grid for all the mazes that come with it from other processes."""
    return _received.setdefault(digest, kind(*values))


def links_of(pairs: Ints, count: int) -> Links:
    """Return pairs of cells as a list for each cell, in rising order."""
    keys = np.sort(np.concatenate([pairs[:, 0] * count + pairs[:, 1], pairs[:, 1] * count + pairs[:, 0]]))
    # Looking cells up in one list makes every mention of a cell the same object: a quarter of the memory.
    others = np.arange(count).astype(object)[keys % count].tolist()
    stops = np.searchsorted(keys, np.arange(count + 1) * count).tolist()
    return [others[start:stop] for start, stop in zip(stops, stops[1:], strict=False)]  # noqa: RUF007


def pairs_of(links: Links) -> Ints:
    """Return each link as the pair of the cell that lists it and the cell that is listed."""
    a = np.repeat(np.arange(len(links)), np.fromiter(map(len, links), np.int64, len(links)))
    return np.column_stack([a, np.fromiter(chain.from_iterable(links), np.int64, len(a))])


def undirected(pairs: Ints, count: int) -> Ints:
    """Return each pair once, whichever way round it came: sorted, and the lower of its cells first."""
    a, b = pairs.T
    keys = np.sort(np.minimum(a, b) * count + np.maximum(a, b))
    return np.column_stack(np.divmod(keys[np.diff(keys, prepend=-1) > 0], count))


def build_grid(cells: Cells, doorway: float, columns: int = 0, sort: type[Grid] = Grid) -> Grid:
    """Make a grid of cells. Those that share two corners in a row are neighbours."""
    x, y = (snapped(cells.corners) - snapped(cells.corners.min(axis=0))).T
    _, first, corner = np.unique(y * (x.max() + 1) + x, return_index=True, return_inverse=True)
    points = cells.corners[first]
    following = np.arange(1, len(corner) + 1)
    following[cells.counts.cumsum() - 1] -= cells.counts
    real = corner != corner[following]
    a, b = corner[real], corner[following][real]
    owner = np.repeat(np.arange(len(cells.counts)), cells.counts)[real]

    keys = np.minimum(a, b) * len(points) + np.maximum(a, b)
    order = np.argsort(keys, kind="stable")
    twin = np.flatnonzero(keys[order][1:] == keys[order][:-1])
    mine, theirs = order[twin], order[twin + 1]
    by_cells = np.argsort(owner[mine] * len(cells.counts) + owner[theirs], kind="stable")
    alone = np.ones(len(keys), dtype=bool)
    alone[mine] = alone[theirs] = False

    chosen = np.concatenate([mine[by_cells], np.flatnonzero(alone)])
    across = np.concatenate([owner[theirs][by_cells], np.full(alone.sum(), OUTSIDE)])
    ends = np.column_stack([a[chosen], b[chosen]])
    radii = length(points)
    arcs = (np.abs(radii[ends[:, 0]] - radii[ends[:, 1]]) < 1e-6) & cells.concentric
    return sort(cells.centers, points, ends, np.column_stack([owner[chosen], across]), arcs, doorway, columns)


class Crossing(NamedTuple):
    """The passage from `a` to `b` runs under `cell`, which lies between them."""

    cell: int
    a: int
    b: int


@dataclass(frozen=True, eq=False)
class CarvedGrid:
    grid: Grid
    passages: Ints
    """These pairs of cells are sorted, the lower first. They are neighbours, except at a crossing."""
    crossings: tuple[Crossing, ...] = ()

    @classmethod
    def from_links(cls, grid: Grid, links: Links, crossings: tuple[Crossing, ...] = ()) -> Self:
        """Carve these links. One that only one of its cells lists is a passage too."""
        return cls(grid, undirected(pairs_of(links), len(links)), crossings)

    def links(self) -> Links:
        return links_of(self.passages, len(self.grid))

    def open_edges(self) -> Bools:
        """Say which of the grid's edges are passages. The two edges over a tunnel are not."""
        pairs = self.passages
        if self.crossings:
            count = len(self.grid)
            pairs = pairs[
                ~np.isin(pairs[:, 0] * count + pairs[:, 1], [a * count + b for _, a, b in self.crossings])
            ]
        opened = np.zeros(len(self.grid.sides), dtype=bool)
        opened[self.grid.edges_between(pairs)] = True
        return opened
