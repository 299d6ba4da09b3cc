"""A teller deals out the topics' tales with their words, so that no page is like those just before it."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, zip_longest
from typing import NamedTuple, TypeVar

from mazebook.app.topics.outline import Titles
from mazebook.app.topics.topic import Tale, Topic, shared_words
from mazebook.core.placeholders import filled
from mazebook.core.rng import Stream, shuffle
from mazebook.maze.making.recipe import PLAIN
from mazebook.maze.worlds.world import Sentence, said

T = TypeVar("T")

RECENT = 4
"""A world or a hero rests for so many pages, if there are others."""


def in_turn(lists: Sequence[Sequence[T]]) -> list[T]:
    """Return the first item of each list, then the second of each, and so on."""
    return [each for each in chain(*zip_longest(*lists)) if each is not None]


class Telling(NamedTuple):
    """A telling is a tale with the words of one page: its own, or else patterns with its hero's name."""

    tale: Tale
    title: str
    text: str


class Teller:
    def __init__(self, topics: Sequence[Topic], titles: Titles, language: str, random: Stream) -> None:
        self.titles, self.language, self.random = titles, language, random
        self._tales = in_turn([each.stories for each in topics])
        self._names = {hero: name for each in topics[::-1] for hero, name in each.heroes.items()}
        self._wanderlust = 1 if len(topics) > 1 else 0.2
        """One topic alone keeps mostly to its own world, where its strongest tales are."""
        self._told: list[Tale] = []
        self._uses = Counter[object]()

    def said(self, sentence: Sentence) -> str:
        return said(sentence, self.language)

    @property
    def untold(self) -> list[Tale]:
        return [each for each in self._tales if self.said(each.title) in self.titles]

    def as_written(self, tale: Tale) -> Telling:
        return Telling(tale, self.said(tale.title), self.said(tale.text))

    def next(self, kind: str, suits: Callable[[Tale], bool], may_spend: bool = True) -> Telling | None:
        """Return the freshest tale that suits a page, with its own words if `may_spend` and they are free."""
        if may_spend and (untold := self._by_freshness(self.untold, suits)):
            return self.as_written(untold[0])
        return self.by_name(kind, filter(suits, self._tales))

    def by_name(self, kind: str, tales: Iterable[Tale]) -> Telling | None:
        """Return the freshest of these tales, in words that are made from its hero's name."""
        for tale in self._by_freshness([*tales], bool):
            titles = chain(self._patterned(kind, "titles", tale), self._patterned(PLAIN, "titles", tale))
            if title := next(titles, None):
                return Telling(tale, title, next(self._patterned(PLAIN, "texts", tale)))
        return None

    def keep(self, telling: Telling) -> None:
        """Note that a page has this telling."""
        tale = telling.tale
        self._told.append(tale)
        self._uses.update([tale.hero, (tale.hero, tale.goal)])
        self.titles.take(telling.title)

    def _by_freshness(self, tales: Sequence[Tale], suits: Callable[[Tale], bool]) -> list[Tale]:
        """Return the tales that suit, the best first. A topic lists its strongest first."""
        recent = self._told[::-1][:RECENT]

        def staleness(place: int, tale: Tale) -> float:
            worlds = sum(0.6**at for at, each in enumerate(recent) if each.world == tale.world)
            heroes = sum(2 for each in recent if {each.hero, each.goal} & {tale.hero, tale.goal})
            repeats = self._uses[tale.hero, tale.goal] * 3 + self._uses[tale.hero] * 0.15
            return worlds * self._wanderlust + heroes + repeats + place * 0.03

        ranked = sorted(enumerate(filter(suits, tales)), key=lambda each: staleness(*each))
        return [tale for _, tale in ranked]

    def _patterned(self, kind: str, part: str, tale: Tale) -> Iterator[str]:
        """Yield a title or a text with the hero's name in it, the least used pattern first."""
        patterns = [self.said(each) for each in shared_words()["patterns"][kind][part]]
        shuffle(self.random, patterns)
        for pattern in sorted(patterns, key=lambda each: self._uses[each] + self.titles.count_like(each)):
            words = filled(pattern, name=self.said(self._names[tale.hero]))
            if part == "texts" or words in self.titles:
                self._uses[pattern] += 1
                yield words
