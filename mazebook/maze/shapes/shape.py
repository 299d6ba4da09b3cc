"""A maze is cut to a shape, which gives a silhouette and an artwork."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal

import numpy as np

from mazebook.core.fonts.emoji import emoji_path
from mazebook.core.fonts.shaping import Typeface
from mazebook.core.geometry import Bools, Floats
from mazebook.core.images import Picture
from mazebook.maze.shapes import raster
from mazebook.maze.shapes.artwork import Artwork, emoji_artwork, icon_artwork
from mazebook.maze.shapes.chains import rings, thinned
from mazebook.maze.shapes.lettering import lettered
from mazebook.maze.shapes.raster import SIDE_PX
from mazebook.maze.shapes.silhouette import Part, Patch, Silhouette, parts_of
from mazebook.maze.shapes.tone import Tone
from mazebook.maze.shapes.tracing import drawn_from, traced

SPECK_SHARE = 0.004
NOTABLE_HOLE_SHARE = 0.03
"""A hole this large is part of the shape's look, so a grid must be fine enough to show it."""
EMOJI_GAPS_PX = (1, 12)
SLIT_PX = 11
SLIT_WIDENING_PX = 7


@dataclass(frozen=True)
class Shape:
    kind: Literal["named", "emoji", "icon", "text", "image", "tone"]
    value: str
    """This is the name, the emoji, the text, or the image's file as the user wrote it."""
    picture: Picture | None = None
    smooth: bool = False
    """The rim is its true outline, and not a staircase of whole cells."""
    font: Typeface | None = None
    one_line: str | None = field(default=None, compare=False)
    """Where one text was typed with line breaks, this is that text with spaces in their place."""
    subject: "Shape | None" = None
    """A tone is a rectangle in the proportions of this picture, which its walls draw."""
    is_joined: bool = False
    """A text's letters are fat, and bridges lead through them all in turn."""

    def __str__(self) -> str:
        return self.value.replace("\n", " ")

    @property
    def lines(self) -> list[str]:
        return self.value.split("\n")

    @property
    def goes_by_mask(self) -> bool:
        """Say whether it depends on a file, which may be renamed, replaced or read otherwise."""
        return bool((self.subject or self).picture or self.font)

    @property
    def mask(self) -> str:
        """Return a digest of all in that file that a maze depends on."""
        return tone_of(self.subject).digest if self.subject else silhouette(self).digest


RECTANGLE = Shape("named", "rectangle")
"""This is a grid's own outline, uncut. On the polar grid that is a disc."""


@lru_cache(maxsize=32)
def silhouette(shape: Shape) -> Silhouette:
    if shape.subject:
        return _in_parts(np.ones(tone_of(shape.subject).darkness.shape, dtype=bool), 0)
    if shape.picture:
        return _in_parts(*_without_specks(traced(shape.picture)))
    if shape.kind == "emoji":
        # Specks go uncounted here, as there is nothing that the user could do about them.
        return _in_parts(_without_specks(_filled_emoji(shape.value))[0], 0)
    if shape.kind == "icon":
        return _in_parts(_without_specks(icon_artwork(shape.value).painted(SIDE_PX, 1) > 0)[0], 0)
    if shape.kind == "text":
        return lettered(shape.lines, shape.font, shape.is_joined)
    outer, *inner = polygons = NAMED[shape.value]()
    bitmap = raster.fill(polygons, SIDE_PX)
    holes = (Patch(raster.fill([outer], SIDE_PX) & ~bitmap),) if inner else ()
    return Silhouette(bitmap, (Part(Patch(bitmap), holes),))


@lru_cache(maxsize=64)
def artwork(shape: Shape) -> Artwork:
    """Return the shape's own picture, or its outline where it has none."""
    if shape.subject:
        return Artwork.rectangle(*tone_of(shape.subject).size)
    if shape.picture:
        return drawn_from(shape.picture)
    if shape.kind == "emoji" and (bundled := emoji_artwork(shape.value)):
        return bundled
    if shape.kind == "icon":
        return icon_artwork(shape.value)
    if shape.kind == "named":
        outlines = NAMED[shape.value]()
    else:
        outlines = thinned(rings(silhouette(shape).bitmap, passes=10))
    return Artwork.plain(outlines)


@lru_cache(maxsize=16)
def tone_of(subject: Shape) -> Tone:
    if subject.picture:
        return Tone.of_picture(subject.picture)
    return Tone.of_artwork(artwork(subject), is_silhouette=subject.kind == "icon")


def _filled_emoji(emoji: str) -> Bools:
    """Fill in an emoji of the font, and widen the slits where its thick outlines make legs nearly touch."""
    lines = raster.fill(emoji_path(emoji).flattened(), SIDE_PX, 2 * SLIT_PX)
    filled = raster.solid(lines, EMOJI_GAPS_PX)
    slits = raster.bridged(filled, SLIT_PX) & ~filled
    labels, areas = raster.pieces(slits)
    long_slits = slits & (areas > 2 * SLIT_PX**2)[labels]
    widened: Bools = filled & ~raster.grown(long_slits, SLIT_WIDENING_PX)
    return widened if widened.sum() > filled.sum() * 0.8 else filled


def _without_specks(bitmap: Bools) -> tuple[Bools, int]:
    labels, areas = raster.pieces(bitmap)
    keep = areas >= min(areas[1:].sum() * SPECK_SHARE, areas[1:].max())
    keep[0] = False
    kept = raster.cropped(keep[labels])
    return kept | raster.in_holes(kept, kept.sum() * SPECK_SHARE), int((~keep[1:]).sum())


def _in_parts(bitmap: Bools, specks: int) -> Silhouette:
    return Silhouette(bitmap, tuple(parts_of(bitmap, bitmap.sum() * NOTABLE_HOLE_SHARE)), specks)


def _around(count: int, first_turn: float = 0) -> Floats:
    """Return points on the unit circle, clockwise from the top."""
    angles = (np.arange(count) / count + first_turn) * 2 * np.pi
    return np.column_stack([np.sin(angles), -np.cos(angles)]).round(6)


def _heart() -> list[Floats]:
    t = np.arange(240) / 240 * 2 * np.pi
    x = 16 * np.sin(t) * np.abs(np.sin(t)) ** 1.4
    y = -13 * np.cos(t) + 4.4 * np.cos(2 * t) + 1.6 * np.cos(3 * t) + 0.6 * np.cos(4 * t)
    return [np.column_stack([x, y]).round(4)]


NAMED: dict[str, Callable[[], list[Floats]]] = {
    "circle": lambda: [_around(360)],
    "heart": _heart,
    "star": lambda: [_around(10) * np.tile([1, 0.52], 5)[:, None]],
    "diamond": lambda: [_around(4)],
    "triangle": lambda: [_around(3)],
    "hexagon": lambda: [_around(6, 1 / 12)],
    "ring": lambda: [_around(360), _around(360)[::-1] * 0.4],
}
"""Each shape that has a name lists the polygons of its outline."""
