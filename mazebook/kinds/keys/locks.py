"""Where doors and keys go in a maze without loops.

They are placed from the last to the first. Each door stands on the way to something that is already
needed, and its key in a dead end of what is left before it. So every key is needed, and all can be had.
"""

from collections.abc import Sequence
from typing import NamedTuple

from mazebook.core.rng import Stream, pick
from mazebook.maze.grids.grid import Links
from mazebook.maze.solving.solve import search, to_root

LEAST_DETOUR = 2
"""In cells, from any way that has to be walked already."""
FARTHEST_FEW = 3


class Lock(NamedTuple):
    key: int
    before: int
    behind: int
    """The cells on the two sides of its door."""


def place_locks(
    links: Links, ends: tuple[int, int], count: int, roomy: Sequence[bool], random: Stream
) -> list[Lock] | None:
    """The last door's key always lies behind another door. None if the maze has too few dead ends."""
    start, needed = ends
    region, parent = search(links, start)
    walked, taken, locks = set(to_root(parent, needed)), set(ends), list[Lock]()
    for left in range(count, 0, -1):
        behind = _door(region, parent, needed, taken, (0.6 + random() * 0.8) / (left + 1))
        if behind is None:
            return None
        taken |= {behind, parent[behind]}
        away, rest = {start: 0}, [start]
        for cell in region[1:]:
            if cell != behind and parent[cell] in away:
                away[cell] = 0 if cell in walked else away[parent[cell]] + 1
                rest.append(cell)
        region = rest
        tips = (cell for cell in region if len(links[cell]) == 1)
        sites = (cell if roomy[cell] else parent[cell] for cell in tips)
        dead_ends = [cell for cell in sites if roomy[cell] and len(links[cell]) < 3 and cell not in taken]
        far = sorted((cell for cell in dead_ends if away[cell] >= LEAST_DETOUR), key=lambda cell: -away[cell])
        if not far:
            return None
        locks.append(Lock(key := pick(random, far[:FARTHEST_FEW]), parent[behind], behind))
        taken.add(key)
        walked.update(to_root(parent, key))
        needed = key if left == count or random() < 0.6 else parent[behind]
    return locks


def _door(region: list[int], parent: list[int], needed: int, taken: set[int], share: float) -> int | None:
    """The cell on the way to `needed` that has most nearly this share of the region at it or behind it."""
    beyond = [1] * len(parent)
    for cell in region[:0:-1]:
        beyond[parent[cell]] += beyond[cell]
    way = [cell for cell in to_root(parent, needed)[:-1] if cell not in taken and parent[cell] not in taken]
    wanted = len(region) * share
    return min(way, key=lambda cell: abs(beyond[cell] - wanted), default=None)
