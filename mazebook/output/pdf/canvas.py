"""Figures as PDF drawing operators."""

from collections.abc import Iterable

from pikepdf import Name, Page, Pdf

from mazebook.core.geometry import Box
from mazebook.maze.draw.colors import rgb
from mazebook.maze.draw.figure import STEPS_PER_PT, Figure, Fill, Inset, Layer, path_text
from mazebook.output.pdf.files import inked, saved
from mazebook.output.pdf.pictures import PictureStore

_FORMATS = str.maketrans({"M": "%d %d m\n", "L": "%d %d l\n", "C": "%d %d %d %d %d %d c\n", "Z": "h\n"})
_CAPS = {"butt": 0, "round": 1, "square": 2}


def _color(color: str, operator: str) -> str:
    channels = " ".join(f"{channel:.4f}" for channel in rgb(color))
    return inked(f"{channels} {operator}".encode(), gray=False).decode()


class Canvas:
    """Draws on the pages of one PDF, embedding each picture once."""

    def __init__(self, pdf: Pdf) -> None:
        self.pdf = pdf
        self._pictures = PictureStore(pdf)

    def operators(self, page: Page, figure: Figure, box: Box, solved: bool = False) -> bytes:
        """Draws `figure` to fill `box`, which is in points from the page's top left corner."""
        scale, top = box.width / figure.width_pt / STEPS_PER_PT, float(page.mediabox[3]) - box.top
        layers = figure.layers + (figure.answer if solved else ())
        drawn = "".join(self._layers(page, layers))
        return f"q {scale:.7f} 0 0 {-scale:.7f} {box.left:.3f} {top:.3f} cm 1 j\n{drawn}Q\n".encode()

    def _layers(self, page: Page, layers: Iterable[Layer]) -> Iterable[str]:
        for layer in layers:
            if isinstance(layer, Inset):
                name, picture = self._pictures.place(layer)
                page.add_resource(picture, Name.XObject, name)
                left, top, right, bottom = (side * STEPS_PER_PT for side in layer.box)
                yield f"q {right - left:.1f} 0 0 {top - bottom:.1f} {left:.1f} {bottom:.1f} cm {name} Do Q\n"
            elif not layer.path.ops:
                continue
            elif isinstance(layer, Fill):
                yield f"{_color(layer.color, 'rg')}\n{path_text(layer.path, _FORMATS)}f\n"
            else:
                pen = (
                    f"{_color(layer.color, 'RG')} {layer.width_pt * STEPS_PER_PT:.1f} w {_CAPS[layer.cap]} J"
                )
                yield f"{pen}\n{path_text(layer.path, _FORMATS)}S\n"

    def saved(self) -> bytes:
        """The finished PDF."""
        self._pictures.finish()
        return saved(self.pdf)
