"""This module chooses which squares fit the rule, and what is written in every square.

The squares that fit are a route from the top row to the bottom, its spurs, and islands. No square of the
route or a spur touches another but its own neighbours in line, so there is one way through. Islands touch
neither, and bring the squares that fit to half of all, so that they are not the rarer sort.

Each item that fits has a twin that does not: as long, about as large, and printed as often. So only the rule
tells them apart. Letters are the exception: a child meets every wrong one, however few are right.
"""

from collections.abc import Sequence
from itertools import pairwise, product
from typing import NamedTuple

from mazebook.core.errors import refuse
from mazebook.core.notation import plain
from mazebook.core.rng import Stream, pick, shuffle, take
from mazebook.core.rude_words import both_ways, grid_lines, rude_runs
from mazebook.kinds.rule.criteria import Calculated, Criterion, Listed
from mazebook.maze.grids.grid import Grid

MOST_DRAWS = 500
"""One puzzle takes at most this many draws. Most take only a few."""
LONGEST_SPUR = 6
ROUTE_SHARE = 0.7
"""The route takes at most this share of the squares that fit. The rest are left for spurs."""
RIM_PENALTY = 0.3
"""A route likes a step onto the rim this much less, since fewer squares have to be tested there."""
LEAST_TURNS = 2
LEAST_ROOMY = 20
"""In fewer squares, too few routes keep off the rim."""


class FittingSquares(NamedTuple):
    route: list[int]
    fitting: list[int]
    """These are the route's squares and all the others that fit."""


class _Tree:
    """The tree is the route and its spurs, while they grow."""

    def __init__(self, grid: Grid) -> None:
        self.neighbors, self.cells = grid.neighbors, list[int]()
        self.touches = [0] * len(grid)
        """This many squares of the tree are beside each square. Its own squares count over four."""

    def _count(self, cell: int, by: int) -> None:
        self.touches[cell] += 5 * by
        for other in self.neighbors[cell]:
            self.touches[other] += by

    def add(self, cell: int) -> None:
        self.cells.append(cell)
        self._count(cell, 1)

    def take_back(self) -> None:
        self._count(self.cells.pop(), -1)

    def onward(self, cell: int) -> list[int]:
        return [other for other in self.neighbors[cell] if self.touches[other] == 1]

    def sprout(self, stems: list[int], length: int, random: Stream) -> None:
        """Grow a spur from the last of `stems` that has room, and remove those that have none."""
        while stems and not self.onward(stems[-1]):
            stems.pop()
        tip = stems.pop() if stems else None
        for _ in range(length):
            if tip is None or not (ways := self.onward(tip)):
                return
            self.add(tip := pick(random, ways))
            stems.insert(0, tip)


def _is_on_rim(grid: Grid, cell: int) -> bool:
    return len(grid.neighbors[cell]) < 4


def _is_plain(grid: Grid, route: list[int]) -> bool:
    """Say whether a route could be guessed, by keeping to the border or by going round one corner."""
    turns = sum(a != b for a, b in pairwise(to - cell for cell, to in pairwise(route)))
    hugs_rim = 2 * sum(_is_on_rim(grid, cell) for cell in route) > len(route)
    return turns < LEAST_TURNS or (hugs_rim and len(grid) >= LEAST_ROOMY)


def _route(grid: Grid, winding: float, random: Stream) -> _Tree | None:
    tree, columns, tried = _Tree(grid), grid.columns, set[int]()
    last_row = len(grid) - columns
    tree.add(int(random() * columns))
    while tree.cells and (here := tree.cells[-1]) < last_row:
        if ways := [each for each in tree.onward(here) if each not in tried]:
            pull = {columns: 0.45 - winding * 0.85, -columns: winding * 0.9 - 0.7}
            likings = []
            for each in ways:
                penalty = RIM_PENALTY if each < last_row and _is_on_rim(grid, each) else 0
                likings.append((pull.get(each - here, 0) - penalty + random(), each))
            tree.add(step := max(likings)[1])
            tried.add(step)
        else:
            tree.take_back()
    return tree if tree.cells else None


def fitting_squares(grid: Grid, random: Stream) -> FittingSquares:
    """Return a route and all the squares that fit. The more a route winds, the more spurs it has."""
    half, rows = int(len(grid) / 2 + random()), len(grid) // grid.columns
    hardness, longest = random(), min(half, max(rows + 4, half * ROUTE_SHARE))
    for draw in range(MOST_DRAWS):
        hardness = random() if draw % 10 == 9 else hardness  # a narrow grid may have no such route
        tree = _route(grid, hardness, random)
        # A route that is nearly straight would be found without the rule.
        shortest = rows + 2 + round(hardness * min(longest - rows - 2, 6))
        if not tree or not shortest <= len(tree.cells) <= longest or _is_plain(grid, tree.cells):
            continue
        route, stems = tree.cells.copy(), tree.cells[:-1]
        shuffle(random, stems)
        wanted = len(route) + (half - len(route)) * (hardness * 1.5 - 0.4)
        while (
            stems
            and len(tree.cells) < half
            and (len(tree.cells) < wanted or len(tree.cells) + tree.touches.count(0) < half)
        ):
            tree.sprout(stems, min(2 + int(random() * (LONGEST_SPUR - 1)), half - len(tree.cells)), random)
        islands = [cell for cell, count in enumerate(tree.touches) if not count]
        if len(tree.cells) + len(islands) >= half:
            shuffle(random, islands)
            return FittingSquares(route, (tree.cells + islands)[:half])
    raise AssertionError(f"no route in {MOST_DRAWS} draws")


LEEWAY = 3
"""Chance may outweigh the balance by this much in choosing a twin."""


def _near_misses(rule: Calculated, most: int, random: Stream) -> dict[str, str]:
    """Return the right item for each wrong one. Larger twins are made up for by smaller ones."""
    unused, twins, lean = list(rule.fitting), dict[str, str](), 0
    while unused and len(twins) < most:
        item = take(random, unused)
        if misses := [each for each in rule.misses(item) if each.text not in twins]:
            miss = min(misses, key=lambda each: abs(lean + each.offset) + random() * LEEWAY)
            twins[miss.text], lean = item, lean + miss.offset
    return twins


def _by_length(items: Sequence[str]) -> dict[int, list[str]]:
    """Group items by their length in characters as a reader counts them, so that a flag is one."""
    import regex

    groups: dict[int, list[str]] = {}
    for item in items:
        groups.setdefault(len(regex.findall(r"\X", plain(item))), []).append(item)
    return groups


def _alike_in_length(rule: Listed, most: int, random: Stream) -> dict[str, str]:
    """Return the right item for each wrong one. Equally long twins come first, and the rest even out."""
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
    if isinstance(rule, Listed) and rule.has_spare_letters:
        right, wrong = list(rule.right), list(rule.wrong)
        shuffle(random, right)
        shuffle(random, wrong)
        return {letter: right[at % len(right)] for at, letter in enumerate(wrong[:most])}
    if isinstance(rule, Listed):
        return _alike_in_length(rule, most, random)
    assert isinstance(rule, Calculated)
    return _near_misses(rule, most, random)


def labels_for(rule: Criterion, fitting: Sequence[int], count: int, random: Stream) -> tuple[str, ...]:
    """Return the text of each of `count` squares."""
    others = sorted(set(range(count)).difference(fitting))
    twins, labels = _twins(rule, max(len(fitting), len(others)), random), [""] * count
    for cells, items in (list(fitting), list(twins.values())), (others, list(twins)):
        shuffle(random, cells)
        for at, cell in enumerate(cells):
            labels[cell] = items[at % len(items)]
    return tuple(labels)


SWAPS_PER_WORD = 40


def without_rude_words(
    labels: Sequence[str], squares: FittingSquares, columns: int, random: Stream
) -> tuple[str, ...]:
    """Return the labels, swapped among squares of one sort until they spell nothing rude.

    If there are too few letters for that, a wrong square is left empty, or a right one repeats another.
    """
    lines = [*grid_lines(len(labels), columns), *both_ways(squares.route)]
    mended, fitting = list(labels), set(squares.fitting)
    runs = [*rude_runs(mended, lines)]
    for _ in range(SWAPS_PER_WORD * len(runs)):
        one = pick(random, pick(random, runs))
        alike = (cell for cell in range(len(mended)) if (cell in fitting) == (one in fitting))
        if others := [cell for cell in alike if mended[cell] != mended[one]]:
            other = pick(random, others)
            near = [line for line in lines if one in line.cells or other in line.cells]
            swapped = mended.copy()
            swapped[one], swapped[other] = mended[other], mended[one]
            kept, made = (
                [run for run in runs if one not in run and other not in run],
                rude_runs(swapped, near),
            )
            if len(now := kept + [run for run in made if one in run or other in run]) <= len(runs):
                mended, runs = swapped, now
        if not runs:
            return tuple(mended)
    for _ in range(SWAPS_PER_WORD * len(runs)):
        if not (run := next(rude_runs(mended, lines), None)):
            return tuple(mended)
        if wrong := [cell for cell in run if cell not in fitting]:
            mended[wrong[0]] = ""
        else:
            mended[pick(random, run)] = mended[pick(random, run)]
    if runs:
        raise refuse("rule", "these letters spell a rude word however they are placed; add or remove one")
    return tuple(mended)
