"""The config's entries, spelled out: one order for each maze, with everything that it needs."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from mazebook.book.stars import StarScale
from mazebook.config.ages import AGES
from mazebook.config.entry import Entry
from mazebook.config.entry_values import NAME_MARK, Story
from mazebook.config.load import LoadedConfig
from mazebook.config.recipes import Position, entry_seeds, recipe_at, seed_at
from mazebook.config.roster import Pupil
from mazebook.config.text_shapes import text_shape
from mazebook.draw.look import Art, Look, Markers
from mazebook.errors import InputError, Problem
from mazebook.fonts.outlines import letter_paths
from mazebook.geometry import PT_PER_MM
from mazebook.kinds.registry import kind_of
from mazebook.pictures import Picture
from mazebook.placeholders import filled
from mazebook.puzzles.recipe import Recipe
from mazebook.puzzles.trail import Trail
from mazebook.rng import derive
from mazebook.shapes.shape import RECTANGLE

STAND_IN = "Charlie"
"""A name of middling length, whose maze sets the effort for a class of name-shaped ones."""


@dataclass(frozen=True)
class Order:
    """One puzzle that the config asks for, before it is made."""

    entry: int
    number: int
    recipe: Recipe
    look: Look
    title: str = ""
    """Like `text`, with its placeholders still in it."""
    text: str = ""
    level: str = ""
    """The author's own word beside its stars."""
    scale: StarScale = field(default_factory=StarScale, compare=False)
    chapter: str | None = None
    chapter_again: str | None = None
    """The chapter that this sheet opened for the first pupil of the class."""
    banner_again: bool = False
    """Whether that chapter has its banner here too, and not just a running head."""
    per_page: int = 1
    frame: Art | None = None
    trail: Trail | None = None
    corridor_pt: float | None = None
    age: int | None = None
    fit: bool = False
    sized_by_age: bool = False
    pupil: Pupil | None = None
    packet: tuple[int, int] = (1, 1)
    """Which of the pupil's sheets this is, and of how many."""
    tag: int | None = None
    """The number that it shares with its key. A pupil's only sheet needs none, having their name."""
    shares_title: bool = False
    model: Recipe | None = None
    """For a pupil: the recipe whose typical effort this maze must have."""
    shared: bool = False
    """Other pupils have this very maze."""
    name_shaped: bool = False
    personal: bool = False
    """The maze itself spells the pupil's name, in its shape or its trail."""

    @property
    def is_lettered(self) -> bool:
        """Whether there will be text in its cells."""
        return bool(self.trail) or kind_of(self.recipe).has_labels

    @property
    def advised_corridor_pt(self) -> float | None:
        return AGES[self.age].corridor_mm * PT_PER_MM if self.age else None


@dataclass(frozen=True)
class Insert:
    """A page of the author's own, among the mazes."""

    entry: int
    content: Story | Picture
    chapter: str | None = None
    frame: Art | None = None


def orders_in(items: Iterable[Order | Insert]) -> list[Order]:
    return [item for item in items if isinstance(item, Order)]


def spell_out(config: LoadedConfig, look: Look, fill: int, warnings: list[Problem]) -> list[Order | Insert]:
    """`fill` is the count of the entry that says `count: fill`."""
    entries = config.settings.entries
    seeds = list(entry_seeds(entries, config.settings.seed))
    items: list[Order | Insert] = []
    # Entries in a row that share a class list are collated, so that each pupil's sheets stay together.
    for roster, run in groupby(enumerate(entries), lambda each: None if each[1].page else each[1].roster):
        wanted = [(index, entry, fill if entry.count == "fill" else entry.count) for index, entry in run]
        if roster is None:
            for index, entry, count in wanted:
                items += _inserts(index, entry) or [
                    _plain(index, entry, seeds[index], Position(at, count), look) for at in range(count)
                ]
            continue
        sheets = [
            (index, entry, Position(at, count)) for index, entry, count in wanted for at in range(count)
        ]
        for place, (pupil, identity) in enumerate(_identified(roster.class_list.pupils)):
            for page, (index, entry, position) in enumerate(sheets, 1):
                order = _plain(index, entry, seeds[index], position, look)
                who = ("class", pupil.level) if roster.same_maze else identity
                seed = seed_at(entry, seeds[index], position.at, *who)
                seed = _rerolled(
                    seed, entry, position.at + (0 if roster.same_maze else place * position.total)
                )
                order = replace(order, packet=(page, len(sheets)), shared=roster.same_maze)
                if place and order.chapter is not None:
                    order = _in_same_chapter(order)
                items.append(_for_pupil(order, pupil, seed, config, warnings))
    scale = StarScale()
    return numbered([replace(item, scale=scale) if isinstance(item, Order) else item for item in items])


def numbered(items: Sequence[Order | Insert]) -> list[Order | Insert]:
    """With each order's `number` and `tag`. Sheets that bear the same name are told apart by their tags."""
    orders = orders_in(items)
    titles = Counter(order.title for order in orders)
    names, seen = Counter(order.pupil.name for order in orders if order.pupil), Counter[str]()
    numbers = iter(range(1, len(orders) + 1))

    def with_number(order: Order) -> Order:
        number = next(numbers)
        tag: int | None = number
        if order.pupil:
            seen[order.pupil.name] += 1
            tag = seen[order.pupil.name] if names[order.pupil.name] > 1 else None
        return replace(order, number=number, tag=tag, shares_title=titles[order.title] > 1)

    return [with_number(item) if isinstance(item, Order) else item for item in items]


def _in_same_chapter(order: Order) -> Order:
    # `corridor` gives these pupils a maze that fills a page without a banner, and their mazes must stay.
    fills_page = order.corridor_pt and not order.recipe.size and order.per_page == 1
    return replace(order, chapter=None, chapter_again=order.chapter, banner_again=not fills_page)


def _inserts(index: int, entry: Entry) -> list[Order | Insert]:
    return [
        Insert(index, content, None if at else entry.chapter, Position(at, 1).turn(entry.frame))
        for at, content in enumerate(entry.page)
    ]


def _rerolled(seed: str, entry: Entry, at: int) -> str:
    times = entry.reroll.count(at + 1)
    return derive(seed, "reroll", times) if times else seed


def _plain(index: int, entry: Entry, entry_seed: str, position: Position, look: Look) -> Order:
    entry = entry.at(position.at)
    age = position.whole(entry.age)
    return Order(
        entry=index,
        number=0,
        recipe=recipe_at(
            entry, position, _rerolled(seed_at(entry, entry_seed, position.at), entry, position.at)
        ),
        look=replace(
            look,
            style=position.turn(entry.style) or look.style,
            markers=position.turn(entry.markers) or Markers(),
            palette=look.palette.recolored(colors)
            if (colors := position.turn(entry.colors))
            else look.palette,
            art=bool(position.turn(entry.art)),
            rotate=bool(position.turn(entry.rotate)),
            decorations=entry.decorate,
            scene=position.turn(entry.scene),
            wall_pt=position.number(entry.wall) or (AGES[age].wall_pt if age else None),
        ),
        title=position.turn(entry.title) or "",
        text=position.turn(entry.text) or "",
        level=position.turn(entry.level) or "",
        chapter=None if position.at else entry.chapter,
        per_page=_per_page(entry.per_page, position.at),
        frame=position.turn(entry.frame),
        trail=position.turn(entry.trail),
        corridor_pt=position.number(entry.corridor),
        age=age,
        fit=entry.fit,
        sized_by_age=bool(age and not entry.size and not entry.corridor),
    )


def _per_page(counts: tuple[int, ...], at: int) -> int:
    """This list takes turns by the page."""
    at %= sum(counts)
    for count in counts:
        if (at := at - count) < 0:
            break
    return count


def _identified(pupils: tuple[Pupil, ...]) -> Iterator[tuple[Pupil, tuple[str, int]]]:
    """What each pupil's seed comes from, which is nothing about the rest of the list unless names repeat."""
    seen: Counter[str] = Counter()
    for pupil in pupils:
        yield pupil, (pupil.seed_key, seen[pupil.seed_key])
        seen[pupil.seed_key] += 1


def named(text: str, pupil: Pupil) -> str:
    """With `{name}` and `{first_name}` filled in."""
    return filled(text, name=pupil.name, first_name=pupil.first_name)


def _for_pupil(order: Order, pupil: Pupil, seed: str, config: LoadedConfig, warnings: list[Problem]) -> Order:
    recipe = model = replace(order.recipe, seed=seed)
    trail, personal = order.trail, False
    if trail and NAME_MARK.search(trail.answer):
        try:
            letter_paths(word := named(trail.answer, pupil).upper())
            trail, personal = Trail.spelling(word), True
        except InputError as error:
            trail, problem = None, Problem(f"{pupil.name} gets no trail: {error}", key="trail")
            warnings.append(config.in_entry(order.entry, problem))
    if name_shaped := recipe.shape.kind == "text" and bool(NAME_MARK.search(recipe.shape.value)):
        model = replace(
            recipe, shape=replace(recipe.shape, value=NAME_MARK.sub(STAND_IN, recipe.shape.value))
        )
        try:
            name = text_shape((named(line, pupil) for line in recipe.shape.lines), recipe.shape.font).value
            recipe, personal = replace(recipe, shape=replace(recipe.shape, value=name)), True
        except InputError as error:
            recipe = replace(recipe, shape=RECTANGLE)
            problem = Problem(f"{pupil.name} gets a plain maze: {error}", key="shape")
            warnings.append(config.in_entry(order.entry, problem))
    return replace(
        order,
        recipe=recipe,
        model=model,
        pupil=pupil,
        trail=trail,
        name_shaped=name_shaped,
        personal=personal,
    )
