"""Part of a page as pixels, or the figure that should be there."""

from io import BytesIO
from math import ceil

import numpy as np
import pypdfium2 as pdfium
from numpy.typing import NDArray
from PIL import Image
from pypdfium2 import raw

from mazebook.core.geometry import Bools, Box
from mazebook.maze.draw.colors import rgb
from mazebook.maze.draw.figure import Figure
from mazebook.maze.draw.png import png
from mazebook.maze.draw.svg import svg

Pixels = NDArray[np.uint8]
"""Rows of red, green, blue and an unused byte."""


def rendered(page: pdfium.PdfPage, box: Box, px_per_pt: float, smooth: bool = True) -> Pixels:
    """The first pixel's corner is exactly the box's. Without `smooth`, no colours are blended."""
    width, height = ceil(box.width * px_per_pt), ceil(box.height * px_per_pt)
    bitmap = pdfium.PdfBitmap.new_native(width, height, raw.FPDFBitmap_BGRx, rev_byteorder=True)
    bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
    # PDFium would also draw what lies beyond the paper's edge.
    paper = np.subtract((0, 0, *page.get_size()), box[:2] * 2) * px_per_pt
    raw.FPDF_RenderPageBitmapWithMatrix(
        bitmap,
        page,
        raw.FS_MATRIX(px_per_pt, 0, 0, px_per_pt, -box.left * px_per_pt, -box.top * px_per_pt),
        raw.FS_RECTF(*np.clip(paper, 0, (width, height) * 2)),
        raw.FPDF_REVERSE_BYTE_ORDER | (0 if smooth else raw.FPDF_RENDER_NO_SMOOTHPATH),
    )
    pixels: Pixels = bitmap.to_numpy()
    return pixels


def painted(figure: Figure, width_px: int, shape: tuple[int, ...], smooth: bool = True) -> Image.Image:
    """Returns the figure as resvg draws it, in RGBA, cut or padded to the shape of a page's pixels."""
    drawn = Image.open(BytesIO(png(svg(figure, inline=True).plain, width_px, smooth))).convert("RGBA")
    return drawn.crop((0, 0, shape[1], shape[0]))


def colored(pixels: Pixels, color: str, within: int = 2) -> Bools:
    """Which pixels have this colour, give or take the rounding of its numbers in the PDF."""
    found = np.ones(pixels.shape[:2], dtype=bool)
    for channel, share in enumerate(rgb(color)):
        low = max(round(share * 255) - within, 0)
        # Bytes wrap round, so one comparison tests both ends of the range.
        found &= pixels[..., channel] - np.uint8(low) <= min(round(share * 255) + within, 255) - low
    return found
