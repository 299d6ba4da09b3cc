"""Where the small parts of a page of puzzles or keys go: within a slot, and in the banner and the footer."""

from collections.abc import Iterator
from math import floor
from typing import NamedTuple

from mazebook.book.book import PlacedSheet
from mazebook.book.pages.large import furniture, slots
from mazebook.book.pages.layout import WORKSHEET_GAP_EM, Layout
from mazebook.book.pages.ornaments import star_row
from mazebook.book.pages.slots import GRADE_EM
from mazebook.book.pages.type import QR_PT, Slot, TextBox, under
from mazebook.book.sheets import Sheet
from mazebook.core.fonts.catalog import width_em
from mazebook.core.fonts.wrapping import SMALLEST_TYPE_PT, fitted_size
from mazebook.core.geometry import Box
from mazebook.maze.draw.figure import Figure

LEVEL_SPACING_EM = 0.1
"""Between the letters of the word beside the stars, as in book.css."""


class Grading(NamedTuple):
    width_pt: float
    """What the heading leaves for it."""
    stars: Figure
    stars_box: Box
    level: TextBox | None


class TrailBoxes(NamedTuple):
    """For the solver to write the trail in."""

    prompt_pt: float
    width_pt: float
    height_pt: float


class PuzzleParts(NamedTuple):
    name_pt: float
    grading: Grading | None
    trail: TrailBoxes | None
    see_answer: TextBox | None
    qr: Box
    stacks_name: bool = False


def puzzle_parts(layout: Layout, sheet: PlacedSheet, slot: Slot) -> PuzzleParts:
    settings, em, box, order = layout.settings, slot.type_pt, slot.box, sheet.order
    name = order.pupil.name if order.pupil else ""
    trail = see_answer = None
    if order.trail:
        prompt_pt = fitted_size(sheet.trail_prompt, layout.theme.body.regular, em * 0.9, box.width)
        longest = max(map(len, order.trail.labels)) * (order.trail.form == "list")
        width_pt = min(em * max(2.9, longest * 1.1), box.width / len(order.trail.labels) - 3)
        trail = TrailBoxes(prompt_pt, floor(width_pt * 100) / 100, em * 2.9)
    if order.per_page > 1 and sheet.key_place and settings.includes_keys and not settings.is_worksheets:
        line = Box(box.left, box.bottom - em * 1.2, box.right - slot.note.height * settings.qr, box.bottom)
        see_answer = TextBox(line, max(em * 0.82, SMALLEST_TYPE_PT))
    side = slot.note.height - 4
    parts = PuzzleParts(
        fitted_size(name, layout.theme.body.bold, em * 1.35, box.width * 0.62 - em * 4),
        _grading(layout, sheet, slot) if sheet.shows_grade else None,
        trail,
        see_answer,
        slot.note._replace(left=slot.note.right - side, top=slot.note.bottom - side),
    )
    return _enlarged(parts, layout, sheet, slot) if slot.is_large else parts


def _enlarged(parts: PuzzleParts, layout: Layout, sheet: PlacedSheet, slot: Slot) -> PuzzleParts:
    settings, order, type, box = layout.settings, sheet.order, layout.large_for(sheet.order), slot.box
    grading = trail = see_answer = None
    if parts.grading:
        stars = star_row(sheet.stars, slots.star_pt(type), _accent(layout, sheet))
        foot, width_pt = slot.heading.bottom - type.gap_pt * 0.6, slots.grade_pt(order, settings, type)
        stars_box = Box(box.right - stars.width_pt, foot - stars.height_pt, box.right, foot)
        line = under(
            box._replace(left=box.right - width_pt), stars_box.top - type.size_pt * 1.15, type.size_pt
        )
        grading = Grading(width_pt, stars, stars_box, parts.grading.level and TextBox(line, type.size_pt))
    if order.trail:
        side_pt, labels = slots.trail_box_pt(type), order.trail.labels
        wanted_pt = max(side_pt, max(map(type.width_pt, labels)) * 1.5)
        trail = TrailBoxes(type.size_pt, floor(min(wanted_pt, box.width / len(labels) - 3)), side_pt)
    if parts.see_answer:
        see_answer = TextBox(slot.note._replace(right=box.right - QR_PT * settings.qr), type.size_pt)
    qr = slot.note._replace(left=box.right - QR_PT + 4, top=box.bottom - QR_PT + 4)
    stacks_name = slots.name_line(order, settings, type, box.width).is_stacked
    return PuzzleParts(type.size_pt, grading, trail, see_answer, qr, stacks_name)


def _accent(layout: Layout, sheet: Sheet) -> str:
    """An entry's own colours are for its maze, unless they make its whole sheet dark."""
    look = sheet.look
    return (look.palette if look.palette.is_dark and not look.scene else layout.theme.palette).accent


def _grading(layout: Layout, sheet: Sheet, slot: Slot) -> Grading:
    em, right = slot.type_pt, slot.box.right
    stars, foot = (
        star_row(sheet.stars, em * 1.1, _accent(layout, sheet)),
        slot.heading.bottom - em * 0.65,
    )
    level = TextBox(
        Box(right - em * 9, foot - em * 2.1, right, foot - em * 1.1), max(em * 0.68, SMALLEST_TYPE_PT)
    )
    if sheet.order.level:
        level = level._replace(
            size_pt=max(min(own_word_pt(layout, sheet, slot), em * 0.68), SMALLEST_TYPE_PT)
        )
    return Grading(
        em * GRADE_EM,
        stars,
        Box(right - stars.width_pt, foot - stars.height_pt, right, foot),
        level if sheet.order.level or (sheet.word and sheet.order.per_page < 4) else None,
    )


def own_word_pt(layout: Layout, sheet: Sheet, slot: Slot) -> float:
    """The largest size at which an entry's `level` keeps clear of the title."""
    word = sheet.order.level.upper()
    needed_em = width_em(word, layout.theme.body.bold) + len(word) * LEVEL_SPACING_EM
    return floor(slot.type_pt * GRADE_EM / needed_em * 100) / 100


class KeyParts(NamedTuple):
    word_pt: float
    room: Box
    """The top of the slot's, so that the key stays close to its caption."""
    is_split: bool
    """The page's number has a line of its own."""


def key_parts(layout: Layout, sheet: PlacedSheet, slot: Slot) -> KeyParts:
    word = sheet.order.trail.answer if sheet.order.trail else ""
    word_pt = fitted_size(word, layout.theme.body.regular, slot.type_pt, slot.box.width, 2)
    return KeyParts(
        slot.type_pt if slot.is_large else word_pt,
        slot.room._replace(bottom=slot.room.top + sheet.key_figure.height_pt),
        slot.is_large and slot.heading.height > slot.type_pt * 2,
    )


def cut_lines(layout: Layout, slot: Slot, body: Box) -> Iterator[tuple[str, Box]]:
    """Halfway to the next worksheet on the right and below, if there is room for one."""
    left, top, right, bottom = slot.box.grown(layout.usual_pt * WORKSHEET_GAP_EM / 2)
    if slot.box.right < body.right - 1:
        yield "down", Box(right, max(top, body.top), right + 1, min(bottom, body.bottom))
    if slot.box.bottom < body.bottom - 1:
        yield "across", Box(max(left, body.left), bottom, min(right, body.right), bottom + 1)


class BannerParts(NamedTuple):
    box: Box
    label_pt: float
    title_pt: float
    padding_pt: float = 0
    """In large print, where its lines follow one another, above the first."""


def banner_parts(layout: Layout, title: str, label: str, inside: Box) -> BannerParts:
    if layout.text_size_pt:
        text = furniture.banner_text(title, label, layout.large, inside.width)
        box = under(inside, inside.top, layout.banner_pt - layout.usual_pt * furniture.UNDER_BANNER)
        return BannerParts(
            box, layout.type_pt, text.title_pt, round((box.height - text.height_pt) / 2 - 2, 2)
        )
    em, face, width = layout.type_pt, layout.theme.display.bold, inside.width - layout.type_pt * 2
    title_pt = fitted_size(title, face, em * 2.5, width)
    return BannerParts(
        inside._replace(bottom=inside.top + em * 5.3),
        fitted_size(label.upper(), layout.theme.body.bold, em * 0.85, inside.width * 0.7),
        title_pt if title_pt > em * 1.2 else fitted_size(title, face, em * 1.2, width, 2),
    )


def margin_note(layout: Layout, text: str, inside: Box) -> TextBox:
    """Just above a worksheet that has no room for its chapter's banner."""
    if layout.text_size_pt:
        return TextBox(
            under(inside, inside.top, layout.large.height_pt(text, inside.width, True)), layout.type_pt
        )
    size_pt = fitted_size(text, layout.theme.body.bold, layout.type_pt * 0.9, inside.width)
    return TextBox(inside._replace(top=inside.top - size_pt * 0.7, bottom=inside.top + size_pt), size_pt)


class FooterParts(NamedTuple):
    box: Box
    most_letters: int
    """Of the running head."""
    running_head: str | None = None
    """In large print, as much of it as fits."""
    is_crowded: bool = False


def footer_parts(layout: Layout, inside: Box, running_head: str = "", has_note: bool = True) -> FooterParts:
    if layout.text_size_pt:
        settings, type = layout.settings, layout.large
        text = furniture.footer_text(settings, type, inside.width, has_note)
        box = inside._replace(top=inside.bottom - furniture.footer_pt(settings, type, inside.width))
        shown = furniture.shortened(running_head, type, text.running_pt)
        return FooterParts(box, max(len(shown), 1), shown, text.is_crowded)
    em = layout.type_pt
    return FooterParts(inside._replace(top=inside.bottom - em * 1.5), int(inside.width / em * 0.85))
