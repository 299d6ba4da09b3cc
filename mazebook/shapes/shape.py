"""What a maze is cut to, and its silhouette as a bitmap."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from hashlib import sha256
from typing import Literal

import numpy as np

from mazebook.errors import InputError
from mazebook.fonts.emoji import emoji_path
from mazebook.fonts.outlines import letter_paths
from mazebook.geometry import Bools, Floats, Ints
from mazebook.pictures import Picture, on_white, pixels
from mazebook.shapes import raster
from mazebook.shapes.named import NAMED

SIDE_PX = 600
EM_PX = 120
LETTER_GAP_EM = 0.15
LETTER_SWELL_PX = 3
SPECK_SHARE = 0.004


@dataclass(frozen=True)
class Shape:
    kind: Literal["named", "emoji", "text", "image"]
    value: str
    """The name, the emoji, the text, or the image's file as the user wrote it."""
    picture: Picture | None = None

    def __str__(self) -> str:
        return self.value


RECTANGLE = Shape("named", "rectangle")
"""A grid's own outline, uncut: on the polar grid that is a disc."""


@dataclass(frozen=True, eq=False)
class Silhouette:
    bitmap: Bools
    specks: int = 0
    """How many pieces were too small to keep."""
    em_px: int | None = None
    """The height of the type, if this is text."""

    @property
    def digest(self) -> str:
        return sha256(repr(self.bitmap.shape).encode() + self.bitmap.tobytes()).hexdigest()[:16]

    @cached_property
    def sums(self) -> Ints:
        """A summed-area table, which gives the ink in any rectangle from four look-ups."""
        return np.pad(self.bitmap.cumsum(axis=0, dtype=np.int64).cumsum(axis=1), ((1, 0), (1, 0)))


@lru_cache(maxsize=16)
def silhouette(shape: Shape) -> Silhouette:
    if shape.picture:
        return _without_specks(_traced(shape.picture))
    if shape.kind == "emoji":
        lines = raster.fill(emoji_path(shape.value).flattened(), SIDE_PX)
        return _without_specks(raster.solid(lines, SIDE_PX // 50))
    if shape.kind == "text":
        return _lettered(shape.value)
    return Silhouette(raster.fill(NAMED[shape.value](), SIDE_PX))


def _lettered(text: str) -> Silhouette:
    """Bold letters, swollen to hold corridors and spaced by their ink so that no two touch."""
    polygons: list[Floats] = []
    x = 0.0
    for path, advance in letter_paths(text):
        if path.ops:
            box = path.box
            polygons += path.moved(1, x - box.left, 0).flattened()
            x += box.width + LETTER_GAP_EM
        else:
            x += advance
    if not polygons:
        raise InputError("the text of a shape is empty; give it at least one letter")
    side_em = np.ptp(np.concatenate(polygons), axis=0).max()
    letters = raster.fill(polygons, round(side_em * EM_PX), LETTER_SWELL_PX)
    return Silhouette(raster.cropped(raster.grown(letters, LETTER_SWELL_PX)), em_px=EM_PX)


def _traced(picture: Picture) -> Bools:
    """What is opaque on a transparent ground, or else what is darker than the paper around it."""
    from PIL.Image import Resampling

    image = pixels(picture)
    scale = SIDE_PX / max(image.size)
    image = image.resize(
        (max(1, round(image.width * scale)), max(1, round(image.height * scale))), Resampling.BILINEAR
    )
    opaque: Bools = np.asarray(image)[..., 3] >= 128
    # The dimmest channel, so that yellow crayon counts as ink.
    ink = _darker_than_paper(np.asarray(on_white(image)).min(axis=2).astype(float))
    is_sheet = (
        opaque.any() and raster.cropped(opaque).mean() > 0.97 and (ink & opaque).sum() < opaque.sum() * 0.9
    )
    if not opaque.all() and not is_sheet:
        ink = opaque
    if ink.mean() < 0.0005:
        raise InputError(f'"{picture.name}" is blank; use a dark shape on a white or transparent ground')
    filled = raster.solid(ink, SIDE_PX // 100)
    is_line_drawing = ink.sum() < filled.sum() * 0.45
    return filled if is_line_drawing else ink


def _darker_than_paper(light: Floats) -> Bools:
    """The paper's brightness is a smooth surface fitted to the bright pixels, as a photo is lit unevenly."""
    y, x = np.mgrid[: light.shape[0], : light.shape[1]] / SIDE_PX
    terms = np.stack([np.ones_like(x), x, y, x * x, x * y, y * y], axis=-1)
    paper = np.full_like(light, max(np.percentile(light, 98), 90))
    for _ in range(4):
        bright = (light > paper * 0.72)[::5, ::5]
        if bright.mean() < 0.2:
            break
        paper = terms @ np.linalg.lstsq(terms[::5, ::5][bright], light[::5, ::5][bright])[0]
    return light < paper * 0.66


def _without_specks(bitmap: Bools) -> Silhouette:
    labels, areas = raster.pieces(bitmap)
    keep = areas >= min(areas[1:].sum() * SPECK_SHARE, areas[1:].max())
    keep[0] = False
    kept = raster.cropped(keep[labels])
    pinholes, sizes = raster.holes(kept)
    return Silhouette(
        kept | ((sizes < kept.sum() * SPECK_SHARE)[pinholes] & (pinholes > 0)), int((~keep[1:]).sum())
    )
