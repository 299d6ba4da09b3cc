"""These functions place the small parts of a page: those within a slot, the banner and the footer."""

from collections.abc import Iterator
from math import floor
from typing import NamedTuple

from mazebook.book.book import Book, PlacedSheet
from mazebook.book.credits import credit_line, icon_authors
from mazebook.book.mascot import has_credit_page, lacks_credit_page
from mazebook.book.pages.layout import UNDER_BANNER_EM, WORKSHEET_GAP_EM, Layout
from mazebook.book.pages.metrics import (
    HEADING_LEADING,
    LARGE_FOLIO_EM,
    LEVEL_SPACING_EM,
    NAME_SHARE,
    SMALLEST_TYPE_PT,
)
from mazebook.book.pages.ornaments import star_row
from mazebook.book.pages.plan import Page
from mazebook.book.pages.slots import (
    GRADE_EM,
    QR_PT,
    Slot,
    grade_box,
    grade_pt,
    name_line,
    star_pt,
    trail_box_pt,
)
from mazebook.book.pages.type import TextBox, Type, under
from mazebook.book.sheets import Sheet
from mazebook.core.fonts.catalog import width_em
from mazebook.core.fonts.wrapping import line_count
from mazebook.core.geometry import PT_PER_IN, Box
from mazebook.core.notation import plain
from mazebook.maze.draw.figure import Figure
from mazebook.maze.making.trail import Trail

FEWEST_LETTERS = 8
"""A running head is left out rather than cut shorter than this."""


class Grading(NamedTuple):
    width_pt: float
    """The heading leaves this width for the stars and their word."""
    stars: Figure
    stars_box: Box
    word: TextBox | None


class TrailBoxes(NamedTuple):
    """The solver writes the trail in boxes of this size."""

    prompt_pt: float
    width_pt: float
    height_pt: float


class PuzzleParts(NamedTuple):
    is_bare: bool
    """The heading is only the author's own title, if there is one."""
    name_pt: float
    stacks_name: bool
    grading: Grading | None
    trail: TrailBoxes | None
    see_answer: TextBox | None
    qr: Box


def puzzle_parts(sheet: PlacedSheet, slot: Slot) -> PuzzleParts:
    spec, type, box = sheet.spec, slot.type, slot.box
    name = spec.pupil.name if spec.pupil else ""
    is_bare = sheet.is_for_a_wall and not sheet.is_in_a_world  # whose signs are part of its picture
    side = (QR_PT if type.is_large else slot.note.height) - 4
    return PuzzleParts(
        is_bare,
        type.fitted_pt(name, 1.35, box.width * NAME_SHARE - type.size_pt * 4, bold=True),
        name_line(sheet, type, box.width).is_stacked,
        _grading(sheet, slot) if sheet.shows_grade and not is_bare else None,
        _trail_boxes(spec.trail, sheet.trail_prompt, slot) if spec.trail else None,
        _see_answer(sheet, slot),
        slot.note._replace(left=slot.note.right - side, top=slot.note.bottom - side),
    )


def _grading(sheet: Sheet, slot: Slot) -> Grading:
    type, look, em = slot.type, sheet.look, slot.type_pt
    # An entry's own colours are for its maze, unless they make its whole sheet dark.
    accent = (look.palette if look.palette.is_dark and not look.scene else type.theme.palette).accent
    stars, width_pt = star_row(sheet.stars, star_pt(type), accent), grade_pt(sheet, type)
    foot = slot.heading.bottom - type.usual_pt * (0.6 if type.is_large else 0.65)
    right = slot.heading.right
    if sheet.is_poster:
        plaque = grade_box(sheet, slot, sheet.word)
        right, foot = plaque.right - em * 0.6, plaque.center[1] + stars.height_pt / 2
    stars_box = Box(right - stars.width_pt, foot - stars.height_pt, right, foot)
    own_word, size_pt = sheet.spec.heading.word, type.small_pt(0.68)
    if type.is_large:
        line = under(slot.heading._replace(left=right - width_pt), stars_box.top - em * HEADING_LEADING, em)
    else:
        line = Box(right - em * 9, foot - em * 2.1, right, foot - em * 1.1)
        if sheet.is_poster:
            line = Box(plaque.left + em * 0.3, plaque.center[1] - size_pt / 2, stars_box.left, plaque.bottom)
        if own_word:
            size_pt = max(min(own_word_pt(own_word, type), size_pt), SMALLEST_TYPE_PT)
    has_word = own_word or (sheet.word and sheet.spec.per_page < 4)
    return Grading(width_pt, stars, stars_box, TextBox(line, size_pt) if has_word else None)


def own_word_pt(word: str, type: Type) -> float:
    """Return the largest size at which an entry's `level` keeps clear of the title, in ordinary print."""
    needed_em = width_em(word.upper(), type.theme.body.bold) + len(word.upper()) * LEVEL_SPACING_EM
    return floor(type.size_pt * GRADE_EM / needed_em * 100) / 100


def _trail_boxes(trail: Trail, prompt: str, slot: Slot) -> TrailBoxes:
    type, side_pt = slot.type, trail_box_pt(slot.type)
    most_pt, labels = slot.box.width / len(trail.labels) - 3, [*map(plain, trail.labels)]
    if type.is_large:
        width_pt: float = floor(min(max(side_pt, max(map(type.width_pt, labels)) * 1.5), most_pt))
    else:
        longest = max(map(len, labels)) if trail.form == "list" else 0
        width_pt = floor(min(max(side_pt, type.size_pt * (longest * 1.1)), most_pt) * 100) / 100
    return TrailBoxes(type.fitted_pt(prompt, 0.9, slot.box.width), width_pt, side_pt)


def _see_answer(sheet: PlacedSheet, slot: Slot) -> TextBox | None:
    """Return the line that leads to the answer key. A puzzle alone on its page has that in the footer."""
    settings, box, type = sheet.settings, slot.box, slot.type
    if (
        sheet.spec.per_page == 1
        or not sheet.key_place
        or not settings.includes_keys
        or settings.is_worksheets
    ):
        return None
    top = slot.note.top if type.is_large else box.bottom - type.size_pt * 1.2
    return TextBox(
        box._replace(top=top, right=box.right - (QR_PT if settings.qr else 0)), type.small_pt(0.82)
    )


class AnswerParts(NamedTuple):
    trail_pt: float
    room: Box
    """This is the top of the slot's room, so that the figure stays close to its caption."""
    is_split: bool
    """The number of the puzzle's page has a line of its own."""


def answer_parts(sheet: PlacedSheet, slot: Slot) -> AnswerParts:
    trail = sheet.spec.trail
    return AnswerParts(
        slot.type.fitted_pt(trail.answer if trail else "", 1, slot.box.width, 2),
        slot.room._replace(bottom=slot.room.top + sheet.key_figure.height_pt),
        slot.type.is_large and slot.heading.height > slot.type_pt * 2,
    )


def cut_lines(layout: Layout, slot: Slot, body: Box) -> Iterator[tuple[str, Box]]:
    """Yield the lines halfway to the next worksheet on the right and below, where there is room for one."""
    left, top, right, bottom = slot.box.grown(layout.usual_pt * WORKSHEET_GAP_EM / 2)
    if slot.box.right < body.right - 1:
        yield "down", Box(right, max(top, body.top), right + 1, min(bottom, body.bottom))
    if slot.box.bottom < body.bottom - 1:
        yield "across", Box(max(left, body.left), bottom, min(right, body.right), bottom + 1)


class BannerParts(NamedTuple):
    box: Box
    label_pt: float
    title_pt: float
    padding_pt: float
    """In large print its lines follow one another, and this comes above the first."""


def banner_parts(layout: Layout, title: str, label: str, inside: Box) -> BannerParts:
    type, text = layout.type, layout.banner_text(title, label, inside.width)
    box = under(inside, inside.top, layout.banner_pt - layout.usual_pt * UNDER_BANNER_EM)
    padding_pt = round((box.height - text.height_pt) / 2 - 2, 2) if type.is_large else 0
    label_pt = type.fitted_pt(label.upper(), 0.85, inside.width * 0.7, bold=True)
    return BannerParts(box, label_pt, text.size_pt, padding_pt)


def margin_note(layout: Layout, text: str, inside: Box) -> TextBox:
    """Return the line just above a worksheet that has no room for its chapter's banner."""
    type = layout.type
    size_pt = type.fitted_pt(text, 0.9, inside.width, bold=True)
    if type.is_large:
        return TextBox(under(inside, inside.top, type.height_pt(text, inside.width, bold=True)), size_pt)
    return TextBox(inside._replace(top=inside.top - size_pt * 0.7, bottom=inside.top + size_pt), size_pt)


class FooterParts(NamedTuple):
    box: Box
    running_head: str
    """This is as much of the running head as fits."""
    is_crowded: bool
    """The page number gives up the middle, and stands at the left."""


def footer_parts(layout: Layout, inside: Box, running_head: str, has_note: bool) -> FooterParts:
    type, box = layout.type, inside._replace(top=inside.bottom - layout.footer_pt(inside.width))
    if not type.is_large:
        most = int(inside.width / type.size_pt * 0.85)
        return FooterParts(
            box, running_head if len(running_head) <= most else f"{running_head[: most - 1]}…", False
        )
    free_pt, note_pt = inside.width - type.size_pt * LARGE_FOLIO_EM, type.width_pt(layout.answer_note)
    width_pt = free_pt / 2 - type.usual_pt / 2
    if is_crowded := note_pt >= width_pt:
        width_pt = free_pt - (note_pt if has_note else 0) - type.usual_pt * 1.5
    return FooterParts(box, _shortened(running_head, type, width_pt), is_crowded)


def _shortened(text: str, type: Type, width_pt: float) -> str:
    """Drop whole words until the running head fits. It only repeats its banner, so it may be left out."""
    words = text.split()
    starts = (" ".join(words[:count]) for count in range(len(words) - 1, 0, -1))
    tries = (text, *(f"{each}…" for each in starts if len(each) >= FEWEST_LETTERS))
    return next((each for each in tries if type.width_pt(each) <= width_pt), "")


class Credit(NamedTuple):
    text: str
    place: TextBox


def margin_credit(book: Book, page: Page) -> Credit | None:
    """Return the pictures' credit under a page of a book that has no copyright page.

    Icons are credited under their mazes. Emoji are credited under the last page, if its margin has room.
    """
    sheets = [book.sheets[number - 1] for number, _ in page.slots if page.kind == "puzzles"]
    specs = [sheet.spec for sheet in sheets]
    if book.is_loose or (icon_authors(specs) and not has_credit_page(book)):
        is_last = page is book.pages[-1] and not book.is_loose
        has_emoji = any(sheet.has_emoji for sheet in sheets) or (is_last and lacks_credit_page(book))
        return _own_credit(book, page, text) if (text := credit_line(book.words, specs, has_emoji)) else None
    if page is not book.pages[-1] or not lacks_credit_page(book):
        return None
    layout, text = book.layout_of(page), book.words["picture_credit"]
    live, edge = layout.live(page.is_right), layout.printable(page.is_right)
    if printer := book.settings.printer:
        edge = edge.overlap(layout.trim(page.is_right).grown(-printer.margin_with_bleed_in * PT_PER_IN))
    size_pt = max(SMALLEST_TYPE_PT, layout.type.least_pt)
    line = live._replace(top=edge.bottom - size_pt * 1.5, bottom=edge.bottom)
    fits = line.top > live.bottom and line_count(text, book.theme.body.regular, size_pt, line.width) == 1
    return Credit(text, TextBox(line, size_pt)) if fits else None


def _own_credit(book: Book, page: Page, text: str) -> Credit:
    """Return the credit of a page's own pictures. It is never left out, but as small as the margin needs."""
    layout = book.layout_of(page)
    live, edge = layout.live(page.is_right), layout.printable(page.is_right)
    usual_pt, height = max(SMALLEST_TYPE_PT, layout.type.least_pt), edge.bottom - live.bottom
    in_one_line_pt = live.width / width_em(text, book.theme.body.regular)
    sizes = min(height / 1.2, in_one_line_pt), min(height / 2.6, in_one_line_pt * 1.5)
    lines = 2 if sizes[0] < min(sizes[1], usual_pt) else 1
    size_pt = min(usual_pt, sizes[lines - 1] * 0.97)
    line = live._replace(top=edge.bottom - size_pt * (1.2 if lines == 1 else 2.6), bottom=edge.bottom)
    return Credit(text, TextBox(line, size_pt))
