"""A route leads through a letter if it passes nearly as much of it as any route can.

A place is passed if the route comes within a stroke's width of it. No route can pass all of an E or an X.
"""

from collections.abc import Sequence
from functools import reduce
from operator import or_

from mazebook.core.fonts.catalog import has_property
from mazebook.core.geometry import snapped
from mazebook.maze.grids.grid import Grid, Links
from mazebook.maze.making.gates import Gate
from mazebook.maze.shapes.shape import Shape
from mazebook.maze.solving.solve import distances

PLACES = 60
"""A letter is judged at about this many places."""
TRIALS = 30
"""The third best of so many mazes shows how much of a letter can be passed."""
ENOUGH, SOUGHT = 90, 96
"""A route that passes less than the first percentage of that is made again, and must then pass the second."""


def is_letter(shape: Shape) -> bool:
    """Say whether the shape is one letter or one digit."""
    bases = [each for each in shape.value if not has_property(each, "M")]
    return shape.kind == "text" and len(bases) == 1 and any(has_property(bases[0], each) for each in "LN")


def _places_near(grid: Grid) -> list[int]:
    """Return, for each cell, a number with a bit for each place that is near it."""
    on_rim = len({*grid.sides[grid.rim, 0].tolist()})
    reach, near = max(2 * len(grid) // on_rim - 1, 1), [0] * len(grid)
    for bit, place in enumerate(range(0, len(grid), max(len(grid) // PLACES, 1))):
        for cell, steps in enumerate(distances(grid.neighbors, place)):
            if 0 <= steps <= reach:
                near[cell] |= 1 << bit
    return near


def places_passed(grid: Grid, route: Sequence[int]) -> int:
    """Count the places that a route passes. One beside both gates is not counted, which keeps them apart."""
    near = grid.derived(_places_near)
    return (reduce(or_, map(near.__getitem__, route)) & ~(near[route[0]] & near[route[-1]])).bit_count()


def gates_through(grid: Grid, links: Links, gates: Sequence[Gate]) -> tuple[Gate, Gate]:
    """Return the gates between which the route passes most. The start is the nearer to the top left."""
    near = grid.derived(_places_near)

    def best_from(gate: Gate) -> Gate:
        passed = {gate.cell: near[gate.cell]}
        for cell in (queue := [gate.cell]):
            onward = [other for other in links[cell] if other not in passed]
            passed |= {other: passed[cell] | near[other] for other in onward}
            queue += onward
        steps = {cell: at for at, cell in enumerate(queue)}
        return max(
            gates,
            key=lambda each: (
                (passed[each.cell] & ~(near[gate.cell] & near[each.cell])).bit_count(),
                steps[each.cell],
            ),
        )

    one = best_from(best_from(gates[0]))
    start, finish = sorted((one, best_from(one)), key=lambda gate: snapped(grid.centers[gate.cell], 16).sum())
    return start, finish
