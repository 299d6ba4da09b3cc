"""Which of a question's wrong answers are offered.

Over a sheet the right one is the least, the middle one and the greatest equally often, as far as the
questions allow.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from mazebook.core.rng import Stream, shuffle
from mazebook.maze.making.questions import Question


def _size(answer: str) -> float:
    """A number's value, and otherwise the length."""
    return float(answer) if re.fullmatch(r"-?[0-9]+(\.[0-9]+)?", answer) else len(answer)


def offered(questions: Sequence[Question], counts: Sequence[int], random: Stream) -> Iterator[list[str]]:
    """So many answers for each question, the right one first."""
    ranks: Counter[tuple[int, int]] = Counter()
    for (_, right, wrong), count in zip(questions, counts, strict=True):
        shuffle(random, unused := list(wrong))
        is_below = {each: (_size(each), random()) < (_size(right), 0.5) for each in unused}
        below, above = ([each for each in unused if is_below[each] == side] for side in (True, False))
        possible = range(max(0, count - 1 - len(above)), min(len(below), count - 1) + 1)
        # Not strictly by turns, which a child could notice.
        rank = min(possible, key=lambda each: ranks[count, each] + random() * 3)
        ranks[count, rank] += 1
        shuffle(random, chosen := below[:rank] + above[: count - 1 - rank])
        yield [right, *chosen]
