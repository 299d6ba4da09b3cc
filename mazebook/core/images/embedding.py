"""A picture as it is shown: in sRGB or in gray, and with no more pixels than its place needs."""

from base64 import b64encode
from functools import lru_cache
from io import BytesIO
from math import ceil, sqrt
from typing import TYPE_CHECKING

from mazebook.core.images.lettering import font_options
from mazebook.core.images.picture import Picture, on_white, rendered
from mazebook.core.images.raster import MAX_PIXELS, in_srgb, is_photo, opened

if TYPE_CHECKING:
    from PIL.Image import Image

PRINT_DPI = 300
FINEST_DPI = 600
"""No printer shows more."""
SMALL_PX = 1200
"""A picture gets the finest resolution for as long as that takes no more than this."""
STEP_PX = 100
"""Sizes are rounded up, so that places of nearly one size share their pixels."""


def needed_px(picture: Picture, width_pt: float, height_pt: float, dpi: int = PRINT_DPI) -> int:
    """The longer side that gives at least `dpi` both ways in a place of this size, which may stretch it."""
    scale = max(width_pt / picture.width, height_pt / picture.height)
    inches = max(picture.width, picture.height) * scale / 72
    return STEP_PX * max(1, ceil(max(inches * dpi, min(inches * FINEST_DPI, SMALL_PX)) / STEP_PX))


def shown_pixels(picture: Picture, longest_px: int | None = None) -> "Image":
    """RGBA, upright and in sRGB. An SVG is drawn at `longest_px`; other pictures only ever shrink to it."""
    from PIL.Image import Resampling

    sides = picture.width, picture.height
    longest_px = longest_px or max(sides)
    if picture.vector:
        longest_px = min(longest_px, int(sqrt(MAX_PIXELS * max(sides) / min(sides))))
        fonts = font_options(has_text=b"<text" in picture.data)
        return rendered(picture.data, picture.name, longest_px, fonts).convert("RGBA")
    image = in_srgb(opened(picture.data, picture.name))
    if longest_px < max(sides):
        width, height = (ceil(side * longest_px / max(sides)) for side in sides)
        return image.resize((width, height), Resampling.LANCZOS, reducing_gap=3)
    return image


@lru_cache(maxsize=32)
def flattened(picture: Picture, gray: bool, longest_px: int | None) -> tuple[str, bytes]:
    """The format and the bytes of a file without transparency and without metadata."""
    image = on_white(shown_pixels(picture, longest_px)).convert("L" if gray else "RGB")
    kind = "jpeg" if is_photo(picture.data) else "png"
    image.save(saved := BytesIO(), kind, quality=92)
    return kind, saved.getvalue()


def data_uri(picture: Picture, gray: bool = False, longest_px: int | None = None) -> str:
    """Ready to embed: an SVG as it is, and pixels `flattened`."""
    kind, data = ("svg+xml", picture.data) if picture.vector else flattened(picture, gray, longest_px)
    return f"data:image/{kind};base64," + b64encode(data).decode()
