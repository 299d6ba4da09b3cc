"""Which answer keys share a page."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from math import inf
from typing import NamedTuple

from mazebook.book.headings import caption_of, names_of
from mazebook.book.pages.large.labels import label_type_pt
from mazebook.book.pages.large.type import LargeType
from mazebook.book.pages.layout import LEADING, Layout
from mazebook.book.pages.slots import key_slot
from mazebook.book.pages.type import Slot
from mazebook.book.spec import Order
from mazebook.config.printers import LEAST_TYPE_PT
from mazebook.core.fonts.wrapping import line_count
from mazebook.core.geometry import Box
from mazebook.kinds.registry import kind_of
from mazebook.maze.draw.colors import BLACK, darkened, luminance_of, tint
from mazebook.maze.draw.look import Look, Markers
from mazebook.maze.draw.measures import Measures
from mazebook.maze.grids.grid import Grid

LEAST_LABEL_AT_HOME_PT = 5.0
"""In a key whose trail is written above it, and on a pile's marking page."""
LEAST_CORRIDOR_PT = 2.3
"""Below this the answer cannot be told from the walls beside it."""
LEAST_LARGE_KEY_EM = 7
LEAST_LARGE_CORRIDOR_EM = 0.3
WALL_TINT, LARGE_PRINT_WALL_TINT = 0.42, 0.54
PALE_ENOUGH = 0.45
"""The luminance from which walls stay as they are: their tint would be lighter than printers hold."""
KEY_COUNTS = (1, 2, 4, 6, 9)
MARKING_COUNTS = (1, 2, 3, 4, 6, 9, 12, 16, 20, 25, 30, 36)
"""A day's keys go on one page if they can be read there."""
NEARLY_AS_LARGE = 0.84
"""Keys may be this much smaller in an arrangement that spreads them over the page."""


@lru_cache(maxsize=64)
def key_look(look: Look) -> Look:
    """A key is small, so it has plain arrows and walls in proportion. They are pale, and its route strong."""
    markers, palette = Markers("none" if look.markers.kind == "none" else "arrows"), look.palette.on_white
    if palette.fill or palette.background:  # a key is on plain paper, where light walls would be lost
        palette = replace(palette, wall=darkened(palette.wall, 0.2), fill=None, background=None)
    if luminance_of(palette.wall) < PALE_ENOUGH:
        share = LARGE_PRINT_WALL_TINT if look.text_size_pt else WALL_TINT
        palette = replace(palette, wall=tint(palette.wall, share), letters=palette.wall)
    if palette.gray:
        palette = replace(palette, answer=BLACK, ground=None)
    bare = replace(look, markers=markers, decorations=(), scene=None, is_key=True)
    return replace(bare, palette=palette, wall_pt=None, weight=min(look.weight, 1.1))


def is_legible(order: Order, sizes: Measures, least_label_pt: float = LEAST_TYPE_PT) -> bool:
    """Whether the puzzle can be made out when it is drawn so small."""
    return sizes.corridor_pt >= LEAST_CORRIDOR_PT and (
        not order.is_lettered or sizes.label_pt >= least_label_pt
    )


def _least_label_pt(order: Order, sizes: Measures, layout: Layout) -> float:
    if layout.settings.printer or not (order.trail or order.pile):
        return LEAST_TYPE_PT
    return 0 if order.pile and not sizes.answer_needs_labels else LEAST_LABEL_AT_HOME_PT


def _with_names(slot: Slot, names: str, layout: Layout) -> Slot:
    """As its note, between the caption and the rest."""
    if not names:
        return slot
    lines = line_count(names, layout.theme.body.regular, slot.type_pt, slot.box.width)
    note = slot.heading._replace(
        top=slot.heading.bottom, bottom=slot.heading.bottom + (lines * LEADING + 0.3) * slot.type_pt
    )
    return replace(_lowered(slot, note.height), heading=slot.heading, note=note)


def slot_for_key(order: Order, layout: Layout, box: Box) -> Slot:
    return _with_names(key_slot(layout, order, box), names_of(order), layout)


def _suits_large_print(order: Order, slot: Slot, sizes: Measures, layout: Layout) -> bool:
    """Whoever needs large type needs a large key too, and a caption with no word broken."""
    type, caption = LargeType(layout.theme, slot.type_pt, 0), caption_of(order, layout.settings)
    return (
        type.text(caption, slot.box.width, bold=True).is_whole
        and min(slot.room.width, slot.room.height * 1.5) >= slot.type_pt * LEAST_LARGE_KEY_EM
        and sizes.corridor_pt >= slot.type_pt * LEAST_LARGE_CORRIDOR_EM
        and label_type_pt(order, order.look, sizes) >= order.look.text_size_pt
    )


class _Arrangement(NamedTuple):
    slots: list[Slot]
    heights_pt: list[float]
    """Of each key's figure, about."""
    size: float
    """The typical scale of its keys."""
    is_legible: bool
    spread: float
    """The share of the slots' height that the keys take."""


def _arranged(
    orders: Sequence[Order], grids: Mapping[int, Grid], layout: Layout, shares: Sequence[Box]
) -> _Arrangement:
    slots, heights_pt, roots, legible = [], [], 0.0, True
    for order, box in zip(orders, shares, strict=False):
        grid, slot = grids[order.number], slot_for_key(order, layout, box)
        room = slot.room.width, max(slot.room.height, 1)
        sizes = kind_of(order.recipe).measures(grid, order.recipe, key_look(order.look), *room)
        legible &= is_legible(order, sizes, _least_label_pt(order, sizes, layout))
        legible &= not slot.is_large or _suits_large_print(order, slot, sizes, layout)
        arrows_pt = 2 * (sizes.markers.arrow_pt + sizes.markers.gap_pt + sizes.rim_pt)
        slots.append(slot)
        heights_pt.append(
            min((grid.box.width if sizes.turned else grid.box.height) * sizes.scale + arrows_pt, room[1])
        )
        roots += sizes.scale**0.5
    spread = sum(heights_pt) / sum(max(slot.room.height, 1) for slot in slots)
    return _Arrangement(slots, heights_pt, (roots / len(slots)) ** 2, legible, spread)


def _arrangements(
    orders: Sequence[Order], grids: Mapping[int, Grid], layout: Layout, body: Box, count: int
) -> list[_Arrangement]:
    """Each way to set `count` keys in rows and columns, the one that draws these largest first."""
    body = layout.body_for(orders, body)
    least_pt = max(8.5, layout.usual_pt * 0.8) * (5 if layout.settings.has_roster else 10)  # for a caption
    widest = max(1, min(count, int(body.width / least_pt)))
    options = (
        _arranged(orders, grids, layout, layout.shares(body, count, columns, tight=True))
        for columns in range(1, widest + 1)
        if count % columns == 0
    )
    is_large = any(order.look.text_size_pt for order in orders)
    return sorted(options, key=lambda option: (is_large and not option.is_legible, -option.size))


def key_slots(
    orders: Sequence[Order], grids: Mapping[int, Grid], layout: Layout, body: Box, count: int
) -> list[Slot]:
    """Large, spread over the page, and each row in the middle of its share."""
    options = _arrangements(orders, grids, layout, body, count)
    largest, *others = sorted(options, key=lambda each: not each.is_legible) if orders[0].pile else options
    good = (each for each in others if each.is_legible and each.size >= largest.size * NEARLY_AS_LARGE)
    chosen = max([largest, *good], key=lambda each: round(each.spread * 4))
    spare_pt: dict[float, float] = {}
    for slot, height_pt in zip(chosen.slots, chosen.heights_pt, strict=True):
        spare_pt[slot.box.top] = min(spare_pt.get(slot.box.top, inf), max(slot.room.height - height_pt, 0))
    return [_lowered(slot, spare_pt[slot.box.top] * 0.45) for slot in chosen.slots]


def _lowered(slot: Slot, by_pt: float) -> Slot:
    return replace(
        slot,
        heading=slot.heading.moved(0, by_pt),
        text=slot.text.moved(0, by_pt),
        note=slot.note.moved(0, by_pt),
        room=slot.room._replace(top=slot.room.top + by_pt),
    )


def key_groups(
    orders: Sequence[Order], grids: Mapping[int, Grid], layout: Layout, banner: bool
) -> Iterator[tuple[Sequence[Order], int]]:
    """Each page's keys and its number of shares: fewer where one would be too dense to read.

    The number of pages decides how many mazes `count: fill` makes, so no config version may change it.
    """
    settings = layout.settings
    is_pile = any(order.pile for order in orders)
    counts = MARKING_COUNTS if is_pile else sorted({*KEY_COUNTS, settings.answers_per_page or 1})
    most = settings.answers_per_page or (counts[-1] if settings.has_roster else 4)
    most = min(most, next((count for count in counts if count >= len(orders)), most))
    at = 0
    while at < len(orders):
        body = layout.body(True, banner=banner and (is_pile or not at))
        if is_pile:  # the last few need not be as small as the rest
            most = min(most, next((count for count in counts if count >= len(orders) - at), most))
        for count in (count for count in reversed(counts) if count <= most):
            if count == 1:
                break
            options = _arrangements(orders[at : at + count], grids, layout, body, count)
            if any(each.is_legible for each in (options if is_pile else options[:1])):
                break
        yield orders[at : at + count], count
        at += count
