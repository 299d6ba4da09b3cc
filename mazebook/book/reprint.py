"""One pupil's pages are cut from the class's book, so that they are the very ones that the class got."""

from dataclasses import replace
from typing import NamedTuple

from mazebook.book.book import Book, Place, PlacedSheet
from mazebook.book.pages.plan import Page, key_pages
from mazebook.book.spec import Pile, PuzzleSpec


class Reprint(NamedTuple):
    book: Book
    """This is the class's book, but for where this pupil's keys are."""
    sheets: list[PlacedSheet]
    pages: list[Page]
    answer_pages: list[Page]
    """These pages go in a file of their own."""


def reprint_of(book: Book, full_name: str) -> Reprint:
    """Return a pupil's pages, with their keys where the book's `answers` puts them."""
    own = {sheet.number: sheet for sheet in book.sheets if sheet.spec.handout.full_name == full_name}
    settings, pages, is_theirs = book.settings, list[Page](), False
    apart = [
        each for each in own.values() if each.key_place and (each.spec.pile or settings.answers != "after")
    ]
    for page in book.pages:
        slots = tuple(
            (at, slot) for at, slot in page.slots if at in own and not (page.has_keys and own[at] in apart)
        )
        is_their_back = is_theirs and page.kind == settings.single_sided
        if (is_theirs := bool(slots)) or is_their_back:
            pages.append(replace(page, slots=slots))
    specs = [_keyed_alone(sheet.spec, full_name) for sheet in apart]
    keys = key_pages(specs, {sheet.number: sheet.puzzle.grid for sheet in apart}, book.layout)
    slots_of_keys = dict(each for page in keys for each in page.slots)
    for sheet, spec in zip(apart, specs, strict=True):
        assert sheet.key_place  # whose page the sheet may name, and so it stays
        own[sheet.number] = replace(
            sheet, spec=spec, key_place=Place(sheet.key_place.page, slots_of_keys[sheet.number])
        )
    book = replace(book, sheets=[own.get(sheet.number, sheet) for sheet in book.sheets])
    if settings.answers == "separate":
        return Reprint(book, [*own.values()], pages, keys)
    return Reprint(book, [*own.values()], pages + keys, [])


def _keyed_alone(spec: PuzzleSpec, full_name: str) -> PuzzleSpec:
    """Return the spec with a key of its own, in one pile for all days. Its day stands for its level."""
    handout = spec.handout._replace(
        pile=Pile(0, 0, full_name), group=spec.pile.day if spec.pile else spec.handout.group
    )
    return replace(
        spec, handout=handout, numbering=spec.numbering._replace(answer_number=spec.number, sharers=())
    )
