"""A user's SVG becomes PDF drawing operators here, if those can be trusted.

WeasyPrint's SVG reader silently loses masks, filters and more, and printers refuse the transparency that it
makes. So its work is made opaque, drawn by PDFium and compared with resvg's picture of the same file.
"""

from base64 import b64encode
from collections.abc import Iterator
from contextlib import closing, suppress
from functools import lru_cache
from io import BytesIO
from itertools import accumulate, product
from xml.etree.ElementTree import Element, fromstring

import numpy as np
from numpy.typing import NDArray
from pikepdf import Array, Dictionary, Object, Pdf, Stream
from PIL import Image

from mazebook.core.errors import BuildError
from mazebook.core.images import Picture, on_white
from mazebook.core.images.picture import shown_pixels
from mazebook.core.images.svg import svg_bytes
from mazebook.output.pdf.inks import ink_all, saved
from mazebook.output.pdf.pango import find_pango
from mazebook.output.pdf.weasy import lay_out

Pixels = NDArray[np.int16]

SHADE_SLACK = 6
"""Two shades may differ by this much of 255, in any channel."""
SEAM_SLACK = 70
"""A line one pixel wide may differ this much, as a quarter of the paper may show between two shapes."""
EDGE_SLACK_PX = 1
"""The two renderers may disagree about an edge by this much."""
STRAY_PX = 12
"""They may also disagree about this many pixels, at the tips of sharp corners."""
BATCH = 20_000
_SEE_THROUGH = ("/Group", "/SMask", "/ca", "/CA", "/BM")

_ROUND_SHAPES = ("circle", "ellipse", "rect")
_GEOMETRY = ("cx", "cy", "r", "rx", "ry", "x", "y", "width", "height")


@lru_cache(maxsize=32)
def as_vectors(picture: Picture, gray: bool) -> bytes | None:
    """Return a PDF of one page that looks like the picture and has no transparency, or None.

    The page has a point for each of the picture's pixels.
    """
    if find_pango().faults:
        return None
    width, height = picture.width, picture.height
    size = f"width:{width}pt;height:{height}pt"
    style = f"@page{{size:{width}pt {height}pt;margin:0}}img{{position:absolute;left:0;top:0;{size}}}"
    try:
        source = b64encode(with_true_curves(picture.data)).decode()
        laid_out = lay_out(f'<style>{style}</style><img src="data:image/svg+xml;base64,{source}">')
    except BuildError:
        raise
    except Exception:  # Its reader raises anything at what it does not know.
        return None
    if laid_out.missing:
        return None
    with Pdf.open(BytesIO(laid_out.pdf)) as drawn:
        for each in drawn.objects:
            _make_opaque(each)
        ink_all(drawn, gray)
        pdf = saved(drawn)
    return pdf if _looks_right(pdf, picture, gray) else None


def _make_opaque(item: Object) -> None:
    """Remove transparency from one object. The caller visits those that it refers to."""
    if isinstance(item, Dictionary | Stream):
        for key in _SEE_THROUGH:
            if key in item:
                del item[key]
        parts = [item[key] for key in item.keys()]  # noqa: SIM118 (a stream cannot be iterated)
    else:
        parts = list(item) if isinstance(item, Array) else []
    for part in parts:
        if isinstance(part, Object) and not part.is_indirect:
            _make_opaque(part)


def _looks_right(pdf: bytes, picture: Picture, gray: bool) -> bool:
    import pypdfium2

    with closing(pypdfium2.PdfDocument(pdf)) as document:
        there = document[0].render(scale=1, fill_color=(0, 0, 0, 0)).to_pil().convert("RGBA")
    red, green, blue, _ = there.split()
    if gray and not red == green == blue:  # gradients and photos keep their colours
        return False
    meant = shown_pixels(picture)
    there = there.crop((0, 0, *meant.size))  # either renderer may round its size up
    strays = _strays(_channels(meant, gray), _channels(there, gray))
    return all(count <= STRAY_PX for count in accumulate(strays))


def _channels(image: Image.Image, gray: bool) -> Pixels:
    """Return the image's colours on white, and its opacity, which tells white paint from bare paper."""
    channels = on_white(image).convert("L" if gray else "RGB")
    channels.putalpha(image.getchannel("A"))
    return np.asarray(channels).astype(np.int16)


def _strays(first: Pixels, second: Pixels) -> Iterator[int]:
    """Count, in batches, the pixels of either picture that are unlike all round that spot in the other."""
    height, width = first.shape[:2]
    steps = range(-EDGE_SLACK_PX, EDGE_SLACK_PX + 1)
    difference = np.abs(first - second)
    is_patch = difference > SHADE_SLACK
    for axis in (0, 1):
        is_patch &= np.roll(is_patch, 1, axis)
    unlike = np.flatnonzero(is_patch | (difference > SEAM_SLACK))
    for at in range(0, len(unlike), BATCH):
        rows, columns, channels = np.unravel_index(unlike[at : at + BATCH], first.shape)
        round_about = [
            ((rows + down).clip(0, height - 1), (columns + across).clip(0, width - 1), channels)
            for down, across in product(steps, steps)
        ]
        is_stray = np.zeros(len(rows), dtype=bool)
        for one, other in ((first, second), (second, first)):
            own, near = one[rows, columns, channels], np.array([other[spots] for spots in round_about])
            is_stray |= (own < near.min(axis=0) - SHADE_SLACK) | (own > near.max(axis=0) + SHADE_SLACK)
        yield len(np.unique((rows * width + columns)[is_stray]))


def with_true_curves(svg: bytes) -> bytes:
    """Turn an SVG's round parts into Bézier curves, since WeasyPrint's own arcs and corners bulge."""
    root = fromstring(svg)
    for element in root.iter():
        # What fontTools cannot read, such as a size with a unit, stays as it is.
        with suppress(ValueError, TypeError, IndexError):
            _shape_to_path(element)
            _arcs_to_curves(element)
    return svg_bytes(root)


def _shape_to_path(element: Element) -> None:
    from fontTools.svgLib.path.shapes import PathBuilder

    prefix, brace, tag = element.tag.rpartition("}")
    sizes = {key: element.attrib[key] for key in _GEOMETRY if key in element.attrib}
    if tag in _ROUND_SHAPES and sizes.keys() & {"r", "rx", "ry"}:
        (builder := PathBuilder()).add_path_from_element(Element(tag, sizes))
        others = {key: value for key, value in element.attrib.items() if key not in sizes}
        element.tag, element.attrib = f"{prefix}{brace}path", {**others, "d": builder.paths[0] + "Z"}


def _arcs_to_curves(element: Element) -> None:
    from fontTools.pens.svgPathPen import SVGPathPen
    from fontTools.svgLib.path import parse_path

    if "a" in (outline := element.get("d", "")).lower():
        parse_path(outline, pen := SVGPathPen(None, lambda number: f"{number:.6f}"))
        element.set("d", pen.getCommands())
