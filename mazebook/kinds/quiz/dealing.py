"""This module puts the questions into the boxes, and the answers on the arrows.

No arrow into a box carries that box's answer, or a pupil could read it off.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import permutations

from mazebook.core.rng import Stream, shuffle
from mazebook.kinds.quiz.answers import are_equal, value_of
from mazebook.kinds.quiz.arrows import Arrows
from mazebook.kinds.quiz.puzzle import Exit
from mazebook.kinds.quiz.questions import Question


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


def dealt(arrows: Arrows, deck: list[Question], random: Stream) -> Iterator[tuple[int, str, list[Exit]]]:
    """Yield each box with its question and its exits. The route's boxes have the first choice of the deck.

    Over a sheet the right answer is the least, the middle one and the greatest equally often, as far as the
    questions allow.
    """
    table, ranks = _Table(arrows), Counter[tuple[int, int]]()
    shuffle(random, others := [cell for cell in range(len(arrows.exits)) if cell not in arrows.route])
    for cell in (*arrows.route[:-1], *others):
        table.lay(cell, deck)
    for cell, (text, right, wrong) in table.asked.items():
        # The last of these have the best chance, so a question's likeliest mistakes tend to come last.
        answers = sorted(wrong, key=lambda each: -(2 + wrong.index(each)) * random())
        ways = table.wrong_ways[cell]
        is_below = {each: (_size(each), random()) < (_size(right), 0.5) for each in answers}
        by_rank = {sum(map(is_below.__getitem__, each)): each for each in table.offers(cell, answers)}
        # The ranks do not strictly take turns, since a child could notice that.
        rank = min(by_rank, key=lambda each: ranks[len(ways), each] + random() * 3, default=0)
        exits = list(map(Exit, ways, by_rank.get(rank, answers)))
        if cell in arrows.right:
            ranks[len(ways), rank] += 1
            exits.insert(0, Exit(arrows.right[cell], right))
        yield cell, text, exits
