"""The ink of a user's picture: clip art, a scan, or a phone's photo of a drawing."""

import numpy as np

from mazebook.errors import InputError
from mazebook.geometry import Bools, Floats
from mazebook.pictures import Picture, on_white, pixels
from mazebook.shapes import raster
from mazebook.shapes.raster import SIDE_PX

LEAST_INK = 0.0005
PEN_PX = 4
GAPS_PX = (6, 14, 24)
"""Half the width of the gaps that are bridged in an outline. A child's lines seldom meet."""


def traced(picture: Picture) -> Bools:
    """What is opaque on a transparent ground, or else what is darker than the paper around it."""
    ink = _ink(picture)
    if not LEAST_INK < ink.mean() < 1 - LEAST_INK:
        raise InputError(f'"{picture.name}" is blank; use a dark shape on a white or transparent ground')
    is_pen = (~raster.grown(~ink, PEN_PX)).sum() < ink.sum() * 0.2
    filled = raster.solid(ink, GAPS_PX if is_pen else GAPS_PX[:1])
    is_line_drawing = ink.sum() < filled.sum() * 0.45
    return filled if is_line_drawing else ink


def _ink(picture: Picture) -> Bools:
    from PIL.Image import Resampling

    # At twice the size, or a pen's line in a large photo would fade into the paper.
    image = pixels(picture, 2 * SIDE_PX)
    width, height = (max(1, round(side * SIDE_PX / max(image.size))) for side in image.size)
    image = image.resize((2 * width, 2 * height), Resampling.BILINEAR)
    opaque: Bools = np.asarray(image)[..., 3].reshape(height, 2, width, 2).max(axis=(1, 3)) >= 128
    # The dimmest channel, so that yellow crayon counts as ink.
    light = np.asarray(on_white(image)).reshape(height, 2, width, 6).min(axis=(1, 3))
    ink = _darker_than_paper(light.astype(float))
    if opaque.all():
        is_photo = (light >= 250).sum() < (~ink).sum() / 2
        return _without_table(ink) if is_photo else ink
    is_sheet = (
        opaque.any() and raster.cropped(opaque).mean() > 0.97 and (ink & opaque).sum() < opaque.sum() * 0.9
    )
    return ink if is_sheet else opaque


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


def _without_table(ink: Bools) -> Bools:
    """What is dark in a corner of a photo is the table or a shadow, if there is a drawing besides."""
    labels, _ = raster.pieces(ink)
    drawing: Bools = ink & ~np.isin(labels, labels[[0, 0, -1, -1], [0, -1, 0, -1]])
    return drawing if drawing.mean() > LEAST_INK * 4 else ink
