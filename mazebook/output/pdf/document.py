"""HTML with empty boxes, to a PDF with a figure in each."""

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
from mazebook.output.pdf.laid_out import LaidOut


@dataclass(frozen=True)
class Printed:
    pdf: bytes
    page_count: int
    positions: dict[str, tuple[int, Box]]
    """The page and box of each figure that has a name."""
    warnings: list[str]
    missing: str
    """The characters that no font has."""


def printed(
    parts: Iterable[tuple[Html, LaidOut]],
    gray: bool,
    trims: list[Box] | None = None,
    report: Callable[[int], object] = bool,
) -> Printed:
    """The parts' pages in one file. `trims` has each page's box inside its bleed; `report` counts pages."""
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
            lacking = f'the bundled fonts lack "{"".join(dict.fromkeys(unbundled))[:20]}", so ' * bool(
                unbundled
            )
            warnings.append(
                f"{lacking}the installed font {', '.join(sorted(borrowed))} is embedded; check its licence"
            )
        return Printed(canvas.saved(), len(pdf.pages), positions, warnings, "".join(dict.fromkeys(missing)))


def add_page(canvas: Canvas, source: Page, html: Html, boxes: dict[str, tuple[float, ...]]) -> dict[str, Box]:
    """A page as it was laid out, and its figures. Returns the box of each of those."""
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
    """Each part embeds its own subset of a font. Under one name, a printer's software may use one for all."""
    tag = "".join(chr(ord("A") + index // 26**place % 26) for place in range(3))
    for each in part.objects:
        for key in ("/BaseFont", "/FontName") if isinstance(each, Dictionary) else ():
            if key in each:
                each[key] = Object.parse(f"/{tag}".encode() + each[key].unparse()[4:])
