"""This module carves several ways that wind side by side toward the finish, of which one gets there.

They begin as straight lines. Each in turn is then rubbed out and wanders afresh through the room that the
others leave it, so they come to fold round one another. Dead ends grow from them to fill the rest.
"""

from collections.abc import Collection, Sequence
from itertools import pairwise
from typing import NamedTuple

from mazebook.core.rng import Stream, pick, shuffle, take
from mazebook.maze.grids.grid import Links

LEAST_SHARE = 0.5
"""A wrong way is at least so long beside the route, and gets at least so far toward the finish."""
MOST_ON_RIM = 0.4
REPAIRS = 5
LONGEST_SHOOT = 14


class Demands(NamedTuple):
    """The right way must meet these demands."""

    length: float
    rim: Collection[int]
    """It must mostly keep off these cells."""
    is_smooth: bool = False
    """No way may have a hairpin, which is a bend whose two sides are neighbours."""


def winding_ways(
    neighbors: Links,
    far: Sequence[float],
    starts: Sequence[int],
    right: int,
    demands: Demands,
    random: Stream,
) -> list[list[int]] | None:
    """Return a way from each start, or None if one stays too short or too straight.

    `far` has each cell's distance from the finish.
    """
    free, finish = [True] * len(neighbors), far.index(0)
    ways = _straight(neighbors, far, starts, free)

    def rewind(index: int, directness: float) -> None:
        for cell in ways[index][1:]:
            free[cell] = True
        free[finish] = index == right
        way = _wander(neighbors, far, starts[index], free.copy(), random)
        way = _shortened(neighbors, way, directness, random)
        ways[index] = _without_hairpins(neighbors, way) if demands.is_smooth else way
        for cell in ways[index]:
            free[cell] = False

    def falls_short(index: int) -> bool:
        way, (first, last) = ways[index], (far[ways[index][at]] for at in (0, -1))
        if index == right:
            on_rim = sum(cell in demands.rim for cell in way)
            return way[-1] != finish or len(way) < demands.length or on_rim > len(way) * MOST_ON_RIM
        winding = 1 if demands.is_smooth else 1.15
        is_short = len(way) < max(len(ways[right]) * LEAST_SHARE, (int(first) - int(last)) * winding + 1)
        return is_short or last > first * LEAST_SHARE + 1

    turns = list(range(len(starts)))
    # At first they keep short, or the first to wander would leave the others no room.
    for directness in (1, 0.1 + random() * 0.5):
        shuffle(random, turns)
        for index in turns:
            rewind(index, directness)
    for _ in range(REPAIRS):
        if not (lacking := [index for index in turns if falls_short(index)]):
            return ways
        for beside in (lacking[0] - 1, lacking[0] + 1):
            if beside in turns and random() < 0.5:
                rewind(beside, 0.9)
        rewind(lacking[0], 0.15)
    return None


def _straight(
    neighbors: Links, far: Sequence[float], starts: Sequence[int], free: list[bool]
) -> list[list[int]]:
    """Return nearly straight ways. They grow together, a step at a time, so that none cuts another off."""
    ways, tried = [[start] for start in starts], set(starts)
    near = min(len(starts), min(far[start] for start in starts) / 2)
    for _ in range(int(max(far[start] for start in starts) * 1.5)):
        for way in (way for way in ways if far[way[-1]] > near + 1):
            if onward := [cell for cell in neighbors[way[-1]] if cell not in tried and far[cell] > near]:
                way.append(min(onward, key=far.__getitem__))
                tried.add(way[-1])
            elif len(way) > 1:
                way.pop()
    for cell in (cell for way in ways for cell in way):
        free[cell] = False
    return ways


def _wander(
    neighbors: Links, far: Sequence[float], start: int, free: list[bool], random: Stream
) -> list[int]:
    """Return a depth-first walk to the cell nearest the finish that can be reached."""
    way, best, near_enough = [start], [start], 1 if free[far.index(0)] else 2
    while way and far[best[-1]] >= near_enough:
        onward = []
        for cell in neighbors[way[-1]]:
            if free[cell]:
                onward.append(cell)
        if not onward:
            way.pop()
            continue
        way.append(cell := onward[int(random() * len(onward))])
        free[cell] = False
        if far[cell] < far[best[-1]]:
            best = way.copy()
    return best


def _shortened(neighbors: Links, way: list[int], directness: float, random: Stream) -> list[int]:
    """Return the way with this share of its loops cut, where it comes back beside itself."""
    steps, at, kept = {cell: step for step, cell in enumerate(way)}, 0, [way[0]]
    while at < len(way) - 1:
        later = max(steps.get(cell, 0) for cell in neighbors[way[at]])
        at = later if later > at + 1 and random() < directness else at + 1
        kept.append(way[at])
    return kept


def _without_hairpins(neighbors: Links, way: list[int]) -> list[int]:
    kept: list[int] = []
    for cell in way:
        while len(kept) > 1 and cell in neighbors[kept[-2]]:
            kept.pop()
        kept.append(cell)
    return kept


def with_dead_ends(
    neighbors: Links, ways: Sequence[list[int]], shares: Sequence[int], random: Stream
) -> Links:
    """Return the ways as passages, with all other cells on dead ends. A larger share grows more."""
    links: Links = [[] for _ in neighbors]

    def join(a: int, b: int) -> None:
        links[a].append(b)
        links[b].append(a)

    for a, b in (step for way in ways for step in pairwise(way)):
        join(a, b)
    heads = [cell for way, share in zip(ways, shares, strict=True) for cell in way * share]
    while heads:
        cell = take(random, heads)
        for _ in range(LONGEST_SHOOT):
            if not (onward := [other for other in neighbors[cell] if not links[other]]):
                break
            heads.append(cell)
            join(cell, cell := pick(random, onward))
        else:
            heads.append(cell)
    return links
