"""How much a quiz's lines give away to someone who reads none of its questions."""

from collections.abc import Callable

from mazebook.analysis.states import StateGraph
from mazebook.grids.grid import Links

LEAST_STEPS = 3
"""From start to finish, by any arrows."""


def _lean(route: list[int], exits: Links, clue: Callable[[int, int], int]) -> float:
    """By how many boxes a guess that goes by this clue beats chance, or falls short of it."""
    total = 0.0
    for at, cell in enumerate(route[:-1]):
        right, *wrong = (clue(cell, to) for to in exits[cell] if to not in route[:at])
        total += sum((right > each) - (right < each) for each in wrong) / len(wrong)
    return abs(total)


def given_away(route: list[int], exits: Links, columns: int) -> float:
    """Lower is better. `exits` has each box's right one first."""
    start, finish = route[0], route[-1]
    lines = StateGraph(exits, range(len(exits)), start, finish)
    shortest, entrances = len(lines.route()), lines.moves_back
    clues: list[Callable[[int, int], int]] = [
        lambda cell, to: cell in exits[to],
        lambda _, to: len(entrances[to]),
        lambda _, to: len(exits[to]),
        lambda _, to: abs(to // columns - finish // columns) + abs(to % columns - finish % columns),
    ]
    return (
        20 * (shortest <= LEAST_STEPS)
        + 20 * (len(entrances[finish]) < 2)
        + 20 * (shortest == len(route) and lines.shortest_solutions() == 1)
        + 3
        * sum(not each for cell, each in enumerate(entrances) if cell != start)  # it would look a misprint
        + sum(_lean(route, exits, clue) for clue in clues)
    )
