"""An image file, checked, and its pixels."""

import hashlib
import warnings
from dataclasses import dataclass, field
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mazebook.errors import InputError
from mazebook.pictures.safe_svg import safe_svg

if TYPE_CHECKING:
    from PIL.Image import Image

IMAGE_ENDINGS = (".png", ".jpg", ".jpeg", ".svg", ".webp", ".gif", ".bmp")
MAX_PIXELS = 50_000_000
MAX_FILE_BYTES = 200_000_000
SVG_SIDE_PX = 1000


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
        return decoded(file.read_bytes(), name)
    except OSError as error:
        raise InputError(f'cannot read the image "{name}": {error.strerror}') from None


@lru_cache(maxsize=32)
def decoded(data: bytes, name: str) -> Picture:
    vector = data[:200].lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<")
    if vector:
        data = safe_svg(data, name)
    image = rendered(data, name) if vector else opened(data, name)
    return Picture(hashlib.sha256(data).hexdigest()[:16], name, data, vector, *image.size)


def opened(data: bytes, name: str) -> "Image":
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


def rendered(
    svg: bytes, name: str, side_px: int = SVG_SIDE_PX, fonts: dict[str, Any] | None = None
) -> "Image":
    """`fonts` are arguments for resvg."""
    from PIL import Image
    from resvg_py import svg_to_bytes

    fonts = fonts or {"skip_system_fonts": b"<text" not in svg}
    try:
        png = svg_to_bytes(svg.decode(), width=side_px, height=side_px, dpi=96, **fonts)
    except ValueError as error:
        raise InputError(f'"{name}" cannot be drawn ({error}); save it again as plain SVG') from None
    return Image.open(BytesIO(png))


def pixels(picture: Picture, side_px: int = SVG_SIDE_PX) -> "Image":
    """RGBA, upright. `side_px` is the size at which a vector picture is drawn.

    Shapes and the room inside a frame come from these, and so mazes do. They therefore stay the file's own
    numbers, whatever its colour profile. What is printed comes from `embedding.shown_pixels`.
    """
    if picture.vector:
        return rendered(picture.data, picture.name, side_px).convert("RGBA")
    return rgba(opened(picture.data, picture.name))


def rgba(image: "Image") -> "Image":
    if image.mode.startswith("I"):  # 16 bits a pixel, which a plain conversion would clip to white
        image = image.convert("I").point(lambda value: value * (1 / 257)).convert("L")
    return image.convert("RGBA")


def on_white(image: "Image") -> "Image":
    from PIL import Image

    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
