"""An image file, checked, and its pixels."""

import hashlib
from dataclasses import dataclass, field
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mazebook.core.errors import InputError
from mazebook.core.images.lettering import bundled_font_options
from mazebook.core.images.raster import RASTER_ENDINGS, opened, rgba
from mazebook.core.images.safe_svg import is_svg, safe_svg

if TYPE_CHECKING:
    from PIL.Image import Image

IMAGE_ENDINGS = (*RASTER_ENDINGS, ".svg")
MAX_IMAGE_BYTES = 200_000_000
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
        if file.stat().st_size > MAX_IMAGE_BYTES:
            raise InputError(f'"{name}" is over the limit of {MAX_IMAGE_BYTES // 10**6} MB; save it smaller')
        return decoded(file.read_bytes(), name)
    except OSError as error:
        raise InputError(f'cannot read the image "{name}": {error.strerror}') from None


@lru_cache(maxsize=32)
def decoded(data: bytes, name: str) -> Picture:
    if vector := is_svg(data):
        data = safe_svg(data, name)
    image = rendered(data, name) if vector else opened(data, name)
    return Picture(hashlib.sha256(data).hexdigest()[:16], name, data, vector, *image.size)


def rendered(
    svg: bytes, name: str, side_px: int = SVG_SIDE_PX, fonts: dict[str, Any] | None = None
) -> "Image":
    """`fonts` are arguments for resvg. Without them it uses no font of this machine."""
    from PIL import Image
    from resvg_py import svg_to_bytes

    fonts = fonts or bundled_font_options(has_text=b"<text" in svg)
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


def on_white(image: "Image") -> "Image":
    from PIL import Image

    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
