"""The sheets of a class: each pupil's by their level, in packets or in piles."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import ceil

from mazebook.book.entries import order_at, rerolled
from mazebook.book.spec import Order, Pile
from mazebook.config.document import key_name
from mazebook.config.entry import Entry
from mazebook.config.entry_readers import LONGEST_TRAIL
from mazebook.config.levels import level_entries
from mazebook.config.load import LoadedConfig
from mazebook.config.recipes import Position
from mazebook.config.roster import Pupil
from mazebook.config.roster.pupils import seeds_of
from mazebook.config.seeds import seed_at
from mazebook.config.settings import Settings
from mazebook.core.errors import InputError, Problem
from mazebook.core.fonts.lines import set_line
from mazebook.core.placeholders import MARK, filled, marks_in
from mazebook.core.values import parse_text
from mazebook.kinds.kind import InRows
from mazebook.kinds.registry import kind_of
from mazebook.maze.draw.look import Look
from mazebook.maze.making.trail import Trail
from mazebook.maze.shapes.reading import text_shape
from mazebook.maze.shapes.shape import RECTANGLE, Shape

STAND_IN = "Charlie"
"""A name of middling length, whose maze sets the effort for a class of name-shaped ones."""
MOST_HIDDEN_LETTERS = 5


def class_orders(
    config: LoadedConfig,
    sheets: Sequence[tuple[int, Position]],
    seeds: Sequence[str],
    look: Look,
    warnings: list[Problem],
) -> list[Order]:
    """`sheets` are each pupil's: an entry's index and a position in it. The entries share a class list."""
    settings = config.settings
    first = settings.entries[sheets[0][0]]
    roster, in_piles = first.roster, settings.in_piles(first)
    assert roster
    levels = {index: level_entries(settings, index) for index in dict(sheets)}
    orders = []
    pupils = roster.class_list.pupils
    for place, (pupil, identity) in enumerate(zip(pupils, seeds_of(pupils), strict=True)):
        for page, (index, position) in enumerate(sheets, 1):
            entry, name = settings.entries[index], key_name(pupil.group)
            own = levels[index].get(name)
            order = order_at(index, own or entry, seeds[index], position, look)
            who = ("class", name if own else pupil.level) if roster.same_maze else identity
            seed = seed_at(own or entry, seeds[index], position.at, *who)
            reroll_at = order.reroll_at + (0 if roster.same_maze else place * position.total)
            order = replace(
                order,
                recipe=replace(order.recipe, seed=rerolled(seed, entry, reroll_at)),
                reroll_at=reroll_at,
                packet=(page, len(sheets)),
                shared=roster.same_maze,
                group=pupil.group * (in_piles or bool(entry.levels)),
                pile=_pile(order, entry, position, page, settings) if in_piles else None,
            )
            if place and order.chapter is not None:
                order = _in_same_chapter(order)
            # A level that has a difficulty of its own is not also the usual one of that name.
            has_own = own and entry.levels[name].given.keys() & {"difficulty", "effort"}
            orders.append(
                _for_pupil(order, replace(pupil, level=None) if has_own else pupil, config, warnings)
            )
    return sorted(orders, key=lambda order: order.pile[:2] if order.pile else ())


def _pile(order: Order, entry: Entry, position: Position, page: int, settings: Settings) -> Pile:
    """Rows that share a page are one pupil's sheet."""
    extra = position.at % order.per_page if isinstance(kind_of(order.recipe), InRows) else 0
    first = position._replace(at=position.at - extra)
    names = (
        entry.chapter * (position.total == 1) if entry.chapter else "",
        first.turn(entry.title) or "",
        settings.words["maze"],
    )
    days = (_without_marks(filled(name, number=page - extra)) for name in names)
    return Pile(order.entry, first.at, next(filter(None, days), ""))


def _without_marks(title: str) -> str:
    """ "Tuesday" of "{first_name}: Tuesday"."""
    return " ".join(re.sub(rf"{MARK.pattern}(['’]s\b)?", "", title).split()).strip(" :,-–—·!")


def _in_same_chapter(order: Order) -> Order:
    # `corridor` gives these pupils a maze that fills a page without a banner, and their mazes must stay.
    fills_page = order.corridor_pt and not order.recipe.size and order.per_page == 1
    return replace(order, chapter=None, chapter_again=order.chapter, banner_again=not fills_page)


def drawable(trail: Trail, look: Look) -> Trail:
    """Refused if no font has one of its letters."""
    for label in dict.fromkeys((*trail.labels, *trail.decoys)):
        set_line(label, look.label_face)
    return trail


def _listed(trail: Trail, marks: Mapping[str, str]) -> Trail:
    items, decoys = ([filled(each, **marks) for each in texts] for texts in (trail.labels, trail.decoys))
    return Trail.listing([*filter(None, items)], [*filter(None, decoys)])


def _own_trail(trail: Trail, pupil: Pupil) -> Trail:
    if trail.form != "word":
        own = _listed(trail, pupil.marks)
    else:
        word = filled(trail.answer, **pupil.marks)
        is_name = not marks_in(trail.answer).isdisjoint(("name", "first_name"))
        own = Trail.spelling(pupil.in_capitals(word) if is_name else parse_text(word, LONGEST_TRAIL))
    if not own.labels:
        raise InputError(f"line {pupil.line} of the list has nothing for {trail.answer}")
    return own


def _spelled_out(text: Shape, pupil: Pupil) -> Shape:
    lines = (filled(line, **pupil.marks) for line in text.lines)
    return replace(text, value=text_shape(lines, text.font).value)


def _on_short_lines(word: Shape) -> Shape:
    """On one line, a long name would leave a route too little room to draw its letters."""
    letters, count = word.value, ceil(len(word.value) / MOST_HIDDEN_LETTERS)
    if word.font or "\n" in letters:
        return word
    lines = (letters[len(letters) * at // count : len(letters) * (at + 1) // count] for at in range(count))
    return replace(word, value=text_shape(lines, None).value)


def _for_pupil(order: Order, pupil: Pupil, config: LoadedConfig, warnings: list[Problem]) -> Order:
    def is_personal(text: str) -> bool:
        return not marks_in(text).isdisjoint(pupil.marks)

    def warn(key: str, message: str) -> None:
        warnings.append(
            config.in_entry(order.entry, Problem(f"{pupil.name} {message}", key=key), order.level_key)
        )

    recipe = model = order.recipe
    trail, personal, stand_ins = order.trail, False, dict.fromkeys(pupil.marks, STAND_IN)
    if trail and is_personal(" ".join(trail.texts)):
        if trail.form == "list":
            order = replace(order, model_trail=_listed(trail, stand_ins))
        try:
            trail, personal = drawable(_own_trail(trail, pupil), order.look), True
        except InputError as error:
            trail = None
            warn("trail", f"gets no trail: {error}")
    shape = recipe.shape
    if name_shaped := shape.kind == "text" and is_personal(shape.value):
        model = replace(recipe, shape=replace(shape, value=filled(shape.value, **stand_ins)))
        try:
            recipe, personal = replace(recipe, shape=_spelled_out(shape, pupil)), True
        except InputError as error:
            recipe = replace(recipe, shape=RECTANGLE)
            warn("shape", f"gets a plain maze: {error}")
    picture = recipe.option("picture")
    if name_hidden := bool(picture and picture.kind == "text" and is_personal(picture.value)):
        try:
            recipe, personal = (
                recipe.with_options(picture=_on_short_lines(_spelled_out(picture, pupil))),
                True,
            )
            if found := kind_of(recipe).conflicts(replace(recipe, size=None)):
                raise InputError(found[0].message)
        except InputError as error:
            recipe = replace(recipe, kind_options=())
            warn("picture", f"gets another picture: {error}")
    return replace(
        order,
        recipe=recipe,
        name_hidden=name_hidden,
        model=model,
        pupil=pupil,
        trail=trail,
        name_shaped=name_shaped,
        personal=personal,
    )
