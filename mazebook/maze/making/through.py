"""A route leads through a letter if it passes nearly as much of it as any route can.

A place is passed if the route comes within a stroke's width of it. No route can pass all of an E or an X.
"""

from collections.abc import Iterable
from functools import reduce
from operator import or_

from mazebook.core.fonts.catalog import has_property
from mazebook.maze.grids.grid import Grid
from mazebook.maze.shapes.shape import Shape
from mazebook.maze.solving.solve import distances

PLACES = 60
"""A letter is judged at about this many places."""
TRIALS = 12
"""The best of so many mazes shows how much of a letter can be passed."""
PASSED_TENTHS = 9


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


def places_passed(grid: Grid, route: Iterable[int]) -> int:
    return reduce(or_, map(grid.derived(_places_near).__getitem__, route)).bit_count()
