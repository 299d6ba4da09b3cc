"""A picture is drawn in colour or as line art: alone, or pale under the maze that was fitted to it.

Nothing under a maze is as dark or as narrow as a wall, and every tint is a solid colour that a printer holds.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path as File
from typing import NamedTuple

from mazebook.core.fonts.emoji import emoji_path
from mazebook.core.geometry import Box, Floats, Ints, Path
from mazebook.core.images import Picture
from mazebook.maze.draw.colors import BLACK, PALEST_GRAY, WHITE, luminance_of, printable, tint
from mazebook.maze.draw.figure import Fill, Inset, Layer, Stroke
from mazebook.maze.draw.look import Look, Palette
from mazebook.maze.draw.measures import Measures
from mazebook.maze.grids.curved import FittedGrid
from mazebook.maze.shapes.artwork import Artwork, emoji_artwork
from mazebook.maze.shapes.drawings import Art

MIDDLE_GRAY = "#a6a6a6"
DRAWING_OUTLINE = "#2e2433"
STRONGEST_TINT = 0.5
MOST_INK_UNDER = 0.24
UNDER_A_KEY = 0.38
THINNEST_FILL_PT = 1.0
# Luminances.
SOLID_BELOW = 0.29
GRAY_BELOW = 0.44


def _in_full(color: str, palette: Palette) -> str:
    if not palette.gray:
        return printable(color)
    lightness = luminance_of(color)
    if lightness < SOLID_BELOW:
        return palette.wall
    return palette.on_paper(MIDDLE_GRAY if lightness < GRAY_BELOW else WHITE)


def _paled(color: str, look: Look) -> str:
    """Return a colour as it lies under a maze, which is paler in an answer key, whose walls are pale."""
    palette = look.palette
    if palette.gray:
        return palette.on_paper(
            PALEST_GRAY if luminance_of(color) < GRAY_BELOW and not look.is_key else WHITE
        )
    if palette.is_dark:
        return palette.tint(color, min(STRONGEST_TINT, MOST_INK_UNDER / max(luminance_of(color), 0.01)))
    share = min(STRONGEST_TINT, MOST_INK_UNDER / max(1 - luminance_of(color), 0.01))
    return printable(tint(color, share * (UNDER_A_KEY if look.is_key else 1)))


def _fills(paths: Iterable[Path], colors: Iterable[str]) -> list[Layer]:
    """Return fills without specks, which a printer would take for lines that are too thin."""
    return [
        Fill(path, color)
        for path, color in zip(paths, colors, strict=True)
        if path.ops and min(path.box.width, path.box.height) > THINNEST_FILL_PT
    ]


def inset_layers(picture: Picture, box: Box, palette: Palette) -> list[Layer]:
    """Return a user's image, on white if the paper is dark, where its black lines would be lost."""
    inset = Inset(picture, box, palette.gray)
    return [Fill(Path.panel(box), WHITE), inset] if palette.is_dark else [inset]


def picture_layers(
    art: Art, room: Box, look: Look, faces_right: bool | None = None
) -> tuple[list[Layer], Box]:
    """Return a piece of art as large as fits, and the box that it takes. A drawing can face either way."""
    palette = look.palette
    if isinstance(art, File):
        return _drawing_layers(art, room, look, faces_right)
    if not isinstance(art, str):
        scale = min(room.width / art.width, room.height / art.height)
        box = Box.centered(room.center, art.width * scale, art.height * scale)
        return inset_layers(art, box, palette), box
    if not (artwork := emoji_artwork(art)):
        path = emoji_path(art).fitted(room)
        return [Fill(path, palette.accent)], path.box
    return artwork_layers(artwork, room, look)


def artwork_layers(artwork: Artwork, room: Box, look: Look) -> tuple[list[Layer], Box]:
    from mazebook.maze.draw.picture_parts import inner_lines_of, outline_of

    palette = look.palette
    side_pt = min(room.width, room.height)
    line_pt = max(min(0.35 + side_pt / (62 if palette.gray else 85), 3.2), look.least_line_pt)
    scale = min((room.width - line_pt) / artwork.width, (room.height - line_pt) / artwork.height)
    box = Box.centered(room.center, artwork.width * scale, artwork.height * scale)

    def placed(lines: Iterable[Floats], closed: bool = False) -> Path:
        return Path.join(Path.polyline(line, closed) for line in lines).moved(scale, box.left, box.top)

    areas = (placed(area.nonzero_rings, closed=True) for area in artwork.areas)
    layers = _fills(areas, (_in_full(area.color, palette) for area in artwork.areas))
    if palette.gray:
        inner_pt = max(line_pt * 0.62, look.least_line_pt)
        layers.append(Stroke(placed(inner_lines_of(artwork)), palette.wall, inner_pt))
    return [*layers, Stroke(placed(outline_of(artwork)), palette.wall, line_pt)], box.grown(line_pt / 2)


def _drawing_layers(file: File, room: Box, look: Look, faces_right: bool | None) -> tuple[list[Layer], Box]:
    from mazebook.maze.worlds.things import Pen, fitted
    from mazebook.maze.worlds.world import thing_for

    palette = look.palette
    line_pt = round(max(min(0.5 + min(room.width, room.height) / 70, 3.2), look.least_line_pt), 2)
    outline = BLACK if palette.gray else DRAWING_OUTLINE
    pen = Pen(outline, line_pt, max(line_pt * 0.7, look.least_line_pt), palette.gray, is_bold=True)
    prop = fitted(thing_for(file), room.grown(-line_pt / 2), faces_right)._replace(center=room.center)
    layers = [*prop.painted(pen).layers]
    halo = [Stroke(outline.path, WHITE, line_pt * 2.5) for outline in layers[-1:] if palette.is_dark]
    return [*halo, *layers], prop.box.grown(line_pt / 2)


class Underlay(NamedTuple):
    layers: list[Layer]
    floor_colors: tuple[str, ...]


def underlay(
    grid: FittedGrid, gates: Ints, art: Artwork, look: Look, sizes: Measures, placed: Callable[[Path], Path]
) -> Underlay:
    """Return all of the picture that is not wall. It goes over the floor and under the walls."""
    from mazebook.maze.draw import picture_parts

    is_bare = art.is_plain or not look.art
    beyond = picture_parts.beyond(grid, art, gates, has_lines=look.palette.gray and not is_bare)
    palette, line_pt = look.palette, max(sizes.wall_pt * 0.55, look.least_line_pt)
    rim = Stroke(placed(beyond.outline), palette.wall, max(sizes.rim_pt * 0.8, look.least_line_pt))
    if is_bare:
        # Eyes stay, as solid islands, or they would pass for holes.
        solid = palette.on_paper(MIDDLE_GRAY) if palette.gray else palette.accent
        marks = (
            palette.wall if luminance_of(area.color) < SOLID_BELOW else palette.paper for area in art.areas
        )
        return Underlay([*_fills(map(placed, beyond.areas), [solid] if art.is_plain else marks), rim], ())

    # A key's tints are paler than its puzzle's, and lie in the same places, which are slow to find.
    on_a_page = replace(look, is_key=look.is_key and palette.gray)
    under = picture_parts.under(grid, art, [_paled(color, on_a_page) for color in art.colors])
    tints = [_paled(color, look) for color in under]
    layers = _fills(map(placed, under.values()), tints)
    layers += _fills(map(placed, beyond.areas), (_in_full(area.color, palette) for area in art.areas))
    if palette.gray:
        layers.append(Stroke(placed(beyond.lines), palette.wall, line_pt))
    return Underlay([*layers, rim], tuple(dict.fromkeys(tints)))
