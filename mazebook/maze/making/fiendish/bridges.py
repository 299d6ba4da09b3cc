"""Crossings for a maze whose route is already laid, which runs over some of them and under others."""

from itertools import pairwise

from mazebook.core.disjoint import leader_of, unite
from mazebook.core.rng import Stream, shuffle
from mazebook.maze.grids.grid import Links
from mazebook.maze.passages import Crossing

CELLS_PER_BRIDGE = 8
"""Of the route, at `weave: 1`. Off it a bridge is on two ways at once, so there are half as many."""

Pair = tuple[int, int]


def bridge(
    neighbors: Links, route: list[int], share: float, random: Stream
) -> tuple[list[int], tuple[Crossing, ...], list[Pair]]:
    """The route without the cells that it now runs under, the crossings, and the passages that they need."""
    leaders = list(range(len(neighbors)))
    for a, b in pairwise(route):
        unite(leaders, a, b)
    steps = {cell: {before, after} for before, cell, after in zip(route, route[1:], route[2:], strict=False)}
    sites = [cell for cell, around in enumerate(neighbors) if len(around) == 4]
    shuffle(random, sites)
    crowded, tunnelled = {route[0], route[-1]}, set[int]()
    crossings, needed = list[Crossing](), list[Pair]()
    # The route has fewer places for one, so it has an allowance of its own: bridges must not avoid it.
    allowed = {is_on: sum((cell in steps) == is_on for cell in sites) * share for is_on in (True, False)}
    for cell in sorted(sites, key=lambda cell: cell not in steps):
        if allowed[cell in steps] <= 0:
            continue
        above, left, right, below = neighbors[cell]
        over, under = ((above, below), (left, right))[:: 1 if random() < 0.5 else -1]
        # The route joins one pair already, if it passes straight through this cell.
        apart = [pair for pair in (over, under) if set(pair) != steps.get(cell)]
        if cell in crowded or (cell in steps and len(apart) == 2) or not _join_all(leaders, apart):
            continue
        if under not in apart:
            tunnelled.add(cell)
        allowed[cell in steps] -= CELLS_PER_BRIDGE * (1 if cell in steps else 2)
        crossings.append(Crossing(cell, *under))
        needed += [(over[0], cell), (cell, over[1]), under]
        crowded.update(neighbors[cell])
    return [cell for cell in route if cell not in tunnelled], tuple(sorted(crossings)), needed


def _join_all(leaders: list[int], pairs: list[Pair]) -> bool:
    """Join each pair, unless that would make a loop."""
    ends = [{leader_of(leaders, cell) for cell in pair} for pair in pairs]
    if any(len(each) == 1 or ends.count(each) > 1 for each in ends):
        return False
    return all(unite(leaders, *pair) for pair in pairs)
