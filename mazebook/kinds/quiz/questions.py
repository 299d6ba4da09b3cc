"""A quiz asks about a topic of maths, a mix of such topics, or a teacher's own list of questions."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property, lru_cache
from hashlib import sha256
from itertools import accumulate, chain, islice
from typing import Any, Self, TypeVar, cast

from mazebook.core.rng import Stream, shuffle, take
from mazebook.core.signs import Signs
from mazebook.kinds.maths.parts import SIMPLEST_FROM
from mazebook.kinds.maths.pools import Options, longest, pool
from mazebook.kinds.maths.pools import Question as Question
from mazebook.kinds.maths.sums import figure
from mazebook.kinds.maths.topics import TOPICS
from mazebook.maze.making.recipe import Compound, Recipe

POOL_SIZE = 180
"""A topic or a mix has about this many questions, if so many exist."""
LEAST_OF_A_SORT = 6
RANGES = ("numbers", "bases")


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

    def with_signs(self, signs: Signs) -> Self:
        return self

    @property
    def simplifies(self) -> bool:
        """Its fractions are in their lowest terms, which a pupil must be told."""
        return False

    def printed(self, label: str) -> str:
        """Return a question or an answer with the book's signs and words. A puzzle is made without them."""
        return label

    @cached_property
    def widest_in_print(self) -> tuple[Question, ...]:
        printed = self.printed
        return tuple(Question(printed(a), printed(b), tuple(map(printed, c))) for a, b, c in self.widest)

    def dealt(self, count: int, random: Stream) -> list[int]:
        """Return the indexes of the questions to ask. None comes again until all have come."""
        indexes: list[int] = []
        while len(indexes) < count:
            shuffle(random, deck := list(range(len(self))))
            indexes += deck
        return indexes[:count]


def _in_turn(decks: Sequence[range], random: Stream) -> Iterator[int]:
    """Yield without end from each deck in turn. No card comes again until all have come."""
    while True:
        left = [list(deck) for deck in decks]
        while left := [deck for deck in left if deck]:
            shuffle(random, left)
            yield from (take(random, deck) for deck in left)


@dataclass(frozen=True)
class Maths(Questions):
    """Its questions come from pools, one for each sort of question in each of its topics."""

    signs: Signs = field(default=Signs(), kw_only=True)

    @property
    @abstractmethod
    def pools(self) -> list[list[Sequence[Question]]]: ...

    @cached_property
    def _all(self) -> list[Question]:
        return [question for topic in self.pools for sort in topic for question in sort]

    def __len__(self) -> int:
        return len(self._all)

    def at(self, index: int) -> Question:
        return self._all[index]

    @cached_property
    def widest(self) -> tuple[Question, ...]:
        texts, rights, wrongs = zip(*self._all, strict=True)
        long_texts, long_rights, long_wrongs = map(longest, (texts, rights, chain(*wrongs)))
        return tuple(
            Question(text, long_rights[at % len(long_rights)], () if at else tuple(long_wrongs))
            for at, text in enumerate(long_texts + long_texts[:1] * (len(long_rights) - len(long_texts)))
        )

    def with_signs(self, signs: Signs) -> Self:
        return _shared(replace(self, signs=signs))

    def printed(self, label: str) -> str:
        return self.signs.printed(label)

    def dealt(self, count: int, random: Stream) -> list[int]:
        """Give the topics equal shares, and the sorts in each, of these questions and of any first few."""
        ends = accumulate(len(sort) for topic in self.pools for sort in topic)
        decks = [
            [range(end - len(sort), end) for sort, end in zip(topic, ends, strict=False)]
            for topic in self.pools
        ]
        topics = [_in_turn(each, random) for each in decks]
        turns = _in_turn([range(len(topics))], random)
        return [next(topics[each]) for each in islice(turns, count)]


M = TypeVar("M", bound=Maths)
_first_equal = lru_cache(maxsize=256)(lambda maths: maths)


def _shared(maths: M) -> M:
    """Return the first value that equalled this one, so that the sheets of a class measure it only once."""
    return cast(M, _first_equal(maths))


def _written(name: str, value: Any) -> object:
    if name in RANGES:
        return "{}..{}".format(*value)
    if isinstance(value, tuple):
        return [figure(each) if isinstance(each, Fraction) else each for each in value]
    return value


@dataclass(frozen=True)
class Sums(Maths):
    """These are the questions of one topic."""

    topic: str
    numbers: tuple[int, int] | None = None
    options: Options = ()
    """These are its other options."""
    ask: tuple[str, ...] = ()
    """These sorts are asked, in place of the age's."""
    age: int | None = None
    size: int = POOL_SIZE

    @property
    def _options(self) -> Options:
        return (("numbers", self.numbers), *self.options) if self.numbers else self.options

    @property
    def written(self) -> object:
        keys = {
            name: _written(name, value) for name, value in (*self._options, ("ask", self.ask)) if value != ()
        }
        keys |= {"age": self.age} if self.age else {}
        if keys.keys() in ({"numbers"}, {"tables"}):
            return {self.topic: keys.popitem()[1]}
        return {self.topic: keys} if keys else self.topic

    def for_age(self, age: int) -> Self:
        """Return it for an age, unless it has its own or its options leave that age too little to ask."""
        aged = _shared(replace(self, age=self.age or age))
        return aged if not (self._options or self.ask) or aged.is_varied else self

    @cached_property
    def pools(self) -> list[list[Sequence[Question]]]:
        topic = TOPICS[self.topic]
        age = self.age or topic.usual_age
        if self._options or self.ask:
            age = max(age, topic.first_age)
        makes = [topic.sorts[name].make for name in self.ask] or topic.makes(age, dict(self._options))
        size = max(self.size // len(makes), LEAST_OF_A_SORT)
        return [[found for make in makes if (found := pool(self.topic, make, age, self._options, size))]]

    @property
    def example(self) -> Question:
        """Return a question of middling length, of the sort that pupils of its age have learned last."""
        topic, age = TOPICS[self.topic], self.age or TOPICS[self.topic].usual_age
        sorts = [each for each in (*topic.sorts.values(), *topic.groundwork) if each.suits(age)]
        make = max(sorts, key=lambda each: each.first_age).make if sorts else topic.makes(age)[0]
        few = sorted(pool(self.topic, make, age, (), 5), key=lambda each: len(each.text))
        return few[len(few) // 2]

    @property
    def simplifies(self) -> bool:
        age = self.age or TOPICS[self.topic].usual_age
        return self.topic == "fractions" and age >= SIMPLEST_FROM

    @property
    def is_varied(self) -> bool:
        return len({each.right for each in self._all}) > 1


@dataclass(frozen=True)
class Mix(Maths):
    topics: tuple[Sums, ...]

    @property
    def written(self) -> object:
        return {"mix": [each.written for each in self.topics]}

    @property
    def simplifies(self) -> bool:
        return any(each.simplifies for each in self.topics)

    def for_age(self, age: int) -> Self:
        return _shared(replace(self, topics=tuple(each.for_age(age) for each in self.topics)))

    @cached_property
    def pools(self) -> list[list[Sequence[Question]]]:
        return [replace(each, size=POOL_SIZE // len(self.topics)).pools[0] for each in self.topics]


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
