"""Loops, made by opening dead ends."""

from collections.abc import Sequence

from mazebook.core.rng import Stream, pick, shuffle
from mazebook.maze.grids.grid import Links
from mazebook.maze.passages import Crossing


def braid(
    neighbors: Links, links: Links, share: float, crossings: tuple[Crossing, ...], random: Stream
) -> None:
    """Open this share of the dead ends, in place, into another dead end where there is one."""
    bridges = {crossing.cell for crossing in crossings}
    dead_ends = [cell for cell, around in enumerate(links) if len(around) == 1]
    shuffle(random, dead_ends)
    left = int(len(dead_ends) * share + 0.5)
    for cell in dead_ends:
        walled = [other for other in neighbors[cell] if other not in links[cell] and other not in bridges]
        if left > 0 and len(links[cell]) == 1 and walled:
            other = pick(random, [other for other in walled if len(links[other]) == 1] or walled)
            left -= 1 + (len(links[other]) == 1)
            links[cell].append(other)
            links[other].append(cell)
    for around in links:
        around.sort()  # with loops, the order decides between equally short routes


def within_branches(neighbors: Links, links: Links, route: Sequence[int]) -> Links:
    """Return each cell's neighbours in its own side branch of a maze that has no loops yet."""
    branch = {cell: cell for cell in route}
    for first in (other for cell in route for other in links[cell] if other not in branch):
        branch[first], reached = first, [first]
        for cell in reached:
            reached += (onward := [other for other in links[cell] if other not in branch])
            branch.update(dict.fromkeys(onward, first))
    return [
        [other for other in around if branch[other] == branch[cell]] for cell, around in enumerate(neighbors)
    ]
