"""Each floor is cut into wings that no passage joins, and ladders join all the wings into one maze."""

from collections.abc import Sequence
from math import sqrt

from mazebook.core.rng import Stream, pick
from mazebook.maze.generators.dfs import grow
from mazebook.maze.generators.steps import replay
from mazebook.maze.grids.grid import Links
from mazebook.maze.solving.solve import search, solve

LETTERS = "ABCDEFGHJKLMNPRSTUVWXYZ"
"""Without those that pass for numerals."""
PLANS = 6
"""Ways of joining the wings that are tried on one set of floors."""


def cut_into_wings(links: Links, floors: int, random: Stream) -> list[int]:
    """Closes passages of one floor, in place. A cell of each wing stands for it in the result."""
    wings = max(2, min(round(sqrt(len(links)) / 2.9), (len(LETTERS) + 1) // floors))
    order, parent = search(links, int(random() * len(links)))
    size, wing, left = [1] * len(links), list(range(len(links))), len(links)
    for cell in order[:0:-1]:
        if wings > 1 and size[cell] >= left / wings * 0.8 and left - size[cell] >= 4:
            links[cell].remove(parent[cell])
            links[parent[cell]].remove(cell)
            left, wings, parent[cell] = left - size[cell], wings - 1, cell
        else:
            size[parent[cell]] += size[cell]
    for cell in order:
        wing[cell] = wing[parent[cell]]
    return wing


def place_ladders(
    links: Links,
    wing: Sequence[int],
    floor: Links,
    roomy: Sequence[bool],
    ends: tuple[int, int],
    random: Stream,
) -> list[int] | None:
    """The foot of each. The route must take more than it needs to reach the top, and so come down again.

    `floor` has the neighbours of the cells of one floor, and `roomy` is of one floor too.
    """
    count, names = len(floor), {name: number for number, name in enumerate(dict.fromkeys(wing))}
    sites: dict[tuple[int, int], list[int]] = {}
    for foot in range(len(links) - count):
        if roomy[foot % count] and foot not in ends and foot + count not in ends:
            sites.setdefault((names[wing[foot]], names[wing[foot + count]]), []).append(foot)
    above_or_below: Links = [[] for _ in names]
    for lower, upper in sites:
        above_or_below[lower].append(upper)
        above_or_below[upper].append(lower)
    first, last = (names[wing[cell]] for cell in ends)
    for _ in range(PLANS):
        plan = replay(grow(above_or_below, first, [True] * len(names), random), len(names))
        if all(plan) and len(solve(plan, first, last)) > len(links) // count:
            pairs = [(lower, upper) for lower, upper in sites if upper in plan[lower]]
            return _feet(sorted((sites[pair] for pair in pairs), key=len), links, floor, random)
    return None


def _feet(sites: Sequence[list[int]], links: Links, floor: Links, random: Stream) -> list[int] | None:
    """In dead ends where that can be. No two share a place or touch, whatever their floors."""
    feet, crowded, count = [], set[int](), len(floor)
    for places in sites:
        dead_ends = {
            foot: (len(links[foot]) == 1) + (len(links[foot + count]) == 1)
            for foot in places
            if foot % count not in crowded
        }
        if not dead_ends:
            return None
        most = max(dead_ends.values())
        feet.append(foot := pick(random, [foot for foot, each in dead_ends.items() if each == most]))
        crowded.update([foot % count], floor[foot % count])
    return sorted(feet)
