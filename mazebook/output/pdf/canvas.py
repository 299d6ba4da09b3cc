"""Figures become PDF drawing operators here, and users' pictures become PDF objects."""

import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from io import BytesIO
from math import cos, radians, sin

from pikepdf import Name, Object, Page, Pdf, Stream
from PIL import Image

from mazebook.core.geometry import Box, Path
from mazebook.core.images import Picture, on_white
from mazebook.core.images.picture import FINEST_DPI, PRINT_DPI, flattened, needed_px, shown_pixels
from mazebook.maze.draw.colors import rgb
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
from mazebook.output.pdf.inks import inked, saved
from mazebook.output.pdf.vectors import as_vectors

_FORMATS = {"M": "%d %d m\n", "L": "%d %d l\n", "C": "%d %d %d %d %d %d c\n", "Z": "h\n"}
_CAPS = {"butt": 0, "round": 1, "square": 2}
SCENERY, SYMBOL = "Scenery", "Symbol"
"""These tags tell the proof what may run off the paper, and which forms are our own and no author's."""


@lru_cache(maxsize=4096)
def _color(color: str, operator: str) -> str:
    channels = " ".join(f"{channel:.4f}" for channel in rgb(color))
    return inked(f"{channels} {operator}".encode(), gray=False).decode()


def _shapes(layers: Iterable[Stroke | Fill]) -> str:
    """Return the operators that paint these layers. Their numbers are all written at once."""
    drawn = [each for each in layers if each.path.ops]
    points = Path.join(each.path for each in drawn).points
    return "".join(map(_template, drawn)) % in_steps(points)


def _template(layer: Stroke | Fill) -> str:
    path = template_of(layer.path, _FORMATS)
    if isinstance(layer, Fill):
        return f"{_color(layer.color, 'rg')}\n{path}f\n"
    return (
        f"{_color(layer.color, 'RG')} {layer.width_pt * STEPS_PER_PT:.1f} w {_CAPS[layer.cap]} J\n{path}S\n"
    )


def _turn(inset: Inset) -> str:
    """Return the operator that turns a picture about its middle, if it is turned."""
    if not inset.degrees:
        return ""
    x, y = (each * STEPS_PER_PT for each in inset.box.center)
    a, b = cos(radians(inset.degrees)), sin(radians(inset.degrees))
    return f"{a:.6f} {b:.6f} {-b:.6f} {a:.6f} {x - a * x + b * y:.1f} {y - b * x - a * y:.1f} cm "


class Canvas:
    """A canvas draws on the pages of one PDF, and embeds each picture and each symbol once."""

    def __init__(self, pdf: Pdf) -> None:
        self.pdf = pdf
        self._pictures = PictureStore(pdf)
        self._symbols: dict[Symbol, tuple[Name, Object]] = {}
        self._forms: dict[bytes, tuple[Name, Object]] = {}

    def operators(self, page: Page, figure: Figure, box: Box, solved: bool = False) -> bytes:
        """Draw `figure` to fill `box`, which is in points from the page's top left corner."""
        scale, top = box.width / figure.width_pt / STEPS_PER_PT, float(page.mediabox[3]) - box.top
        layers = figure.layers + (figure.answer if solved else ())
        drawn = "".join(self._layers(page, layers))
        if figure.backdrop:
            edge, frame = figure.backdrop_edge()
            scenery = "".join(self._layers(page, figure.backdrop.layers))
            scenery = f"q {path_text(edge, _FORMATS)}W n\n/{SCENERY} BMC\n{scenery}EMC Q\n"
            drawn = f"{scenery}{_shapes(frame)}{drawn}"
        return f"q {scale:.7f} 0 0 {-scale:.7f} {box.left:.3f} {top:.3f} cm 1 j\n{drawn}Q\n".encode()

    def _layers(self, page: Page, layers: Iterable[Layer | Copy]) -> Iterable[str]:
        added = set[Symbol]()
        for layer in in_runs(layers):
            if isinstance(layer, Inset):
                name, picture = self._pictures.place(layer)
                page.add_resource(picture, Name.XObject, name)
                left, top, right, bottom = (side * STEPS_PER_PT for side in layer.box)
                place = f"{right - left:.1f} 0 0 {top - bottom:.1f} {left:.1f} {bottom:.1f} cm"
                yield f"q {_turn(layer)}{place} {name} Do Q\n"
            elif isinstance(layer, Copy):
                name, form = self._form(layer.symbol)
                if layer.symbol not in added:
                    page.add_resource(form, Name.XObject, name)
                    added.add(layer.symbol)
                (across, down), (x, y) = layer.scales, (each * STEPS_PER_PT for each in layer.center)
                yield f"q {across:.5f} 0 0 {down:.5f} {x:.0f} {y:.0f} cm {name} BMC {name} Do EMC Q\n"
            else:
                yield _shapes(layer)

    def _form(self, symbol: Symbol) -> tuple[Name, Object]:
        """Return a symbol's name and object. Those that are drawn alike share them."""
        if symbol not in self._symbols:
            content = f"1 j\n{_shapes(symbol.layers)}".encode()
            if content not in self._forms:
                form = Stream(self.pdf, zlib.compress(content, 3), Filter=Name.FlateDecode, Resources={})
                form.Type, form.Subtype = Name.XObject, Name.Form
                form.BBox = [round(side * STEPS_PER_PT) for side in symbol.box]
                self._forms[content] = Name(f"/{SYMBOL}{len(self._forms)}"), form
            self._symbols[symbol] = self._forms[content]
        return self._symbols[symbol]

    def saved(self) -> bytes:
        """Return the finished PDF."""
        self._pictures.finish()
        return saved(self.pdf)


@dataclass
class _Stored:
    name: Name
    drawing: Object
    longest_px: int = 0


class PictureStore:
    """The store keeps each picture once. `finish` gives it the pixels that its largest place needs."""

    def __init__(self, pdf: Pdf) -> None:
        self.pdf = pdf
        self._stored: dict[tuple[Picture, bool], _Stored] = {}
        self._sources: list[Pdf] = []  # copied streams are read from these when the PDF is saved

    def place(self, inset: Inset) -> tuple[Name, Object]:
        """Return the name and the object of a picture, which fills the unit square."""
        picture = inset.picture
        if (key := (picture, inset.gray)) not in self._stored:
            vectors = as_vectors(*key) if picture.vector else None
            drawing = self._form(vectors, picture) if vectors else self.pdf.make_stream(b"")
            self._stored[key] = _Stored(Name(f"/Picture{len(self._stored)}"), drawing)
        stored, dpi = self._stored[key], PRINT_DPI if picture.vector else FINEST_DPI
        stored.longest_px = max(stored.longest_px, needed_px(picture, inset.box.width, inset.box.height, dpi))
        return stored.name, stored.drawing

    def finish(self) -> None:
        for (picture, gray), stored in self._stored.items():
            if stored.drawing.get("/Subtype") != Name.Form:
                write = self._write_drawn if picture.vector else _write_flattened
                write(stored.drawing, picture, gray, stored.longest_px)

    def _form(self, vectors: bytes, picture: Picture) -> Object:
        self._sources.append(source := Pdf.open(BytesIO(vectors)))
        form = self.pdf.copy_foreign(source.pages[0].as_form_xobject(handle_transformations=False))
        form.Matrix = [1 / picture.width, 0, 0, 1 / picture.height, 0, 0]
        return form

    def _write_drawn(self, stream: Object, picture: Picture, gray: bool, longest_px: int) -> None:
        """Write an SVG's pixels behind a stencil that lets the page show. Printers allow that."""
        drawn = shown_pixels(picture, longest_px)
        colors = on_white(drawn)
        red, green, blue = colors.split()
        _write_pixels(stream, colors.convert("L") if gray or red == green == blue else colors)
        bare = drawn.getchannel("A").point([255] + [0] * 255, "1")
        if bare.getbbox():
            stream.Mask = Stream(self.pdf, bare.tobytes(), ImageMask=True)
            _describe(stream.Mask, bare)


def _write_flattened(stream: Object, picture: Picture, gray: bool, longest_px: int) -> None:
    kind, data = flattened(picture, gray, longest_px)
    image = Image.open(BytesIO(data))
    if kind == "jpeg":
        stream.write(data, filter=Name.DCTDecode)
        _describe(stream, image)
    else:
        _write_pixels(stream, image)


def _write_pixels(stream: Object, image: Image.Image) -> None:
    stream.write(zlib.compress(image.tobytes()), filter=Name.FlateDecode)
    _describe(stream, image)


def _describe(stream: Object, image: Image.Image) -> None:
    stream.Type, stream.Subtype, stream.Width, stream.Height = Name.XObject, Name.Image, *image.size
    stream.BitsPerComponent = 1 if image.mode == "1" else 8
    if image.mode != "1":
        stream.ColorSpace = Name.DeviceGray if image.mode == "L" else Name.DeviceRGB
