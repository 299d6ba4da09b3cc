"""Which answer keys share a page."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from mazebook.book.headings import caption_of
from mazebook.book.orders import Order
from mazebook.config.entry import PER_PAGE
from mazebook.config.printers import LEAST_TYPE_PT
from mazebook.draw.look import Look, Markers
from mazebook.draw.measures import Measures
from mazebook.geometry import Box
from mazebook.grids.grid import Grid
from mazebook.kinds.registry import kind_of
from mazebook.pages.layout import Layout, Slot

LEAST_TRAIL_AT_HOME_PT = 5.0
"""The word stands above the key, so its letters in the maze may be small."""
LEAST_CORRIDOR_PT = 2.3
"""Below this the answer cannot be told from the walls beside it."""


def key_look(look: Look) -> Look:
    """A key is small, so it has plain arrows and walls in proportion."""
    markers = Markers("none" if look.markers.kind == "none" else "arrows")
    # In black ink the answer is grey, and would be lost among grey ground.
    palette = replace(look.palette, ground=None) if look.palette.gray else look.palette
    return replace(look, markers=markers, palette=palette, wall_pt=None, weight=min(look.weight, 1.1))


def is_legible(order: Order, sizes: Measures, least_label_pt: float = LEAST_TYPE_PT) -> bool:
    """Whether the puzzle can be made out when it is drawn so small."""
    return sizes.corridor_pt >= LEAST_CORRIDOR_PT and (
        not order.is_lettered or sizes.label_pt >= least_label_pt
    )


def key_slots(
    orders: Sequence[Order], grids: Mapping[int, Grid], layout: Layout, body: Box, count: int
) -> tuple[list[Slot], bool]:
    """The arrangement of `count` keys that draws these largest, and whether they can be read in it."""

    def arranged(columns: int) -> tuple[list[Slot], list[Measures]]:
        shares = layout.shares(body, count, columns, tight=True)
        slots = [
            layout.key_slot(caption_of(order, layout.settings), bool(order.trail), box)
            for order, box in zip(orders, shares, strict=False)
        ]
        return slots, [
            kind_of(order.recipe).measures(
                grids[order.number],
                order.recipe,
                key_look(order.look),
                slot.room.width,
                max(slot.room.height, 1),
            )
            for order, slot in zip(orders, slots, strict=True)
        ]

    least_pt = max(8.5, layout.type_pt * 0.8) * (5 if layout.settings.has_roster else 10)  # for a caption
    widest = max(1, min(count, int(body.width / least_pt)))
    options = (arranged(columns) for columns in range(1, widest + 1) if count % columns == 0)
    slots, sizes = max(options, key=lambda option: sum(each.scale**0.5 for each in option[1]))
    at_home = not layout.settings.printer
    legible = all(
        is_legible(order, size, LEAST_TRAIL_AT_HOME_PT if order.trail and at_home else LEAST_TYPE_PT)
        for order, size in zip(orders, sizes, strict=True)
    )
    return slots, legible


def key_groups(
    orders: Sequence[Order], grids: Mapping[int, Grid], layout: Layout, banner: bool
) -> Iterator[tuple[Sequence[Order], int]]:
    """Each page's keys and its number of shares: fewer where one would be too dense to read."""
    settings = layout.settings
    most = settings.answers_per_page or (9 if settings.has_roster else 4)
    most = min(most, next((count for count in PER_PAGE if count >= len(orders)), most))
    at = 0
    while at < len(orders):
        body = layout.body(True, banner=banner and not at)
        for count in (count for count in reversed(PER_PAGE) if count <= most):
            if count == 1 or key_slots(orders[at : at + count], grids, layout, body, count)[1]:
                break
        yield orders[at : at + count], count
        at += count
