"""A user's clip art, scan or photo of a drawing is traced into a silhouette and into flat areas of colour."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from mazebook.core.errors import InputError
from mazebook.core.fonts.outlines import undrawable
from mazebook.core.geometry import Bools, Floats, Ints
from mazebook.core.images import Picture, on_white, pixels
from mazebook.maze.shapes import raster
from mazebook.maze.shapes.artwork import Area, Artwork
from mazebook.maze.shapes.chains import rings, thinned
from mazebook.maze.shapes.raster import SIDE_PX, Labels

LEAST_INK = 0.0005
INK_BELOW = (0.66, 0.85)
"""Ink is darker than these shares of the paper. The second finds pencil but also ruled lines, so it comes
last.
"""
BLACKISH = 90
ALIKE = 60
"""The lightest and the darkest of one ink differ by this, of 255 in each channel."""
PEN_PX = 4
GAPS_PX = (6, 14, 24)
"""Gaps of twice this width are bridged in an outline, since a child's lines seldom meet."""


def traced(picture: Picture) -> Bools:
    """Return what is opaque on a transparent ground, or else what is darker than the paper around it."""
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
    """Refuse an SVG with letters that the bundled fonts lack, which would be traced as boxes."""
    if picture.vector and b"<text" in picture.data:
        from defusedxml.ElementTree import fromstring

        texts = ("".join(each.itertext()) for each in fromstring(picture.data).iterfind(".//{*}text"))
        if lacking := undrawable("".join(texts)):
            raise InputError(
                f'"{picture.name}" has text with "{lacking[0]}", which the bundled fonts lack; '
                "convert its text to paths or outlines, or save it as a PNG"
            )


def _filled(ink: Bools, picture: Picture) -> Bools:
    """Return an outline with its inside, and any other ink as it is."""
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
    """Return the picture as areas of colour within its outline, on paper that is lit evenly."""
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
    if opaque.all() and len(found) > 1 and (hollows := raster.in_holes(inside)).any():
        found = flat_areas(colors, inside | hollows)
    return Artwork.of(found)


def _is_thin(ink: Bools) -> bool:
    return bool(raster.shrunk(ink, PEN_PX).sum() < ink.sum() * 0.2)


def _inks(picture: Picture) -> Iterator[Bools]:
    """Yield ways to tell ink from paper, the likeliest first."""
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
    """Fit a smooth surface to the bright pixels as the paper's brightness, since a photo is lit unevenly."""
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
    """Drop what is dark in a corner of a photo, the table or a shadow, if there is a drawing besides."""
    labels, _ = raster.pieces(ink)
    drawing: Bools = ink & ~np.isin(labels, labels[[0, 0, -1, -1], [0, -1, 0, -1]])
    return drawing if drawing.mean() > LEAST_INK * 4 else ink


BOLDEST_STROKE = 0.14
"""A ring that is broader than this share of the icon's longer side is a solid shape with a hole."""
STROKE_WIDTHS = 0.72, 1.5
"""Ink that is narrower or broader than these shares of the pen lies where its strokes meet."""
MOST_UNEVEN = 0.04, 0.2
"""These shares of the ink may be narrower and broader."""
LEAST_ENCLOSED = 0.2
"""An outline encloses at least this share of its own ink."""
LEAST_SPAN = 0.38
"""The largest piece spans this share of the longer side. A word's letters are smaller, and keep their holes.
"""
GAPS = (0, 0.6, 1.2, 1.8)
"""An icon's outline may have gaps of twice these widths of its stroke."""
MOST_OPEN = 0.45
"""Those gaps may be this share of the length of the strokes round the same paper."""
MOST_OPEN_SLOT = 0.1
"""This share holds instead where the paper is no broader than the gaps."""

BOLDEST_BORDER = 0.035
"""A page's border is no broader than this share of its longer side."""
LEAST_SQUARENESS = 0.9
"""A border encloses this much of its box. It may be a little askew, or have round corners."""
LEAST_PAGE = 0.4
"""A border encloses this much of the image."""
LEAST_SUBJECT = 0.07
"""The largest part of the drawing covers this much of the page."""
LEAST_PART = 0.25
"""What is smaller than this share of that part, such as the page's heading, goes with the border."""


def filled_icon(ink: Bools) -> Bools | None:
    """Return the ink with all that it encloses, if it is an outline that was drawn with one bold pen."""
    depths = raster.depth(np.pad(ink, 1))
    # Across a stroke, the mean depth is a quarter of its width.
    side_px, pen_px = max(raster.cropped(ink).shape), round(4 * depths.sum() / ink.sum() - 2)
    labels, areas = raster.pieces(ink)
    span_px = max(raster.cropped(labels == areas[1:].argmax() + 1).shape)
    if pen_px > side_px * BOLDEST_STROKE or span_px < side_px * LEAST_SPAN:
        return None
    not_narrower, broader = (
        (raster.within(depths > pen_px * each / 2, pen_px * each / 2 + 1) & (depths > 0)).sum() / ink.sum()
        for each in STROKE_WIDTHS
    )
    if 1 - not_narrower > MOST_UNEVEN[0] or broader > MOST_UNEVEN[1]:
        return None
    padded = np.pad(ink, margin_px := round(pen_px * GAPS[-1]) + 2)
    fills = list(_fills(padded, pen_px))
    most = max(fill.sum() for fill in fills)
    if most < ink.sum() * LEAST_ENCLOSED:
        return None
    return (padded | next(fill for fill in fills if fill.sum() >= most * 0.8))[
        margin_px:-margin_px, margin_px:-margin_px
    ]


def _fills(ink: Bools, pen_px: int) -> Iterator[Bools]:
    """Yield what the ink encloses as ever wider gaps are bridged."""
    for gap_px in (pen_px * gap for gap in GAPS):
        swollen = raster.within(ink, gap_px)
        yield _enclosed(ink, raster.within(raster.in_holes(swollen), gap_px + 2), MOST_OPEN)
        if gap_px:
            yield _enclosed(ink, ~raster.within(~swollen, gap_px), MOST_OPEN_SLOT)


def _enclosed(ink: Bools, bridges: Bools, most_open: float) -> Bools:
    """Return the paper within the ink and the bridges, but for the pieces that lie too open."""
    filled = ink | bridges
    filled |= raster.in_holes(filled)
    labels, areas = raster.pieces(filled & ~ink)
    shores, gaps = (
        np.bincount(labels[raster.grown(beyond, 1)], minlength=len(areas)) for beyond in (ink, ~filled)
    )
    return np.asarray((gaps <= shores * most_open)[labels] & (labels > 0))


def filled_within_border(ink: Bools, gaps_px: tuple[int, ...]) -> Bools | None:
    """Return the drawing on a page that has a border, filled in and without the border.

    A window or a book is a box too, but nothing large is left of it without its boxes.
    `gaps_px` are those of `raster.solid`.
    """
    drawing, page_px = ink, 0
    while drawing.any():
        filled = raster.solid(drawing, gaps_px if page_px else gaps_px[:1])
        margin_px = (len(filled) - len(ink)) // 2
        labels, areas = raster.pieces(filled[margin_px:-margin_px, margin_px:-margin_px])
        areas[0] = 0
        largest = labels == areas.argmax()
        if raster.cropped(largest).mean() < LEAST_SQUARENESS:
            parts: Bools = (areas >= areas.max() * LEAST_PART)[labels]
            return parts if page_px and areas.max() >= page_px * LEAST_SUBJECT else None
        if largest.mean() < LEAST_PAGE or (inside := _inside_border(drawing, largest)) is None:
            break
        drawing, page_px = drawing & inside, page_px or int(largest.sum())
    return None


def _inside_border(ink: Bools, box: Bools) -> Bools | None:
    """Return what lies within the line round a box, if that is thin and has blank paper inside it."""
    depths = np.ceil(raster.depth(np.pad(box, 1))[1:-1, 1:-1]).astype(np.int64)
    inked = np.bincount(depths[box], ink[box]) / np.maximum(np.bincount(depths[box]), 1)
    boldest_px = round(max(raster.cropped(box).shape) * BOLDEST_BORDER)
    blank = np.flatnonzero(inked[2 : boldest_px + 2] < 0.25) + 2
    return depths > blank[0] + 1 if len(blank) else None


MOST_COLORS = 14
LEAST_DIFFERENCE = 38
"""Two colours differ by at least this, of 255 in each channel."""
LEAST_SHARE = 0.0004
SPECK_SHARE = 0.00004
FLAT_STEP = 14
"""A pixel that differs more from its neighbours is on an edge, where two colours blend."""


def flat_areas(colors: NDArray[np.uint8], inside: Bools) -> list[Area]:
    """Return flat areas of colour, in pixels.

    `colors` has each pixel's, and `inside` those of the picture.
    """
    palette = _palette(colors.astype(np.int64), inside)
    gaps = [((colors - each) ** 2).sum(axis=2) for each in palette]
    labels = _without_fringes((np.argmin(gaps, axis=0).astype(np.int32) + 1) * inside, palette)
    sizes = np.bincount(labels.ravel(), minlength=len(palette) + 1)
    # Each area lies under all the smaller ones too, so that no hairline of paper shows between two.
    areas, left = [], labels > 0
    for label in np.argsort(-sizes[1:], kind="stable")[: np.count_nonzero(sizes[1:])]:
        color = "#" + bytes(palette[label].tolist()).hex()
        areas.append(Area(color, tuple(thinned(rings(left)))))
        left &= labels != label + 1
    return areas


def _palette(colors: Ints, inside: Bools) -> Ints:
    """Return the commonest colours that are unlike each other, and the darkest, however little it is."""
    step = np.maximum(*(np.abs(colors - np.roll(colors, 1, axis)).max(axis=2) for axis in (0, 1)))
    flat = colors[inside & (step <= FLAT_STEP)]
    flat = flat if len(flat) > inside.sum() / 10 else colors[inside]
    bins = (flat >> 4) @ (256, 16, 1)
    counts = np.bincount(bins)
    common = np.argsort(-counts, kind="stable")[: np.count_nonzero(counts >= counts.sum() * LEAST_SHARE) or 1]
    means = np.column_stack([np.bincount(bins, each)[common] for each in flat.T]) / counts[common, None]
    darkest = np.percentile(colors[inside], 0.5, axis=0, method="lower")
    palette: list[Floats] = []
    for color in means:
        if len(palette) < MOST_COLORS and all(
            ((color - each) ** 2).sum() > LEAST_DIFFERENCE**2 for each in palette
        ):
            palette.append(color)
    if darkest.sum() < min(each.sum() for each in palette) - 4 * LEAST_DIFFERENCE and np.ptp(darkest) < 60:
        palette.append(darkest)
    return np.rint(palette).astype(np.int64)


def _without_fringes(labels: Labels, palette: Ints) -> Labels:
    """Give specks, and thin blends between two colours, to their neighbours. The darkest lines stay."""
    pieces = raster.regions(labels)
    sizes = np.bincount(pieces.ravel())
    bodies = np.bincount(pieces[~raster.seams(labels)], minlength=len(sizes))
    is_line = labels == palette.sum(axis=1).argmin() + 1
    kept = (sizes > labels.size * SPECK_SHARE)[pieces] & ((bodies * 4 > sizes)[pieces] | is_line)
    return raster.spread(labels * kept) * (labels > 0) if (labels * kept).any() else labels
