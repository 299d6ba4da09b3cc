"""Users' images: read once, checked, and unable to refer to anything outside themselves."""

import hashlib
import re
import warnings
from base64 import b64encode
from dataclasses import dataclass, field
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING
from xml.etree import ElementTree

from mazebook.errors import InputError

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_PIXELS = 50_000_000
MAX_SVG_BYTES = 10_000_000
MAX_FILE_BYTES = 200_000_000
SVG_SIDE_PX = 1000

_SVG = "http://www.w3.org/2000/svg"
_INSIDE = re.compile(r"#|data:(image/(png|jpe?g|gif|webp)|font/|application/(x-)?font)", re.IGNORECASE)
_CSS_ESCAPE = re.compile(r"\\(?:([0-9a-fA-F]{1,6})\s?|(.))")
_NOT_DRAWN = {"script", "foreignObject", "metadata"}

ElementTree.register_namespace("", _SVG)
ElementTree.register_namespace("xlink", "http://www.w3.org/1999/xlink")


@dataclass(frozen=True)
class Picture:
    """Pictures of the same content are equal, whatever their files are called."""

    digest: str
    name: str = field(compare=False)
    data: bytes = field(compare=False, repr=False)
    vector: bool = field(compare=False)
    width: int = field(compare=False)
    height: int = field(compare=False)


def load_picture(file: Path, name: str) -> Picture:
    """`name` is the file as the user wrote it."""
    try:
        if file.exists() and not file.is_file():
            raise InputError(f'"{name}" is a folder or a device; name a PNG, JPEG or SVG file')
        if file.stat().st_size > MAX_FILE_BYTES:
            raise InputError(f'"{name}" is over the limit of {MAX_FILE_BYTES // 10**6} MB; save it smaller')
        return _decoded(file.read_bytes(), name)
    except OSError as error:
        raise InputError(f'cannot read the image "{name}": {error.strerror}') from None


@lru_cache(maxsize=32)
def _decoded(data: bytes, name: str) -> Picture:
    vector = data[:200].lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<")
    if vector:
        data = _safe_svg(data, name)
    image = _rendered(data, name) if vector else _opened(data, name)
    return Picture(hashlib.sha256(data).hexdigest()[:16], name, data, vector, *image.size)


def _opened(data: bytes, name: str) -> "Image":
    from PIL import Image, ImageOps

    too_large = InputError(f'"{name}" is over the limit of {MAX_PIXELS // 10**6} megapixels; save it smaller')
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(BytesIO(data), formats=("PNG", "JPEG", "WEBP", "GIF", "BMP"))
            if image.width * image.height > MAX_PIXELS:
                raise too_large
            image.load()
            return ImageOps.exif_transpose(image)
    except (InputError, Image.DecompressionBombError):
        raise too_large from None
    except Exception:  # Pillow's decoders raise anything from EOFError to struct.error.
        raise InputError(f'"{name}" is damaged or not an image; save it again as PNG, JPEG or SVG') from None


def _safe_svg(data: bytes, name: str) -> bytes:
    """The drawing alone. A reference to another file is refused, since leaving it out would change it."""
    from defusedxml.ElementTree import fromstring

    if len(data) > MAX_SVG_BYTES:
        raise InputError(f'"{name}" is over the limit of {MAX_SVG_BYTES // 10**6} MB for an SVG; simplify it')
    try:
        root = fromstring(data)
    except (ElementTree.ParseError, ValueError, LookupError):
        raise InputError(f'"{name}" is damaged or declares entities; save it again as plain SVG') from None
    for element in root.iter():
        element[:] = [child for child in element if child.tag.rpartition("}")[2] not in _NOT_DRAWN]
        if not element.tag.startswith("{"):
            element.tag = f"{{{_SVG}}}{element.tag}"
        for target in _references(element):
            if not _INSIDE.match(target.strip()):
                raise InputError(
                    f'"{name}" refers to "{target[:60]}", and an SVG may pull in no other file or URL; '
                    "embed it or remove it"
                )
    try:
        return bytes(ElementTree.tostring(root, encoding="utf-8"))
    except RecursionError:
        raise InputError(f'"{name}" nests its groups too deeply; ungroup them') from None


def _references(element: ElementTree.Element) -> list[str]:
    css = " ".join([*element.attrib.values(), element.text or "" if element.tag.endswith("style") else ""])
    css = _CSS_ESCAPE.sub(lambda found: found[2] or chr(min(int(found[1], 16), 0xFF)), css)
    links = [
        value for key, value in element.attrib.items() if key.endswith("href") and element.tag[-2:] != "}a"
    ]
    return links + re.findall(r"""(?:url\(|@import)\s*["']?\s*([^"')]*)""", css, re.IGNORECASE)


def _rendered(svg: bytes, name: str, side_px: int = SVG_SIDE_PX) -> "Image":
    from PIL import Image
    from resvg_py import svg_to_bytes

    try:
        png = svg_to_bytes(
            svg.decode(), width=side_px, height=side_px, dpi=96, skip_system_fonts=b"<text" not in svg
        )
    except ValueError as error:
        raise InputError(f'"{name}" cannot be drawn ({error}); save it again as plain SVG') from None
    return Image.open(BytesIO(png))


def pixels(picture: Picture, side_px: int = SVG_SIDE_PX) -> "Image":
    """RGBA, upright. `side_px` is the size at which a vector picture is drawn."""
    if picture.vector:
        return _rendered(picture.data, picture.name, side_px).convert("RGBA")
    image = _opened(picture.data, picture.name)
    if image.mode.startswith("I"):  # 16 bits a pixel, which a plain conversion would clip to white
        image = image.convert("I").point(lambda value: value * (1 / 257)).convert("L")
    return image.convert("RGBA")


def on_white(image: "Image") -> "Image":
    from PIL import Image

    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")


@lru_cache(maxsize=32)
def data_uri(picture: Picture, gray: bool = False, longest_px: int | None = None) -> str:
    """Ready to embed: an SVG as it is, and pixels upright, without transparency and without metadata."""
    if picture.vector:
        return "data:image/svg+xml;base64," + b64encode(picture.data).decode()
    image = on_white(pixels(picture)).convert("L" if gray else "RGB")
    if longest_px:
        image.thumbnail((longest_px, longest_px))
    kind = "jpeg" if picture.data.startswith(b"\xff\xd8") else "png"
    image.save(saved := BytesIO(), kind, quality=92)
    return f"data:image/{kind};base64," + b64encode(saved.getvalue()).decode()
