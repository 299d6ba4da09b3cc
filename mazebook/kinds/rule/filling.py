"""What is written in the squares.

Each item that fits has a twin that does not: as long, about as large, and printed as often. So only the rule
tells them apart.
"""

from collections.abc import Sequence

from mazebook.puzzles.criteria import Criterion
from mazebook.rng import Stream, shuffle, take

LEEWAY = 3
"""How far chance may outweigh the balance in choosing a twin."""


def _twins(rule: Criterion, most: int, random: Stream) -> dict[str, str]:
    """For each wrong item, the right one. Twins that are larger are made up for by some that are smaller."""
    unused, twins, lean = list(rule.fitting), dict[str, str](), 0
    while unused and len(twins) < most:
        item = take(random, unused)
        if misses := [each for each in rule.misses(item) if each.text not in twins]:
            miss = min(misses, key=lambda each: abs(lean + each.offset) + random() * LEEWAY)
            twins[miss.text], lean = item, lean + miss.offset
    return twins


def labels_for(rule: Criterion, fitting: Sequence[int], count: int, random: Stream) -> tuple[str, ...]:
    """The text of each of `count` squares."""
    others = sorted(set(range(count)).difference(fitting))
    twins, labels = _twins(rule, max(len(fitting), len(others)), random), [""] * count
    for cells, items in (list(fitting), list(twins.values())), (others, list(twins)):
        shuffle(random, cells)
        for at, cell in enumerate(cells):
            labels[cell] = items[at % len(items)]
    return tuple(labels)
