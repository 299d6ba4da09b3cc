"""Every page of a finished PDF in one picture, in the pairs that a reader will see."""

from io import BytesIO
from math import ceil, sqrt

import pypdfium2
from PIL import Image, ImageDraw, ImageFont

from mazebook.core.fonts.catalog import FAMILIES
from mazebook.maze.draw.png import SCREEN_DPI

MOST_PIXELS = 9_000_000
"""Of all the pages together, so that a thick book gets smaller ones and needs no more memory."""
LARGEST_PAGE_PX = 300
GAP_PX = 20
LABEL_PX = 12
TABLE = "#dcdcdc"
INK = "#444444"


def contact_sheet(pdf: bytes, gray: bool) -> bytes:
    """As PNG."""
    document = pypdfium2.PdfDocument(pdf)
    try:
        sheet = _pages_side_by_side(document, gray)
    finally:
        document.close()
    sheet.save(png := BytesIO(), "png", compress_level=3, dpi=(SCREEN_DPI, SCREEN_DPI))
    return png.getvalue()


def _pages_side_by_side(document: pypdfium2.PdfDocument, gray: bool) -> Image.Image:
    count, (width_pt, height_pt) = len(document), document.get_page_size(0)
    scale = min(LARGEST_PAGE_PX / max(width_pt, height_pt), sqrt(MOST_PIXELS / count / width_pt / height_pt))
    width, height, spreads = ceil(width_pt * scale), ceil(height_pt * scale), count // 2 + 1
    across, down = 2 * width + 1 + GAP_PX, height + GAP_PX + LABEL_PX
    columns = ceil(sqrt(spreads * down / across))
    size = columns * across + GAP_PX, ceil(spreads / columns) * down + GAP_PX
    sheet = Image.new("L" if gray else "RGB", size, TABLE)
    pen, font = ImageDraw.Draw(sheet), ImageFont.truetype(FAMILIES["andika"].regular, LABEL_PX)
    for number in range(1, count + 1):
        row, column = divmod(number // 2, columns)
        x, y = GAP_PX + column * across + number % 2 * (width + 1), GAP_PX + row * down
        page = document[number - 1]
        sheet.paste(page.render(scale=scale, grayscale=gray).to_pil(), (x, y))
        page.close()
        pen.text((x + width / 2, y + height + 4), str(number), INK, font, anchor="mt")
    return sheet
