"""A finished maze gets loops by opening dead ends, and crossings by tunnelling under corridors."""

from collections.abc import Sequence
from math import ceil

from mazebook.core.disjoint import unite
from mazebook.core.rng import Stream, pick, shuffle
from mazebook.maze.grids.grid import Crossing, Links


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
        [other for other in around if branch.get(other) == branch.get(cell)]
        for cell, around in enumerate(neighbors)
    ]


def weave(
    neighbors: Links, links: Links, share: float, spared: tuple[int, int], random: Stream
) -> tuple[Links, tuple[Crossing, ...]]:
    """Tunnel under straight corridors of a square grid, then close one passage of each loop that this makes.

    It works on a finished maze, so every generator can be woven and keeps its texture.
    """
    sites = _crossing_sites(neighbors, links, spared, random)
    leaders = list(range(len(links)))
    woven: Links = [[] for _ in links]

    def join(a: int, b: int) -> bool:
        if joined := unite(leaders, a, b):
            woven[a].append(b)
            woven[b].append(a)
        return joined

    sites = sites[: ceil(len(sites) * share)]
    for site in sites:
        for other in links[site.cell]:
            join(site.cell, other)
    crossings = tuple(sorted(site for site in sites if join(site.a, site.b)))
    passages = [(a, b) for a, around in enumerate(links) for b in around if a < b]
    shuffle(random, passages)
    for a, b in passages:
        join(a, b)
    return woven, crossings


def _crossing_sites(
    neighbors: Links, links: Links, spared: tuple[int, int], random: Stream
) -> list[Crossing]:
    """Return as many crossings as fit with no two side by side, in random order."""
    straight = []
    for cell, around in enumerate(neighbors):
        if len(around) == 4 and len(links[cell]) == 2 and cell not in spared:
            above, left, right, below = around
            if above in links[cell] and below in links[cell]:
                straight.append(Crossing(cell, left, right))
            elif left in links[cell] and right in links[cell]:
                straight.append(Crossing(cell, above, below))
    shuffle(random, straight)
    sites, crowded = [], set[int]()
    for site in straight:
        if site.cell not in crowded:
            sites.append(site)
            crowded.update(neighbors[site.cell])
    return sites
