"""A picture is a checked image file. It gives pixels to make mazes from, and pixels to print."""

import hashlib
from dataclasses import dataclass, field
from functools import lru_cache
from math import ceil, sqrt
from pathlib import Path
from typing import TYPE_CHECKING

from mazebook.core.errors import InputError
from mazebook.core.images.raster import (
    MAX_PIXELS,
    RASTER_ENDINGS,
    encoded,
    in_srgb,
    is_photo,
    on_white,
    opened,
    rgba,
)
from mazebook.core.images.svg import data_address, is_svg, rendered, safe_svg

if TYPE_CHECKING:
    from PIL.Image import Image

IMAGE_ENDINGS = (*RASTER_ENDINGS, ".svg")
MAX_IMAGE_BYTES = 200_000_000
SVG_SIDE_PX = 1000

PRINT_DPI = 300
FINEST_DPI = 600
"""No printer shows more detail than this."""
SMALL_PX = 1200
"""A picture gets the finest resolution for as long as that takes no more than this."""
STEP_PX = 100
"""Sizes are rounded up, so that places of nearly one size share their pixels."""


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
    """Read and check an image file. `name` is the file as the user wrote it, for errors."""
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
    """Check the bytes of an image file, and return them as a picture."""
    if vector := is_svg(data):
        data = safe_svg(data, name)
    image = rendered(data, name, SVG_SIDE_PX) if vector else opened(data, name)
    return Picture(hashlib.sha256(data).hexdigest()[:16], name, data, vector, *image.size)


def pixels(picture: Picture, side_px: int = SVG_SIDE_PX) -> "Image":
    """Return the picture upright and in RGBA. An SVG is drawn `side_px` across.

    Shapes and the room inside a frame come from these pixels, and so mazes do. They therefore stay the file's
    own numbers, whatever its colour profile. What is printed comes from `shown_pixels`.
    """
    if picture.vector:
        return rendered(picture.data, picture.name, side_px).convert("RGBA")
    return rgba(opened(picture.data, picture.name))


if TYPE_CHECKING:
    from PIL.Image import Image


def needed_px(picture: Picture, width_pt: float, height_pt: float, dpi: int = PRINT_DPI) -> int:
    """Return the longer side that gives at least `dpi` both ways, when stretched to this size."""
    scale = max(width_pt / picture.width, height_pt / picture.height)
    inches = max(picture.width, picture.height) * scale / 72
    return STEP_PX * max(1, ceil(max(inches * dpi, min(inches * FINEST_DPI, SMALL_PX)) / STEP_PX))


def shown_pixels(picture: Picture, longest_px: int | None = None) -> "Image":
    """Return the picture upright, in RGBA and sRGB.

    An SVG is drawn at `longest_px`; others only shrink to it.
    """
    from PIL.Image import Resampling

    sides = picture.width, picture.height
    longest_px = longest_px or max(sides)
    if picture.vector:
        longest_px = min(longest_px, int(sqrt(MAX_PIXELS * max(sides) / min(sides))))
        return rendered(picture.data, picture.name, longest_px, installed_fonts=True).convert("RGBA")
    image = in_srgb(opened(picture.data, picture.name))
    if longest_px < max(sides):
        width, height = (ceil(side * longest_px / max(sides)) for side in sides)
        return image.resize((width, height), Resampling.LANCZOS, reducing_gap=3)
    return image


@lru_cache(maxsize=32)
def flattened(picture: Picture, gray: bool, longest_px: int | None) -> tuple[str, bytes]:
    """Return the format and the bytes of a copy of the picture that has no transparency and no metadata."""
    image = on_white(shown_pixels(picture, longest_px)).convert("L" if gray else "RGB")
    kind = "jpeg" if is_photo(picture.data) else "png"
    return kind, encoded(image, kind, quality=92)


def data_uri(picture: Picture, gray: bool = False, longest_px: int | None = None) -> str:
    """Return the picture as an address to embed: an SVG as it is, and any other picture `flattened`."""
    kind, data = ("svg+xml", picture.data) if picture.vector else flattened(picture, gray, longest_px)
    return data_address(kind, data)
