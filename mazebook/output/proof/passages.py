"""Where a pencil can go in a printed maze."""

from dataclasses import replace

import numpy as np

from mazebook.core.geometry import Bools, Floats, Ints, groups, length
from mazebook.output.proof.regions import at, eroded, rooms
from mazebook.output.proof.scan import STEP_PX, Scan


def pencil_test(scan: Scan, outside: Bools) -> tuple[bool, Floats]:
    """Whether a pencil gets from start to finish, and the places where a passage is closed to it.

    `outside` says for each gate whether the paper beyond it leads away from the maze.
    """
    doors, puzzle = scan.doors, scan.chart.puzzle
    scan = replace(scan, clear=scan.clear & ~scan.stripes)
    tip = eroded(scan.clear, scan.pencil_px)
    is_irregular = puzzle.grid.is_irregular and not scan.chart.is_outlined
    room, is_open = _along_spokes(scan, tip) if is_irregular else _through_doors(scan, tip)
    is_open[len(room) - len(outside) :] &= outside

    steps = _facing(len(puzzle.maze.passages), len(puzzle.maze.crossings))
    reach = groups(room[steps[is_open[steps].all(axis=1)]], room.max() + 1)[room]

    def reached(cell: int) -> Ints:
        return np.asarray(reach[is_open & (doors.cells == cell)])

    is_solved = is_open[
        np.isin(doors.edges, [puzzle.start.edge or -1, puzzle.finish.edge or -1])
    ].all() and all(
        np.isin(reached(way[0]), reached(way[-1])).any() for way in (*puzzle.legs, *puzzle.detours)
    )

    # All the doors of a cell must open on one room, or something lies across the cell.
    main = np.zeros(len(puzzle.grid), dtype=np.int64)
    main[doors.cells[is_open]] = room[is_open]
    divided = np.unique(doors.cells[is_open & (room != main[doors.cells])])
    shut = scan.middles(np.unique(doors.edges[~is_open]))
    return bool(is_solved), np.concatenate([shut, scan.centers(divided)])


def _through_doors(scan: Scan, tip: Bools) -> tuple[Ints, Bools]:
    """For each door, the stretch of its cell that it opens on, and whether the tip gets there."""
    doors = scan.doors
    depth_px = np.where(doors.is_mouth, scan.pencil_px + STEP_PX, STEP_PX).astype(float)
    room = at(rooms(tip, scan.cells), doors.inside(depth_px))
    is_open = room > 0
    for share in np.linspace(0, 1, scan.pencil_px + STEP_PX, endpoint=False):
        points = doors.inside(depth_px * share)
        is_open &= np.where(doors.is_mouth, at(scan.clear, points), at(tip, points)) > 0
    return room, is_open


def _along_spokes(scan: Scan, tip: Bools) -> tuple[Ints, Bools]:
    """The same for cells of any shape: the tip must get from each door straight to its cell's centre."""
    doors = scan.doors
    spokes = scan.centers(doors.cells) - doors.middles
    points = doors.middles + spokes * np.linspace(0, 1, int(length(spokes).max()) + 2)[:, None, None]
    in_mouth = doors.is_mouth & (length(points - doors.middles) < scan.pencil_px + STEP_PX)
    return doors.cells + 1, np.asarray(
        np.where(in_mouth, at(scan.clear, points), at(tip, points)).all(axis=0)
    )


def _facing(passages: int, tunnels: int) -> Ints:
    """The two doors of each passage, in the order in which a scan lists them."""
    level = passages - tunnels
    over, under = np.arange(2 * level), np.arange(2 * level, 2 * passages)
    return np.concatenate([over.reshape(2, -1).T, under.reshape(2, -1).T])
