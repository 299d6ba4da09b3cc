"""What is written in the squares.

Each item that fits has a twin that does not: as long, about as large, and printed as often. So only the rule
tells them apart.
"""

from collections.abc import Sequence
from itertools import product

from mazebook.core.rng import Stream, shuffle, take
from mazebook.maze.making.criteria import Calculated, Criterion, Listed

LEEWAY = 3
"""How far chance may outweigh the balance in choosing a twin."""


def _near_misses(rule: Calculated, most: int, random: Stream) -> dict[str, str]:
    """For each wrong item, the right one. Twins that are larger are made up for by some that are smaller."""
    unused, twins, lean = list(rule.fitting), dict[str, str](), 0
    while unused and len(twins) < most:
        item = take(random, unused)
        if misses := [each for each in rule.misses(item) if each.text not in twins]:
            miss = min(misses, key=lambda each: abs(lean + each.offset) + random() * LEEWAY)
            twins[miss.text], lean = item, lean + miss.offset
    return twins


def _by_length(items: Sequence[str]) -> dict[int, list[str]]:
    """In characters as a reader counts them: a flag is one."""
    import regex

    groups: dict[int, list[str]] = {}
    for item in items:
        groups.setdefault(len(regex.findall(r"\X", item)), []).append(item)
    return groups


def _alike_in_length(rule: Listed, most: int, random: Stream) -> dict[str, str]:
    """Twins that are equally long first. After those, longer ones are made up for by shorter ones."""
    right, wrong, twins, lean = _by_length(rule.right), _by_length(rule.wrong), dict[str, str](), 0
    equals = [size for size in right for _ in zip(right[size], wrong.get(size, ()), strict=False)]
    for _ in range(min(most, len(rule.right), len(rule.wrong))):
        if equals:
            ours = theirs = take(random, equals)
        else:
            left = ([size for size, items in groups.items() if items] for groups in (right, wrong))
            gaps = ((abs(b - a) + abs(lean + b - a) + random(), a, b) for a, b in product(*left))
            _, ours, theirs = min(gaps)
        item = take(random, right[ours])
        twins[take(random, wrong[theirs])], lean = item, lean + theirs - ours
    return twins


def _twins(rule: Criterion, most: int, random: Stream) -> dict[str, str]:
    if isinstance(rule, Listed):
        return _alike_in_length(rule, most, random)
    assert isinstance(rule, Calculated)
    return _near_misses(rule, most, random)


def labels_for(rule: Criterion, fitting: Sequence[int], count: int, random: Stream) -> tuple[str, ...]:
    """The text of each of `count` squares."""
    others = sorted(set(range(count)).difference(fitting))
    twins, labels = _twins(rule, max(len(fitting), len(others)), random), [""] * count
    for cells, items in (list(fitting), list(twins.values())), (others, list(twins)):
        shuffle(random, cells)
        for at, cell in enumerate(cells):
            labels[cell] = items[at % len(items)]
    return tuple(labels)
