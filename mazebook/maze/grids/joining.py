"""Short corridors between the pieces of a shape, so that one maze runs through them all."""

from collections import deque
from collections.abc import Callable

import numpy as np

from mazebook.core.geometry import Bools, Floats, Ints, snapped
from mazebook.maze.grids.grid import Grid

Costs = Callable[[Ints, Ints], Floats]
"""What corridors cost beyond their length, from the two cells in the middle and the two at the ends."""


def joined(grid: Grid, keep: Bools, costs: Costs | None = None) -> Bools:
    """Grow every piece outward at once, then take the cheapest meetings that link them all."""
    piece, count = _pieces(grid, keep)
    if count == 1:
        return keep
    came_from, source, steps = [-1] * len(grid), list(range(len(grid))), [0] * len(grid)
    queue = deque(np.flatnonzero(keep).tolist())
    while queue:
        cell = queue.popleft()
        for other in grid.neighbors[cell]:
            if piece[other] < 0:
                piece[other], came_from[other] = piece[cell], cell
                source[other], steps[other] = source[cell], steps[cell] + 1
                queue.append(other)

    pairs: Ints = grid.sides[: grid.inner_count][grid.passable[: grid.inner_count]]
    pairs = pairs[np.ptp(np.array(piece)[pairs], axis=1) > 0]
    cost = np.array(steps)[pairs].sum(axis=1) + (costs(pairs, np.array(source)[pairs]) if costs else 0.0)
    order = np.lexsort((-snapped(grid.centers[pairs, 1]).sum(axis=1), snapped(cost, 64)))
    result, group = keep.copy(), list(range(count))
    for pair in pairs[order].tolist():
        mine, theirs = (group[piece[cell]] for cell in pair)
        if mine != theirs:
            group = [mine if each == theirs else each for each in group]
            for cell in pair:
                while came_from[cell] >= 0:
                    result[cell], cell = True, came_from[cell]
    return result


def _pieces(grid: Grid, keep: Bools) -> tuple[list[int], int]:
    """The piece of each kept cell (-1 for the rest), and how many pieces there are."""
    kept, piece, count = keep.tolist(), [-1] * len(grid), 0
    for first in np.flatnonzero(keep).tolist():
        if piece[first] < 0:
            piece[first], found = count, [first]
            for cell in found:
                for other in grid.neighbors[cell]:
                    if kept[other] and piece[other] < 0:
                        piece[other] = count
                        found.append(other)
            count += 1
    return piece, count
