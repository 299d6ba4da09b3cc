"""Whether a printed key follows the route."""

from dataclasses import replace
from itertools import pairwise

import numpy as np

from mazebook.core.geometry import Floats, dot, unit
from mazebook.output.proof.regions import at, rooms
from mazebook.output.proof.scan import STEP_PX, Scan


def key_test(scan: Scan) -> tuple[Floats, Floats]:
    """The cells of the route that the line does not run through, and the other cells that it enters.

    That it crosses no wall is the wall test's to find, which takes the line for paper.
    """
    puzzle, doors, grid = scan.chart.puzzle, scan.doors, scan.chart.puzzle.grid
    bridges = {frozenset(crossing[1:]): crossing.cell for crossing in puzzle.maze.crossings}
    steps: list[tuple[int, int]] = []
    for a, b in (step for way in (*puzzle.legs, *puzzle.detours) for step in pairwise(way.tolist())):
        bridge = bridges.get(frozenset((a, b)))
        steps += [(a, b)] if bridge is None else [(a, bridge), (bridge, b)]
    gaps = [gate.edge for gate in (puzzle.start, puzzle.finish) if gate.edge is not None]
    on_route = np.isin(doors.edges, [*grid.edges_between(np.array(steps)), *gaps])

    if grid.is_irregular and not scan.chart.is_outlined:  # where the line may come in at a gate aslant
        spokes = unit(scan.centers(doors.cells) - doors.middles)
        spokes /= np.maximum(dot(spokes, doors.inward), 0.5)[:, None]  # to get as deep into the cell
        doors = replace(doors, inward=np.where(doors.is_mouth[:, None], spokes, doors.inward))
    owners = doors.cells[on_route]
    short_px = doors.is_mouth * scan.sway_px / 2
    stretch = at(rooms(scan.answer, scan.cells), doors.inside(short_px + STEP_PX)[on_route])
    in_door = at(scan.answer, doors.inside(short_px + doors.is_mouth)[on_route]) > 0
    main = np.zeros(len(grid), dtype=np.int64)
    main[owners] = stretch
    missed = owners[(stretch == 0) | (stretch != main[owners]) | ~in_door]

    # The last count is that of the outside, where the markers may have the line's colour.
    inked = np.bincount(scan.cells.cells[scan.answer] % (len(grid) + 1), minlength=len(grid) + 1)[:-1]
    inked[np.ravel(steps)] = 0
    strayed = np.flatnonzero(inked > (2 * scan.pencil_px) ** 2)
    return scan.centers(np.unique(missed)), scan.centers(strayed)
