"""Whether every wall of a printed maze holds.

Styles move walls off the grid's edges, so a wall is not looked for in any one place. It holds if no
clear pixels lead from the corridor of one of its cells to that of the other, within those two cells.
"""

import numpy as np

from mazebook.core.geometry import Bools, Floats, Ints, groups, length
from mazebook.maze.grids.grid import OUTSIDE
from mazebook.output.proof.regions import Pieces, paint_disc, pieces
from mazebook.output.proof.scan import STEP_PX, Scan

WEDGE, WEDGE_PX = 0.12, 2.5
LEAST_HOLE = 0.12
"""In square units of the grid. A smaller patch beyond the rim is the inside of a rounded corner."""


def wall_test(scan: Scan) -> tuple[Floats, Bools]:
    """Where walls are open, and for each gate whether the paper beyond it leads away from the maze."""
    puzzle, doors = scan.chart.puzzle, scan.doors
    gates = puzzle.gaps
    free, at_gates = scan.clear | scan.ground, slice(len(doors.edges) - len(gates), None)
    # The walls of a wobbling corridor are cut off aslant at a gate.
    shut_px = 1.5 * scan.sway_px * scan.chart.is_outlined
    for depth_px in np.linspace(0, shut_px, int(shut_px) + 2):
        _shut(free, scan.lines[gates] + doors.inward[at_gates, None] * depth_px)
    is_wall = puzzle.grid.walls(puzzle.maze.open_edges())
    is_wall[gates] = False
    if puzzle.grid.is_irregular and not scan.chart.is_outlined:
        # Beyond a wall's end, a third cell may begin as a wedge that is thinner than a pixel.
        for end in np.unique(scan.lines[is_wall][:, [0, -1]].reshape(-1, 2), axis=0):
            paint_disc(free, end, max(WEDGE_PX, WEDGE * scan.chart.scale * scan.px_per_pt), False)
        # Round very large cells those discs reach the scan's border, which must join up the outside.
        free[:2] = free[-2:] = free[:, :2] = free[:, -2:] = True
    found = pieces(free, scan.cells)

    is_corridor = np.zeros(len(found.merged), dtype=bool)
    is_corridor[found.at(doors.inside(STEP_PX + doors.is_mouth * (shut_px + 1)))] = True
    is_corridor[found.merged[0]] = False
    broken = _broken(scan, found, is_corridor, np.flatnonzero(is_wall))
    if scan.chart.is_outlined and not len(broken):
        is_wall[doors.edges] = False
        broken = _spilled(scan, found, is_corridor, np.flatnonzero(is_wall))
    # The arrow of a small maze with thick walls is only a pixel or two away, so look beside it too.
    beyond, span = doors.inside(-STEP_PX - 0.5)[at_gates], scan.lines[gates, -1] - scan.lines[gates, 0]
    is_outside = [found.at(beyond + span * share) == found.at(np.zeros(2)) for share in (-0.25, 0, 0.25)]
    return scan.middles(broken), np.any(is_outside, axis=0)


def _shut(free: Bools, lines: Floats) -> None:
    """Inks these edges, so that the gates do not count as holes in the rim."""
    a, b = lines[:, :-1].reshape(-1, 1, 2), lines[:, 1:].reshape(-1, 1, 2)
    points = a + (b - a) * np.linspace(0, 1, int(length(b - a).max(initial=0) * 2) + 2)[:, None]
    for nudge in ((-0.6, -0.6), (-0.6, 0.6), (0.6, -0.6), (0.6, 0.6)):
        x, y = (points.reshape(-1, 2) + nudge).astype(np.int64).T
        free[y, x] = False


def _broken(scan: Scan, found: Pieces, is_corridor: Bools, walls: Ints) -> Ints:
    grid = scan.chart.puzzle.grid

    def pair_keys(sides: Ints) -> Ints:
        keys: Ints = (sides.min(axis=1) + 1) * (len(grid) + 1) + sides.max(axis=1)
        return keys

    wall_keys, keys = pair_keys(grid.sides[walls]), pair_keys(found.contact_cells)
    across = np.isin(keys, wall_keys)
    contacts, cells, keys = found.contacts[across], found.contact_cells[across], keys[across]
    if not len(keys):
        return walls[:0]
    is_main = is_corridor[contacts]
    if (cells == OUTSIDE).any():
        areas = np.bincount(
            found.merged[found.labels[scan.cells.cells == OUTSIDE]], minlength=len(is_corridor)
        )
        is_open_air = areas > LEAST_HOLE * (scan.chart.scale * scan.px_per_pt) ** 2
        is_open_air[found.at(np.zeros(2))] = True
        is_main |= is_open_air[contacts]
    # A piece is counted anew for each wall, so that no way leads through a third cell.
    _, nodes = np.unique(
        np.unique(keys, return_inverse=True)[1][:, None] * len(is_corridor) + contacts, return_inverse=True
    )
    nodes = nodes.reshape(-1, 2)
    group = groups(nodes, nodes.max() + 1)[nodes]
    is_lower = cells == cells.min(axis=1, keepdims=True)
    joined = np.intersect1d(group[is_main & is_lower], group[is_main & ~is_lower])
    return walls[np.isin(wall_keys, keys[np.isin(group[:, 0], joined)])]


def _spilled(scan: Scan, found: Pieces, is_corridor: Bools, walls: Ints) -> Ints:
    """An outlined corridor has a wall of its own, and where that is open it runs out into the ground."""
    walls = walls[scan.chart.puzzle.grid.passable[walls]]
    inside = found.contacts[(found.contact_cells != OUTSIDE).all(axis=1)]
    group = groups(inside, len(is_corridor))
    ground = found.at(scan.middles(walls))
    # The ground is all of a piece, so the walls nearest the hole are those beside a corridor's own cell.
    beside = np.isin(ground, inside[is_corridor[inside].any(axis=1)]) | is_corridor[ground]
    reached = np.isin(group[ground], group[is_corridor])
    return walls[beside] if beside.any() else walls[reached][:1]
