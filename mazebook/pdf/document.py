"""HTML with empty boxes, to a PDF with a figure in each."""

import zlib
from dataclasses import dataclass
from io import BytesIO

from pikepdf import Name, Pdf, Stream

from mazebook.book.html import Html
from mazebook.geometry import Box
from mazebook.pdf.canvas import Canvas, ink_all, saved
from mazebook.pdf.weasy import lay_out


@dataclass(frozen=True)
class Printed:
    pdf: bytes
    page_count: int
    positions: dict[int, tuple[int, Box]]
    """The page and box of each figure, by its `id()`."""
    warnings: list[str]


def printed(html: Html, gray: bool, trims: list[Box] | None = None) -> Printed:
    """`trims` has each page's box inside its bleed."""
    warnings: list[str] = []
    laid_out = lay_out(html.text, html.faces, warnings)
    if html.unbundled:
        borrowed = ", ".join(font for font in laid_out.fonts if not font.startswith("Mazebook"))
        warnings.append(
            f'the bundled fonts lack "{html.unbundled[:20]}", so the installed font {borrowed} is embedded; check its licence'
        )
    positions = {}
    with Pdf.open(BytesIO(laid_out.pdf)) as pdf:
        ink_all(pdf, gray)
        canvas = Canvas(pdf)
        for number, (page, boxes) in enumerate(zip(pdf.pages, laid_out.boxes, strict=True), 1):
            under, over = [], []
            for name, box in boxes.items():
                if stamp := html.stamps.get(name):
                    (under if stamp.under else over).append(
                        canvas.operators(page, stamp.figure, box, stamp.solved)
                    )
                    positions[id(stamp.figure)] = number, box
            content = b"".join([*under, page.Contents.read_bytes(), *over])
            # Compressed now and lightly, so that a thick book is neither held whole nor slow to save.
            page.Contents = Stream(pdf, zlib.compress(content, 4), Filter=Name.FlateDecode)
            if trims and number <= len(trims):
                trim, height = trims[number - 1], float(page.mediabox[3])
                page.TrimBox = [
                    round(side, 3)
                    for side in (trim.left, height - trim.bottom, trim.right, height - trim.top)
                ]
            if "/Annots" in page:
                del page["/Annots"]
        for key in ("/Names", "/Outlines"):
            if key in pdf.Root:
                del pdf.Root[key]
        return Printed(saved(pdf), len(pdf.pages), positions, warnings)
