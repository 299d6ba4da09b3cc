"""A config is warned of what is allowed, and is probably not what was meant."""

import re
from collections.abc import Iterator

from mazebook.config.checks import Remark, locate, marked_texts, pupils_marks, with_levels
from mazebook.config.entry import Entry
from mazebook.config.levels import unused_levels
from mazebook.config.products import ean_of
from mazebook.config.settings import Settings
from mazebook.core.errors import in_file, suggestion
from mazebook.core.placeholders import mark_name
from mazebook.core.values import Ramp
from mazebook.kinds.kind import InRows
from mazebook.kinds.registry import KINDS
from mazebook.maze.draw.look import Palette


def _misspelt_marks(entry: Entry) -> Iterator[tuple[str, str]]:
    for key, written in (*marked_texts(entry).items(), ("chapter", [entry.chapter or ""])):
        known = (
            [] if key == "chapter" else (["number"] if key in ("title", "text") else []) + pupils_marks(entry)
        )
        for mark in re.findall(r"\{([\w -]+)\}", " ".join(written)):
            if (mark_name(mark) if entry.roster else mark.lower()) not in known:
                cure = suggestion(mark, known) if known else "leave the braces out"
                yield key, f"{{{mark}}} is printed as it stands; {cure}"


def _unused(own: Entry, entry: Entry) -> Iterator[tuple[str, str]]:
    """Warn of a list or a ramp that outruns its count: a forgotten count, or a size written as [12, 16]."""
    for key, values in sorted(own.given.items()):
        reader = Entry.KEYS[key].reader
        if entry.count == "fill" or not reader.takes_turns or (entry.roster and Entry.KEYS[key].is_dealt):
            continue
        by_page = reader.listed == "by page"
        if len(values) > (entry.page_at(entry.count - 1) + 1 if by_page else entry.count):
            how = "takes turns by the page" if by_page else "takes turns"
            yield key, f"a list {how}, so a count of {entry.count} leaves some of it unused; raise count"
        elif entry.count == 1 and isinstance(values[0], Ramp) and values[0].first != values[0].last:
            yield key, "one maze uses only the start of a ramp; give one value, or a count"


def _doubts(entry: Entry, settings: Settings, index: int) -> Iterator[tuple[str, str]]:
    kinds = [KINDS[name] for own in with_levels(settings, index).values() for name in own.kind]
    if max(entry.per_page) > 1 and len({isinstance(kind, InRows) for kind in kinds}) > 1:
        yield (
            "per_page",
            "roads lie in rows and share no page with other kinds; give them an entry of their own",
        )
    if entry.count != "fill" and (last := max(entry.reroll, default=0)) > entry.count * entry.copies:
        yield (
            "reroll",
            f"{last} replaces no maze, since this entry has positions 1 to {entry.count * entry.copies}; "
            "count from its first maze, or remove it",
        )
    if any(trail and trail.answer == "none" for trail in entry.trail):
        yield (
            "trail",
            'this spells the word "none"; '
            + in_file('for no trail write trail: ""', "for no word, empty the field"),
        )


def warnings_in(settings: Settings) -> Iterator[Remark]:
    for index, entry in enumerate(settings.entries):
        for note in entry.roster.class_list.notes if entry.roster else ():
            yield locate(settings, index, "roster"), note
        if not entry.page:
            for level, own in with_levels(settings, index).items():
                yield from ((locate(settings, index, key, level), note) for key, note in _misspelt_marks(own))
            yield from ((locate(settings, index, key), note) for key, note in _doubts(entry, settings, index))
            yield from unused_levels(settings, index)
            yield from ((("pages", index, key), note) for key, note in _unused(settings.pages[index], entry))
    if settings.printer and "seed" not in settings.given:
        yield (
            ("print",),
            "with no seed, anyone who writes these settings gets your mazes; add a seed of your own",
        )
    if settings.isbn and not ean_of(settings.isbn):
        yield ("isbn",), "this ISBN's check digit is wrong; look for a typing slip"
    is_dark = Palette().recolored(settings.colors).is_dark  # which black ink prints as white on black
    shows_cover = settings.has_cover or settings.opens_with_cover or "listing" in settings.outputs
    if settings.colors and not (is_dark or settings.in_color or shows_cover):
        yield ("colors",), 'colors have no effect with "ink: black"'
