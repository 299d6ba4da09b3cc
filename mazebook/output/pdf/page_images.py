"""The pages of a finished PDF become pixels here, one by one or all together on a contact sheet."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import partial
from itertools import chain
from math import ceil, sqrt
from pathlib import Path

import pypdfium2 as pdfium
from PIL import Image, ImageChops, ImageDraw, ImageFont
from pypdfium2 import raw

from mazebook.core.fonts.catalog import FAMILIES
from mazebook.core.geometry import PT_PER_IN, Box, Point
from mazebook.core.images.picture import PRINT_DPI
from mazebook.core.images.raster import encoded
from mazebook.core.workers import Workers, scratch_folder
from mazebook.maze.draw.export import SCREEN_DPI
from mazebook.output.pdf.palette import in_few_colors, is_flat

MOST_PIXELS = 9_000_000
"""The contact sheet's pages share these, so that a thick book gets smaller ones and needs no more memory."""
LARGEST_PAGE_PX = 300
BATCHES_FOR_A_WORKER = 5
GAP_PX = 20
LABEL_PX = 12
TABLE = "#dcdcdc"
INK = "#444444"


def page_bitmap(
    page: pdfium.PdfPage, part: Box, size: tuple[int, int], px_per_pt: Point, clip: Box, smooth: bool = True
) -> pdfium.PdfBitmap:
    """Have PDFium draw the page from exactly the part's corner, leaving the pixels outside `clip` white."""
    across, down = px_per_pt
    bitmap = pdfium.PdfBitmap.new_native(*size, raw.FPDFBitmap_BGRx, rev_byteorder=True)
    bitmap.fill_rect((255, 255, 255, 255), 0, 0, *size)
    raw.FPDF_RenderPageBitmapWithMatrix(
        bitmap,
        page,
        raw.FS_MATRIX(across, 0, 0, down, -part.left * across, -part.top * down),
        raw.FS_RECTF(*clip),
        raw.FPDF_REVERSE_BYTE_ORDER | (0 if smooth else raw.FPDF_RENDER_NO_SMOOTHPATH),
    )
    return bitmap


def page_image(pdf: Path, number: int, px_per_pt: float, part: Box | None = None) -> Image.Image:
    """Return the page with this number, or only a part of it, stretched to a whole number of pixels."""
    with closing(pdfium.PdfDocument(pdf)) as document, closing(document[number - 1]) as page:
        part = part or Box(0, 0, *page.get_size())
        size = max(1, round(part.width * px_per_pt)), max(1, round(part.height * px_per_pt))
        bitmap = page_bitmap(
            page, part, size, (size[0] / part.width, size[1] / part.height), Box(0, 0, *size)
        )
        image: Image.Image = bitmap.to_pil().convert("RGB")
        return image


def _as_png(job: tuple[Path, int, bool]) -> bytes:
    file, number, is_compact = job
    image = page_image(file, number, PRINT_DPI / PT_PER_IN)
    red, *others = image.split()
    if not any(ImageChops.difference(red, each).getbbox() for each in others):
        image = red
    elif is_compact and is_flat(image):
        image = in_few_colors(image)
    return encoded(image, compress_level=6 if image.mode == "P" else 4, dpi=(PRINT_DPI, PRINT_DPI))


def page_images(pdf: bytes, page_count: int, workers: Workers, is_compact: bool = False) -> Iterator[bytes]:
    """Yield each page as a PNG at print resolution. A worker holds only one page at a time.

    If they are to be compact, pages that are drawn in flat colours have a palette.
    """
    with scratch_folder() as folder:
        (file := folder / "pages.pdf").write_bytes(pdf)
        yield from workers.map(_as_png, ((file, number, is_compact) for number in range(1, page_count + 1)))


def thumbnails(pdf: bytes, page_count: int, gray: bool, workers: Workers) -> Iterator[Image.Image]:
    """Return a small picture of each page. The workers begin now."""
    step = ceil(page_count / workers.jobs / BATCHES_FOR_A_WORKER)
    batches = (range(page_count)[at : at + step] for at in range(0, page_count, step))
    return chain.from_iterable(workers.map(partial(_thumbnails, pdf, gray), batches))


def _thumbnails(pdf: bytes, gray: bool, indices: range) -> list[Image.Image]:
    with closing(pdfium.PdfDocument(pdf)) as document:
        (width_pt, height_pt), most_px, images = document.get_page_size(0), MOST_PIXELS / len(document), []
        scale = min(LARGEST_PAGE_PX / max(width_pt, height_pt), sqrt(most_px / width_pt / height_pt))
        for index in indices:
            with closing(document[index]) as page:
                images.append(page.render(scale=scale, grayscale=gray).to_pil())
        return images


def contact_sheet(pages: Sequence[Image.Image], gray: bool) -> bytes:
    """Return a PNG of the pages' thumbnails, in the pairs that a reader will see."""
    (width, height), spreads = pages[0].size, len(pages) // 2 + 1
    across, down = 2 * width + 1 + GAP_PX, height + GAP_PX + LABEL_PX
    columns = ceil(sqrt(spreads * down / across))
    size = columns * across + GAP_PX, ceil(spreads / columns) * down + GAP_PX
    sheet = Image.new("L" if gray else "RGB", size, TABLE)
    pen, font = ImageDraw.Draw(sheet), ImageFont.truetype(FAMILIES["andika"].regular, LABEL_PX)
    for number, page in enumerate(pages, 1):
        row, column = divmod(number // 2, columns)
        x, y = GAP_PX + column * across + number % 2 * (width + 1), GAP_PX + row * down
        sheet.paste(page, (x, y))
        pen.text((x + width / 2, y + height + 4), str(number), INK, font, anchor="mt")
    return encoded(sheet, compress_level=1, dpi=(SCREEN_DPI, SCREEN_DPI))
