"""The layout `sober` has fine type and one large maze in gold, on a deep colour."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry as Geometry

from mazebook.book.cover import picks
from mazebook.book.cover.artwork import Text
from mazebook.book.cover.draft import Draft
from mazebook.book.cover.stickers import add_mascot, scatter
from mazebook.book.cover.title import titles
from mazebook.book.mascot import turn_of
from mazebook.book.pages.metrics import COVER_LEADING, TRACKING
from mazebook.core.errors import InputError
from mazebook.core.fonts.catalog import width_em
from mazebook.core.fonts.wrapping import line_count
from mazebook.core.geometry import DISC, Box, Floats, Path, Point, length
from mazebook.core.placeholders import filled
from mazebook.core.rng import Stream, pick, stream
from mazebook.kinds.making import grid_of
from mazebook.maze.draw.colors import blend, deepened, rgb, shade
from mazebook.maze.draw.figure import Fill, Stroke
from mazebook.maze.draw.look import Palette
from mazebook.maze.draw.styles import straight_walls
from mazebook.maze.grids.grid import CarvedGrid, Grid
from mazebook.maze.grids.registry import Size
from mazebook.maze.making.recipe import PLAIN, Recipe
from mazebook.maze.shapes.shape import RECTANGLE

RINGS = 17
CIRCLING, BRANCHING = 0.72, 0.035
"""These are the chances that a corridor keeps to its ring, and that it is left for another."""


def sober_front(draft: Draft) -> None:
    """Add all of the front: from the top down the badge, the title, the maze, the volume and the author."""
    unit, live = draft.unit, draft.wrap.front.grown(-max(draft.wrap.margin_pt + draft.unit, 36))
    add_frame(draft, draft.wrap.front)
    column = live._replace(right=live.left + live.width * 0.44) if draft.is_wide else live
    top = _badge(draft, column._replace(top=column.top + unit * 0.5))
    share = 0.42 if draft.is_wide else 0.17 if live.height > live.width * 1.1 else 0.16
    texts = titles(
        draft, column.width - unit * 4, live.height * share, 3 if draft.is_wide else 2, with_volume=False
    )
    bottom = _foot(draft, column)
    height = texts[-1].box.bottom
    if top + height > bottom - (0 if draft.is_wide else live.height * 0.2):
        raise draft.too_large("the title, with the subtitle and the author,")
    top += (bottom - top - height) / 2 if draft.is_wide else 0
    for each in texts:
        kind = "subtitle display" if each.kind == "subtitle" else each.kind
        draft.texts.append(
            replace(each, kind=f"{kind} centered", box=each.box.moved(column.left + unit * 2, top))
        )
    draft.keep_clear(column._replace(bottom=top + height))
    room = (
        live._replace(left=column.right + unit * 4)
        if draft.is_wide
        else live._replace(top=top + height + unit * 4.5, bottom=bottom - unit * 3.5)
    )
    maze = _chosen_maze(draft, room) if draft.cover.maze else add_labyrinth(draft, room)
    add_mascot(draft, room._replace(left=room.right - unit * 30, top=room.bottom - unit * 30), maze)
    draft.taken.append(maze)
    scatter(draft, draft.wrap.front)


def add_frame(draft: Draft, panel: Box) -> None:
    """Add a thick and a thin rule round a panel, so far from the trim that an uneven cut is not seen."""
    unit, color = draft.unit, draft.scheme.highlight
    box = panel.grown(-max(draft.wrap.margin_pt * 0.62, 20))
    draft.layers += [
        Stroke(Path.panel(box), color, max(unit * 0.28, 1.3), "square"),
        Stroke(Path.panel(box.grown(-unit * 0.8)), blend(color, draft.scheme.field, 0.55), 0.9, "square"),
    ]


def add_divider(draft: Draft, center: Point) -> None:
    """Add two short rules with a lozenge between them."""
    unit, color = draft.unit, draft.scheme.highlight
    lozenge = Path.polyline([(-1, 0), (0, -1), (1, 0), (0, 1)], closed=True).moved(unit * 0.7, *center)
    rules = Path.segments(np.array([[(-12, 0), (-2, 0)], [(2, 0), (12, 0)]], dtype=float)).moved(
        unit, *center
    )
    draft.layers += [Fill(lozenge, color), Stroke(rules, color, 1)]


def _badge(draft: Draft, column: Box) -> float:
    """Add the badge as a line of spaced capitals, and return the height at which the title may begin."""
    badge, count, face = draft.cover.badge, len(draft.book.sheets), draft.theme.display.bold
    if badge is True:
        badge = count > 1 and filled(draft.book.words["maze_count"], count=count)
    if not badge:
        return column.top
    text = str(badge).upper()
    size_pt = min(
        max(draft.unit * 2.2, draft.least_pt), column.width / (width_em(text, face) + len(text) * TRACKING)
    )
    if size_pt < draft.least_pt:
        if draft.cover.badge is True:
            return column.top
        raise InputError(draft.problem("badge", "it does not fit on one line; write fewer or shorter words"))
    row = column._replace(bottom=column.top + size_pt * COVER_LEADING)
    draft.texts.append(
        Text("badge display tracked gilt centered", text, row.moved(size_pt * TRACKING / 2, 0), size_pt)
    )
    return row.bottom + draft.unit * 1.6


def _foot(draft: Draft, column: Box) -> float:
    """Add the author, and over that the volume between two rules. Return the height at which they begin."""
    unit, face, y = draft.unit, draft.theme.display.bold, column.bottom
    if author := draft.book.settings.author:
        size_pt = draft.fitted(author, face, unit * 3.5, column.width)
        height = line_count(author, face, size_pt, column.width) * size_pt * COVER_LEADING
        draft.line("author display centered", author, column._replace(top=y - height, bottom=y), size_pt)
        y -= height + (unit * 1.2 if draft.book.volume else 0)
    if volume := draft.book.volume:
        size_pt = draft.fitted(volume, face, unit * 3.8, column.width * 0.7)
        row = column._replace(top=y - size_pt * COVER_LEADING, bottom=y)
        draft.line("volume display gilt centered", volume, row, size_pt)
        near = width_em(volume, face) * size_pt / 2 + unit * 2.5
        far = min(near + unit * 14, column.width / 2)
        rules = np.array([[(way * near, 0), (way * far, 0)] for way in (-1, 1)]) + row.center
        draft.layers += [Stroke(Path.segments(rules), draft.scheme.highlight, 1)] if far > near else []
        y = row.top
    draft.keep_clear(column._replace(top=y))
    return y


def add_labyrinth(draft: Draft, room: Box) -> Geometry:
    """Add a round maze that glows from its middle, with a thread through it. It is none of the book's."""
    scheme, radius = draft.scheme, min(room.width * 0.95, room.height * 0.975) / 2
    rings = min(RINGS, max(int(radius / 7.5), 4))
    grid = grid_of(Recipe(Size(rings), grid="polar"))
    passages, route = _circling(grid, stream("cover", draft.book.settings.seed, str(turn_of(draft.book))))
    scale = 2 * radius / grid.box.width
    x, y = (np.array(room.center) - np.array(grid.box.center) * scale).tolist()
    _add_glow(draft, room.center, radius)
    closed = ~CarvedGrid(grid, np.array(sorted(passages))).open_edges()
    door = next(edge for edge in grid.rim if route[0] in grid.sides[edge])
    closed[door] = False
    thread = np.vstack([grid.middles(np.array([door])) * 1.04, _thread(grid, route)])
    pitch_pt = radius / rings
    draft.layers += [
        Stroke(straight_walls(grid, closed).moved(scale, x, y), scheme.highlight, max(pitch_pt * 0.2, 1)),
        Stroke(Path.polyline(thread).moved(scale, x, y), scheme.text, max(pitch_pt * 0.1, 0.9)),
        Fill(DISC.moved(pitch_pt * 0.42, *room.center), scheme.text),
    ]
    return shapely.Point(room.center).buffer(radius)


def _add_glow(draft: Draft, center: Point, radius: float) -> None:
    """Add a disc that grows lighter towards its middle, in steps of solid colour."""
    scheme = draft.scheme
    glow = deepened(shade(scheme.field, 1 / max(*rgb(scheme.field), 0.3)), 4.5)
    for ring in range(RINGS):
        color = blend(glow, scheme.shadow, (ring / RINGS) ** 1.2)
        draft.layers.append(Fill(DISC.moved(radius * (1 - ring / RINGS), *center), color))


def _circling(grid: Grid, random: Stream) -> tuple[list[tuple[int, int]], list[int]]:
    """Carve a maze that mostly follows its rings. Return its passages, and the way in from the top."""
    radii = length(grid.centers - grid.box.center)
    middle, top = int(radii.argmin()), int(grid.centers[:, 1].argmin())
    came_from, growing = {top: top}, [top]
    while growing:
        # Going back now and then to an earlier cell keeps the way in short enough to follow by eye.
        cell = growing[-1] if random() > BRANCHING else pick(random, growing)
        ahead = [each for each in grid.neighbors[cell] if each not in came_from]
        if not ahead or cell == middle:
            growing.remove(cell)
            continue
        along = [each for each in ahead if abs(radii[each] - radii[cell]) < 0.3]
        came_from[step := pick(random, along if along and random() < CIRCLING else ahead)] = cell
        growing.append(step)
    route = [middle]
    while route[-1] != top:
        route.append(came_from[route[-1]])
    return [(min(pair), max(pair)) for pair in came_from.items() if pair[0] != top], route[::-1]


def _thread(grid: Grid, route: Sequence[int]) -> Floats:
    """Return a smooth line through these cells and the doorways between them."""
    doors = grid.middles(grid.edges_between(np.array([*pairwise(route)])))
    line = np.vstack(
        [np.stack([grid.centers[route[:-1]], doors], axis=1).reshape(-1, 2), grid.centers[route[-1]]]
    )
    for _ in range(4):
        cuts = np.stack([line[:-1] * 0.75 + line[1:] * 0.25, line[:-1] * 0.25 + line[1:] * 0.75], axis=1)
        line = np.vstack([line[0], cuts.reshape(-1, 2), line[-1]])
    return np.asarray(line)


def _chosen_maze(draft: Draft, room: Box) -> Geometry:
    """Add the author's choice: in gold if it is all walls, and otherwise on paper as its page has it."""
    sheet, scheme = picks.hero_sheet(draft, room), draft.scheme
    recipe, look = sheet.puzzle.recipe, picks.hero_look(sheet, draft.look)
    if recipe.kind != PLAIN or recipe.weave or recipe.grid == "roads" or look.is_a_view:
        hero = picks.hero_of(sheet, look, room, scheme, with_pencil=False)
        draft.layers += hero.layers
        return hero.cut
    palette = Palette(scheme.highlight, scheme.text, ground=None)
    figure = picks.placed_figure(
        sheet, replace(look, style="lines", art=False, palette=palette), room.grown(-room.width * 0.02)
    )
    walls = [
        each for each in figure.layers if isinstance(each, Stroke | Fill) and each.color == scheme.highlight
    ]
    if recipe.grid == "polar" and recipe.shape == RECTANGLE:
        disc = Path.join(each.path for each in walls).box
        _add_glow(draft, disc.center, disc.width / 2)
    draft.layers += walls
    return shapely.MultiPoint(np.concatenate([each.path.points for each in walls])).convex_hull
