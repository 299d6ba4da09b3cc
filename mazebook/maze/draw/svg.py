"""Figures as SVG that needs no font, no style sheet and no other file."""

import re
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from mazebook.core.geometry import PT_PER_MM, Box
from mazebook.core.images.picture import data_uri
from mazebook.maze.draw.colors import TRANSPARENT
from mazebook.maze.draw.figure import STEPS_PER_PT, Figure, Fill, Inset, Layer, path_text

PADDING_PT = 2 * PT_PER_MM

PATH_FORMATS = str.maketrans({"M": "M%d %d", "L": "L%d %d", "C": "C%d %d %d %d %d %d"})
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")

Link = Callable[[Inset], str]
"""Gives the address of a picture that the document round the drawing holds."""


class Svg(NamedTuple):
    plain: str
    answer: str
    """The group that turns the puzzle into its key."""

    @property
    def solved(self) -> str:
        return self.plain.removesuffix("</svg>") + self.answer + "</svg>"


def svg(figure: Figure, title: str = "", inline: bool = False, link: Link | None = None) -> Svg:
    """A file has a white margin. An `inline` one has none, and a class where a file has an id.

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
    drawing.add(_group(drawing, figure.layers, "maze", inline, link))
    answer = _group(drawing, figure.answer, "answer", inline, link).tostring() if figure.answer else ""
    return Svg(drawing.tostring(), answer)


def _steps(*points: float) -> list[int]:
    return [round(each * STEPS_PER_PT) for each in points]


def _group(drawing: Any, layers: Iterable[Layer], name: str, inline: bool, link: Link | None) -> Any:
    group = drawing.g(**{"class_" if inline else "id": name})
    for layer in layers:
        if isinstance(layer, Inset):
            box = layer.box
            corner, size = _steps(box.left, box.top), _steps(box.width, box.height)
            if link:
                group.add(drawing.use(link(layer), corner, size))
            else:
                uri = data_uri(layer.picture, layer.gray, layer.needed_px)
                group.add(drawing.image(uri, corner, size, preserveAspectRatio="none"))
        elif not layer.path.ops:
            continue
        elif isinstance(layer, Fill):
            group.add(drawing.path(path_text(layer.path, PATH_FORMATS), fill=layer.color))
        else:
            group.add(
                drawing.path(
                    path_text(layer.path, PATH_FORMATS),
                    fill="none",
                    stroke=layer.color,
                    stroke_width=max(1, round(layer.width_pt * STEPS_PER_PT)),
                    stroke_linecap=layer.cap,
                    stroke_linejoin="round",
                )
            )
    return group
