"""The ink of a user's picture: clip art, a scan, or a phone's photo of a drawing."""

from collections.abc import Iterator

import numpy as np

from mazebook.core.errors import InputError
from mazebook.core.fonts.outlines import undrawable
from mazebook.core.geometry import Bools, Floats
from mazebook.core.images import Picture, on_white, pixels
from mazebook.maze.shapes import raster
from mazebook.maze.shapes.artwork import Artwork
from mazebook.maze.shapes.flattening import flat_areas
from mazebook.maze.shapes.line_art import filled_icon, filled_within_border
from mazebook.maze.shapes.raster import SIDE_PX

LEAST_INK = 0.0005
INK_BELOW = (0.66, 0.85)
"""Shares of the paper's brightness. The second finds pencil, but also ruled lines, so it is the fallback."""
BLACKISH = 90
ALIKE = 60
"""Of 255 in each channel, between the lightest and the darkest of one ink."""
PEN_PX = 4
GAPS_PX = (6, 14, 24)
"""Half the width of the gaps that are bridged in an outline. A child's lines seldom meet."""


def traced(picture: Picture) -> Bools:
    """What is opaque on a transparent ground, or else what is darker than the paper around it."""
    _check_text(picture)
    shape = None
    for ink in _inks(picture):
        if LEAST_INK < ink.mean() < 1 - LEAST_INK:
            shape = _filled(ink, picture)
            if not _is_thin(shape):
                break
    if shape is None:
        raise InputError(f'"{picture.name}" is blank; use a dark shape on a white or transparent ground')
    return shape


def _check_text(picture: Picture) -> None:
    """Refuses an SVG with letters that the bundled fonts lack, which would be traced as boxes."""
    if picture.vector and b"<text" in picture.data:
        from defusedxml.ElementTree import fromstring

        texts = ("".join(each.itertext()) for each in fromstring(picture.data).iterfind(".//{*}text"))
        if lacking := undrawable("".join(texts)):
            raise InputError(
                f'"{picture.name}" has text with "{lacking[0]}", which the bundled fonts lack; '
                "convert its text to paths or outlines, or save it as a PNG"
            )


def _filled(ink: Bools, picture: Picture) -> Bools:
    """Returns an outline with its inside, and any other ink as it is."""
    if (drawing := filled_within_border(ink, GAPS_PX)) is not None:
        return drawing
    filled = raster.solid(ink, GAPS_PX if _is_thin(ink) else GAPS_PX[:1])
    if ink.sum() < filled.sum() * 0.45:
        return filled
    icon = filled_icon(ink)
    return icon if icon is not None and _is_one_color(picture, ink) else ink


def _is_one_color(picture: Picture, ink: Bools) -> bool:
    colors = np.asarray(on_white(pixels(picture, SIDE_PX)).resize(ink.shape[::-1]))[raster.shrunk(ink, 2)]
    return bool(len(colors) and np.ptp(np.percentile(colors, (3, 97), axis=0), axis=0).max() < ALIKE)


def drawn_from(picture: Picture) -> Artwork:
    """The picture as areas of colour within its outline, on paper that is lit evenly."""
    from PIL.Image import Resampling

    opaque, light = _opacity_and_light(picture)
    (height, width), inside = light.shape, traced(picture)
    top, left = (len(inside) - height) // 2, (inside.shape[1] - width) // 2
    # `traced` errs on the fat side.
    inside = raster.shrunk(inside, 1)[top : top + height, left : left + width]
    pieces, areas = raster.pieces(inside)
    inside &= (areas >= areas[1:].max(initial=0) * LEAST_INK * 4)[pieces]
    image = on_white(pixels(picture, 2 * SIDE_PX)).resize((width, height), Resampling.LANCZOS)
    exposure = 255 / np.clip(_paper(light).round(), 90, 255)[..., None] if opaque.all() else 1
    colors = np.minimum(np.asarray(image) * exposure, 255).astype(np.uint8)
    if not inside.any():
        raise InputError(f'"{picture.name}" has only thin lines; draw a closed outline, or a solid shape')
    found = flat_areas(colors, inside)
    if len(found) == 1 and max(bytes.fromhex(found[0].color[1:])) < BLACKISH:
        return Artwork.plain(found[0].rings)
    # On paper, white within a coloured picture is one of its colours and not a hole.
    if opaque.all() and len(found) > 1 and (hollows := raster.holes(inside)[0] > 0).any():
        found = flat_areas(colors, inside | hollows)
    return Artwork.of(found)


def _is_thin(ink: Bools) -> bool:
    return bool(raster.shrunk(ink, PEN_PX).sum() < ink.sum() * 0.2)


def _inks(picture: Picture) -> Iterator[Bools]:
    """Ways to tell ink from paper, the likeliest first."""
    opaque, light = _opacity_and_light(picture)
    paper = _paper(light)
    for darkness in INK_BELOW:
        ink = light < paper * darkness
        if opaque.all():
            is_photo = (light >= 250).sum() < (~ink).sum() / 2
            yield _without_table(ink) if is_photo else ink
        else:
            is_sheet = opaque.any() and raster.cropped(opaque).mean() > 0.97 and ink[opaque].mean() < 0.9
            yield ink if is_sheet else opaque


def _opacity_and_light(picture: Picture) -> tuple[Bools, Floats]:
    from PIL.Image import Resampling

    # The darkest of four pixels at twice the size, or a pen's line in a large photo would fade away.
    image = pixels(picture, 2 * SIDE_PX)
    width, height = (max(1, round(side * SIDE_PX / max(image.size))) for side in image.size)
    image = image.resize((2 * width, 2 * height), Resampling.BILINEAR)
    opaque = np.asarray(image)[..., 3].reshape(height, 2, width, 2).max(axis=(1, 3)) >= 128
    # The dimmest channel, so that yellow crayon counts as ink.
    light = np.asarray(on_white(image)).reshape(height, 2, width, 6).min(axis=(1, 3))
    return opaque, light.astype(float)


def _paper(light: Floats) -> Floats:
    """The paper's brightness is a smooth surface fitted to the bright pixels, as a photo is lit unevenly."""
    y, x = np.mgrid[: light.shape[0], : light.shape[1]] / SIDE_PX
    terms = np.stack([np.ones_like(x), x, y, x * x, x * y, y * y], axis=-1)
    paper = np.full_like(light, max(np.percentile(light, 98), 90))
    if (light >= 250).mean() > 0.2 and (light[[0, -1]] >= 250).mean() > 0.9:
        return paper  # Clip art on white, where a fitted surface would sag into a pale shape.
    for _ in range(4):
        bright = (light > paper * 0.72)[::5, ::5]
        if bright.mean() < 0.2:
            break
        paper = terms @ np.linalg.lstsq(terms[::5, ::5][bright], light[::5, ::5][bright])[0]
    return paper


def _without_table(ink: Bools) -> Bools:
    """What is dark in a corner of a photo is the table or a shadow, if there is a drawing besides."""
    labels, _ = raster.pieces(ink)
    drawing: Bools = ink & ~np.isin(labels, labels[[0, 0, -1, -1], [0, -1, 0, -1]])
    return drawing if drawing.mean() > LEAST_INK * 4 else ink
