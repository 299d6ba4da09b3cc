"""This module chooses which arrows leave each box, and which of them is right.

The route is a walk that at each box has at least two boxes ahead that it has not been in, and takes one of
them by chance. So a child who never turns back still has a choice. The finish is wherever the walk ends. Many
such layouts are drawn, and the one is kept whose lines say least about the route.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from math import inf
from typing import NamedTuple

from mazebook.core.rng import Stream, shuffle
from mazebook.maze.grids.grid import Grid, Links
from mazebook.maze.solving.states import StateGraph

LEAST_STEPS = 3
"""The finish is at least this many steps from the start, by any arrows."""
GRAVE = 20
"""A layout gives this much away if its lines alone nearly show the route."""
WEIGHTS = 2, 1.5, 1, 1
"""The clues count this much, in order. The first two are the hardest to even out."""


def _lean(clues: Iterable[list[int]]) -> float:
    """Return by how many boxes a guess that goes by a clue beats chance, or falls short of it."""
    total = 0.0
    for right, *wrong in clues:
        total += sum([(right > each) - (right < each) for each in wrong]) / len(wrong)
    return abs(total)


def _share_of_unpaired(route: list[int], exits: Links) -> float:
    """Return how far the route is from its fair share of the boxes that no arrow comes back to."""
    unpaired = [cell for cell, ways in enumerate(exits) if ways and not any(cell in exits[to] for to in ways)]
    between = route[1:-1]
    others = len(unpaired) - (route[0] in unpaired)
    return abs(sum(cell in between for cell in unpaired) - others * len(between) / (len(exits) - 2))


def given_away(route: list[int], exits: Links, columns: int, enough: float) -> float:
    """Return how much the lines tell someone who reads no question. The count may stop at `enough`.

    `exits` has each box's right exit first.
    """
    start, finish = route[0], route[-1]
    lines = StateGraph(exits, range(len(exits)), start, finish)
    entrances = lines.moves_back
    total: float = GRAVE if len(entrances[finish]) < 2 else 0
    # A box that no arrow enters would look like a misprint.
    total += 5 * sum(not each for cell, each in enumerate(entrances) if cell != start)
    clues: list[Callable[[int, int], int]] = [
        lambda cell, to: cell in exits[to],
        lambda _, to: len(entrances[to]),
        lambda _, to: len(exits[to]),
        lambda _, to: abs(to // columns - finish // columns) + abs(to % columns - finish % columns),
    ]
    forks = {cell: [to for to in exits[cell] if to not in route[:at]] for at, cell in enumerate(route[:-1])}
    for clue, weight in zip(clues, WEIGHTS, strict=True):
        total += weight * _lean([clue(cell, to) for to in ahead] for cell, ahead in forks.items())
        if total >= enough:
            return total
    total += 2 * _share_of_unpaired(route, exits)
    shortest = len(lines.route())
    if shortest <= LEAST_STEPS:
        total += GRAVE
    if shortest == len(route) and lines.shortest_solutions() == 1:
        total += GRAVE
    return total


FEWEST_EXITS = 2
THIRD_EXIT = 0.5
"""A box on the route has this chance of a third exit, if its question has the answers."""
LONGEST_SHARE = 0.56
"""A walk that keeps two ways open can go through little more than this share of the boxes."""
STEPS_PER_BOX = 12
"""A walk may try this many steps for each box, with those that it takes back."""
WALKS = 4
BOXES_DRAWN = 1400
"""The layouts that one is chosen from have this many boxes in all."""


class Plan(NamedTuple):
    """A plan holds all that the effort depends on."""

    route: list[int]
    """This is some route of the right length."""
    exit_counts: list[int]
    """Each question is to have this many exits, in the order in which they are asked."""

    @property
    def steps(self) -> int:
        return len(self.route) - 1


class Arrows(NamedTuple):
    route: list[int]
    exits: Links
    """Each box's arrows point to these boxes, the right one first."""
    order: list[int]
    """The boxes get their questions in this order, the route's first. The finish gets none."""


def _walk(grid: Grid, steps: int, random: Stream) -> list[int]:
    """Return a walk of so many steps from the top row, or else the longest that was met."""
    route = [int(random() * grid.columns)]
    choices: list[list[int]] = []
    longest = route.copy()
    for _ in range(STEPS_PER_BOX * len(grid)):
        if len(choices) < len(route):
            ahead = [each for each in grid.neighbors[route[-1]] if each not in route]
            shuffle(random, ahead)
            choices.append(ahead if len(ahead) >= FEWEST_EXITS else [])
        if choices[-1]:
            route.append(choices[-1].pop())
            longest = max(longest, route.copy(), key=len)
        else:
            del route[-1], choices[-1]
        if not route or len(longest) > steps:
            break
    return longest


def planned(grid: Grid, answer_counts: Sequence[int], random: Stream) -> Plan:
    fewest = max(LEAST_STEPS, round(len(grid) * 0.2))
    lengths = range(fewest, max(fewest + 1, round(len(grid) * LONGEST_SHARE)) + 1)
    # Few routes are very short or very long, which keeps the levels apart.
    steps = lengths[int((random() + random()) / 2 * len(lengths))]
    route: list[int] = []
    for _ in range(WALKS):
        route = route if len(route) > steps else max(route, _walk(grid, steps, random), key=len)
    steps = len(route) - 1
    counts = [FEWEST_EXITS]  # the start may be in a corner
    for most in answer_counts[1:steps]:
        counts.append(min(most, FEWEST_EXITS + 1 if random() < THIRD_EXIT else FEWEST_EXITS))
    # As large a share of the other boxes gets a third exit, or having one would mark the route.
    others = answer_counts[steps:]
    thirds = int(counts.count(FEWEST_EXITS + 1) / steps * len(others) + random())
    for most in others:
        has_third = thirds > 0 and most > FEWEST_EXITS
        counts.append(FEWEST_EXITS + has_third)
        thirds -= has_third
    return Plan(route, counts)


def _joined(grid: Grid, route: list[int], exit_counts: Sequence[int], random: Stream) -> Arrows:
    others = [cell for cell in range(len(grid)) if cell not in route]
    shuffle(random, others)
    exits: Links = [[] for _ in range(len(grid))]
    for at, cell in enumerate(route[:-1]):
        ahead = [each for each in grid.neighbors[cell] if each not in route[: at + 2]]
        shuffle(random, ahead)
        exits[cell] = [route[at + 1], ahead.pop()]
        # Some wrong arrows have one that comes back beside them, so some right ones must too.
        if exit_counts[at] > FEWEST_EXITS:
            exits[cell].append(ahead[0] if ahead and random() < 0.5 else route[at - 1])
    entered = Counter(to for each in exits for to in each)

    def is_hemmed_in(cell: int) -> tuple[bool, bool]:
        """Sort first the boxes whose third exit need not point back, and the corners last."""
        around = grid.neighbors[cell]
        return len(around) <= FEWEST_EXITS, sum(cell not in exits[each] for each in around) <= FEWEST_EXITS

    others.sort(key=is_hemmed_in)

    def reluctance(cell: int, to: int) -> float:
        """Return an arrow's cost. Pairs crowd the page, and a walk backward should have choices."""
        cost = 0
        if cell in exits[to]:
            cost += 3 if to in route else 2
        if entered[to] < (2 if to in route else 1):
            cost -= 4 if to == route[-1] else 1
        return cost + random()

    for cell, count in zip(others, exit_counts[len(route) - 1 :], strict=True):
        exits[cell] = sorted(grid.neighbors[cell], key=partial(reluctance, cell))[:count]
        shuffle(random, exits[cell])
        entered.update(exits[cell])
    return Arrows(route, exits, route[:-1] + others)


def laid_out(grid: Grid, plan: Plan, random: Stream) -> Arrows:
    best = _joined(grid, plan.route, plan.exit_counts, random)
    least = given_away(best.route, best.exits, grid.columns, inf)
    for _ in range(BOXES_DRAWN // len(grid)):
        if len(route := _walk(grid, plan.steps, random)) == len(plan.route):
            drawn = _joined(grid, route, plan.exit_counts, random)
            if (given := given_away(route, drawn.exits, grid.columns, least)) < least:
                best, least = drawn, given
    return best
