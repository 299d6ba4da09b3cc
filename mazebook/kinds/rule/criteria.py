"""A criterion is a value of the key `rule`. It says what fits, and which near misses stand beside that."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from math import inf, isqrt
from typing import NamedTuple, Self

from mazebook.core.notation import plain
from mazebook.core.signs import Signs
from mazebook.kinds.squares import USUAL_AGE, by_age
from mazebook.maze.making.recipe import Compound

LEAST_FITTING = 3


class Miss(NamedTuple):
    """A miss is a wrong item that resembles a right one."""

    text: str
    offset: int
    """It is this much larger than the item that it resembles."""


class Criterion(Compound):
    @property
    @abstractmethod
    def fitting(self) -> Sequence[str]: ...

    @property
    @abstractmethod
    def widest(self) -> Sequence[str]:
        """No label takes more room than one of these, but for its digits."""

    @property
    @abstractmethod
    def phrase(self) -> tuple[str, str]:
        """This is the name of the phrase for what fits, and its {it}. With no name, the second is all."""

    @property
    def most_columns(self) -> float:
        """A grid with no size has no more than these, so that its labels can be read."""
        return inf

    def for_age(self, age: int) -> Self:
        return self

    def with_signs(self, signs: Signs) -> Self:
        return self

    def printed(self, label: str) -> str:
        """Return a label with the book's signs and words. A puzzle is made without them."""
        return label


class Calculated(Criterion):
    """This criterion works out its wrong items, and is not given them."""

    @abstractmethod
    def misses(self, item: str) -> list[Miss]:
        """Return items that do not fit, and could be taken for this one that does."""


def _is_prime(number: int) -> bool:
    return number > 1 and all(number % each for each in range(2, isqrt(number) + 1))


class _Family(NamedTuple):
    fits: Callable[[int], bool]
    tops: dict[int, int]
    """Its numbers go up to these, by age."""


_PARITY_TOPS = {3: 10, 6: 20, 7: 50, 8: 100, 10: 999}
FAMILIES = {
    "even": _Family(lambda number: number % 2 == 0, _PARITY_TOPS),
    "odd": _Family(lambda number: number % 2 == 1, _PARITY_TOPS),
    "primes": _Family(_is_prime, {3: 30, 8: 50, 10: 100, 13: 200}),
    "squares": _Family(
        lambda number: isqrt(number) ** 2 == number, {3: 50, 8: 99, 10: 150, 12: 250, 14: 420}
    ),
}
MULTIPLES = "multiples"
_TIMES = {3: 5, 6: 10, 8: 12, 11: 20, 14: 30}


@dataclass(frozen=True)
class Numbers(Calculated):
    """The numbers that fit are one of the `FAMILIES`, or the multiples of `factor`."""

    family: str
    factor: int = 0
    up_to: int | None = None

    @property
    def written(self) -> object:
        named = {"multiples_of": self.factor} if self.factor else {"numbers": self.family}
        return named | {"up_to": self.up_to} if self.up_to else named if self.factor else self.family

    def for_age(self, age: int) -> Self:
        top = self.factor * by_age(_TIMES, age) if self.factor else by_age(FAMILIES[self.family].tops, age)
        return replace(self, up_to=self.up_to or top)

    @cached_property
    def _top(self) -> int:
        return self.up_to or self.for_age(USUAL_AGE)._top

    def _fits(self, number: int) -> bool:
        return number % self.factor == 0 if self.factor else FAMILIES[self.family].fits(number)

    @cached_property
    def fitting(self) -> Sequence[str]:
        numbers = range(self.factor or 1, self._top + 1, self.factor or 1)
        return [text for number in numbers if self._fits(number) and self.misses(text := str(number))]

    def misses(self, item: str) -> list[Miss]:
        number, low, high = int(item), 10 ** (len(item) - 1), min(10 ** len(item) - 1, self._top)
        # Where all that fit are odd, or all even, a miss of the other sort would be seen at a glance.
        step = 2 if self.family == "primes" or (self.factor > 2 and self.factor % 2 == 0) else 1

        def nearest(others: Iterable[int]) -> list[Miss]:
            return [
                Miss(str(each), each - number) for each in islice((n for n in others if not self._fits(n)), 2)
            ]

        return nearest(range(number - step, low - 1, -step)) + nearest(range(number + step, high + 1, step))

    @property
    def widest(self) -> Sequence[str]:
        return self.fitting[-1:]

    @property
    def phrase(self) -> tuple[str, str]:
        return f"rule_{self.family}", str(self.factor)


@dataclass(frozen=True)
class Equals(Calculated):
    """Sums that make `total` fit, and so do differences that make it from numbers up to `up_to`."""

    total: int
    up_to: int | None = None

    @property
    def written(self) -> object:
        return {"equals": self.total} | ({"up_to": self.up_to} if self.up_to else {})

    def for_age(self, age: int) -> Self:
        only_sums = age < 6 and self.total > LEAST_FITTING
        beyond = 0 if only_sums else max(self.total, by_age({3: 5, 7: 10, 9: 40, 11: 80}, age))
        return replace(self, up_to=self.up_to or self.total + beyond)

    @cached_property
    def _top(self) -> int:
        return self.up_to or self.for_age(USUAL_AGE)._top

    @cached_property
    def fitting(self) -> Sequence[str]:
        total, top = self.total, self._top
        sums = [f"{a} + {total - a}" for a in range(1, total) if max(a, total - a) <= top]
        return sums + [f"{a} − {a - total}" for a in range(total + 1, top + 1)]

    def misses(self, item: str) -> list[Miss]:
        first, sign, second = item.split()
        a, b, found = int(first), int(second), []
        # Some are out by ten, or the last digits alone would decide.
        for by in (-2, -1, 1, 2, *((-10, 10) if self._top > 30 else ())):
            for c, d in (a + by, b), (a, b + by):
                text = f"{c} {sign} {d}"
                if (
                    0 < min(c, d) <= max(c, d) <= self._top
                    and len(text) == len(item)
                    and (sign == "+" or c >= d)
                ):
                    found.append(Miss(text, max(-2, min(by, 2))))
        return found

    @cached_property
    def widest(self) -> Sequence[str]:
        return list({(len(each), "+" in each): each for each in self.fitting}.values())

    @property
    def phrase(self) -> tuple[str, str]:
        return "rule_equals", str(self.total)


@dataclass(frozen=True)
class Listed(Criterion):
    """The author has listed the right and the wrong items."""

    right: tuple[str, ...]
    wrong: tuple[str, ...]
    called: str = ""
    """The instruction says this in place of the right items."""

    @property
    def written(self) -> object:
        return {"right": list(self.right), "wrong": list(self.wrong)} | (
            {"called": self.called} if self.called else {}
        )

    def __str__(self) -> str:
        """Leave `called` out of the seed, so that other words for the rule give the same puzzle."""
        return Compound.__str__(replace(self, called=""))

    @property
    def has_spare_letters(self) -> bool:
        """Say whether the items are letters, or pairs such as "sh", of which more are wrong than right."""
        import regex

        are_letters = (regex.fullmatch(r"(\p{L}\p{M}*){1,2}", item) for item in self.widest)
        return len(self.wrong) > len(self.right) and all(are_letters)

    @property
    def fitting(self) -> Sequence[str]:
        return self.right

    @property
    def widest(self) -> Sequence[str]:
        return self.right + self.wrong

    @property
    def phrase(self) -> tuple[str, str]:
        return ("", plain(self.called)) if self.called else ("rule_listed", ", ".join(map(plain, self.right)))
