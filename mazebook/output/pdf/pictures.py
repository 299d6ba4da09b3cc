"""Users' pictures as PDF objects: each one once, with the pixels that its largest place needs."""

import zlib
from dataclasses import dataclass
from io import BytesIO

from pikepdf import Name, Object, Pdf, Stream
from PIL import Image

from mazebook.core.images import Picture, on_white
from mazebook.core.images.embedding import FINEST_DPI, PRINT_DPI, flattened, needed_px, shown_pixels
from mazebook.maze.draw.figure import Inset
from mazebook.output.pdf.vectors import as_vectors


@dataclass
class _Stored:
    name: Name
    drawing: Object
    longest_px: int = 0


class PictureStore:
    """`finish` must be called before the PDF is saved."""

    def __init__(self, pdf: Pdf) -> None:
        self.pdf = pdf
        self._stored: dict[tuple[Picture, bool], _Stored] = {}
        self._sources: list[Pdf] = []  # copied streams are read from these when the PDF is saved

    def place(self, inset: Inset) -> tuple[Name, Object]:
        """An object that fills the unit square."""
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
        """Where the SVG paints nothing, a stencil lets the page show. Printers allow that."""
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
