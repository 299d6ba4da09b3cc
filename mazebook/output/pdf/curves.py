"""An SVG's round parts as Bézier curves, since WeasyPrint's own circles, arcs and corners bulge."""

from contextlib import suppress
from xml.etree.ElementTree import Element, fromstring

from mazebook.core.images.safe_svg import svg_bytes

_ROUND_SHAPES = ("circle", "ellipse", "rect")
_GEOMETRY = ("cx", "cy", "r", "rx", "ry", "x", "y", "width", "height")


def with_true_curves(svg: bytes) -> bytes:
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
