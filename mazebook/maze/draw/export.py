"""A figure is written as SVG that needs no font, style sheet or other file, and that SVG as PNG."""

import re
import struct
import zlib
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import lru_cache
from hashlib import blake2s
from html import unescape
from typing import Any, Final, NamedTuple

import numpy as np

from mazebook.core.fonts.catalog import WIDEST
from mazebook.core.fonts.lines import set_line
from mazebook.core.geometry import PT_PER_MM, Box, Path
from mazebook.core.images.picture import PRINT_DPI, data_uri
from mazebook.core.images.svg import font_options
from mazebook.maze.draw.colors import BLACK, TRANSPARENT, WHITE, luminance_of
from mazebook.maze.draw.figure import (
    STEPS_PER_PT,
    Copy,
    Figure,
    Fill,
    Inset,
    Layer,
    Stroke,
    Symbol,
    in_runs,
    in_steps,
    path_text,
    template_of,
)
from mazebook.maze.draw.look import DARK_BELOW

PADDING_PT = 2 * PT_PER_MM

PATH_FORMATS = {"M": "M%d %d", "L": "L%d %d", "C": "C%d %d %d %d %d %d"}
_RELATIVE_FORMATS = {"M": "M%d %d", "L": "l%d %d", "C": "c%d %d %d %d %d %d"}
SCENERY_STEPS_PER_PT = 10
"""Scenery is most of a world's bytes, so it is written more coarsely."""
SCENERY_DEFINITION = re.compile(r'<(g|clipPath) id="(?:thing|edge)-\w{12}">(?:<path [^>]*+>)*+</\1>')
"""This finds each definition in the text of a drawing's scenery."""
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")

Link = Callable[[Inset], str]
"""This gives the address of a picture that the document round the drawing holds."""


class Svg(NamedTuple):
    plain: str
    answer: str
    """This group turns the puzzle into its answer key."""

    @property
    def solved(self) -> str:
        return self.plain.removesuffix("</svg>") + self.answer + "</svg>"


def svg(figure: Figure, title: str = "", inline: bool = False, link: Link | None = None) -> Svg:
    """Write a figure as SVG. A file has a white margin; an `inline` one has none, and classes for ids.

    The units of the viewBox are hundredths of a point, from the figure's top left corner.
    """
    from svgwrite import Drawing

    box = Box(0, 0, figure.width_pt, figure.height_pt).grown(0 if inline else PADDING_PT)
    corner, size = _steps(box.left, box.top), _steps(box.width, box.height)
    drawing = Drawing(size=[f"{side / PT_PER_MM:.2f}mm" for side in (box.width, box.height)], debug=False)
    drawing.viewbox(*corner, *size)
    if title:
        drawing["role"] = "img"
        drawing.set_desc(title=_NOT_XML.sub("", title))
    if figure.credit and not inline:
        drawing.set_desc(desc=_NOT_XML.sub("", figure.credit))
    if not inline and figure.paper != TRANSPARENT:
        drawing.add(drawing.rect(corner, size, fill=figure.paper))
    scenery = _backdrop(figure, inline) if figure.backdrop else ""
    maze = _group(drawing, figure.layers, "maze", inline, link)
    answer = _group(drawing, figure.answer, "answer", inline, link) if figure.answer else ""
    return Svg(f"{drawing.tostring().removesuffix('</svg>')}{scenery}{maze}</svg>", answer)


def _steps(*points: float) -> list[int]:
    return [round(each * STEPS_PER_PT) for each in points]


def _group(drawing: Any, layers: Iterable[Layer], name: str, inline: bool, link: Link | None) -> str:
    shown = "".join(
        _image(drawing, each, link) if isinstance(each, Inset) else _shapes(each, inline)
        for each in in_runs(layers)
    )
    return f'<g {"class" if inline else "id"}="{name}"' + (f">{shown}</g>" if shown else " />")


def _image(drawing: Any, inset: Inset, link: Link | None) -> str:
    box = inset.box
    corner, size = _steps(box.left, box.top), _steps(box.width, box.height)
    if link:
        image = drawing.use(link(inset), corner, size)
    else:
        uri = data_uri(inset.picture, inset.gray, inset.needed_px)
        image = drawing.image(uri, corner, size, preserveAspectRatio="none")
    if inset.degrees:
        image.rotate(inset.degrees, _steps(*box.center))
    return str(image.tostring())


def _shapes(layers: Iterable[Stroke | Fill], is_short: bool = False) -> str:
    """Return shapes as text, with their numbers all written at once. A page may have thousands."""
    drawn = [each for each in layers if each.path.ops]
    template = "".join(_template(each, _RELATIVE_FORMATS if is_short else PATH_FORMATS) for each in drawn)
    path = Path.join(each.path for each in drawn)
    return _in_short(template, path, STEPS_PER_PT) if is_short else template % in_steps(path.points)


def _template(layer: Stroke | Fill, formats: dict[str, str]) -> str:
    text = template_of(layer.path, formats)
    if isinstance(layer, Fill):
        return f'<path d="{text}" fill="{layer.color}" />'
    return (
        f'<path d="{text}" fill="none" stroke="{layer.color}" stroke-linecap="{layer.cap}" '
        f'stroke-linejoin="round" stroke-width="{max(1, round(layer.width_pt * STEPS_PER_PT))}" />'
    )


def _in_short(template: str, path: Path, steps_per_pt: int) -> str:
    """Fill in a path's steps from point to point. The points are rounded first, so no errors add up."""
    points = np.rint(path.points * steps_per_pt).astype(int)
    ops = np.frombuffer(path.ops.replace("Z", "").replace("C", "CCE").encode(), dtype="S1")
    # Each step is from the end of the command before, and a move is from the origin.
    ends = np.maximum.accumulate(np.arange(len(ops)) * (ops != b"C"))
    points[1:] -= points.take(ends[:-1], axis=0) * (ops[1:, None] != b"M")
    return (template % tuple(points.ravel().tolist())).replace(" -", "-")


def _scenery_shapes(layers: Iterable[Stroke | Fill]) -> str:
    """Return shapes for a group that has round strokes and no fill. Their numbers are all written at once."""
    drawn = [each for each in layers if each.path.ops]
    template = "".join(map(_scenery_template, drawn))
    return _in_short(template, Path.join(each.path for each in drawn), SCENERY_STEPS_PER_PT)


def _scenery_template(layer: Stroke | Fill) -> str:
    text = template_of(layer.path, _RELATIVE_FORMATS)
    if isinstance(layer, Fill):
        return f'<path d="{text}" fill="{layer.color}" />'
    cap = "" if layer.cap == "round" else f' stroke-linecap="{layer.cap}"'
    width = f"{layer.width_pt * SCENERY_STEPS_PER_PT:.4g}"
    return f'<path d="{text}" stroke="{layer.color}"{cap} stroke-width="{width}" />'


def _backdrop(figure: Figure, inline: bool) -> str:
    """Return a group that holds its own definitions.

    Each id comes from what it stands for, so a document of several drawings needs only the first of each.
    """
    assert figure.backdrop
    layers, (edge, frame) = figure.backdrop.layers, figure.backdrop_edge()
    clip = _name_for("edge", outline := path_text(edge, PATH_FORMATS))
    definitions, shown = {clip: f'<clipPath id="{clip}"><path d="{outline}" /></clipPath>'}, []
    for layer in in_runs(layers):
        if isinstance(layer, Copy):
            name, definitions[name] = _defined(layer.symbol)
            x, y = (round(each * SCENERY_STEPS_PER_PT) for each in layer.center)
            place = "matrix({:.4g} 0 0 {:.4g} {} {})".format(*layer.scales, x, y)
            shown.append(f'<use transform="{place}" xlink:href="#{name}" />')
        else:
            shown.append(_scenery_shapes(layer))
    scale = f"scale({STEPS_PER_PT / SCENERY_STEPS_PER_PT:g})"
    return (
        f'<g {"class" if inline else "id"}="scenery"><defs>{"".join(definitions.values())}</defs>'
        f'<g clip-path="url(#{clip})">'
        f'<g fill="none" stroke-linecap="round" stroke-linejoin="round" transform="{scale}">'
        f"{''.join(shown)}</g></g>{_shapes(frame)}</g>"
    )


@lru_cache(maxsize=8192)
def _defined(symbol: Symbol) -> tuple[str, str]:
    """Return a symbol's id and its group, which the pages of a book share."""
    shapes = _scenery_shapes(symbol.layers)
    name = _name_for("thing", shapes)
    return name, f'<g id="{name}">{shapes}</g>'


def _name_for(what: str, content: str) -> str:
    return f"{what}-{blake2s(content.encode(), digest_size=6).hexdigest()}"


SCREEN_DPI = 96
MM_PER_IN = 25.4
_HEADER_BYTES = 33
"""A PNG opens with its signature and the chunk that holds its width."""


def png(svg: str, width_px: int | None = None, smooth: bool = True) -> bytes:
    """Render at print resolution, unless a width is given. Without `smooth`, no colours are blended."""
    from resvg_py import svg_to_bytes

    edges: Final = "geometric_precision" if smooth else "crisp_edges"
    if may_have_text := "data:image/svg+xml" in svg:  # only a user's picture can have any
        # resvg loads no fonts unless the outermost drawing has text.
        svg = svg.removesuffix("</svg>") + "<text/></svg>"
    fonts = font_options(may_have_text)
    data = bytes(svg_to_bytes(svg, width=width_px, dpi=PRINT_DPI, shape_rendering=edges, **fonts))
    per_metre = round((dpi_of(svg, width_px) if width_px else PRINT_DPI) / MM_PER_IN * 1000)
    data = _with_chunk(data, b"pHYs" + struct.pack(">IIB", per_metre, per_metre, 1))
    if credit := re.search("<desc>(.*?)</desc>", svg, re.DOTALL):
        data = _with_chunk(data, b"iTXtCopyright" + bytes(5) + unescape(credit[1]).encode())
    return data


def dpi_of(svg: str, width_px: int) -> float:
    """Return the resolution at which so many pixels print at the drawing's own size, if it has one."""
    width_mm = re.match(r'<svg [^>]*\bwidth="([\d.]+)mm"', svg)
    return width_px * MM_PER_IN / float(width_mm[1]) if width_mm else SCREEN_DPI


def _with_chunk(data: bytes, chunk: bytes) -> bytes:
    """Add a chunk to a PNG. Pillow could do that only by compressing the pixels again."""
    whole = struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
    return data[:_HEADER_BYTES] + whole + data[_HEADER_BYTES:]


SIZE_PT = 7
LINE_EM = 2


def with_credit_line(figure: Figure) -> Figure:
    """Write the pictures' credit under a figure that has no page round it. Nothing in the figure moves."""
    if not figure.credit:
        return figure
    line = set_line(figure.credit, WIDEST.regular)
    size_pt = min(SIZE_PT, figure.width_pt / line.width_em)
    height_pt = figure.height_pt + size_pt * LINE_EM
    letters = line.letters.moved(size_pt, figure.width_pt / 2, height_pt - size_pt * 0.6)
    is_on_dark = figure.paper != TRANSPARENT and luminance_of(figure.paper) < DARK_BELOW
    ink = Fill(letters, WHITE if is_on_dark else BLACK)
    window = figure.window or Box(0, 0, figure.width_pt, figure.height_pt)
    return replace(figure, height_pt=height_pt, layers=(*figure.layers, ink), window=window)
