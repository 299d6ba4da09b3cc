"""These lines run inside the passages: the middle of every corridor, and the answer."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from mazebook.core.geometry import QUARTER, Floats, Ints, Path, along, dot, length, unit
from mazebook.maze.grids.grid import Grid
from mazebook.maze.making.puzzle import WalledPuzzle

OFF_THE_SPOKE = 0.15
"""A curve may be drawn this many cells aside for the sake of crossing a door squarely."""


class Doors(NamedTuple):
    """Doors are open edges as seen from inside a cell."""

    cells: Ints
    middles: Floats
    outward: Floats

    def only(self, which: Ints) -> "Doors":
        return Doors(self.cells[which], self.middles[which], self.outward[which])


def _doors(grid: Grid, cells: Ints, edges: Ints) -> Doors:
    facing = np.where(grid.sides[edges, 0] == cells, 1, -1)[:, None]
    return Doors(cells, grid.middles(edges), grid.normals(edges) * facing)


def _center_doors(grid: Grid, doors: Doors) -> Doors:
    """Return where a line that comes in by each door ends, in the middle of its cell."""
    centers = grid.centers[doors.cells]
    return Doors(doors.cells, centers, unit(centers - doors.middles))


def _turns(grid: Grid, into: Doors, out: Doors, sweeping: bool) -> Floats:
    """Return curves that cross each door squarely: wide arcs, or tight ones by the centre."""
    alike = dot(into.outward, out.outward)
    # The sharper the turn, the deeper into the cell it goes, clear of the wall between the two doors.
    depth = QUARTER + 0.45 * np.maximum(alike, 0) if sweeping else np.where(alike < -0.8, 0.67, 1)

    def handle(door: Doors) -> Floats:
        spoke = grid.centers[door.cells] - door.middles
        square: Floats = door.middles - door.outward * (length(spoke) * depth)[:, None]
        if not grid.is_irregular:
            return square
        # Only the straight way from each door to the centre is sure to be clear of an irregular cell's walls.
        safe = door.middles + spoke * depth[:, None]
        share = np.minimum((OFF_THE_SPOKE if sweeping else 0) / np.maximum(length(square - safe), 1e-9), 1)
        return np.asarray(safe + (square - safe) * share[:, None])

    return np.stack([into.middles, handle(into), handle(out), out.middles], axis=1)


def tunnel_edges(puzzle: WalledPuzzle) -> Ints:
    """Return for each crossing the two edges that its tunnel passes."""
    crossings = np.array(puzzle.maze.crossings, dtype=np.int64).reshape(-1, 3)
    return puzzle.grid.edges_between(crossings[:, [0, 1, 0, 2]].reshape(-1, 2)).reshape(-1, 2)


def _all_doors(puzzle: WalledPuzzle) -> Doors:
    """Return every door, in the order of their cells."""
    grid, tunnels = puzzle.grid, tunnel_edges(puzzle)
    inner, outer = np.flatnonzero(puzzle.maze.open_edges()), puzzle.gaps
    bridges = np.array([crossing.cell for crossing in puzzle.maze.crossings], dtype=np.int64)
    mouths = grid.sides[tunnels].sum(axis=2) - bridges[:, None]
    cells = np.concatenate([grid.sides[inner].T.ravel(), grid.sides[outer, 0], mouths.ravel()])
    edges = np.concatenate([inner, inner, outer, tunnels.ravel()])
    order = np.argsort(cells, kind="stable")
    return _doors(grid, cells[order], edges[order])


def _sweeps(grid: Grid, doors: Doors) -> tuple[Ints, Floats]:
    """Return a curve between every two doors of a cell, and the cell that each is in."""
    gaps = range(1, np.bincount(doors.cells).max() + 1)
    firsts = [np.flatnonzero(doors.cells[gap:] == doors.cells[:-gap]) for gap in gaps]
    into = doors.only(np.concatenate(firsts))
    out = doors.only(np.concatenate([first + gap for first, gap in zip(firsts, gaps, strict=True)]))
    return into.cells, _turns(grid, into, out, True)


def label_spots(puzzle: WalledPuzzle, sweeping: bool) -> Floats:
    """Return the middle of each cell's corridor. One that sweeps round a bend misses the cell's centre."""
    grid = puzzle.grid
    spots = grid.centers.copy()
    if sweeping:
        cells, curves = _sweeps(grid, _all_doors(puzzle))
        middles = along(curves, 0.5)
        order = np.lexsort((length(middles - grid.centers[cells]), cells))
        swept, nearest = np.unique(cells[order], return_index=True)
        spots[swept] = middles[order[nearest]]
    return spots


def _through(grid: Grid, doors: Doors, sweeping: bool, stops: Sequence[int] = ()) -> Floats:
    """Return for each cell a curve between every two of its doors, or from each door to its centre.

    A start or a finish in a cell is always reached, since a sweep might pass it by.
    """
    is_end = (np.bincount(doors.cells)[doors.cells] == 1) | np.isin(doors.cells, stops)
    ends = doors.only(np.flatnonzero(is_end | (not sweeping)))
    curves = _turns(grid, ends, _center_doors(grid, ends), True)
    return np.concatenate([curves, _sweeps(grid, doors)[1]]) if sweeping else curves


def corridor_middles(puzzle: WalledPuzzle, sweeping: bool, hidden: float = 0) -> Path:
    """Return the middle of every corridor. Each bridge hides the share `hidden` of its tunnel."""
    grid, tunnels = puzzle.grid, tunnel_edges(puzzle)
    a, b = grid.middles(tunnels[:, 0]), grid.middles(tunnels[:, 1])
    if hidden:
        shown = (b - a) * (1 - hidden) / 2
        a, b = np.concatenate([a, b]), np.concatenate([a + shown, b - shown])
    under = np.stack([a, (2 * a + b) / 3, (a + 2 * b) / 3, b], axis=1)
    return Path.curves(np.concatenate([_through(grid, _all_doors(puzzle), sweeping, puzzle.stops), under]))


def bridge_middles(puzzle: WalledPuzzle, sweeping: bool) -> Path:
    """Return the part of `corridor_middles` that passes over a tunnel. The maze must have one."""
    doors = _all_doors(puzzle)
    on_bridge = np.isin(doors.cells, [crossing.cell for crossing in puzzle.maze.crossings])
    curves = _through(puzzle.grid, doors.only(np.flatnonzero(on_bridge)), sweeping)
    if sweeping:
        return Path.curves(curves)
    # Both halves run to the centre. As one line, they leave no notch where they meet at an angle.
    whole = np.concatenate([curves[::2], curves[1::2, 2::-1]], axis=1)
    return Path("MCC" * len(whole), whole.reshape(-1, 2))


def answer_line(puzzle: WalledPuzzle, sweeping: bool, bridge_reach: float) -> Path:
    """Return the line from start to finish.

    It is hidden for `bridge_reach` on either side of each bridge that it goes under.
    """
    legs = puzzle.legs
    firsts, lasts = [puzzle.start.edge, *[None] * len(legs)], [*[None] * (len(legs) - 1), puzzle.finish.edge]
    return Path.join(
        _line(puzzle, leg, ends, sweeping, bridge_reach)
        for leg, ends in zip(legs, zip(firsts, lasts, strict=False), strict=True)
    )


def detour_lines(puzzle: WalledPuzzle, sweeping: bool) -> Path:
    """Return the detours. Each begins at the door by which the answer comes into its first cell."""
    (route,) = puzzle.legs
    entered = [
        puzzle.start.edge,
        *puzzle.grid.edges_between(np.column_stack([route[:-1], route[1:]])).tolist(),
    ]
    doors = dict(zip(route.tolist(), entered, strict=True))
    return Path.join(_line(puzzle, way, (doors[way[0]], None), sweeping, 0) for way in puzzle.detours)


def _line(
    puzzle: WalledPuzzle,
    route: Ints,
    ends: tuple[int | None, int | None],
    sweeping: bool,
    bridge_reach: float,
) -> Path:
    """Return a line in by one edge and out by another, or to the cell's middle if there is none."""
    grid = puzzle.grid
    under = {frozenset(crossing[1:]): crossing.cell for crossing in puzzle.maze.crossings}
    steps = np.column_stack([route[:-1], route[1:]])
    ahead, behind = steps.copy(), steps.copy()
    tunnels = (
        [index for index, step in enumerate(steps.tolist()) if frozenset(step) in under] if under else []
    )
    for index in tunnels:
        ahead[index, 1] = behind[index, 0] = under[frozenset(steps[index].tolist())]
    coming, going = grid.edges_between(behind), grid.edges_between(ahead)
    first, last = going[0] if ends[0] is None else ends[0], coming[-1] if ends[1] is None else ends[1]
    into = _doors(grid, route, np.concatenate([[first], coming]))
    out = _doors(grid, route, np.concatenate([going, [last]]))
    for end, at, doors in zip(ends, (0, -1), (into, out), strict=True):
        if end is None:
            middle = _center_doors(grid, doors.only(np.array([at])))
            doors.middles[at], doors.outward[at] = middle.middles[0], middle.outward[0]

    curves = _turns(grid, into, out, sweeping)
    pieces, begin = [Path("M", curves[0, :1])], 0
    for stop in [index + 1 for index in tunnels] + [len(route)]:
        pieces.append(Path("C" * (stop - begin), curves[begin:stop, 1:].reshape(-1, 2)))
        if stop < len(route):
            leave, emerge = curves[stop - 1, 3], curves[stop, 0]
            shown = (emerge - leave) * (0.5 - bridge_reach)
            pieces.append(Path("LML", np.array([leave + shown, emerge - shown, emerge])))
        begin = stop
    return Path.join(pieces)
