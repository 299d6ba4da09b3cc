"""A fiendish route visits most parts of the grid, and leaves room for false branches on both sides.

A depth-first route takes up half of the ground where it goes and none elsewhere, which leaves its forks
shallow. This one tours patches of the grid, and crosses each by a short depth-first walk.
"""

from collections.abc import Callable
from itertools import pairwise

from mazebook.core.disjoint import leader_of, unite
from mazebook.core.rng import Stream, pick, shuffle
from mazebook.maze.grids.grid import Crossing, Links

PATCH = 60
"""This many cells round the middle of a patch hold the middle of no other. A small grid has smaller ones."""
FEWEST_PATCHES = 14
TOURED_PERCENT = 75
"""The patches that are left out become the deepest branches."""
ROUTE_PERCENT = 31
ROUTES = 8
TOURS = 6
UNCLAIMED = -1


def lay_route(neighbors: Links, start: int, finish: int, random: Stream) -> list[int]:
    """Lay a few routes, and return the one whose share of the cells is nearest to the best."""
    routes = (_some_route(neighbors, start, finish, random) for _ in range(ROUTES))
    return min(routes, key=lambda route: abs(len(route) * 100 - len(neighbors) * ROUTE_PERCENT))


def _some_route(neighbors: Links, start: int, finish: int, random: Stream) -> list[int]:
    patch_of = _patches(neighbors, start, finish, random)
    tour = _tour(_touching(neighbors, patch_of), random)
    place = {patch: at for at, patch in enumerate(tour)}
    stage = [place.get(patch, UNCLAIMED) for patch in patch_of]

    def onward(cell: int) -> list[int]:
        return [other for other in neighbors[cell] if 0 <= stage[other] - stage[cell] <= 1]

    return _walk(onward, start, finish, random)


def _patches(neighbors: Links, start: int, finish: int, random: Stream) -> list[int]:
    """Return each cell's patch. The start's is 0 and the finish's is 1."""
    cells = list(range(len(neighbors)))
    shuffle(random, cells)
    middles, crowded = list[int](), set[int]()
    for cell in (start, finish, *cells):
        if len(middles) < 2 or cell not in crowded:
            middles.append(cell)
            crowded.update(_nearest(neighbors, cell, min(PATCH, len(cells) // FEWEST_PATCHES + 4)))
    patch_of = [UNCLAIMED] * len(neighbors)
    for patch, cell in enumerate(middles):
        patch_of[cell] = patch
    reached = middles.copy()
    for cell in reached:
        for other in neighbors[cell]:
            if patch_of[other] == UNCLAIMED:
                patch_of[other] = patch_of[cell]
                reached.append(other)
    return patch_of


def _nearest(neighbors: Links, middle: int, count: int) -> list[int]:
    found = [middle]
    for cell in found:
        found += [other for other in neighbors[cell] if other not in found]
        if len(found) >= count:
            break
    return found[:count]


def _touching(neighbors: Links, patch_of: list[int]) -> Links:
    others: list[set[int]] = [set() for _ in range(max(patch_of) + 1)]
    for patch, around in zip(patch_of, neighbors, strict=True):
        others[patch].update(patch_of[cell] for cell in around)
    return [sorted(each - {patch}) for patch, each in enumerate(others)]


def _tour(touching: Links, random: Stream) -> list[int]:
    """Return a tour from patch 0 to patch 1.

    It is the longest of a few walks, with detours through the patches beside it.
    """
    tour = max((_walk(touching.__getitem__, 0, 1, random) for _ in range(TOURS)), key=len)
    left_out = sorted(set(range(len(touching))) - set(tour))
    shuffle(random, left_out)
    for patch in left_out * 3:
        if len(tour) * 100 >= len(touching) * TOURED_PERCENT:
            break
        beside = set(touching[patch])
        gaps = [at for at in range(1, len(tour)) if tour[at] in beside and tour[at - 1] in beside]
        if gaps and patch not in tour:
            tour.insert(pick(random, gaps), patch)
    return tour


def _walk(onward: Callable[[int], list[int]], start: int, finish: int, random: Stream) -> list[int]:
    """Walk depth first, and return the way without the parts that it had to back out of."""
    path, seen = [start], {start}
    while path[-1] != finish:
        if fresh := [other for other in onward(path[-1]) if other not in seen]:
            path.append(pick(random, fresh))
            seen.add(path[-1])
        else:
            path.pop()
    return path


CELLS_PER_BRIDGE = 8
"""At `weave: 1` the route has a bridge every so many cells. Off it there are half as many."""

Pair = tuple[int, int]


def bridge(
    neighbors: Links, route: list[int], share: float, random: Stream
) -> tuple[list[int], tuple[Crossing, ...], list[Pair]]:
    """Return the route without the cells that it runs under, the crossings, and their passages."""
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
