"""The pages before and after the puzzles. Their text comes first, and a picture takes what is left."""

from collections.abc import Iterator

from mazebook.book.book import Book
from mazebook.book.html import matter
from mazebook.book.html.matter import Bookplate, Certificate, ContentsRow, Ornament, TitlePage
from mazebook.book.mascot import needs_credit
from mazebook.book.pages.large.type import TextBlock
from mazebook.book.pages.plan import Page
from mazebook.book.pages.type import TextBox, under
from mazebook.core.errors import InputError, refuse
from mazebook.core.geometry import Box
from mazebook.core.placeholders import filled

LEAST_EMBLEM_PT = 72
SMALLER_TYPE = "use larger paper or a smaller text_size"


def too_much(book: Book, page: str, cure: str = "") -> InputError:
    return refuse(
        "text_size",
        f"the {page} page has no room for its text in {book.layout.large.size_pt:g}pt type; "
        f"{cure}leave the page out of front_matter or back_matter, or {SMALLER_TYPE}",
    )


def _emblem(room: Box, most_pt: float) -> Ornament:
    """Of no size, where the text leaves no room for it."""
    side = min(most_pt, room.height * 0.86)
    return Ornament(side * (side >= LEAST_EMBLEM_PT), room)


def title_page(book: Book, inside: Box) -> TitlePage:
    type, settings, width = book.layout.large, book.settings, inside.width * 0.9
    title, author = type.heading(book.title, 4.6, width, 3), type.heading(settings.author, 1.5, width)
    subtitle_pt = type.height_pt(settings.subtitle, width) + type.size_pt * 0.8 * bool(settings.subtitle)
    head = under(inside, inside.top, max(inside.height * 0.3, title.height_pt + subtitle_pt))
    foot = inside._replace(top=inside.bottom - max(inside.height * 0.1, author.height_pt))
    if head.bottom > foot.top or not title.is_whole:
        raise too_much(book, "title", "shorten the title or the subtitle, ")
    emblem = _emblem(inside._replace(top=head.bottom, bottom=foot.top), inside.width * 0.74)
    if book.theme.flush_left:
        emblem = emblem._replace(room=emblem.room._replace(right=inside.left + emblem.size_pt))
    return TitlePage(TextBox(head, title.size_pt), type.size_pt, emblem, TextBox(foot, author.size_pt))


def check_imprint(book: Book, inside: Box) -> None:
    type, settings, words = book.layout.large, book.settings, book.words
    paragraphs = (
        book.title,
        filled(words["copyright"], year=settings.year, author=settings.author),
        words["rights"],
        words["picture_credit"] * needs_credit(book),
        filled(words["isbn"], isbn=settings.isbn) * bool(settings.isbn),
    )
    heights = (type.height_pt(each, inside.width, bold=not at) for at, each in enumerate(paragraphs) if each)
    if sum(each + type.gap_pt for each in heights) > inside.height:
        raise too_much(book, "copyright")


def bookplate(book: Book, inside: Box) -> Bookplate:
    type, width = book.layout.large, inside.width * 0.92
    heading = type.heading(book.words["belongs_to"], 2.2, width - type.gap_pt * 4.5)
    height = heading.height_pt + type.size_pt * 2.2 + type.gap_pt * 5
    if height > inside.height:
        raise too_much(book, "belongs-to")
    top = min(inside.top + inside.height * 0.56, inside.bottom - height)
    plate = Box.centered((inside.center[0], top + height / 2), width, height)
    room = inside._replace(top=inside.top + (top - inside.top) * 0.1, bottom=top)
    return Bookplate(_emblem(room, inside.width * 0.52), TextBox(plate, heading.size_pt))


def certificate(book: Book, inside: Box) -> Certificate:
    type, words = book.layout.large, book.words
    gap, within = type.gap_pt, inside.grown(-type.gap_pt * 2.2)
    within = Box.centered(within.center, min(within.width, type.size_pt * 24), within.height)
    heading = type.heading(words["certificate"], 4, within.width)
    reason = filled(words["awarded_for"], title="\n" + book.title).strip()
    text_pt = sum(type.height_pt(each, within.width) for each in (words["awarded_to"], reason))
    needed_pt, star_pt = heading.height_pt + text_pt + type.size_pt * 1.8 + gap * 2, gap * 2.3
    date = Box.centered(
        (within.center[0], within.bottom - type.line_pt * 0.7), within.width / 2, type.line_pt * 1.4
    )
    stars = under(within, date.top - type.size_pt * 1.2 - gap - star_pt, star_pt)
    if (spare_pt := stars.top - within.top - needed_pt) < 0:
        raise too_much(book, "certificate", "shorten the title, ")
    emblem = _emblem(under(within, within.top, spare_pt * 0.85), inside.width * 0.44)
    top = emblem.room.bottom if emblem.size_pt else within.top
    award = TextBox(within._replace(top=top, bottom=stars.top), type.size_pt)
    return Certificate(emblem, award, heading.size_pt, reason, type.size_pt, Ornament(star_pt, stars), date)


def contents(book: Book, page: Page, body: Box) -> Iterator[ContentsRow]:
    """A row is as tall as its title, and says which mazes it has if all the rows then fit."""
    type, openings = book.layout.large, matter.openings_on(book, page)
    titles = [opening.banner.title for opening in openings if opening.banner]
    set_as: list[TextBlock] = [type.heading(title, 1.45, body.width - type.size_pt * 3) for title in titles]
    ranges = [matter.puzzles_from(book, opening) for opening in openings]
    top = body.top + book.layout.banner_pt
    spare_pt = body.bottom - top - sum(each.height_pt + type.gap_pt for each in set_as)
    if spare_pt < 0:
        raise too_much(book, "contents", "shorten the chapters' titles, ")
    if sum(map(bool, ranges)) * type.line_pt > spare_pt:
        ranges = [""] * len(ranges)
    air_pt = min((spare_pt - sum(map(bool, ranges)) * type.line_pt) / max(len(titles), 1), type.gap_pt)
    for opening, title, each, puzzles in zip(openings, titles, set_as, ranges, strict=True):
        box = under(body, top, each.height_pt + type.line_pt * bool(puzzles) + type.gap_pt + air_pt)
        yield ContentsRow(title, puzzles, opening.number, TextBox(box, each.size_pt))
        top = box.bottom
