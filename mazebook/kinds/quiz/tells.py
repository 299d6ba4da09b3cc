"""How much a quiz's lines give away to someone who reads none of its questions."""

from collections.abc import Callable, Iterable

from mazebook.maze.grids.grid import Links
from mazebook.maze.solving.states import StateGraph

LEAST_STEPS = 3
"""From start to finish, by any arrows."""
WEIGHTS = 2, 1.5, 1, 1
"""Of the clues, in order. The first two are the hardest to even out."""


def _lean(clues: Iterable[list[int]]) -> float:
    """By how many boxes a guess that goes by a clue beats chance, or falls short of it."""
    total = 0.0
    for right, *wrong in clues:
        total += sum([(right > each) - (right < each) for each in wrong]) / len(wrong)
    return abs(total)


def _share_of_unpaired(route: list[int], exits: Links) -> float:
    """By how many the route has more than its share, or fewer, of the boxes that no arrow comes back to."""
    unpaired = [cell for cell, ways in enumerate(exits) if ways and not any(cell in exits[to] for to in ways)]
    between = route[1:-1]
    others = len(unpaired) - (route[0] in unpaired)
    return abs(sum(cell in between for cell in unpaired) - others * len(between) / (len(exits) - 2))


def given_away(route: list[int], exits: Links, columns: int, enough: float) -> float:
    """Lower is better, and the count may stop at `enough`. `exits` has each box's right one first."""
    start, finish = route[0], route[-1]
    lines = StateGraph(exits, range(len(exits)), start, finish)
    entrances = lines.moves_back
    total: float = 20 * (len(entrances[finish]) < 2)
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
    is_the_shortest = shortest == len(route) and lines.shortest_solutions() == 1
    return total + 20 * (shortest <= LEAST_STEPS) + 20 * is_the_shortest
