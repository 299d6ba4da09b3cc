"""The room that an order's puzzle and its key will have, before the pages are planned."""

from dataclasses import replace

from mazebook.book.orders import Order
from mazebook.book.pages.keys import slot_for_key
from mazebook.book.pages.layout import Layout
from mazebook.book.pages.slotting import page_slots, slot_in_scene
from mazebook.core.errors import InputError
from mazebook.core.geometry import Box
from mazebook.kinds.registry import kind_of
from mazebook.maze.draw.measures import Measures
from mazebook.maze.grids.grid import Grid
from mazebook.maze.making.recipe import Recipe

Demands = tuple[tuple[Box, float], ...]
"""For each paper: a maze's room, and how wide its corridors must be there, before a booklet shrinks them."""


def demands(order: Order, layout: Layout, corridor_pt: float) -> Demands:
    return tuple((room_on(order, each), corridor_pt / each.booklet_scale) for each in layout.on_each_paper)


def tightest_room(order: Order, layout: Layout) -> Box:
    """The maze's room on the first paper, cut down to what the others have."""
    room = room_on(order, layout)
    for other in layout.on_each_paper[1:]:
        theirs, scale = room_on(order, other), min(1, other.booklet_scale / layout.booklet_scale)
        room = room.overlap(Box(0, 0, theirs.width * scale, theirs.height * scale).moved(room.left, room.top))
    return room


def room_on(order: Order, layout: Layout) -> Box:
    """The maze's room, whichever page it falls on."""
    beside_banner = bool(order.chapter or order.banner_again) or (
        order.per_page > 1 and any(each.chapter for each in layout.settings.entries)
    )
    slot = page_slots(layout, [_anyones(order)], layout.body(True, order.frame, beside_banner))[0]
    if order.look.scene:
        slot = slot_in_scene(layout, slot, order.look.scene, True, order.frame, beside_banner)
    return slot.room


def arranged(grid: Grid, recipe: Recipe) -> Grid:
    try:
        return kind_of(recipe).arranged(grid, recipe)
    except InputError:  # a size that is only being tried
        return grid


def measured(grid: Grid, recipe: Recipe, order: Order, room: Box) -> Measures:
    return kind_of(recipe).measures(arranged(grid, recipe), recipe, order.look, room.width, room.height)


def largest_key_room(order: Order, layout: Layout) -> Box:
    """Alone on a page, under the banner."""
    body = layout.body_for([order], layout.body(True, banner=True))
    return slot_for_key(_anyones(order), layout, body).room


def _anyones(order: Order) -> Order:
    """A pupil's name must not change a size. In large print a long one wraps, so room is left for that."""
    name = " ".join(["n" * 12] * 3) if order.look.text_size_pt else "M" * 14
    return replace(order, number=888, pupil=order.pupil and replace(order.pupil, name=name))
