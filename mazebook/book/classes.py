"""A pupil's puzzle differs from the class's in its pile, its chapter, and the name that it may spell."""

import re
from collections.abc import Mapping
from dataclasses import replace
from math import ceil

from mazebook.book.spec import Pile, PuzzleSpec
from mazebook.config.entry_readers import LONGEST_TRAIL
from mazebook.config.load import LoadedConfig
from mazebook.config.recipes import Position
from mazebook.config.roster import Pupil
from mazebook.config.settings import Settings
from mazebook.core.errors import InputError, Problem
from mazebook.core.notation import with_words_changed
from mazebook.core.placeholders import MARK, filled, marks_in
from mazebook.core.values import parse_text
from mazebook.kinds.kind import InRows
from mazebook.kinds.registry import kind_of
from mazebook.maze.draw.labels import extent_em
from mazebook.maze.draw.look import Look
from mazebook.maze.making.trail import Trail
from mazebook.maze.shapes.reading import text_shape
from mazebook.maze.shapes.shape import RECTANGLE, Shape

STAND_IN = "Charlie"
"""The maze of this name, which is of middling length, sets the effort for a class of name-shaped ones."""
MOST_HIDDEN_LETTERS = 5
"""A route draws at most this many letters on one line."""


def pile_of(spec: PuzzleSpec, position: Position, sheet_number: int, settings: Settings) -> Pile:
    """Return the pile of a pupil's sheet. Rows that share a page count as one sheet."""
    entry = settings.entries[spec.entry]
    rows_above = position.at % spec.per_page if isinstance(kind_of(spec.recipe), InRows) else 0
    first = position._replace(at=position.at - rows_above)
    names = (
        (entry.chapter or "") if position.total == 1 else "",
        first.turn(entry.title) or "",
        settings.words["maze"],
    )
    days = (_without_placeholders(filled(name, number=sheet_number - rows_above)) for name in names)
    return Pile(spec.entry, first.at, next(filter(None, days), ""))


def _without_placeholders(title: str) -> str:
    """Return "Tuesday" for "{first_name}: Tuesday"."""
    return " ".join(re.sub(rf"{MARK.pattern}(['’]s\b)?", "", title).split()).strip(" :,-–—·!")


def with_chapter_repeated(spec: PuzzleSpec) -> PuzzleSpec:
    """Return the spec for a later pupil, whose sheet shows its chapter but does not open it again."""
    if spec.chapter is None:
        return spec
    # `corridor` gives these pupils a maze that fills a page without a banner, and their mazes must stay.
    fills_page = spec.sizing.corridor_pt and not spec.recipe.size and spec.per_page == 1
    placement = spec.placement._replace(
        chapter=None, repeated_chapter=spec.chapter, repeats_banner=not fills_page
    )
    return replace(spec, placement=placement)


def check_letters(trail: Trail, look: Look) -> None:
    """Refuse the trail if no font has one of its letters."""
    for label in dict.fromkeys((*trail.labels, *trail.decoys)):
        extent_em(label, look.label_face)


def for_pupil(spec: PuzzleSpec, config: LoadedConfig, warnings: list[Problem]) -> PuzzleSpec:
    """Return the spec with its pupil's level, and with their name in its trail, shape and hidden picture.

    A name that cannot be used gives a warning, and the pupil gets the puzzle without it.
    """
    pupil = spec.pupil
    assert pupil

    def has_placeholder(text: str) -> bool:
        return not marks_in(text).isdisjoint(pupil.marks)

    def warn(key: str, message: str) -> None:
        warnings.append(spec.located(Problem(f"{pupil.name} {message}", key=key), config))

    recipe = class_recipe = spec.recipe
    trail, class_trail, is_personal = spec.trail, None, False
    stand_ins = dict.fromkeys(pupil.marks, STAND_IN)
    if trail and has_placeholder(" ".join(trail.texts)):
        if trail.form == "list":
            class_trail = _filled_list(trail, stand_ins)
        try:
            trail, is_personal = _own_trail(trail, pupil, spec.look), True
        except InputError as error:
            trail = None
            key = "secret" if kind_of(recipe).trail_of(recipe) else "trail"
            warn(key, f"gets no {key}: {error}")
    if has_own_word := trail != spec.trail and bool(kind_of(recipe).trail_of(recipe)):
        recipe = kind_of(recipe).spelling(recipe, trail)
    shape = recipe.shape
    if is_name_shaped := shape.kind == "text" and has_placeholder(shape.value):
        class_recipe = replace(recipe, shape=replace(shape, value=filled(shape.value, **stand_ins)))
        try:
            recipe, is_personal = replace(recipe, shape=_own_shape(shape, pupil)), True
        except InputError as error:
            recipe = replace(recipe, shape=RECTANGLE)
            warn("shape", f"gets a plain maze: {error}")
    hidden = [
        (key, value)
        for key, value in recipe.kind_options
        if isinstance(value, Shape) and value.kind == "text" and has_placeholder(value.value)
    ]
    for key, picture in hidden:
        try:
            recipe = recipe.with_options(**{key: _on_short_lines(_own_shape(picture, pupil))})
            is_personal = True
            if found := kind_of(recipe).conflicts(replace(recipe, size=None)):
                raise InputError(found[0].message)
        except InputError as error:
            recipe = replace(recipe, kind_options=())
            warn(key, f"gets another picture: {error}")
    handout = spec.handout._replace(
        class_recipe=class_recipe,
        class_trail=class_trail,
        is_name_shaped=is_name_shaped,
        is_name_hidden=bool(hidden) or has_own_word,
        is_personal=is_personal,
    )
    difficulty = pupil.level if pupil.level and not hidden else spec.difficulty
    return replace(spec, recipe=recipe, difficulty=difficulty, trail=trail, handout=handout)


def _filled_list(trail: Trail, marks: Mapping[str, str]) -> Trail:
    items, decoys = (
        [with_words_changed(each, lambda words: filled(words, **marks)) for each in texts]
        for texts in (trail.labels, trail.decoys)
    )
    return Trail.listing([*filter(None, items)], [*filter(None, decoys)])


def _own_trail(trail: Trail, pupil: Pupil, look: Look) -> Trail:
    if trail.form != "word":
        own = _filled_list(trail, pupil.marks)
    else:
        word = filled(trail.answer, **pupil.marks)
        is_name = not marks_in(trail.answer).isdisjoint(("name", "first_name"))
        own = Trail.spelling(pupil.in_capitals(word) if is_name else parse_text(word, LONGEST_TRAIL))
    if not own.labels:
        raise InputError(f"line {pupil.line} of the list has nothing for {trail.answer}")
    check_letters(own, look)
    return own


def _own_shape(text: Shape, pupil: Pupil) -> Shape:
    lines = (filled(line, **pupil.marks) for line in text.lines)
    return replace(text, value=text_shape(lines, text.font).value)


def _on_short_lines(word: Shape) -> Shape:
    """Break a long name, which on one line would leave a route too little room to draw its letters."""
    letters, count = word.value, ceil(len(word.value) / MOST_HIDDEN_LETTERS)
    if word.font or "\n" in letters:
        return word
    lines = (letters[len(letters) * at // count : len(letters) * (at + 1) // count] for at in range(count))
    return replace(word, value=text_shape(lines, None).value)
