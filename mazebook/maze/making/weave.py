"""Passages that run under others."""

from math import ceil

from mazebook.core.disjoint import unite
from mazebook.core.rng import Stream, shuffle
from mazebook.maze.grids.grid import Links
from mazebook.maze.passages import Crossing


def weave(
    neighbors: Links, links: Links, share: float, spared: tuple[int, int], random: Stream
) -> tuple[Links, tuple[Crossing, ...]]:
    """Tunnel under straight corridors of a square grid, then close one passage of each loop that this makes.

    It works on a finished maze, so every generator can be woven and keeps its texture.
    """
    sites = _sites(neighbors, links, spared, random)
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


def _sites(neighbors: Links, links: Links, spared: tuple[int, int], random: Stream) -> list[Crossing]:
    """As many crossings as fit with no two side by side, in random order."""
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
