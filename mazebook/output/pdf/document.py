"""Pages that have been laid out become one PDF here, with a figure in each of their boxes."""

import zlib
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from dataclasses import dataclass
from io import BytesIO

from pikepdf import Dictionary, Name, Object, Page, Pdf, Stream

from mazebook.book.html.render import Html
from mazebook.core.geometry import Box
from mazebook.output.pdf.canvas import Canvas
from mazebook.output.pdf.inks import ink_all
from mazebook.output.pdf.weasy import LaidOut


@dataclass(frozen=True)
class FinishedPdf:
    pdf: bytes
    page_count: int
    positions: dict[str, tuple[int, Box]]
    """Each figure that has a name is on this page, in this box."""
    warnings: list[str]
    missing: str
    """No font has these characters."""


def finished_pdf(
    parts: Iterable[tuple[Html, LaidOut]],
    gray: bool,
    trims: list[Box] | None = None,
    report: Callable[[int], object] = bool,
) -> FinishedPdf:
    """Join the parts' pages in one file, and draw their figures.

    `trims` has each page's box inside its bleed, and `report` is told how many pages are done.
    """
    positions: dict[str, tuple[int, Box]] = {}
    warnings, unbundled, missing, borrowed = list[str](), "", "", set[str]()
    with ExitStack() as files:
        pdf = files.enter_context(Pdf.new())
        canvas = Canvas(pdf)
        for index, (html, laid_out) in enumerate(parts):
            part = files.enter_context(Pdf.open(BytesIO(laid_out.pdf)))
            ink_all(part, gray and not html.in_color)
            _tell_fonts_apart(part, index)
            if index == 0:
                pdf.trailer.Info = pdf.copy_foreign(part.docinfo)
                pdf.Root.Lang = str(part.Root.get("/Lang", "en"))
            for source, boxes in zip(part.pages, laid_out.boxes, strict=True):
                placed = add_page(canvas, source, html, boxes)
                number = len(pdf.pages)
                figures = ((html.stamps[name].figure, box) for name, box in placed.items())
                positions.update({figure.name: (number, box) for figure, box in figures if figure.name})
                if trims and number <= len(trims):
                    _trim(pdf.pages[-1], trims[number - 1])
            warnings += laid_out.warnings
            missing += laid_out.missing
            unbundled += html.unbundled
            borrowed |= {font for font in laid_out.fonts if not font.startswith("Mazebook")}
            report(len(pdf.pages))
        if borrowed:
            warnings.append(_borrowed_font_warning(borrowed, unbundled))
        return FinishedPdf(
            canvas.saved(), len(pdf.pages), positions, warnings, "".join(dict.fromkeys(missing))
        )


def _borrowed_font_warning(fonts: set[str], unbundled: str) -> str:
    warning = f"the installed font {', '.join(sorted(fonts))} is embedded; check its licence"
    lacking = "".join(dict.fromkeys(unbundled))[:20]
    return f'the bundled fonts lack "{lacking}", so {warning}' if lacking else warning


def add_page(canvas: Canvas, source: Page, html: Html, boxes: dict[str, tuple[float, ...]]) -> dict[str, Box]:
    """Add a page as it was laid out, draw its figures, and return the box of each."""
    if "/Annots" in source:
        del source["/Annots"]
    canvas.pdf.pages.append(source)
    placed = {name: Box(*box) for name, box in boxes.items() if name in html.stamps}
    _stamp(canvas, canvas.pdf.pages[-1], html, placed)
    return placed


def _stamp(canvas: Canvas, page: Page, html: Html, boxes: dict[str, Box]) -> None:
    under, over = list[bytes](), list[bytes]()
    for name, box in boxes.items():
        stamp = html.stamps[name]
        (under if stamp.under else over).append(canvas.operators(page, stamp.figure, box, stamp.solved))
    content = b"".join([*under, page.Contents.read_bytes(), *over])
    # Compressed now and lightly, so that a thick book is neither held whole nor slow to save.
    page.Contents = Stream(canvas.pdf, zlib.compress(content, 3), Filter=Name.FlateDecode)


def _trim(page: Page, trim: Box) -> None:
    height = float(page.mediabox[3])
    page.TrimBox = [
        round(side, 3) for side in (trim.left, height - trim.bottom, trim.right, height - trim.top)
    ]


def _tell_fonts_apart(part: Pdf, index: int) -> None:
    """Rename this part's subsets of the fonts, or a printer's software may use one for all parts."""
    tag = "".join(chr(ord("A") + index // 26**place % 26) for place in range(3))
    for each in part.objects:
        for key in ("/BaseFont", "/FontName") if isinstance(each, Dictionary) else ():
            if key in each:
                each[key] = Object.parse(f"/{tag}".encode() + each[key].unparse()[4:])
