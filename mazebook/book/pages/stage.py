"""A world's picture fills its puzzle's slot or its whole page, and the page's words stand on it."""

from collections.abc import Iterator

from mazebook.book.headings import SheetText
from mazebook.book.pages.layout import Layout
from mazebook.book.pages.plan import Page
from mazebook.book.pages.slots import QR_PT, Slot, grade_box, sign_box
from mazebook.book.sheets import Sheet
from mazebook.core.geometry import Box
from mazebook.maze.worlds.world import Stage

PLAQUE_MARGIN_PT = 5


def stage_of(sheet: Sheet, slot: Slot, page: Page, layout: Layout) -> Stage:
    """Return where the picture stands. With bleed, one that has its page to itself runs off the paper."""
    room = slot.room
    if not sheet.spec.look.setting.world.name:
        return Stage.alone(room.width, room.height)
    bleeds = bool(layout.bleed_pt) and sheet.spec.per_page == 1 and not (page.frame or page.banner)
    picture = Box(room.left, slot.name_line.bottom, room.right, room.bottom)
    plaques = [grade_box(sheet, slot, sheet.word)] if sheet.is_poster and sheet.shows_grade else []
    if bleeds:
        picture = Box(0, 0, layout.width_pt, layout.height_pt)
        plaques += _under_small_print(sheet, slot, page, layout)
    sign, *others = (box.moved(-room.left, -room.top) for box in (sign_box(sheet, slot), *plaques))
    if not sheet.is_poster:
        return Stage(
            room.width, room.height, picture.moved(-room.left, -room.top), (sign, *others), None, bleeds
        )
    return Stage(room.width, room.height, picture.moved(-room.left, -room.top), tuple(others), sign, bleeds)


def _under_small_print(sheet: SheetText, slot: Slot, page: Page, layout: Layout) -> Iterator[Box]:
    """Yield a box round each of the name line, the trail's boxes, the QR code and the footer."""
    yield from (box.grown(PLAQUE_MARGIN_PT) for box in (slot.name_line, slot.trail) if box.height)
    if sheet.settings.qr:
        yield slot.note._replace(left=slot.note.right - QR_PT + 4, top=slot.note.bottom - QR_PT + 4).grown(2)
    if not layout.settings.is_worksheets:
        inside = layout.inside(page.is_right)
        footer = inside._replace(top=inside.bottom - layout.footer_pt(inside.width))
        yield Box(
            footer.left - PLAQUE_MARGIN_PT * 2,
            footer.top - 2,
            footer.right + PLAQUE_MARGIN_PT * 2,
            footer.bottom + 2,
        )
