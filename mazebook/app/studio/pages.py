"""A book's pages as the editor shows them: a list to lay out, and the HTML of each."""

from collections.abc import Collection, Iterator
from itertools import takewhile
from typing import Any

from mazebook.book.cover.render import render_cover
from mazebook.book.cover.wrap import wrap_of
from mazebook.book.manifest import figure_name
from mazebook.book.pages.html import render_pages
from mazebook.book.pages.model import Book
from mazebook.book.pages.plan import Page
from mazebook.book.pages.typefaces import FontLink
from mazebook.config.names import MATTER
from mazebook.core.errors import InputError

COVER = "cover.pdf"
_ALONE = """
body { padding: 0 !important; background: #fff !important; overflow: hidden }
body { text-rendering: geometricPrecision }
.page { margin: 0 !important }
.figure > svg { display: block; width: 100%; height: 100% }
#show-answers, #show-answers + label { display: none }
"""
"""For a page in a frame of its own size."""


def _files(book: Book) -> dict[str, list[Page]]:
    return {"book.pdf": book.pages, "answers.pdf": book.plan.answer_pages}


def page_list(book: Book) -> list[dict[str, Any]]:
    """Lengths are in points."""
    listed = []
    if book.settings.has_cover:
        sheet = wrap_of(book.settings, len(book.pages)).sheet
        listed.append(_described(COVER, 1, "cover", sheet.width, sheet.height))
    for file, pages in _files(book).items():
        for page in pages:
            described = _described(file, page.number, page.kind, book.layout.width_pt, book.layout.height_pt)
            listed.append(described | {"entry": page.entry, "mazes": [*_mazes(book, page)]})
    return listed


def _described(file: str, number: int, kind: str, width: float, height: float) -> dict[str, Any]:
    size = {"width": width, "height": height}
    return {"file": file, "number": number, "kind": kind, **size, "entry": None, "mazes": []}


def _mazes(book: Book, page: Page) -> Iterator[dict[str, Any]]:
    for number, slot in page.slots:
        sheet = book.sheets[number - 1]
        order = sheet.order
        count = book.settings.entries[order.entry].count
        yield {
            "number": number,
            "entry": order.entry,
            "reroll": order.reroll_at,
            "position": (order.reroll_at - 1) % (len(book.sheets) if count == "fill" else count),
            "title": order.pupil.name if order.pupil else sheet.title,
            "box": slot.box,
        }


def front_matter(book: Book) -> list[str]:
    """What the book opens with, which depends on much else if the config does not say."""
    opening = takewhile(lambda page: not page.slots, book.pages)
    return [*dict.fromkeys(page.kind for page in opening if page.kind in MATTER)]


def page_html(book: Book, file: str, number: int, solved: Collection[int], link_font: FontLink) -> str:
    """From the templates that make the PDF. `solved` has the numbers of the mazes to show with answers."""
    if file == COVER and book.settings.has_cover:
        html, rules = render_cover(book, False, link_font)[0], ""
    elif page := next((each for each in _files(book).get(file, ()) if each.number == number), None):
        shown = {figure_name(book.sheets[at - 1], False) for at, _ in page.slots if at in solved}
        html = render_pages(book, [page], False, bool(shown), link_font)
        figures = (name for name, stamp in html.stamps.items() if stamp.figure.name in shown)
        rules = "".join(f"#{name} .answer{{display:inline}}" for name in figures)
    else:
        raise InputError("the book no longer has this page")
    return f"{html.text}<style>{_ALONE}{rules}</style>"
