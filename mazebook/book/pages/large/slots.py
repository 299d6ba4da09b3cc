"""One puzzle's share of a page, and one key's."""

from typing import NamedTuple

from mazebook.book.headings import number_before_title, shows_grade, text_of, title_of, trail_prompt_of
from mazebook.book.pages.large.type import LEADING, LargeType, TextBlock
from mazebook.book.pages.type import QR_PT, Slot, under
from mazebook.book.spec import Order
from mazebook.config.settings import Settings
from mazebook.core.geometry import Box
from mazebook.core.placeholders import filled
from mazebook.maze.making.levels import FIENDISH, LEVELS

ANY_PAGE = 888
"""Pages have no numbers yet when they are laid out."""
NAME_SHARE, DATE_SHARE = 0.62, 0.33
"""Of the width, as in book.css."""
STARS_WIDE = 5.5
"""A row of them, in sizes of one."""


class NameLine(NamedTuple):
    height_pt: float
    is_stacked: bool
    """The name takes the whole width, and the date goes under it."""


def name_line(order: Order, settings: Settings, type: LargeType, width_pt: float) -> NameLine:
    name = f"{settings.words['name']}  {order.pupil.name if order.pupil else ''}"
    date_pt = type.width_pt(settings.words["date"]) + type.size_pt * 2
    is_stacked = type.width_pt(name, bold=True) > width_pt * NAME_SHARE or (
        settings.name_line and date_pt > width_pt * DATE_SHARE
    )
    lines_pt = type.height_pt(name, width_pt, bold=True)
    date_line_pt = (type.line_pt + type.gap_pt * 0.6) * (is_stacked and settings.name_line)
    return NameLine(lines_pt + date_line_pt + type.gap_pt * 1.2, is_stacked)


def star_pt(type: LargeType) -> float:
    return max(type.gap_pt * 1.1, type.size_pt * 0.7)


def _levels(order: Order, settings: Settings) -> list[str]:
    """The words that may come beside its stars, which are not known until it is made."""
    if order.level or order.per_page > 2:
        return [order.level] * bool(order.level)
    return [settings.words[level] for level in (*LEVELS, FIENDISH)] * (order.recipe.difficulty != "any")


def grade_pt(order: Order, settings: Settings, type: LargeType) -> float:
    """The width that a heading leaves for the stars and the level."""
    words = (type.width_pt(word, bold=True) for word in _levels(order, settings))
    return (max([star_pt(type) * STARS_WIDE, *words]) + type.gap_pt / 2) * shows_grade(order, settings)


def title(order: Order, settings: Settings, type: LargeType, width_pt: float) -> TextBlock:
    number = number_before_title(order, settings)
    text = f"{number}  " * bool(number) + title_of(order, settings)
    usual_em = 1.75 if order.per_page < 4 else 1.4
    heading = type.heading(text, usual_em, width_pt - grade_pt(order, settings, type))
    # Mazes are sized under a long number and name, so a title that shrinks must not leave more room.
    return heading._replace(height_pt=max(heading.height_pt, type.heading_pt(usual_em) * LEADING))


def trail_box_pt(type: LargeType) -> float:
    """The side of a box to write a label in."""
    return max(type.gap_pt * 2.9, type.size_pt * 1.6)


def see_answer_pt(settings: Settings, type: LargeType, width_pt: float) -> float:
    return type.height_pt(filled(settings.words["answer_on_page"], page=ANY_PAGE), width_pt)


def puzzle_slot(order: Order, settings: Settings, type: LargeType, box: Box, named: bool) -> Slot:
    gap, top = type.gap_pt, box.top
    if order.chapter_again and not order.banner_again and settings.is_worksheets:
        top += type.height_pt(order.chapter_again, box.width, bold=True)
    is_named = named and bool(settings.name_line or order.pupil)
    names = under(box, top, name_line(order, settings, type, box.width).height_pt * is_named)
    heading = title(order, settings, type, box.width)
    stars_pt = (star_pt(type) + type.line_pt * bool(_levels(order, settings))) * shows_grade(order, settings)
    head = under(box, names.bottom, max(heading.height_pt, stars_pt) + gap * 0.7)
    words = text_of(order, settings)
    text = under(box, head.bottom + gap * 0.55 * bool(words), type.height_pt(words, box.width))

    note_pt = QR_PT * settings.qr
    if settings.includes_keys and not settings.is_worksheets and order.per_page > 1:
        note_pt = max(note_pt, see_answer_pt(settings, type, box.width - note_pt))
    note = under(box, box.bottom - note_pt, note_pt)
    trail_pt = (
        type.height_pt(trail_prompt_of(order, settings), box.width) + trail_box_pt(type) + gap
        if order.trail
        else 0
    )
    trail = under(box, note.top - trail_pt, trail_pt)
    room = Box(box.left, text.bottom + gap * 0.8, box.right, trail.top - gap * 0.4)
    return Slot(box, type.size_pt, heading.size_pt, names, head, text, room, trail, note, is_large=True)


def key_slot(caption: str, word: str, settings: Settings, type: LargeType, box: Box) -> Slot:
    height_pt = type.height_pt(caption, box.width, bold=True)
    if not settings.is_worksheets and settings.answers == "back":
        page = filled(settings.words["on_page"], page=ANY_PAGE)
        if type.width_pt(f"{caption}  {page}", bold=True) > box.width:
            height_pt += type.height_pt(page, box.width)
    heading = under(box, box.top, height_pt + type.gap_pt * 0.3)
    text = under(box, heading.bottom, type.height_pt(word, box.width))
    room = Box(box.left, text.bottom + type.gap_pt * 0.3, box.right, box.bottom)
    none = under(box, box.top, 0)
    return Slot(box, type.size_pt, type.size_pt, none, heading, text, room, none, none, is_large=True)
