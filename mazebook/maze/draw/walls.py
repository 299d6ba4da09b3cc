"""A walled maze becomes a figure: its floor, its walls or outlined corridors, a trail and the answer."""

from collections.abc import Callable, Iterable, Sequence

import numpy as np

from mazebook.core.fonts.wrapping import LINE_EM
from mazebook.core.geometry import Box, Floats, Path
from mazebook.core.notation.layout import is_picture
from mazebook.maze.draw.art import Underlay, underlay
from mazebook.maze.draw.drawing import Drawing
from mazebook.maze.draw.engraving import swellings
from mazebook.maze.draw.figure import Cap, Figure, Fill, Layer, Stroke
from mazebook.maze.draw.labels import extent_em, label_layers
from mazebook.maze.draw.look import Look, Palette
from mazebook.maze.draw.marks import Mark
from mazebook.maze.draw.measures import Measures, is_cut
from mazebook.maze.draw.routes import answer_line, bridge_middles, corridor_middles, detour_lines, label_spots
from mazebook.maze.draw.styles import ROUNDED, Style
from mazebook.maze.grids.curved import FittedGrid, LaneGrid
from mazebook.maze.grids.grid import OUTSIDE, Grid
from mazebook.maze.grids.registry import artwork_of, is_page_of_lanes
from mazebook.maze.grids.rim import outline, room_in
from mazebook.maze.making.puzzle import WalledPuzzle

PATH_WEIGHT = 1.9
"""The style that has no walls draws its lines this much heavier."""
HALO = 2.6
"""A maze in a scene has a halo of this many widths of its rim."""


def walled_figure(drawing: Drawing[WalledPuzzle], marks: Sequence[Mark]) -> Figure:
    puzzle, look, sizes, style, placed = (
        drawing.puzzle,
        drawing.look,
        drawing.sizes,
        drawing.style,
        drawing.placed,
    )
    palette = look.palette
    layers, floor_colors = _floor(drawing)
    answer_pt, reach = max(sizes.answer_pt, look.least_line_pt), (sizes.tube or 0) / 2 + style.sway * 0.6
    if style.centered:
        layers.append(path := lines_to_follow(drawing))
        answer_pt, reach = max(answer_pt, path.width_pt * 1.5), 0.3
    elif sizes.tube:
        layers += corridors(puzzle, style, palette, sizes, placed)
    else:
        layers += _walls(drawing, has_signs=bool(marks or puzzle.trail))
    layers += [*drawing.markers, *(layer for mark in marks for layer in mark.layers)]

    line = answer_line(puzzle, sweeping=style.walls is None, bridge_reach=reach)
    route = Stroke(placed(line), palette.answer, answer_pt, "butt")
    answer: list[Layer] = [route, *solved_marks(marks)]
    if puzzle.detours:
        answer[:0] = hollow(placed(detour_lines(puzzle, sweeping=style.walls is None)), route, look)
    if puzzle.trail:
        middles = drawing.spots(label_spots(puzzle, sweeping=style.walls is None))
        labels, found = trail_layers(drawing, middles, palette.paper if sizes.tube else palette.floor)
        layers, answer = layers + labels, answer + found
    return drawing.figure(layers, answer, route, floor_colors)


def solved_marks(marks: Sequence[Mark]) -> list[Layer]:
    """Return the marks that an answer shows again over its line."""
    return [layer for mark in marks if mark.on_route for layer in mark.solved or mark.layers]


def hollow(lines: Path, route: Stroke, look: Look) -> list[Layer]:
    """Draw detours hollow, like a line that goes there and comes back beside itself."""
    lane_pt = max(route.width_pt * 0.36, look.least_line_pt)
    between = Stroke(lines, look.palette.detour, lane_pt * 1.1, "butt")
    return [Stroke(lines, route.color, lane_pt * 3.1, "butt"), between]


def _floor(drawing: Drawing[WalledPuzzle]) -> Underlay:
    """Return all that lies under the walls."""
    look, sizes, palette, recipe = drawing.look, drawing.sizes, drawing.look.palette, drawing.puzzle.recipe
    grid = drawing.puzzle.grid
    is_page = is_page_of_lanes(recipe.grid, recipe.shape)
    has_own_rim = is_cut(recipe) and not is_page and (grid.is_irregular or not drawing.style.rim)
    color = palette.fill or (palette.ground if sizes.tube else palette.wash if has_own_rim else None)
    if look.scene or (grid.is_irregular and palette.panel):
        color = color or palette.floor
    picture = _picture(drawing, grid) if isinstance(grid, FittedGrid) else Underlay([], ())
    if not color:
        return picture
    whole = drawing.placed(grid.derived(outline))
    halo = _halo(drawing, whole) if look.scene else []
    if picture.floor_colors:  # under which the colour would only show at the gates, as a hairline
        return Underlay([*halo, *picture.layers], picture.floor_colors)
    return Underlay([*halo, Fill(whole, color), *picture.layers], (color,))


def _picture(drawing: Drawing[WalledPuzzle], grid: FittedGrid) -> Underlay:
    """Return the shape's own picture, with a rim if the style draws none."""
    puzzle, look, sizes = drawing.puzzle, drawing.look, drawing.sizes
    assert puzzle.recipe.size
    art = artwork_of(puzzle.recipe.shape, puzzle.recipe.size)
    picture = Underlay([], ())
    if not is_page_of_lanes(puzzle.recipe.grid, puzzle.recipe.shape):
        picture = underlay(grid, puzzle.gaps, art, look, sizes, drawing.placed)
    if drawing.style.walls is None or sizes.tube:
        rim = Path.curves(grid.cubics[np.setdiff1d(grid.rim, puzzle.gaps)])
        width_pt = max(sizes.wall_pt * 0.6, look.least_line_pt) if drawing.style.centered else sizes.rim_pt
        picture.layers.append(Stroke(drawing.placed(rim), look.palette.wall, width_pt))
    return picture


def lines_to_follow(drawing: Drawing[WalledPuzzle]) -> Stroke:
    """Return the middle of every corridor, broken where it goes under a bridge."""
    middles = drawing.placed(corridor_middles(drawing.puzzle, sweeping=True, hidden=0.6))
    width_pt = min(drawing.sizes.wall_pt * PATH_WEIGHT, drawing.sizes.corridor_pt * 0.4)
    return Stroke(middles, drawing.look.palette.wall, max(width_pt, drawing.sizes.wall_pt))


def _halo(drawing: Drawing[WalledPuzzle], whole: Path) -> list[Layer]:
    """Return what parts the rim from a scene, also where the style moves the rim off the grid's outline."""
    grid, style, sizes = drawing.puzzle.grid, drawing.style, drawing.sizes
    rims = [whole]
    if style.rim and not isinstance(grid, FittedGrid):
        rims.append(drawing.placed(style.rim(grid, grid.walls(drawing.puzzle.maze.open_edges()))))
    width_pt = sizes.rim_pt * HALO + 2 * style.sway * sizes.scale
    return [Stroke(rim, drawing.look.palette.halo, width_pt) for rim in rims]


def _walls(drawing: Drawing[WalledPuzzle], has_signs: bool) -> list[Layer]:
    puzzle, style, sizes, look = drawing.puzzle, drawing.style, drawing.sizes, drawing.look
    grid, color = puzzle.grid, look.palette.wall
    if is_engraved := isinstance(grid, LaneGrid) and style.crisp:
        style = ROUNDED
    assert style.walls
    closed = grid.walls(puzzle.maze.open_edges())
    closed[puzzle.gaps] = False
    cap: Cap = (
        "square" if style.crisp and not grid.is_irregular and grid.derived(_is_right_angled) else "round"
    )
    walls = style.walls(grid, closed)
    layers: list[Layer] = [Stroke(drawing.placed(walls), color, sizes.wall_pt, cap)]
    # A pen's thick strokes would vie with signs, and with the lines of a picture.
    is_even = has_signs or look.wall_pt or look.is_key or puzzle.recipe.shape.kind != "named"
    if puzzle.recipe.shape.subject or (is_engraved and not is_even):
        layers.append(swellings(drawing, walls))
    if sizes.rim_pt > sizes.wall_pt:
        if isinstance(grid, FittedGrid):
            rim = Path.curves(grid.cubics[closed & grid.heavy])
        elif style.rim:
            rim = style.rim(grid, closed)
        else:
            rim = style.walls(grid, closed & (grid.sides[:, 1] == OUTSIDE))
        layers.append(Stroke(drawing.placed(rim), color, sizes.rim_pt, cap))
    return layers


def _is_right_angled(grid: Grid) -> bool:
    return bool((np.abs(grid.normals(np.arange(min(len(grid.ends), 64)))).max(axis=1) > 0.9999).all())


def corridors(
    puzzle: WalledPuzzle, style: Style, palette: Palette, sizes: Measures, placed: Callable[[Path], Path]
) -> list[Layer]:
    """Draw a wide stroke along every passage, a narrower one of bare paper over it, and then the bridges."""
    assert sizes.tube
    grid, outer_pt = puzzle.grid, sizes.tube * sizes.scale
    is_fitted = grid.is_irregular
    cap: Cap = "square" if style.crisp and not is_fitted else "round"
    tubes = [(placed(corridor_middles(puzzle, sweeping=style.walls is None)), outer_pt)]
    for cell in puzzle.stops:
        spot = grid.centers[[cell] * 2] + [(0, 0), (0.004, 0)]
        tubes.append(
            (
                placed(Path.polyline(spot)),
                (2 * room_in(grid, cell) - 0.28 * min(room_in(grid, cell), 1)) * sizes.scale,
            )
        )
    gaps = puzzle.gaps
    # Where the rim curves inward, a corridor's sides must run on a little to reach it.
    depths = np.array([0.14 if is_fitted else 0, 0.56])[:, None] * sizes.tube
    mouths = grid.middles(gaps)[:, None] + grid.normals(gaps)[:, None] * depths
    bridges = []
    if puzzle.maze.crossings:
        # A bridge is its stretch of corridor drawn again, so its sides meet the walls however they wobble.
        over = placed(bridge_middles(puzzle, sweeping=style.walls is None))
        bridges = [
            Stroke(over, palette.wall, outer_pt, "butt"),
            Stroke(over, palette.paper, outer_pt - 2 * sizes.wall_pt, cap),
        ]
    return [
        *(Stroke(path, palette.wall, width_pt, cap) for path, width_pt in tubes),
        *(Stroke(path, palette.paper, width_pt - 2 * sizes.wall_pt, cap) for path, width_pt in tubes),
        # The cap of the wide stroke would close each gate.
        Stroke(placed(Path.segments(mouths)), palette.paper, outer_pt * 1.06, "butt"),
        *bridges,
    ]


WIDEST_SHARE = 0.82
"""A trail's label takes no more of its corridor than this."""


def trail_size_pt(labels: Iterable[str], look: Look, sizes: Measures) -> float:
    """Return one size for all, at which the widest fits its corridor."""
    extents = (extent_em(label, look.label_face) for label in set(labels))
    widest_em = max(max(width, height - LINE_EM + 1) for width, height in extents)
    return min(sizes.label_pt, sizes.corridor_pt * WIDEST_SHARE / max(widest_em, 1))


def trail_layers(
    drawing: Drawing[WalledPuzzle], middles: Floats, floor: str
) -> tuple[list[Layer], list[Layer]]:
    """Return all of its labels, and those that an answer shows again over its line."""
    puzzle, look, sizes, trail = drawing.puzzle, drawing.look, drawing.sizes, drawing.puzzle.trail
    # A picture fits its corridor by itself, and leaves the words as large as they can be.
    words = [text for text in trail.values() if not is_picture(text)]
    size_pt, palette = trail_size_pt(words or trail.values(), look, sizes), look.palette

    extents = {
        text: np.multiply(extent_em(text, look.label_face), min(size_pt, trail_size_pt([text], look, sizes)))
        for text in dict.fromkeys(trail.values())
    }

    def written(cells: Sequence[int], color: str) -> list[Layer]:
        rooms = ((trail[cell], Box.centered(middles[cell], *extents[trail[cell]])) for cell in cells)
        layers = [layer for text, room in rooms for layer in label_layers(text, room, size_pt, color, look)]
        if all(isinstance(each, Fill) and each.color == color for each in layers):
            return [Fill(Path.join(each.path for each in layers if isinstance(each, Fill)), color)]
        return layers

    def cleared(cells: Sequence[int]) -> Stroke:
        """Return a disc under a letter, and a bar under a word."""
        tallest_pt = max(height for _, height in extents.values())
        height_pt = min(tallest_pt / LINE_EM * 1.25, sizes.corridor_pt * 0.92)
        spare = [max(extents[trail[cell]][0] - height_pt * 0.85, 0.02) for cell in cells]
        ends = middles[cells, None] + [[(-each / 2, 0), (each / 2, 0)] for each in spare]
        return Stroke(Path.segments(ends), floor, height_pt)

    every, found = list(trail), [cell for cell in puzzle.solution.tolist() if cell in trail]
    return (
        [*([cleared(every)] if drawing.style.centered else []), *written(every, palette.wall)],
        [cleared(found), *written(found, palette.letters or palette.wall)],
    )
