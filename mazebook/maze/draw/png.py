"""Our own SVG as PNG."""

import re
import struct
import zlib
from html import unescape
from typing import Final

from mazebook.core.images.picture import PRINT_DPI
from mazebook.core.images.svg import font_options

SCREEN_DPI = 96
MM_PER_IN = 25.4
_HEADER_BYTES = 33
"""The signature and the chunk that must come first, which begins with the width."""


def png(svg: str, width_px: int | None = None, smooth: bool = True) -> bytes:
    """At print resolution, unless a width is given. Without `smooth`, no colours are blended."""
    from resvg_py import svg_to_bytes

    edges: Final = "geometric_precision" if smooth else "crisp_edges"
    if may_have_text := "data:image/svg+xml" in svg:  # only a user's picture can have any
        # resvg loads no fonts unless the outermost drawing has text.
        svg = svg.removesuffix("</svg>") + "<text/></svg>"
    fonts = font_options(may_have_text)
    data = bytes(svg_to_bytes(svg, width=width_px, dpi=PRINT_DPI, shape_rendering=edges, **fonts))
    per_metre = round((dpi_of(svg, width_px) if width_px else PRINT_DPI) / MM_PER_IN * 1000)
    data = _with_chunk(data, b"pHYs" + struct.pack(">IIB", per_metre, per_metre, 1))
    if credit := re.search("<desc>(.*?)</desc>", svg, re.DOTALL):
        data = _with_chunk(data, b"iTXtCopyright" + bytes(5) + unescape(credit[1]).encode())
    return data


def dpi_of(svg: str, width_px: int) -> float:
    """The resolution at which so many pixels print at the drawing's own size, if it has one."""
    width_mm = re.match(r'<svg [^>]*\bwidth="([\d.]+)mm"', svg)
    return width_px * MM_PER_IN / float(width_mm[1]) if width_mm else SCREEN_DPI


def _with_chunk(data: bytes, chunk: bytes) -> bytes:
    """Pillow could add the chunk only by compressing the pixels again."""
    whole = struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
    return data[:_HEADER_BYTES] + whole + data[_HEADER_BYTES:]
