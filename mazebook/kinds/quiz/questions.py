"""A quiz asks sums, with the mistakes that children make, or a teacher's own list of questions."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from hashlib import sha256
from typing import NamedTuple, Self

from mazebook.core.rng import Stream, shuffle
from mazebook.kinds.squares import USUAL_AGE, by_age
from mazebook.maze.making.recipe import Compound, Recipe

TABLE_LENGTH = 12
LISTED_UP_TO = 400
"""From more sums than this, a few are drawn at random."""


class Question(NamedTuple):
    text: str
    right: str
    wrong: tuple[str, ...]


class Questions(Compound):
    """This is a value of the key `questions`."""

    @abstractmethod
    def __len__(self) -> int: ...

    @abstractmethod
    def at(self, index: int) -> Question: ...

    @property
    @abstractmethod
    def widest(self) -> tuple[Question, ...]:
        """No question or answer takes more room than one of these, but for its digits."""

    def for_age(self, age: int) -> Self:
        return self

    def dealt(self, count: int, random: Stream) -> list[int]:
        """Return the indexes of the questions to ask. None comes again until all have come."""
        if len(self) > max(LISTED_UP_TO, 2 * count):
            drawn: dict[int, None] = {}
            while len(drawn) < count:
                drawn[int(random() * len(self))] = None
            return list(drawn)
        indexes: list[int] = []
        while len(indexes) < count:
            shuffle(random, deck := list(range(len(self))))
            indexes += deck
        return indexes[:count]


def _miscounts(answer: int) -> Iterator[int]:
    """Yield the slips of counting from the wrong finger, and of a ten that is lost or carried twice."""
    yield from (answer + by for by in (-2, -1, 1, 2))
    if answer > 20:
        yield from (answer - 10, answer + 10)


def _add(a: int, b: int) -> tuple[str, int, list[int]]:
    return f"{a} + {b}", a + b, [*_miscounts(a + b)]


def _subtract(a: int, b: int) -> tuple[str, int, list[int]]:
    a, b = max(a, b), min(a, b)
    columns = zip(str(a), str(b).zfill(len(str(a))), strict=True)
    smaller_from_larger = int("".join(str(abs(int(x) - int(y))) for x, y in columns))
    return f"{a} − {b}", a - b, [*_miscounts(a - b), smaller_from_larger]


def _multiply(a: int, b: int) -> tuple[str, int, list[int]]:
    """Return a product whose mistakes are the facts beside it in either table, and slips in counting."""
    slips = (-a, a, -b, b, -2, 2) if a * b > 10 else (-a, a, -b, b, -2, -1, 1, 2)
    return f"{a} × {b}", a * b, [a * b + by for by in slips]


def _divide(a: int, b: int) -> tuple[str, int, list[int]]:
    return f"{a * b} ÷ {b}", a, [*_miscounts(a)]


class _Operation(NamedTuple):
    worked: Callable[[int, int], tuple[str, int, list[int]]]
    """This returns the question, its answer and the mistakes."""
    lowest: int
    tops: dict[int, int]
    """Its numbers go up to these, by age."""


_TABLE_TOPS = {3: 5, 8: 10, 9: 12, 12: 15, 14: 20}
OPERATIONS = {
    "add": _Operation(_add, 1, {3: 5, 6: 10, 7: 20, 8: 50, 9: 99, 11: 499}),
    "subtract": _Operation(_subtract, 1, {3: 10, 7: 20, 8: 50, 9: 99, 11: 499}),
    "multiply": _Operation(_multiply, 2, _TABLE_TOPS),
    "divide": _Operation(_divide, 2, _TABLE_TOPS),
}


@dataclass(frozen=True)
class Sums(Questions):
    """Both numbers are in `span` (in a division, the divisor and the answer), or one is in `tables`."""

    operation: str
    span: tuple[int, int] | None = None
    tables: tuple[int, ...] = ()

    @property
    def written(self) -> object:
        if self.span:
            return {self.operation: "{}..{}".format(*self.span)}
        return {self.operation: list(self.tables)} if self.tables else self.operation

    def for_age(self, age: int) -> Self:
        _, lowest, tops = OPERATIONS[self.operation]
        return self if self.span or self.tables else replace(self, span=(lowest, by_age(tops, age)))

    @cached_property
    def _numbers(self) -> tuple[Sequence[int], Sequence[int]]:
        low, high = self.for_age(USUAL_AGE).span or (1, TABLE_LENGTH)
        return range(low, high + 1), self.tables or range(low, high + 1)

    def __len__(self) -> int:
        firsts, seconds = map(len, self._numbers)
        return firsts * (seconds - 1) // 2 if self.operation == "subtract" else firsts * seconds

    def _asked(self, a: int, b: int) -> Question:
        text, answer, mistakes = OPERATIONS[self.operation].worked(a, b)
        return Question(
            text, str(answer), tuple(str(each) for each in sorted({*mistakes} - {answer}) if each >= 0)
        )

    def at(self, index: int) -> Question:
        firsts, seconds = self._numbers
        step, first = divmod(index, len(firsts))
        # Each pair comes once, since the second is up to halfway round the range from the first.
        second = (first + step + 1) % len(seconds) if self.operation == "subtract" else step
        return self._asked(firsts[first], seconds[second])

    @cached_property
    def widest(self) -> tuple[Question, ...]:
        firsts, seconds = self._numbers
        return tuple(self._asked(firsts[-1], each) for each in (min(seconds), max(seconds)))


@dataclass(frozen=True)
class QuestionList(Questions):
    file: str
    """The config names the file so."""
    questions: tuple[Question, ...]
    lines: tuple[int, ...] = field(compare=False)
    keys: Mapping[str, str | Sequence[str]] = field(default_factory=dict, compare=False)
    """The config gives these beside the file, to say how it is read."""

    @property
    def written(self) -> object:
        keys = {key: each if isinstance(each, str) else list(each) for key, each in self.keys.items()}
        return {"file": self.file, **keys} if keys else self.file

    def __str__(self) -> str:
        """Spell what it asks, so that the same list gives the same puzzles however it is saved."""
        texts = ("\x1f".join((text, right, *wrong)) for text, right, wrong in self.questions)
        return sha256("\n".join(texts).encode()).hexdigest()[:16]

    def __len__(self) -> int:
        return len(self.questions)

    def at(self, index: int) -> Question:
        return self.questions[index]

    @property
    def widest(self) -> tuple[Question, ...]:
        return self.questions


USUAL_QUESTIONS = Sums("add")


def questions_of(recipe: Recipe) -> Questions:
    return recipe.option("questions") or USUAL_QUESTIONS
