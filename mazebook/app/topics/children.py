"""The editor of a children's book chooses each page: its sort, its story and how much work it is."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, zip_longest
from typing import Any, NamedTuple, TypeVar

import numpy as np

from mazebook.app.topics.fitting import Fitter, Form, Keys
from mazebook.app.topics.outline import Place, Titles, out_of
from mazebook.app.topics.topic import Subject, Tale, Topic, shared_words
from mazebook.core.placeholders import filled
from mazebook.core.rng import shuffle
from mazebook.maze.making.recipe import PLAIN
from mazebook.maze.shapes.drawings import DRAWN
from mazebook.maze.worlds.world import Sentence, said

T = TypeVar("T")

EFFORTS = {3: 19, 4: 27, 5: 38, 6: 54, 7: 76, 8: 104, 9: 140, 10: 185, 11: 240, 12: 305, 13: 380, 14: 470}
"""The first maze for each age has about this effort."""
KINDS = {"collect": 4, "which": 4, "keys": 5, "one-way": 6, "jump": 7, "floors": 7, "reveal": 8}
"""Each kind suits children from this age. The first three come in any book, however young."""
GENTLY = 0.85
"""The first puzzle of a kind is this share of the work of its neighbours."""
PICTURE_TOLERANCE = 0.5
LEAST_OF_A_PICTURE = 0.94
"""A picture may be this share of its usual size, since its scenery takes some of the page."""
OLDEST_ON_ROADS = 11
HERO = "2.6cm"
RECENT = 4
"""A world or a hero rests for so many pages, if there are others."""


class Grid(NamedTuple):
    from_age: int
    form: Form


GRIDS = (
    Grid(3, Form({"style": "rounded"}, 0.52)),
    Grid(3, Form({"shape": "heart", "style": "rounded"}, least=8)),
    Grid(4, Form({"grid": "polar", "gates": "top-bottom", "style": "rounded"}, 0.45, least=5)),
    Grid(3, Form({"style": "sketch"}, 0.52)),
    Grid(6, Form({"grid": "polar", "gates": "top-bottom"}, 0.45)),
    Grid(7, Form({"weave": "60%", "style": "tubes"}, 0.55)),
    Grid(6, Form({"grid": "hex"}, 0.48)),
    Grid(7, Form({"shape": "star"}, least=16)),
    Grid(8, Form({"grid": "octagon"}, 0.42)),
    Grid(10, Form({"grid": "triangle"}, 0.45)),
)


def _in_turn(lists: Sequence[Sequence[T]]) -> list[T]:
    """Return the first item of each list, then the second of each, and so on."""
    return [each for each in chain(*zip_longest(*lists)) if each is not None]


def written(thing: str) -> str:
    """Return a drawing's name or an emoji as a config has it."""
    return f"{DRAWN} {thing}" if thing.isascii() else thing


class ChildrensEditor:
    """It keeps what has been used, so that each page is unlike those just before it."""

    def __init__(
        self, topics: Sequence[Topic], places: Sequence[Place], titles: Titles, fitter: Fitter
    ) -> None:
        self.topics, self.places, self.titles, self.fitter = topics, places, titles, fitter
        self.language, self.random = fitter.settings.language, fitter.random
        self.tales = _in_turn([each.stories for each in topics])
        self.subjects = _in_turn([each.pictures for each in topics])
        self.names = {hero: name for each in topics[::-1] for hero, name in each.heroes.items()}
        self.topic_of = {id(tale): each for each in topics for tale in each.stories}
        self.told: list[Tale] = []
        self.sorts: list[str] = []
        self.uses = Counter[Any]()

    def pages(self) -> list[Keys]:
        return [self._page(place) for place in self.places]

    def _page(self, place: Place) -> Keys:
        """Return the first sort of page that is due and can be made here, or else a plain maze."""
        start: Keys = {"chapter": place.chapter} if place.chapter else {}
        makers = {"world": self._in_a_world, "picture": self._picture, "walls": self._with_walls}
        for sort in self._sorts_due(place):
            if found := (
                makers[sort](place, start) if sort in makers else self._of_a_kind(sort, place, start)
            ):
                self.sorts.append(sort)
                self.uses[sort] += 1
                return found | {"rating": place.stars}
        raise out_of("different mazes for these ages", place)

    def _sorts_due(self, place: Place) -> list[str]:
        """Two mazes come between puzzles of other kinds. A chapter opens in a world."""
        last = ["", "", *self.sorts][-2:]
        others = (
            ["picture", "walls"]
            if self.uses["picture"] <= 2 * self.uses["walls"] + 1
            else ["walls", "picture"]
        )
        mazes = ["world", *others]
        has_enough_roads = place.age > OLDEST_ON_ROADS and self.uses["world"] * 6 > place.at
        varies = last[1] in KINDS and (place.closes_chapter or self.random() < 0.3)
        has_enough_walls = place.age < 5 and self.uses["walls"] * 5 > place.at
        wants_a_change = (last[1] == "world" or varies) and not (place.chapter or has_enough_walls)
        if has_enough_roads or wants_a_change:
            mazes = [*others, "world"]
        is_due = all(each in mazes for each in last) or (place.closes_chapter and last[1] in mazes)
        return [*self._kinds_due(place), *mazes] if is_due else [*mazes, *self._kinds_due(place)]

    def _kinds_due(self, place: Place) -> list[str]:
        """Return the kinds that suit the age, the most overdue first. A new one follows a known one."""
        suitable = [name for name, age in KINDS.items() if age <= place.age]
        suitable = [*dict.fromkeys([*suitable, *[*KINDS][: 3 if place.progress > 0.4 else 2]])]
        since = {name: self.sorts[::-1].index(name) if name in self.sorts else 99 for name in suitable}
        return sorted(suitable, key=lambda name: -since[name])

    def _work(self, place: Place) -> float:
        return float(np.interp(place.exact_age, [*EFFORTS], [*EFFORTS.values()]))

    def _tale(self, needs_title: bool) -> tuple[Tale, bool]:
        """Return a tale unlike the last few, and whether it is still to be told.

        A page that has a title of its own takes one from the end of the list, and only if there are plenty.
        """
        untold = [
            each for each in self.tales if each not in self.told and self._said(each.title) in self.titles
        ]
        is_new = len(untold) > (0 if needs_title else (len(self.places) - len(self.sorts)) * 0.55)
        recent = self.told[::-1][:RECENT]

        def staleness(tale: Tale) -> float:
            worlds = sum(0.6**at for at, each in enumerate(recent) if each.world == tale.world)
            heroes = sum(2 for each in recent if {each.hero, each.goal} & {tale.hero, tale.goal})
            return worlds + heroes + self.told.count(tale) * 3 + self.uses[tale.hero] * 0.15

        choices = (untold if needs_title else untold[::-1]) if is_new else self.tales
        return min(enumerate(choices), key=lambda each: staleness(each[1]) + each[0] * 0.03)[1], is_new

    def _said(self, sentence: Sentence) -> str:
        return said(sentence, self.language)

    def _patterned(self, kind: str, part: str, tale: Tale) -> Iterator[str]:
        """Yield a title or a text with the hero's name in it, the least used pattern first."""
        patterns = [self._said(each) for each in shared_words()["patterns"][kind][part]]
        shuffle(self.random, patterns)
        for pattern in sorted(patterns, key=self.uses.__getitem__):
            words = filled(pattern, name=self._said(self.names[tale.hero]))
            if part == "texts" or words in self.titles:
                self.uses[pattern] += 1
                yield words

    def _told(self, kind: str, place: Place, start: Keys) -> tuple[Tale, Keys]:
        """Return a tale, and a page's first keys with its words."""
        for _ in self.tales:
            tale, is_new = self._tale(needs_title=kind == PLAIN)
            titles = chain(self._patterned(kind, "titles", tale), self._patterned(PLAIN, "titles", tale))
            if title := self._said(tale.title) if is_new and kind == PLAIN else next(titles, ""):
                text = self._said(tale.text) if is_new else next(self._patterned(PLAIN, "texts", tale))
                return tale, start | {"title": title, "text": text}
            self.tales = [each for each in self.tales if each.hero != tale.hero] or self.tales
        raise out_of("titles", place)

    def _kept(self, tale: Tale, entry: Keys | None) -> Keys | None:
        if entry:
            self.told.append(tale)
            self.uses[tale.hero] += 1
            self.titles.take(entry["title"])
        return entry

    def _set_in(self, tale: Tale, place: Place, on_roads: bool) -> Keys:
        """Return the keys that put a tale's hero and goal in its world, on roads or between walls."""
        markers = {"start": written(tale.hero), "finish": written(tale.goal)}
        if on_roads:
            return {"world": tale.world, "markers": markers, "age": place.age}
        return {"scenery": tale.world, "markers": markers | {"size": HERO}, "age": place.age}

    def _in_a_world(self, place: Place, start: Keys) -> Keys | None:
        tale, keys = self._told(PLAIN, place, start)
        keys |= self._set_in(tale, place, on_roads=True)
        turn, extras = self.uses["world"], dict[str, Any]()
        if turn % 2 and not place.chapter:
            extras["spot"] = 2 if place.age < 5 else 3 if place.age < 7 else 4
        elif place.age >= 6 and turn % 4 == 2:
            extras["weave"] = "50%"
        for form in (Form(extras, 0.96, least=5), Form({}, 0.96, least=5)):
            if found := self.fitter.fitted(keys, form, self._work(place)):
                return self._kept(tale, found)
        return None

    def _with_walls(self, place: Place, start: Keys) -> Keys | None:
        tale, keys = self._told(PLAIN, place, start)
        keys |= self._set_in(tale, place, on_roads=False)
        suitable = [at for at, each in enumerate(GRIDS) if each.from_age <= place.age]
        for at in [*sorted(suitable, key=lambda at: self.uses["grid", at])[:3], 0]:
            form, work = GRIDS[at].form, self._work(place)
            self.uses["grid", at] += 1
            if "shape" in form.keys:
                found = self.fitter.shaped(keys | dict(form.keys), form.least, work)
            else:
                found = self.fitter.fitted(keys, form, work)
            if found:
                return self._kept(tale, found)
        return None

    def _picture(self, place: Place, start: Keys) -> Keys | None:
        """Return a picture maze. Those that suit only the oldest come as soon as they can."""

        def is_free(subject: Subject) -> bool:
            is_new = subject.tale and self._said(subject.tale.title) in self.titles
            return bool(is_new and subject.from_age <= place.age and not self.uses[subject.shape])

        for subject in sorted(filter(is_free, self.subjects), key=lambda each: place.age - each.from_age > 1):
            tale = subject.tale
            assert tale
            keys = start | {"title": self._said(tale.title), "text": self._said(tale.text)}
            keys |= self._set_in(tale, place, on_roads=False) | {"shape": subject.shape}
            if "contour" in subject.grids and place.age >= 8 and self.uses["picture"] % 2:
                keys["grid"] = "contour"
            least = round(subject.size * LEAST_OF_A_PICTURE)
            if found := self.fitter.shaped(keys, least, self._work(place), PICTURE_TOLERANCE):
                self.uses[subject.shape] += 1
                return self._kept(tale, found)
        return None

    def _of_a_kind(self, kind: str, place: Place, start: Keys) -> Keys | None:
        tale, keys = self._told(kind, place, start)
        turn, topic = self.uses[kind], self.topic_of[id(tale)]
        work = self._work(place) * (1 if turn else GENTLY)
        for form in _forms_of(kind, place.age, turn):
            entry = keys | {"kind": kind} | self._set_in(tale, place, on_roads="grid" in form.keys)
            form = form._replace(keys={key: each for key, each in form.keys.items() if key != "grid"})
            if kind == "collect":
                entry = self._gathering(entry, form, topic, tale, turn)
            elif kind == "reveal":
                entry["picture"] = min(topic.hidden, key=self.uses.__getitem__)
                entry.pop("text")
            if found := self.fitter.fitted(entry, form, work):
                self.uses[found.get("picture")] += 1
                return self._kept(tale, found)
        return None

    def _gathering(self, entry: Keys, form: Form, topic: Topic, tale: Tale, turn: int) -> Keys:
        """Return the entry with something of the topic's to collect, which is neither hero nor goal."""
        others = [each for each in topic.collect if not {each.item, each.hazard} & {tale.hero, tale.goal}]
        item, hazard, fetch = (choices := others or topic.collect)[turn % len(choices)]
        pictures = {"item": written(item)} | ({"hazard": written(hazard)} if "hazards" in form.keys else {})
        text = filled(self._said(fetch), count=form.keys["items"])
        return entry | {"text": text, "markers": entry["markers"] | pictures}


def _forms_of(kind: str, age: int, turn: int) -> list[Form]:
    """Return the forms of a kind that suit an age, the best first. It grows each time that it comes."""
    options: dict[str, Any] = {}
    match kind:
        case "collect":
            options = {"items": min(3 + turn, age), **({"hazards": min(turn, 2)} if turn and age > 4 else {})}
            roads, walls = Form({}, 0.95, least=5), Form({}, 0.5, least=6, most=age + 7)
        case "which":
            options = {"starts": 2 if age < 5 and not turn else 3 if age < 9 else 4}
            roads, walls = Form({}, 0.8, 1.75, least=5), Form({}, 0.42, 1.7, least=6)
        case "keys":
            options = {"keys": 1 if age < 6 or not turn else 2 if age < 9 else 3}
            more = options["keys"] ** 0.4
            roads, walls = (
                Form({}, 1.1 * more, 0.78, least=5),
                Form({}, 0.65 * more, 0.8, least=6, most=age + 7),
            )
        case "one-way":
            roads, walls = Form({}, 0.92, least=5), Form({}, 0.48, least=7, most=age + 8)
        case "jump":
            return [Form({}, 2.6, 2 + max(age - 8, 0) * 0.35, most=age - 1)]
        case "floors":
            return [Form({}, 1.1, 1.15, least=8, most=age + 7, tallness=0.45)]
        case _:
            return [Form({}, 0.36, least=20, is_slow=True)]
    on_roads, with_walls = roads._replace(keys=options | {"grid": "roads"}), walls._replace(keys=options)
    return [with_walls, on_roads] if turn % 3 == 2 or age > OLDEST_ON_ROADS - 2 else [on_roads, with_walls]
