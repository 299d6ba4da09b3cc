"""Figures as PDF drawing operators."""

import re
from base64 import b64decode
from collections.abc import Iterable
from io import BytesIO

from pikepdf import Dictionary, Name, Object, Page, Pdf, Stream

from mazebook.draw.figure import STEPS_PER_PT, Figure, Fill, Inset, Layer, luminance, path_text, rgb
from mazebook.geometry import Box
from mazebook.pdf.weasy import lay_out

_FORMATS = str.maketrans({"M": "%d %d m\n", "L": "%d %d l\n", "C": "%d %d %d %d %d %d c\n", "Z": "h\n"})
_CAPS = {"butt": 0, "round": 1, "square": 2}
_RGB = re.compile(rb"(?<![\w./<(])([\d.]+) ([\d.]+) ([\d.]+) (rg|RG)\b")


def inked(content: bytes, gray: bool) -> bytes:
    """Neutral colours as DeviceGray, so that black prints with black ink alone; with `gray`, all colours."""

    def convert(found: re.Match[bytes]) -> bytes:
        red, green, blue = (float(found[index]) for index in (1, 2, 3))
        if gray or red == green == blue:
            return f"{luminance(red, green, blue):.3f} ".encode() + found[4][1:]
        return found[0]

    return _RGB.sub(convert, content)


def _color(color: str, operator: str) -> str:
    channels = " ".join(f"{channel:.4f}" for channel in rgb(color))
    return inked(f"{channels} {operator}".encode(), gray=False).decode()


class Canvas:
    """Draws on the pages of one PDF, embedding each picture once."""

    def __init__(self, pdf: Pdf) -> None:
        self.pdf = pdf
        self._pictures: dict[str, tuple[Name, Object]] = {}
        self._sources: list[Pdf] = []  # copied streams are read from these when the PDF is saved

    def operators(self, page: Page, figure: Figure, box: Box, solved: bool = False) -> bytes:
        """Draws `figure` to fill `box`, which is in points from the page's top left corner."""
        scale, top = box.width / figure.width_pt / STEPS_PER_PT, float(page.mediabox[3]) - box.top
        layers = figure.layers + (figure.answer if solved else ())
        drawn = "".join(self._layers(page, layers))
        return f"q {scale:.7f} 0 0 {-scale:.7f} {box.left:.3f} {top:.3f} cm 1 j\n{drawn}Q\n".encode()

    def _layers(self, page: Page, layers: Iterable[Layer]) -> Iterable[str]:
        for layer in layers:
            if isinstance(layer, Inset):
                name, picture = self._picture(layer)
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

    def _picture(self, inset: Inset) -> tuple[Name, Object]:
        """An object that fills the unit square."""
        if (key := inset.uri) not in self._pictures:
            made = (
                self._vector(inset)
                if inset.picture.vector
                else self._pixels(b64decode(key.partition(",")[2]))
            )
            self._pictures[key] = Name(f"/Picture{len(self._pictures)}"), made
        return self._pictures[key]

    def _pixels(self, data: bytes) -> Object:
        from PIL import Image

        image = Image.open(BytesIO(data))
        stream = (
            Stream(self.pdf, data, Filter=Name.DCTDecode)
            if image.format == "JPEG"
            else Stream(self.pdf, image.tobytes())
        )
        space = Name.DeviceGray if image.mode == "L" else Name.DeviceRGB
        details = Dictionary(
            Type=Name.XObject,
            Subtype=Name.Image,
            Width=image.width,
            Height=image.height,
            BitsPerComponent=8,
            ColorSpace=space,
        )
        for key, value in details.items():
            stream[key] = value
        return stream

    def _vector(self, inset: Inset) -> Object:
        width, height = inset.picture.width, inset.picture.height
        size = f"width:{width}pt;height:{height}pt"
        style = f"@page{{size:{width}pt {height}pt;margin:0}}img{{position:absolute;left:0;top:0;{size}}}"
        html = f'<style>{style}</style><img src="{inset.uri}">'
        self._sources.append(source := Pdf.open(BytesIO(lay_out(html).pdf)))
        ink_all(source, inset.gray)
        form = self.pdf.copy_foreign(source.pages[0].as_form_xobject(handle_transformations=False))
        form.Matrix = [1 / width, 0, 0, 1 / height, 0, 0]
        return form


def ink_all(pdf: Pdf, gray: bool) -> None:
    """`inked`, for every page and form. Each page's content is left as one stream that restores its state."""
    for page in pdf.pages:
        page.contents_coalesce()
        page.Contents = Stream(pdf, b"q\n" + inked(page.Contents.read_bytes(), gray) + b"\nQ\n")
    for each in pdf.objects:
        if isinstance(each, Stream) and each.get("/Subtype") == Name.Form:
            each.write(inked(each.read_bytes(), gray))


def saved(pdf: Pdf) -> bytes:
    """The same bytes for the same content."""
    pdf.save(out := BytesIO(), deterministic_id=True, min_version="1.4")
    return out.getvalue()
