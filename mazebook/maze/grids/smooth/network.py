"""Which doors a fitted grid has, so that one maze can run through all its cells."""

import numpy as np

from mazebook.core.disjoint import unite
from mazebook.core.geometry import Bools, Floats, Ints, groups, length

BETWEEN_DOORS = 3.2
"""In a border, in cells."""
LARGEST_POCKET = 2
"""So many cells that no door leads to become part of a neighbour. More are left as picture."""


def best_of_each_pair(sides: Ints, merit: Floats) -> Bools:
    keys = sides.min(axis=1) * (sides.max() + 1) + sides.max(axis=1)
    order = np.lexsort((-merit, keys))
    best = np.zeros(len(sides), dtype=bool)
    best[order[np.unique(keys[order], return_index=True)[1]]] = True
    return best


def owners(sides: Ints, doors: Bools, lengths: Floats) -> Ints:
    """What becomes of each label: itself if it is in the largest connected part, a neighbour, or 0."""
    count = int(sides.max()) + 1
    group = groups(sides[doors], count)
    sizes = np.bincount(group[np.unique(sides)], minlength=count)
    is_main = group == sizes[1:].argmax() + 1
    owner: Ints = np.arange(count) * is_main
    order = np.argsort(-lengths, kind="stable")
    for edge in order[is_main[sides[order, 0]] != is_main[sides[order, 1]]]:
        main, other = sides[edge] if is_main[sides[edge, 0]] else sides[edge, ::-1]
        if other and not owner[other] and sizes[group[other]] <= LARGEST_POCKET:
            owner[group == group[other]] = main
    return owner


def few_in_borders(sides: Ints, doors: Bools, borders: Bools, places: Floats, merit: Floats) -> Bools:
    """The doors that stay: in a border those that are needed, and others that are far from them."""
    count, kept = int(sides.max()) + 1, doors & ~borders
    group, leaders = groups(sides[kept], count), list(range(count))
    offered = np.flatnonzero(doors & borders)
    offered = offered[np.argsort(-merit[offered], kind="stable")]
    chosen = [edge for edge in offered if unite(leaders, *group[sides[edge]].tolist())]
    for edge in offered:
        if not chosen or length(places[chosen] - places[edge]).min().round(2) > BETWEEN_DOORS:
            chosen.append(edge)
    kept[chosen] = True
    return kept
