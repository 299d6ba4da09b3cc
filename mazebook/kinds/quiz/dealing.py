"""This module puts the questions into the boxes, and the answers on the arrows.

No arrow into a box carries that box's answer, or a pupil could read it off.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import permutations, product
from math import fsum
from operator import add
from typing import NamedTuple

from mazebook.core.notation import plain
from mazebook.core.rng import Stream, shuffle
from mazebook.kinds.quiz.answers import are_equal, value_of
from mazebook.kinds.quiz.arrows import Arrows
from mazebook.kinds.quiz.puzzle import Exit
from mazebook.kinds.quiz.questions import Question

SLIP, CHANCE = 8, 1.8
"""A mistake costs its place in its list, and a near slip the first. Chance adds up to the second."""
MOST_WEIGHED = 8
SURE, MOST_GAIN = 60, 4
"""In sixtieths of a box, a guess that is sure to win gets the first. On average one may gain the second."""
WEIGHTS = 1, 2, 4, 8, 20
"""Round by round, a box's worth of further gain costs this much."""


def _tells(answer: str, asked: Question, target: Question | None) -> bool:
    """Say whether an answer to one question gives away that of the box which its arrow enters.

    Between two questions of true or false it cannot be helped: the route would have to alternate.
    """
    if not target or not are_equal(answer, target.right):
        return False
    return len(target.wrong) > 1 or {asked.right, *asked.wrong} != {target.right, *target.wrong}


def _size(answer: str) -> float:
    """Return a number's value, a time's minutes, or any other answer's length."""
    if time := re.fullmatch(r"([0-9]{1,2}):([0-9]{2})", answer):
        return int(time[1]) * 60 + int(time[2])
    return float(value[1]) if (value := value_of(answer)) else len(answer)


class _Table:
    """The questions are laid on this table one by one."""

    def __init__(self, arrows: Arrows) -> None:
        self.arrows = arrows
        self.asked: dict[int, Question] = {}
        # A question with too few answers loses its last arrows, so the most needed come first.
        entered = Counter(to for ways in arrows.exits for to in ways) - Counter(arrows.route[-1:] * 9)
        self.wrong_ways = [
            sorted((to for to in ways if to != arrows.right.get(cell)), key=entered.__getitem__)
            for cell, ways in enumerate(arrows.exits)
        ]

    def offers(self, cell: int, answers: Sequence[str]) -> Iterator[tuple[str, ...]]:
        """Yield each way to put these wrong answers on a box's wrong arrows that gives nothing away."""
        asked, targets = self.asked[cell], [self.asked.get(to) for to in self.wrong_ways[cell]]
        for chosen in permutations(answers, min(len(answers), len(targets))):
            if not any(_tells(each, asked, target) for each, target in zip(chosen, targets, strict=False)):
                yield chosen

    def is_sound(self, cell: int) -> bool:
        asked, following = self.asked[cell], self.asked.get(self.arrows.right.get(cell, -1))
        return not _tells(asked.right, asked, following) and any(self.offers(cell, asked.wrong))

    def lay(self, cell: int, deck: list[Question]) -> None:
        """Take the first question of the deck that suits a box, or else the one that suits it best."""
        around = [cell, *(each for each in self.asked if cell in self.arrows.exits[each])]
        faults = []
        for self.asked[cell] in deck:
            is_short = len(self.asked[cell].wrong) < len(self.wrong_ways[cell])
            is_repeat = sum(each.text == self.asked[cell].text for each in self.asked.values()) > 1
            tells = not all(self.is_sound(each) for each in around if self.wrong_ways[each])
            faults.append((tells, is_repeat, is_short))
            if not any(faults[-1]):
                break
        self.asked[cell] = deck.pop(faults.index(min(faults)))


class _Offer(NamedTuple):
    """An offer is one choice of a box's wrong answers."""

    answers: tuple[str, ...]
    cost: float
    """This is least for the likeliest mistakes."""
    gains: tuple[int, ...]
    """Each way of guessing does so much better than chance here."""


def _gains(right: str, wrong: Sequence[str]) -> tuple[int, ...]:
    """Try the greatest and the least, the longest and the shortest, a minus and none, and the middle one."""
    answers, gains = [plain(each) for each in (right, *wrong)], list[int]()
    sizes = [*map(_size, answers)]
    lengths, signs = [float(len(each)) for each in answers], [float(each < 0) for each in sizes]
    for marks in sizes, lengths, signs:
        gains += (
            SURE * (marks[0] == end) // marks.count(end) - SURE // len(marks)
            for end in (max(marks), min(marks))
        )
    return *gains, SURE * (min(sizes) < sizes[0] < max(sizes)) - SURE // 3 if len(wrong) == 2 else 0


def _offers(table: _Table, cell: int, random: Stream) -> list[_Offer]:
    (_, right, wrong), mistakes = table.asked[cell], table.asked[cell].mistakes
    costs = {each: (at if each in mistakes else SLIP) + CHANCE * random() for at, each in enumerate(wrong)}
    answers = sorted(wrong, key=costs.__getitem__)[:MOST_WEIGHED]
    found = {frozenset(each): each for each in table.offers(cell, answers)}
    return [
        _Offer(
            each,
            fsum(map(costs.__getitem__, each)),
            _gains(right, each) if cell in table.arrows.right else (),
        )
        for each in [*found.values()] or [next(table.offers(cell, wrong), tuple(answers))]
    ]


def _fairest(offers: dict[int, list[_Offer]], random: Stream) -> dict[int, _Offer]:
    """Take each box's likeliest mistakes, and give up the cheapest of them until guessing gains little."""
    chosen = {cell: min(each, key=lambda offer: offer.cost) for cell, each in offers.items()}
    shuffle(random, guessed := [cell for cell, offer in chosen.items() if offer.gains])
    totals = [*map(sum, zip(*(chosen[cell].gains for cell in guessed), strict=True))]
    for weight, cell in product(WEIGHTS, guessed):
        rest = [total - own for total, own in zip(totals, chosen[cell].gains, strict=True)]
        tries = [([*map(add, rest, offer.gains)], offer) for offer in offers[cell]]
        totals, chosen[cell] = min(
            tries,
            key=lambda each: (
                each[1].cost
                + weight * sum(max(total - int(MOST_GAIN * len(guessed)), 0) for total in each[0]) / SURE
            ),
        )
    return chosen


def dealt(arrows: Arrows, deck: list[Question], random: Stream) -> Iterator[tuple[int, str, list[Exit]]]:
    """Yield each box with its question and its exits. The route's boxes have the first choice of the deck."""
    table = _Table(arrows)
    shuffle(random, others := [cell for cell in range(len(arrows.exits)) if cell not in arrows.route])
    for cell in (*arrows.route[:-1], *others):
        table.lay(cell, deck)
    for cell, offer in _fairest({cell: _offers(table, cell, random) for cell in table.asked}, random).items():
        asked, exits = table.asked[cell], list(map(Exit, table.wrong_ways[cell], offer.answers))
        if cell in arrows.right:
            exits.insert(0, Exit(arrows.right[cell], asked.right))
        yield cell, asked.text, exits
