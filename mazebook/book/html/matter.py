"""Where things go on the pages before and after the puzzles."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from mazebook.book.book import Book
from mazebook.book.pages.layout import LEADING
from mazebook.book.pages.plan import Page, contents_rows
from mazebook.book.pages.type import TextBox
from mazebook.core.fonts.wrapping import SMALLEST_TYPE_PT, fitted_size
from mazebook.core.geometry import Box
from mazebook.core.placeholders import filled
from mazebook.kinds.registry import all_examples, needed_examples


def _band(box: Box, top: float, bottom: float, width_pt: float | None = None) -> Box:
    """Between two shares of the box's height, and in the middle of its width."""
    band = box._replace(top=box.top + box.height * top, bottom=box.top + box.height * bottom)
    return Box.centered(band.center, width_pt, band.height) if width_pt else band


class Ornament(NamedTuple):
    size_pt: float
    room: Box


class TitlePage(NamedTuple):
    title: TextBox
    subtitle_pt: float
    emblem: Ornament
    author: TextBox


def title_page(book: Book, inside: Box) -> TitlePage:
    em, height, width = book.layout.type_pt, inside.height, inside.width * 0.9
    display, body, subtitle = book.theme.display.bold, book.theme.body.regular, book.settings.subtitle
    title_pt = fitted_size(book.title, display, min(em * 4.6, height * 0.085), width, 2)
    if title_pt <= height * 0.045:
        title_pt = fitted_size(book.title, display, height * 0.045, width, 4)
    usual_pt = min(em * 1.5, height * 0.035)
    subtitle_pt = fitted_size(subtitle, body, usual_pt, width)
    if subtitle_pt <= usual_pt * 0.75:
        subtitle_pt = fitted_size(subtitle, body, usual_pt, width, 2)
    side, room = min(inside.width * 0.74, height * 0.46), _band(inside, 0.38, 0.87)
    return TitlePage(
        TextBox(_band(inside, 0, 0.34), title_pt),
        subtitle_pt,
        Ornament(side, room._replace(right=room.left + side) if book.theme.flush_left else room),
        TextBox(_band(inside, 0.9, 1), fitted_size(book.settings.author, display, em * 1.5, width)),
    )


class Bookplate(NamedTuple):
    emblem: Ornament
    plate: TextBox
    """It is as tall as what it holds."""


def bookplate(book: Book, inside: Box) -> Bookplate:
    em = book.layout.type_pt
    width = min(inside.width * 0.86, em * 36)
    size_pt = fitted_size(book.words["belongs_to"], book.theme.display.bold, em * 2.2, width * 0.8)
    return Bookplate(
        Ornament(min(inside.width * 0.52, inside.height * 0.38), _band(inside, 0.1, 0.5)),
        TextBox(_band(inside, 0.56, 1, width), size_pt),
    )


class Certificate(NamedTuple):
    emblem: Ornament
    award: TextBox
    heading_pt: float
    reason: str
    reason_pt: float
    stars: Ornament
    date: Box


def certificate(book: Book, inside: Box) -> Certificate:
    em, theme = book.layout.type_pt, book.theme
    size_pt = max(min(em * 1.35, inside.height * 0.028), SMALLEST_TYPE_PT)
    width = min(inside.width * 0.76, size_pt * 34)
    reason = filled(book.words["awarded_for"], title="\n" + book.title).strip()
    line = inside.bottom - em * 2.2 - inside.height * 0.045
    return Certificate(
        Ornament(min(inside.width * 0.44, inside.height * 0.27), _band(inside, 0.075, 0.355)),
        TextBox(_band(inside, 0.37, 0.77, width), size_pt),
        fitted_size(book.words["certificate"], theme.display.bold, size_pt * 3, width),
        reason,
        fitted_size(reason, theme.body.regular, size_pt, width, 3),
        Ornament(size_pt * 1.7, _band(inside, 0.775, 0.83)),
        Box.centered((inside.center[0], line + em), inside.width * 0.36, em * 2),
    )


class ContentsRow(NamedTuple):
    title: str
    puzzles: str
    """Such as "Mazes 3–9", where there is room for it."""
    page: int
    text: TextBox


def openings_on(book: Book, page: Page) -> list[Page]:
    """The first page of each chapter that this page of the contents lists."""
    rows = contents_rows(book.layout)
    return book.plan.openings[page.part * rows : (page.part + 1) * rows]


def contents(book: Book, page: Page, body: Box) -> Iterator[ContentsRow]:
    layout, em, listed = book.layout, book.layout.type_pt, openings_on(book, page)
    indent = 0 if book.theme.flush_left else max(body.width * 0.05, (body.width - em * 40) / 2)
    step = min(em * 5, (body.height - layout.banner_pt - em * 2) / max(len(listed), 1))
    for at, opening in enumerate(listed):
        assert opening.banner
        top, title = body.top + layout.banner_pt + step * at, opening.banner.title
        box = Box(body.left + indent, top, body.right - indent, top + step)
        size_pt = fitted_size(title, book.theme.display.bold, em * 1.45, box.width - em * 3)
        puzzles = puzzles_from(book, opening) if step > em * 3.6 else ""
        yield ContentsRow(title, puzzles, opening.number, TextBox(box, size_pt))


def puzzles_from(book: Book, opening: Page) -> str:
    stop = next((each.number - 1 for each in book.plan.openings if each.number > opening.number), None)
    pages = book.pages[opening.number - 1 : stop]
    numbers = [number for page in pages if page.kind == "puzzles" for number, _ in page.slots]
    if len(numbers) > 1:
        return f"{book.words['mazes']} {numbers[0]}–{numbers[-1]}"
    return filled(book.words["maze"], number=numbers[0]) if numbers else ""


class ExplainedRule(NamedTuple):
    example: str
    picture: Box
    rule: str
    text: TextBox


class HowToPlay(NamedTuple):
    explained: list[ExplainedRule]
    stars: Ornament | None
    about_stars: TextBox


def examples_in(book: Book) -> dict[str, bool]:
    """For every kind's every example, whether this book needs it."""
    needed = needed_examples(sheet.puzzle for sheet in book.sheets)
    return {name: name in needed for name in all_examples()}


def how_to_play(book: Book, body: Box) -> HowToPlay:
    """An example beside each rule: in one column, or in two on a wide page or if there are many."""
    em, face, needed = book.layout.type_pt, book.theme.body.regular, examples_in(book)
    rules = {name: book.words[each.phrase] for name, each in all_examples().items() if needed[name]}
    is_graded, top = any(sheet.shows_grade for sheet in book.sheets), body.top + book.layout.banner_pt
    room = body.bottom - em * 4 * is_graded - top
    columns = 2 if len(rules) > (1 if body.width > room * 1.2 else 5) else 1
    rows, width = ceil(len(rules) / columns), body.width / columns
    height = min(room / rows, width * 0.56)
    side = min(height - em * 0.9, width * 0.48)
    measure = min(width - side - em * 2.2, em * 21)
    indent = 0 if book.theme.flush_left else (width - side - measure - em * 1.4) / 2
    size_pt = em * (1.25 if rows < 4 or columns == 1 else 0.95)
    for rule in rules.values():
        size_pt = fitted_size(rule, face, size_pt, measure, min(int(side / size_pt / LEADING), 5))

    explained = []
    for at, (name, rule) in enumerate(rules.items()):
        picture = Box(0, 0, side, side).moved(
            body.left + indent + width * (at % columns), top + height * (at // columns)
        )
        beside = picture._replace(left=picture.right + em * 1.4, right=picture.right + em * 1.4 + measure)
        explained.append(ExplainedRule(name, picture, rule, TextBox(beside, size_pt)))
    y = top + height * rows
    return HowToPlay(
        explained,
        Ornament(em * 1.5, body._replace(top=y + em * 0.3, bottom=y + em * 1.9)) if is_graded else None,
        TextBox(
            body._replace(top=y + em * 2.3, bottom=y + em * 4),
            fitted_size(book.words["how_stars"], face, size_pt, body.width),
        ),
    )
