"""The editor of a book for adults mixes grids, kinds and pictures, and ends with fiendish mazes."""

from collections import Counter
from collections.abc import Sequence
from itertools import product
from typing import Any, NamedTuple

from mazebook.app.topics.fitting import TOLERANCE, Fitter, Form, Keys
from mazebook.app.topics.outline import Place, Titles, out_of
from mazebook.app.topics.tales import in_turn
from mazebook.app.topics.topic import Subject, Topic, shared_words
from mazebook.core.rng import shuffle
from mazebook.maze.making.levels import FIENDISH
from mazebook.maze.worlds.world import said

FIRST_EFFORT, LAST_EFFORT = 170, 950
FIENDISH_FROM = 0.8
FIENDISH_WORK_PER_CELL = 0.4
LOOSELY = 0.8
"""A picture or another kind may be easier than its neighbours by this much, since it can be no finer."""
HIDDEN = ("🐈", "🦋", "🍁", "⚓", "🐘", "🔑", "🐇", "🍐")
"""A book with no topic hides these pictures."""


class Sort(NamedTuple):
    form: Form
    places: str = "any"
    """Its titles begin with one of the places under this heading."""
    until: float = 1
    """It cannot be made hard enough for a later part of the book than this."""


CHAMBER = Sort(Form({"gates": {"start": "top", "finish": "center", "chamber": 4}}, 0.42), until=0.8)
GRIDS = (
    Sort(Form({"style": "rounded"}, 0.46)),
    Sort(Form({"grid": "polar"}, 0.52, most=40), "round"),
    Sort(Form({"grid": "hex"}, 0.42, most=36)),
    Sort(Form({"weave": "70%", "style": "rounded"}, 0.46, most=36), "bridges"),
    Sort(Form({"grid": "organic", "difficulty": "medium"}, 0.36, most=27, is_slow=True), until=0.7),
    Sort(Form({"grid": "octagon"}, 0.42), until=0.7),
    CHAMBER,
    Sort(Form({"grid": "triangle"}, 0.44), until=0.6),
    Sort(Form({"grid": "polar", "style": "rounded", "gates": "top-bottom"}, 0.46, most=40), "round"),
    Sort(Form({"style": "sketch", "gates": "corners"}, 0.46), until=0.6),
)
KINDS = (
    Sort(Form({"kind": "one-way"}, 0.42, 1.15, most=32), "one-way"),
    Sort(Form({"kind": "floors"}, 0.95, 1.2, most=24, tallness=0.46), "floors"),
    Sort(Form({"kind": "which", "starts": 4}, 0.36, 2, most=40), "which", until=0.8),
    Sort(Form({"kind": "keys", "keys": 3}, 0.75, 0.9, most=24), "keys"),
    Sort(Form({"kind": "jump"}, 3.4, 3.2, most=8), "jump", until=0.4),
    Sort(Form({"kind": "reveal"}, 0.33, least=26, most=32, is_slow=True), "reveal", until=0.7),
)


class AdultsEditor:
    def __init__(
        self, topics: Sequence[Topic], places: Sequence[Place], titles: Titles, fitter: Fitter
    ) -> None:
        self.places, self.titles, self.fitter = places, titles, fitter
        self.language, self.random, words = fitter.settings.language, fitter.random, shared_words()
        own = (each for each in in_turn([each.pictures for each in topics]) if each.adult)
        general = [Subject(**each) for each in words["adult_pictures"]]
        shuffle(self.random, general)
        self.subjects = [*own] or general
        self.hidden = [picture for each in topics for picture in each.hidden] or list(HIDDEN)
        shuffle(self.random, self.hidden)
        of_topics, others = [of for each in topics for of in each.of], list(words["of"])
        shuffle(self.random, of_topics)
        shuffle(self.random, others)
        self.endings = [said(each, self.language) for each in (*of_topics, *others)]
        self.uses = Counter[Any]()
        self.last_used: dict[int, int] = {}

    def pages(self) -> list[Keys]:
        return [self._page(place) for place in self.places]

    def _page(self, place: Place) -> Keys:
        """Of every three pages one is another kind, and of every six one is a picture."""
        start: Keys = {"chapter": place.chapter} if place.chapter else {}
        is_last = place.progress == 1
        found = self._picture(place, start) if place.at % 6 == 1 and place.at < len(self.places) - 2 else None
        ends_a_run = place.at % 3 == 2 or (place.at % 3 == 1 and place.at == len(self.places) - 2)
        due = [CHAMBER] if is_last else self._due(KINDS, place) if ends_a_run else []
        for sort in (*due, *self._due(GRIDS, place)):
            if found := found or self._of_sort(sort, place, start):
                self.titles.take(found["title"])
                return found | {"rating": place.stars}
        raise out_of("titles", place)

    def _due(self, sorts: Sequence[Sort], place: Place) -> list[Sort]:
        suitable = (each for each in sorts if place.progress <= each.until)
        return sorted(suitable, key=lambda each: self.last_used.get(id(each), -1))

    def _of_sort(self, sort: Sort, place: Place, start: Keys) -> Keys | None:
        self.last_used[id(sort)] = place.at
        if not (title := self._title(sort.places)):
            return None
        keys, form = start | {"title": title}, sort.form
        if "weave" in form.keys:
            keys["text"] = self.fitter.settings.words["under_bridges"]
        elif sort is CHAMBER or (sort.places == "round" and "gates" not in form.keys):
            keys["text"] = said(shared_words()["to_the_star"], self.language)
        if sort.places == "reveal":
            self.uses["reveal"] += 1
            form = form._replace(
                keys={**form.keys, "picture": self.hidden[self.uses["reveal"] % len(self.hidden)]}
            )
        if sort in GRIDS and place.progress >= FIENDISH_FROM and len(self.places) > 4:
            keys["difficulty"] = FIENDISH
            form = form._replace(work_per_cell=FIENDISH_WORK_PER_CELL, is_slow=True)
        return self.fitter.fitted(keys, form, _effort(place), TOLERANCE if sort in GRIDS else LOOSELY)

    def _picture(self, place: Place, start: Keys) -> Keys | None:
        for subject in self.subjects:
            if (title := said(subject.name, self.language)) in self.titles:
                self.uses["picture"] += 1
                grid = subject.grids[self.uses["picture"] % len(subject.grids)]
                keys = start | {"title": title, "shape": subject.shape}
                keys |= {} if grid == "square" else {"grid": grid}
                keys |= {} if self.fitter.settings.in_color else {"art": False}  # greys would hide a pencil
                if found := self.fitter.shaped(keys, subject.size, _effort(place), LOOSELY):
                    return found
        return None

    def _title(self, heading: str) -> str | None:
        """Return a free title, of the place and the ending that have been used least."""
        places = [said(each, self.language) for each in shared_words()["places"][heading]]
        shuffle(self.random, places)
        pairs = sorted(
            product(self.endings, places), key=lambda pair: self.uses[pair[0]] + self.uses[pair[1]]
        )
        for ending, place in pairs:
            if f"{place} {ending}" in self.titles:
                self.uses.update((ending, place))
                return f"{place} {ending}"
        return None


def _effort(place: Place) -> float:
    return float(FIRST_EFFORT * (LAST_EFFORT / FIRST_EFFORT) ** place.progress)
