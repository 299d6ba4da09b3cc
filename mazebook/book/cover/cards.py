"""A card shows one of the book's pages. The back has a row of them, and the layout `cards` a fan."""

from dataclasses import replace

import shapely
from shapely.affinity import rotate
from shapely.geometry.base import BaseGeometry as Geometry

from mazebook.book.cover import picks
from mazebook.book.cover.artwork import Text
from mazebook.book.cover.draft import Draft
from mazebook.book.cover.paper import card_layers, covered, turned_layers, turned_point
from mazebook.book.cover.seal import add_seal_in_a_gap
from mazebook.book.cover.stickers import add_mascot, scatter
from mazebook.book.pages.metrics import COVER_LEADING
from mazebook.book.pages.ornaments import star_row
from mazebook.book.sheets import Sheet
from mazebook.core.fonts.catalog import width_em
from mazebook.core.geometry import Box
from mazebook.core.placeholders import filled
from mazebook.maze.draw.figure import Figure, Layer

FAN_DEGREES = 11


def tallness(draft: Draft) -> float:
    """Return a card's height over its width, which is about that of a page."""
    paper = draft.book.settings.paper
    return min(max(paper.height_pt / paper.width_pt * 1.03, 0.85), 1.34)


def maze_room(draft: Draft, card: Box) -> Box:
    """Return the part of a card that is under its heading."""
    inner = card.grown(-card.width * 0.055)
    return inner._replace(top=inner.top + max(card.width * 0.11, draft.least_pt * 1.6))


def add_card(draft: Draft, sheet: Sheet, card: Box, degrees: float = 0, has_heading: bool = True) -> Figure:
    """Add a page in the ink that it has inside. Return its maze's figure as it would lie unturned."""
    room, look = maze_room(draft, card), picks.look_for(sheet, draft.look)
    if not has_heading:
        room = card.grown(-card.width * 0.055)
    if sheet.look.palette.gray:  # a buyer takes these for the pages inside
        look = replace(look, palette=replace(sheet.look.palette, answer=look.palette.answer))
    # Behind the front's middle card, a maze on white is easier on the eye than more scenery.
    has_scenery = sheet.is_in_a_world and (has_heading or not degrees)
    is_picture = has_scenery or sheet.look.is_a_view or sheet.spec.sizing.has_roads
    if is_picture and not sheet.puzzle.trail:  # the page's own picture is composed already
        figure = picks.photographed(sheet, draft.book.sheets[sheet.number - 1].figure, room, look)
    elif is_picture or not picks.legible([sheet], room, look):
        figure = picks.snapshot(sheet, look, room)
    else:
        figure = picks.placed_figure(sheet, look, room)
    heading = (
        _heading(
            draft, sheet, room._replace(top=card.top + card.width * 0.04, bottom=room.top - 1), card, degrees
        )
        if has_heading
        else []
    )
    draft.layers += card_layers(card, draft.scheme, degrees)
    draft.layers += turned_layers([*figure.layers, *heading], card.center, degrees, card.center)
    draft.shown.append(sheet)
    return figure


def outline_of(card: Box, degrees: float) -> Geometry:
    return rotate(shapely.box(*card.grown(card.width * 0.015)), degrees)


def _heading(draft: Draft, sheet: Sheet, row: Box, card: Box, degrees: float) -> list[Layer]:
    """Add the maze's number if it fits, and return its stars if they do too."""
    size_pt, name = (
        max(card.width * 0.068, draft.least_pt),
        filled(draft.book.words["maze"], number=sheet.number),
    )
    stars = star_row(
        sheet.stars, size_pt * 0.95, draft.scheme.wall if draft.is_sober else draft.theme.palette.accent
    )
    spare = row.width - width_em(name, draft.theme.display.bold) * size_pt
    if spare > row.width * 0.04:
        box = Box.centered(turned_point(row.center, degrees, card.center), row.width, size_pt * COVER_LEADING)
        draft.texts.append(Text("sample display", name, box, size_pt, degrees))
    if not sheet.shows_grade or spare < stars.width_pt + 2:
        return []
    return turned_layers(stars.layers, (row.right - stars.width_pt, row.center[1] - stars.height_pt / 2))


def cards_front(draft: Draft, room: Box) -> None:
    """Add a fan of three pages, with a pencil on the middle one and the mascot before them."""
    frame, unit = draft.picture_frame(draft.wrap.front), draft.unit
    stage = room._replace(left=room.left if draft.is_wide else frame.left, right=frame.right)
    first, *others = picks.fan(draft, Box(0, 0, 1, tallness(draft)))
    page = draft.book.sheets[first.number - 1].place.slot.room
    upright = min(max(page.height / page.width, 0.85), 1.34) if first.is_in_a_world else tallness(draft)
    wide = min(stage.width * 0.425, stage.height * 0.94 / upright)
    spare = stage.height - wide * upright
    middle = Box.centered(
        (stage.center[0], stage.top + spare * (0.12 if draft.mascot else 0.35) + wide * upright / 2),
        wide,
        wide * upright,
    )
    tilt, side = 0 if draft.is_plain else FAN_DEGREES, middle.grown(-wide * 0.07)
    reach = min(stage.width / 2 - side.width * 0.49 - side.height * 0.1, wide * 0.8)
    outlines = [outline_of(middle, 0)]
    for way, sheet in zip((-1, 1), others, strict=False):
        add_card(draft, sheet, card := side.moved(way * reach, wide * 0.07), way * tilt, has_heading=False)
        outlines.append(outline_of(card, way * tilt))
    figure = add_card(draft, first, middle, has_heading=False)
    pencil = []
    if figure.route and not first.spec.has_labels:
        points = picks.begun_line(figure, middle)
        draft.layers.append(picks.begun_stroke(figure, points))
        pencil = picks.pencil_at(points[-1], middle, wide * 0.62, draft.look, to_left=bool(draft.mascot))
    floor = min(draft.floor_pt(draft.wrap.front), frame.bottom)
    corner = Box(stage.right - stage.width * 0.5, floor - stage.height * 0.68, stage.right, floor)
    draft.taken.append(outlines[0].buffer(-wide * 0.2))
    add_mascot(draft, corner, shapely.union_all(outlines).buffer(unit * 8))
    draft.taken += [*outlines, *(covered(each.path.flattened()) for each in pencil[:1])]
    add_seal_in_a_gap(draft, room)
    draft.layers += pencil
    scatter(draft, draft.wrap.front)
