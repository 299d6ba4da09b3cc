"""A puzzle's or a key's share of a page, divided among its heading, its text and its maze."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from mazebook.book.headings import caption_of, shows_grade, text_of, title_of
from mazebook.book.pages.large import slots
from mazebook.book.pages.large.type import LargeType
from mazebook.book.pages.layout import LEADING, Layout
from mazebook.book.pages.type import QR_PT, Slot, under
from mazebook.book.spec import Order
from mazebook.core.fonts.catalog import width_em
from mazebook.core.fonts.wrapping import fitted_size, line_count
from mazebook.core.geometry import Box
from mazebook.kinds.kind import InRows
from mazebook.kinds.registry import kind_of
from mazebook.maze.draw.look import Art, Scene

GRADE_EM = 6.4
"""The width that a heading leaves for the stars and the level."""


def page_slots(layout: Layout, orders: Sequence[Order], body: Box) -> list[Slot]:
    """Of the puzzles of one page. Rows that are all one solver's have one line for the name."""
    first, body = orders[0], layout.body_for(orders, body, orders[0].frame)
    if not is_row(first):
        return list(map(partial(_slot, layout), orders, layout.shares(body, first.per_page)))
    is_own_page = not first.pupil or first.packet[1] > 1
    if not (is_own_page and all(order.pupil == first.pupil for order in orders)):
        return list(map(partial(_slot, layout), orders, layout.shares(body, first.per_page, columns=1)))
    name_line = _slot(layout, first, body).name_line
    top, *others = layout.shares(body._replace(top=name_line.bottom), first.per_page, columns=1)
    rest = (_slot(layout, order, box, named=False) for order, box in zip(orders[1:], others, strict=False))
    return [_slot(layout, first, top._replace(top=body.top)), *rest]


def _slot(layout: Layout, order: Order, box: Box, named: bool = True) -> Slot:
    """Its `room` decides the sizes that `corridor` gives, so no config version may change it."""
    settings, theme, type_pt = layout.settings, layout.theme, layout.slot_pt(order)
    if order.look.text_size_pt:
        return slots.puzzle_slot(order, settings, layout.large_for(order), box, named)
    title, title_width = (
        title_of(order, settings),
        box.width
        - type_pt * (2.6 if order.per_page > 2 else 3.4)
        - type_pt * GRADE_EM * shows_grade(order, settings),
    )
    title_pt = fitted_size(
        title, theme.display.bold, type_pt * (1.75 if order.per_page < 4 else 1.4), title_width
    )
    if title_pt < type_pt * 1.05:
        title_pt = fitted_size(title, theme.display.bold, type_pt * 1.05, title_width, 2)
    title_lines = line_count(title, theme.display.bold, title_pt, title_width)
    text = text_of(order, settings)
    text_lines = line_count(text, theme.body.regular, type_pt, box.width) if text else 0
    has_note = settings.includes_keys and not settings.is_worksheets

    name_line = under(box, box.top, type_pt * 2.9 * (named and bool(settings.name_line or order.pupil)))
    heading = under(
        box,
        name_line.bottom,
        max(type_pt * (2.7 if order.per_page < 4 else 2.2), title_lines * title_pt * 1.15 + type_pt * 0.6),
    )
    text_box = under(box, heading.bottom + type_pt * 0.55 * bool(text), text_lines * type_pt * LEADING)
    top = text_box.bottom
    if text and is_row(order) and order.per_page > 2:  # a low row has no height to spare
        title_end = box.right - title_width + width_em(title, theme.display.bold) * title_pt
        grade_pt = type_pt * GRADE_EM * shows_grade(order, settings)
        line = under(box, heading.center[1] - type_pt * 0.8, type_pt * LEADING)
        line = line._replace(left=title_end - grade_pt + type_pt * 1.5, right=box.right - grade_pt)
        if "\n" not in text and width_em(text, theme.body.regular) * type_pt < line.width:
            text_box, top = line, heading.bottom
    note_pt = QR_PT if settings.qr else type_pt * 1.5 * (has_note and order.per_page > 1)
    note = under(box, box.bottom - note_pt, note_pt)
    trail_pt = type_pt * 5.2 * bool(order.trail)
    trail = under(box, note.top - trail_pt, trail_pt)
    room = Box(box.left, top + type_pt * 0.8, box.right, trail.top - type_pt * 0.25)
    return Slot(box, type_pt, title_pt, name_line, heading, text_box, room, trail, note)


def slot_in_scene(
    layout: Layout, slot: Slot, scene: Scene, is_right: bool, frame: Art | None, banner: bool
) -> Slot:
    """With the maze's room cut down to its place on the picture."""
    place = scene.room_on(layout.art_box(scene.image, is_right, frame, banner))
    return replace(slot, room=place.overlap(slot.room))


def key_slot(layout: Layout, order: Order, box: Box) -> Slot:
    type_pt, caption = round(max(8.5, layout.usual_pt * 0.8), 1), caption_of(order, layout.settings)
    if least_pt := order.look.text_size_pt:
        answer = order.trail.answer if order.trail else ""
        return slots.key_slot(
            caption, answer, layout.settings, LargeType(layout.theme, least_pt, type_pt), box
        )
    width = box.width - type_pt * (2 if layout.settings.has_roster else 6)
    title_pt = fitted_size(caption, layout.theme.body.bold, type_pt, width)
    lines = line_count(caption, layout.theme.body.bold, title_pt, width)
    heading = under(box, box.top, type_pt * 0.5 + lines * title_pt * 1.15)
    word = under(box, heading.bottom, type_pt * 2.4 * bool(order.trail))
    room = Box(box.left, word.bottom + type_pt * 0.3, box.right, box.bottom)
    none = under(box, box.top, 0)
    return Slot(box, type_pt, title_pt, none, heading, word, room, none, none)


def is_row(order: Order) -> bool:
    """Whether it takes the whole width of a page that it shares."""
    return order.per_page > 1 and isinstance(kind_of(order.recipe), InRows)
