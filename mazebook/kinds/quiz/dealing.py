"""This module puts the questions into the boxes, and the answers on the arrows."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from mazebook.core.rng import Stream, shuffle
from mazebook.kinds.quiz.questions import Question


def _size(answer: str) -> float:
    """Return a number's value, or any other answer's length."""
    return float(answer) if re.fullmatch(r"-?[0-9]+(\.[0-9]+)?", answer) else len(answer)


def offered(questions: Sequence[Question], counts: Sequence[int], random: Stream) -> Iterator[list[str]]:
    """Yield so many answers for each question, the right one first.

    Over a sheet the right one is the least, the middle one and the greatest equally often, as far as the
    questions allow.
    """
    ranks: Counter[tuple[int, int]] = Counter()
    for (_, right, wrong), count in zip(questions, counts, strict=True):
        shuffle(random, unused := list(wrong))
        is_below = {each: (_size(each), random()) < (_size(right), 0.5) for each in unused}
        below, above = ([each for each in unused if is_below[each] == side] for side in (True, False))
        possible = range(max(0, count - 1 - len(above)), min(len(below), count - 1) + 1)
        # The ranks do not strictly take turns, since a child could notice that.
        rank = min(possible, key=lambda each: ranks[count, each] + random() * 3)
        ranks[count, rank] += 1
        shuffle(random, chosen := below[:rank] + above[: count - 1 - rank])
        yield [right, *chosen]
