"""This works out the exact distribution of a depth-first maze's solution length, from corner to corner.

The solution is the search's stack when it first meets the finish. A step into a pocket that is cut off from
the finish fills the pocket and comes back, so the solution is a walk that picks evenly among the free
neighbours from which the finish can still be reached. Where every route passes through one cell, what happens
before that cell is independent of what happens after it. So the free cells are split into such *legs*, and
each shape of leg is worked out once.
"""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from mazebook.core.errors import InputError

LONGEST_SIDE = {1: 100, 2: 100, 3: 50, 4: 16, 5: 11, 6: 9, 7: 8}
"""Each shorter side has the longest other side that takes seconds. The work grows exponentially."""

SCALE = 6
"""A step is one of at most three, so its chance is a whole number of sixths."""


class Leg(NamedTuple):
    """A walk crosses a leg's cells from `entry` to `exit`. A cell is one bit, and a set is their sum."""

    cells: int
    entry: int
    exit: int


def within_reach(columns: int, rows: int) -> bool:
    return 0 < max(columns, rows) <= LONGEST_SIDE.get(min(columns, rows), 0)


def dfs_distribution(columns: int, rows: int) -> dict[int, Fraction]:
    """Return the chance of each length that can occur, in cells with both ends, shortest first."""
    if not within_reach(columns, rows):
        raise InputError(f"{columns}x{rows} is beyond the exact method for dfs; use 7x7 or less")
    # A spare column keeps a step sideways from wrapping into the next row, whichever way a leg is turned.
    stride = max(columns, rows) + 1
    # Polynomials in the number of steps are packed into integers, a coefficient to each `slot` bits,
    # so that following one leg by another is a single multiplication.
    slot = (SCALE ** (columns * rows)).bit_length()
    known: dict[Leg, int] = {}

    def walks(route: Leg) -> int:
        """Return the polynomial whose coefficient k is the chance of k steps, times SCALE ** k."""
        product = 1
        for leg in _legs(route, stride):
            product *= SCALE << slot if leg.cells.bit_count() == 2 else crossings(_upright(leg, stride))
        return product

    def crossings(leg: Leg) -> int:
        if leg not in known:
            rest = leg.cells ^ leg.entry
            # No single cell cuts a leg, so the exit can be reached from every neighbour of the entry.
            steps = list(_each(_around(leg.entry, stride) & rest))
            onward = sum(walks(Leg(rest, step, leg.exit)) for step in steps)
            known[leg] = onward * (SCALE // len(steps)) << slot
        return known[leg]

    cells = sum(((1 << columns) - 1) << row * stride for row in range(rows))
    packed = walks(Leg(cells, 1, 1 << cells.bit_length() - 1))
    weights = (packed >> steps * slot & (1 << slot) - 1 for steps in range(columns * rows))
    return {steps + 1: Fraction(weight, SCALE**steps) for steps, weight in enumerate(weights) if weight}


def _each(cells: int) -> Iterator[int]:
    while cells:
        yield (cell := cells & -cells)
        cells ^= cell


def _around(cell: int, stride: int) -> int:
    return cell << 1 | cell >> 1 | cell << stride | cell >> stride


def _legs(route: Leg, stride: int) -> list[Leg]:
    """Return the biconnected blocks between entry and exit, by Tarjan's search. Pockets are left out."""
    legs = []
    unseen = route.cells

    def visit(cell: int, above: int) -> tuple[int, int, int]:
        """Return the part of a block at and below `cell`, what that touches, and its way to the exit or 0."""
        nonlocal unseen
        unseen ^= cell
        block, way_out = cell, cell & route.exit
        touched = near = _around(cell, stride)
        while children := near & unseen:
            below, reached, onward = visit(children & -children, above | cell)
            if reached & above:
                block, touched, way_out = block | below, touched | reached, way_out | onward
            elif onward:
                legs.append(Leg(below | cell, cell, onward))
                way_out = cell
        return block, touched, way_out

    visit(route.entry, 0)
    return legs


def _upright(leg: Leg, stride: int) -> Leg:
    """Mirror the leg to run down and right, turn it to run mostly right, and move it to the corner."""
    places = [divmod(cell.bit_length() - 1, stride) for cell in (leg.entry, leg.exit, *_each(leg.cells))]
    ys, xs = (_rising(axis) for axis in zip(*places, strict=True))
    if ys[1] - ys[0] > xs[1] - xs[0]:
        xs, ys = ys, xs
    first, last, *cells = [1 << y * stride + x for x, y in zip(xs, ys, strict=True)]
    return Leg(sum(cells), first, last)


def _rising(values: tuple[int, ...]) -> list[int]:
    """Return coordinates from 0, mirrored if need be so that the second is not below the first."""
    origin = min(values) if values[0] <= values[1] else max(values)
    return [abs(value - origin) for value in values]
