"""The cover picks some of the book's mazes and draws them. The hero is the large one on the front."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from math import ceil, log
from typing import NamedTuple

import numpy as np
from shapely.geometry.base import BaseGeometry as Geometry

from mazebook.book.book import Book
from mazebook.book.cover.draft import Draft
from mazebook.book.cover.paper import covered, cut_round, paper, turned_layers
from mazebook.book.mascot import cover_of, subject_of, world_of
from mazebook.book.pages.answer_keys import is_legible
from mazebook.book.sheets import Sheet
from mazebook.book.themes import Scheme
from mazebook.core.geometry import PT_PER_IN, Box, Floats, Path, length
from mazebook.core.images.picture import decoded
from mazebook.kinds.making import draw
from mazebook.kinds.registry import kind_of
from mazebook.maze.draw.colors import WHITE, luminance_of, rgb, tint
from mazebook.maze.draw.export import png, svg
from mazebook.maze.draw.figure import Figure, Fill, Inset, Layer, Stroke, moved
from mazebook.maze.draw.look import Look, Markers
from mazebook.maze.grids.curved import FittedGrid
from mazebook.maze.grids.grid import RoadGrid
from mazebook.maze.grids.registry import artwork_of
from mazebook.maze.grids.rim import outline
from mazebook.maze.making.recipe import PLAIN
from mazebook.maze.shapes.shape import RECTANGLE

MOST_INK_UNDER = 0.36
"""A cover is not drawn on, so the picture under a maze may be stronger than on a page."""
MOST_DEEPENING = 1.9
MOST_PLACES = 48
"""A world with more places than this has roads and scenery too fine for a cover."""
LEAST_SUNNY = 0.55
"""A world catches the eye best if its sky and its ground are lighter than this."""
SNAPSHOT_PT = 430
"""A snapshot is drawn at least this wide, as on a page, and then shrunk."""
SNAPSHOT_DPI = 320


def look_for(sheet: Sheet, base: Look) -> Look:
    scenario, base = replace(sheet.look.scenario, spot=0), replace(base, material=sheet.look.material)
    return replace(
        base, style=sheet.look.style, art=sheet.look.art, markers=Markers("none"), scenario=scenario
    )


def hero_look(sheet: Sheet, base: Look) -> Look:
    return replace(look_for(sheet, base), weight=base.weight**0.5 * 1.5)


def _sort_of(sheet: Sheet) -> tuple[str, str, str]:
    return sheet.puzzle.recipe.kind, sheet.puzzle.recipe.grid, str(sheet.puzzle.recipe.shape)


def _misfit(sheet: Sheet, room: Box, cells: int) -> float:
    """Score a maze. One of about so many cells that fills the room and is no plain rectangle scores low."""
    grid, recipe = sheet.puzzle.grid, sheet.puzzle.recipe
    stretch = abs(log(grid.box.width / grid.box.height * room.height / room.width))
    interest = 1.0 if recipe.grid == "polar" else 0 if recipe.shape == RECTANGLE else 0.6
    if sheet.look.is_a_view:
        interest, stretch = 3.6 if _catches_the_eye(sheet) else 3, 0
        cells = min(cells, MOST_PLACES) if world_of(sheet) else cells
    elif subject_of(sheet):  # then the picture matters more than how well it fills the room
        interest, stretch = 3, stretch / 4
    return (
        abs(log(len(grid.centers) / cells))
        + 2 * stretch
        - interest
        + (9 if sheet.spec.handout.is_personal else 0)
    )


def _catches_the_eye(sheet: Sheet) -> bool:
    """Say whether a view is a citadel or a sunny landscape."""
    if not (world := world_of(sheet)):
        return True
    mood = sheet.look.scenario.mood
    is_sunny = bool(mood.sky) and min(map(luminance_of, (mood.sky[0], mood.ground[0]))) > LEAST_SUNNY
    return is_sunny and not world.is_side_view


def showiest(
    sheets: Sequence[Sheet], room: Box, cells: int, unlike: Sequence[Sheet] = (), among: Sequence[Sheet] = ()
) -> Sheet:
    """Return the sheet that would look best in this room, and least like those that are shown already.

    If `sheets` are a part of the book, `among` is the whole.
    """
    seen = {_sort_of(sheet) for sheet in unlike}
    uses, pictures_seen = (
        Counter(filter(None, map(subject_of, among or sheets))),
        set(map(subject_of, unlike)),
    )

    def score(sheet: Sheet) -> float:
        subject = subject_of(sheet)
        is_repeat = subject in pictures_seen if subject else _sort_of(sheet) in seen
        # A picture that comes often is what the book is about.
        theme = log(uses[subject]) if subject and not is_repeat else 0
        return _misfit(sheet, room, cells) + (1.5 if is_repeat else 0) + (5 if sheet in unlike else 0) - theme

    return min(sheets, key=score)


def hero_sheet(draft: Draft, room: Box) -> Sheet:
    """Choose the hero, and note that it is shown."""
    draft.shown.append(best_hero(draft, room))
    return draft.shown[-1]


def best_hero(draft: Draft, room: Box) -> Sheet:
    """Return the author's choice, or else a picture maze or a world that is not the mascot's twin.

    Before scenery, a plain maze on white paper stands out better than either.
    """
    sheets: Sequence[Sheet] = draft.book.sheets
    sheets = [sheet for sheet in sheets if sheet.number == draft.cover.maze] or sheets
    cells = draft.theme.cover.hero_cells
    if draft.world:
        walled = [each for each in sheets if each.puzzle.recipe.kind == PLAIN and not world_of(each)]
        plain = [each for each in walled if not subject_of(each)]
        at_home = [each for each in sheets if world_of(each) is draft.world]
        return showiest(plain or at_home or walled or sheets, room, cells)
    pictured = [each for each in sheets if subject_of(each) or each.look.is_a_view]
    others = [each for each in pictured if not draft.mascot or subject_of(each) != draft.mascot]
    return showiest(others or pictured or sheets, room, cells)


def fan(draft: Draft, room: Box) -> list[Sheet]:
    """Return up to three unlike pages for the front. The first is in the cover's world, if any is."""
    sheets, cells = draft.book.sheets, draft.theme.cover.hero_cells
    chosen = [sheet for sheet in sheets if sheet.number == draft.cover.maze]
    at_home = [sheet for sheet in sheets if draft.world and world_of(sheet) is draft.world]
    plain = [sheet for sheet in at_home or sheets if sheet.puzzle.recipe.kind == PLAIN]
    picked = [showiest(chosen or plain or at_home or sheets, room, cells)]
    for is_wanted in (subject_of, lambda sheet: not subject_of(sheet)):
        if rest := [sheet for sheet in sheets if sheet not in picked]:
            walled = [sheet for sheet in rest if is_wanted(sheet) and not world_of(sheet)]
            picked.append(showiest(walled or rest, room, cells, picked))
    return picked


def legible(sheets: Sequence[Sheet], room: Box, base: Look) -> list[Sheet]:
    """Return the sheets that a room so small can hold, with lines that the printer takes."""

    def can_be_read(sheet: Sheet) -> bool:
        grid, recipe = sheet.puzzle.grid, sheet.puzzle.recipe
        kind = kind_of(recipe)
        if kind.is_lettered and sheet.look.text_size_pt:  # labels so small would be under any text_size
            return False
        sizes = kind.measures(grid, recipe, look_for(sheet, base), room.width, room.height)
        return is_legible(sizes, kind.is_lettered)

    return list(filter(can_be_read, sheets))


def figure_of(sheet: Sheet, look: Look, width_pt: float, height_pt: float) -> Figure:
    """Draw the sheet's puzzle without its trail, which may spell a name."""
    figure = draw(replace(sheet.puzzle, trail={}), replace(look, working=False), width_pt, height_pt)
    if not sheet.puzzle.grid.is_irregular or not subject_of(sheet):
        return figure
    deeper = {color: _deepened(color) for color in figure.floor_colors}
    layers = (
        replace(each, color=deeper.get(each.color, each.color)) if isinstance(each, Fill) else each
        for each in figure.layers
    )
    return replace(figure, layers=tuple(layers))


def placed_figure(sheet: Sheet, look: Look, room: Box) -> Figure:
    """Draw the sheet's puzzle in the middle of a room, in the points of the cover."""
    figure = figure_of(sheet, look, room.width, room.height)
    place = Box.centered(room.center, figure.width_pt, figure.height_pt)
    return figure.reframed(Box(0, 0, place.width, place.height).moved(-place.left, -place.top))


def snapshot(sheet: Sheet, look: Look, room: Box) -> Figure:
    """Return a figure like `placed_figure`'s, whose one layer is an image.

    Drawn so small with lines that a printer takes, a world's scenery or a fine maze would be blots.
    """
    zoom = max(SNAPSHOT_PT / room.width, 1)
    return photographed(
        sheet,
        figure_of(sheet, replace(look, least_line_pt=0), room.width * zoom, room.height * zoom),
        room,
        look,
    )


def photographed(sheet: Sheet, figure: Figure, room: Box, look: Look) -> Figure:
    """Return one of the sheet's figures as an image that is as large as the room allows."""
    zoom = max(figure.width_pt / room.width, figure.height_pt / room.height)
    box = Box.centered(room.center, figure.width_pt / zoom, figure.height_pt / zoom)
    drawn = png(svg(figure, inline=True).plain, ceil(box.width / PT_PER_IN * SNAPSHOT_DPI))
    image = Inset(decoded(drawn, f"maze {sheet.number}"), box, look.palette.gray)
    route = figure.route and moved(
        replace(figure.route, color=look.palette.answer), box.left, box.top, 1 / zoom
    )
    return Figure(box.width, box.height, (image,), scale=figure.scale / zoom, route=route)


def _deepened(color: str) -> str:
    """Return the colour of a picture under a maze, made stronger for the cover."""
    ink, strongest = max(1 - luminance_of(color), 0.01), max(1 - min(rgb(color)), 0.01)
    return tint(color, max(1, min(MOST_DEEPENING, MOST_INK_UNDER / ink, 1 / strongest)))


def named_samples(book: Book) -> list[Sheet]:
    return [book.sheets[number - 1] for number in dict.fromkeys(cover_of(book).samples)]


def samples(
    book: Book, sheets: Sequence[Sheet], count: int, room: Box, shown: Sequence[Sheet] = ()
) -> list[Sheet]:
    """Return the author's samples, and after them more of these sheets up to the count."""
    named = named_samples(book)[:count]
    picked = list(named)
    ranked = sorted(
        (each for each in sheets if each not in named), key=lambda sheet: sheet.puzzle.grade.effort
    )
    wanted = min(count - len(named), len(ranked))
    for at in range(wanted):
        # Each comes from near its own stretch of effort, and is of a new kind or look if it can be.
        typical = ranked[(len(ranked) - 1) * (2 * at + 1) // (2 * wanted)]
        rest = [each for each in ranked if each not in picked]
        seen = set(map(variety_of, picked))
        fresh = [each for each in rest if variety_of(each) not in seen]
        # A world or a picture sells a book, so other kinds wait until half of the samples are those.
        pictured = [each for each in fresh or rest if subject_of(each)] if len(picked) * 2 <= count else []
        cells = len(typical.puzzle.grid.centers)
        picked.append(showiest(pictured or fresh or rest, room, cells, [*shown, *picked], sheets))
    return named + sorted(picked[len(named) :], key=lambda sheet: sheet.puzzle.grade.effort)


def variety_of(sheet: Sheet) -> str:
    """Return what sort of puzzle a buyer takes it for: its kind, or for a plain maze a world or a picture."""
    if (kind := sheet.puzzle.recipe.kind) != PLAIN:
        return kind
    if sheet.look.is_a_view:
        return "world" if world_of(sheet) else sheet.look.style
    return "picture" if subject_of(sheet) else PLAIN


ROUTE_SHARE = 0.45
"""The pencil has come so far, which leaves the maze worth solving."""


class Hero(NamedTuple):
    layers: list[Layer]
    pencil: list[Stroke | Fill]
    cut: Geometry
    """Its paper covers this area."""


def begun_line(figure: Figure, place: Box) -> Floats:
    """Return the part of the route that the pencil has drawn."""
    assert figure.route
    pieces = figure.route.path.flattened()
    # The line runs on under a bridge, and stops at a ladder.
    breaks = (
        at for at in range(1, len(pieces)) if length(pieces[at][0] - pieces[at - 1][-1]) > figure.scale * 2
    )
    points = np.concatenate(pieces[: next(breaks, None)])
    travelled = np.concatenate([[0], np.cumsum(length(np.diff(points, axis=0)))])
    # Of the places near the wanted share, the pencil stops at the one where it has most room to lie.
    near = np.flatnonzero(np.abs(travelled / travelled[-1] - ROUTE_SHARE) < 0.15)
    aside = length(points[near] - place.center - (place.width * 0.05, 0))
    return points[: max(2, near[aside.argmin()] + 1 if len(near) else 0)]


def begun_stroke(figure: Figure, points: Floats) -> Stroke:
    assert figure.route
    return Stroke(Path.polyline(points), figure.route.color, max(figure.route.width_pt * 1.15, 1))


def hero_of(
    sheet: Sheet, look: Look, room: Box, scheme: Scheme, with_pencil: bool, to_left: bool = False
) -> Hero:
    """Draw a maze cut out of paper, with the beginning of its route."""
    rim = min(room.width, room.height) * 0.035
    if sheet.look.is_a_view:
        figure = snapshot(sheet, look, room.grown(-rim))
        points, cut = begun_line(figure, room), covered(Path.panel(room, rim).flattened())
        pencil = pencil_at(points[-1], room, rim * 13, look, to_left=to_left) if with_pencil else []
        return Hero([*paper(cut, rim, scheme), *figure.layers, begun_stroke(figure, points)], pencil, cut)

    def drawn(sheet: Sheet) -> tuple[Figure, Box]:
        figure = placed_figure(sheet, look, room.grown(-rim))
        return figure, Box.centered(room.center, figure.width_pt, figure.height_pt)

    figure, place = drawn(sheet)
    grid, recipe = sheet.puzzle.grid, sheet.puzzle.recipe
    points = begun_line(figure, place)
    begun: Sequence[Layer] = [begun_stroke(figure, points)]
    if is_shaded := sheet.puzzle.asks_questions:
        so_far = replace(sheet.puzzle, solution=sheet.puzzle.solution[: len(points)])
        figure, place = drawn(replace(sheet, puzzle=so_far))
        begun = figure.answer
    is_boxed = is_shaded or isinstance(grid, RoadGrid)
    shape = Path.panel(place) if is_boxed else outline(grid).moved(figure.scale, *figure.origin)
    if isinstance(grid, FittedGrid) and recipe.size:
        areas = artwork_of(recipe.shape, recipe.size).areas
        rings = (
            (grid.on_picture(ring) + shift) * figure.scale + figure.origin
            for each in areas
            for ring in each.rings
            for shift in grid.repeats
        )
        cut = cut_round(covered([*rings, *shape.flattened()]), rim)
        layers = paper(cut, rim, scheme)
    else:
        cut = covered(shape.flattened(4)).buffer(rim)
        shadow = shape.moved(1, rim * 0.45, rim * 0.55)
        layers = [
            *(Fill(shadow, scheme.shadow), Stroke(shadow, scheme.shadow, 2 * rim)),
            Stroke(shape, scheme.ink, 2.3 * rim),
            *(Fill(shape, scheme.paper), Stroke(shape, scheme.paper, 2 * rim)),
        ]
    layers += [*figure.layers, *begun]
    pencil = pencil_at(points[-1], place, rim * 13, look, figure.scale if is_shaded else 0, to_left)
    return Hero(layers, pencil if with_pencil else [], cut)


def pencil_at(
    point: Floats, place: Box, length_pt: float, look: Look, cell_pt: float = 0, to_left: bool = False
) -> list[Stroke | Fill]:
    """Lay a pencil with its tip on a point of a maze, or beside the label of a cell that is so wide."""
    x, y = (point - place[:2]) / (place.width, place.height)
    # Near an edge the pencil leans the other way, to stay on the front.
    lean = 38 if y < 0.8 else -38
    to_right = x < (0.34 if to_left else 0.72)
    tip = point + np.array([0.32 if to_right else -0.32, 0.25 if lean > 0 else -0.25]) * cell_pt
    return turned_layers(pencil_layers(length_pt, look), tuple(tip), lean if to_right else 180 - lean)


def pencil_layers(length_pt: float, look: Look) -> list[Stroke | Fill]:
    """Draw a pencil that lies to the right of its point, which is at the origin."""

    def band(start: float, stop: float, top: float = -1, bottom: float = 1) -> Path:
        sides = [(start, top), (stop, top), (stop, bottom), (start, bottom)]
        return Path.polyline([(x, y * min(x / 0.19, 1) * 0.052) for x, y in sides], True).moved(
            length_pt, 0, 0
        )

    body = Path.join([band(0, 0.19), band(0.19, 0.86), band(0.86, 0.92), band(0.92, 1)])
    edge_pt = max(look.least_line_pt, length_pt * 0.009)
    return [
        Stroke(body, WHITE, edge_pt * 4.5),
        Fill(band(0, 0.19), "#f7ddb0"),
        Fill(band(0, 0.075), look.palette.answer),
        Fill(band(0.19, 0.86), "#ffc629"),
        Fill(band(0.19, 0.86, 0.35), "#f09d1c"),
        Fill(band(0.19, 0.86, -1, -0.45), "#ffdf7e"),
        Fill(band(0.86, 0.92), "#c3c9cf"),
        Fill(band(0.92, 1), "#f58ea0"),
        Stroke(body, look.palette.wall, edge_pt),
    ]
