"""A page's ink is checked here: its margins and colour from pixels, its fonts and mixing from operators."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import pypdfium2 as pdfium
from pikepdf import Dictionary, Name, Page, parse_content_stream
from pypdfium2 import raw

from mazebook.core.geometry import PT_PER_IN, Box
from mazebook.maze.draw.colors import WHITE
from mazebook.output.pdf.canvas import SCENERY
from mazebook.output.proof.marks import tags_of
from mazebook.output.proof.pixels import Pixels, colored, rendered
from mazebook.output.proof.rules import Fault, Rules, inches

PX_PER_PT = 1.5
MOST_PX = 2400
"""A poster gets no more pixels than this along its longer side."""
FAINTEST = 8
"""Out of 255, less than this from white is paper, and less between two channels is grey."""


FONT_FILES = ("/FontFile", "/FontFile2", "/FontFile3")
DEEPEST_FORM = 32
TRANSPARENCY = Fault(
    "transparency",
    "something is see-through; take opacity, rgba() colors and masks out of the templates",
)
MIXED_BLACK = Fault(
    "pure-black", "black is mixed from colored inks; write it as #000 in the templates and pictures"
)
FOR_PRINTERS = (TRANSPARENCY, MIXED_BLACK)


def ink_faults(page: pdfium.PdfPage, is_right: bool, rules: Rules) -> tuple[list[Fault], bool]:
    """Return the faults in the page's margins and colour, and whether the page is blank."""
    sheet = Box(0, 0, *page.get_size())
    px_per_pt = min(PX_PER_PT, MOST_PX / max(sheet))
    pixels = rendered(page, sheet, px_per_pt)
    ink, faults = _ink_box(pixels, px_per_pt), []
    is_blank = ink is None
    if rules.printer and not rules.in_color and _has_color(pixels):
        faults.append(
            Fault("black-ink", "the page has color in a book for black ink; take it out, or write ink: color")
        )
    if rules.bleed and (art := _may_bleed(page)):
        _show(art, False)
        ink = _ink_box(rendered(page, sheet, px_per_pt), px_per_pt)
        _show(art, True)
    if ink:
        # A pixel that ink only touches counts as inked.
        faults += _margin_faults(ink, is_right, rules, 1 / px_per_pt)
    return faults, is_blank


def _ink_box(pixels: Pixels, px_per_pt: float) -> Box | None:
    ink = ~colored(pixels, WHITE, FAINTEST)
    columns, rows = np.flatnonzero(ink.any(axis=0)), np.flatnonzero(ink.any(axis=1))
    if not len(rows):
        return None
    return Box(*(float(side / px_per_pt) for side in (columns[0], rows[0], columns[-1] + 1, rows[-1] + 1)))


def _has_color(pixels: Pixels) -> bool:
    red, green, blue = (pixels[..., channel] for channel in range(3))
    spread = np.maximum(np.maximum(red, green), blue) - np.minimum(np.minimum(red, green), blue)
    return bool(spread.max() > FAINTEST)


def _may_bleed(page: pdfium.PdfPage) -> list[pdfium.PdfObject]:
    """Return the pictures, a world's scenery, and the backgrounds that reach the edge of the paper."""
    width, height = page.get_size()

    def bleeds(each: pdfium.PdfObject) -> bool:
        left, bottom, right, top = each.get_bounds()
        reaches_edge = min(left, bottom, width - right, height - top) < 0.5
        is_picture = each.type in (raw.FPDF_PAGEOBJ_IMAGE, raw.FPDF_PAGEOBJ_FORM) or SCENERY in tags_of(each)
        return bool(is_picture or (reaches_edge and each.type != raw.FPDF_PAGEOBJ_TEXT))

    return [each for each in page.get_objects(max_depth=1) if bleeds(each)]


def _show(objects: Sequence[pdfium.PdfObject], shown: bool) -> None:
    for each in objects:
        raw.FPDFPageObj_SetIsActive(each, shown)


def _margin_faults(ink: Box, is_right: bool, rules: Rules, slack_pt: float) -> Iterator[Fault]:
    trim, (gutter_in, outer_in) = rules.trim(is_right), rules.margins_in
    binding = "left" if is_right else "right"
    for side, gap_pt in zip(Box._fields, np.subtract(ink, trim) * (1, 1, -1, -1), strict=True):
        least_pt = (gutter_in if side == binding else outer_in) * PT_PER_IN
        if gap_pt + slack_pt < least_pt:
            edge = "binding" if side == binding and rules.printer else f"{side} edge"
            yield Fault(
                "margin",
                f"ink comes within {inches(max(gap_pt, 0))} of the {edge}, where {inches(least_pt)} must "
                f"stay clear; shorten the text there{rules.or_in_templates('move it inward')}",
                rules.severity,
            )


def operator_faults(page: Page, rules: Rules) -> list[Fault]:
    """Return what only the operators tell: a font left out, a mixed black, or transparency."""
    faults = dict.fromkeys(_faults(page.obj, page.obj.get("/Resources", Dictionary()), 0))
    return [fault for fault in faults if rules.printer or fault not in FOR_PRINTERS]


def _faults(drawing: Any, resources: Any, depth: int) -> Iterator[Fault]:
    """Look only at the resources that the operators name, since all pages may share one list of them."""

    def named(kind: str, name: Name) -> Any:
        return resources.get(kind, {}).get(str(name), Dictionary())

    if drawing.get("/Group", {}).get("/S") == Name.Transparency:
        yield TRANSPARENCY
    instructions: Any = parse_content_stream(drawing, "Tf gs Do rg RG k K sc SC scn SCN")
    drawn = set()
    for operands, operator in instructions:
        if (name := str(operator)) == "Tf":
            if not _is_embedded(font := named("/Font", operands[0])):
                yield Fault(
                    "font-embedded",
                    f"the font {str(font.get('/BaseFont', operands[0]))[1:]} is not embedded; "
                    "name a font file with font:, or use a bundled font",
                )
        elif name == "gs":
            if _blends(named("/ExtGState", operands[0])):
                yield TRANSPARENCY
        elif name == "Do":
            if str(operands[0]) in drawn:  # a world has many copies of each symbol
                continue
            drawn.add(str(operands[0]))
            picture = named("/XObject", operands[0])
            if "/SMask" in picture or picture.get("/SMaskInData"):
                yield TRANSPARENCY
            if picture.get("/Subtype") == Name.Form and depth < DEEPEST_FORM:
                yield from _faults(picture, picture.get("/Resources", resources), depth + 1)
        elif _is_mixed_black([float(each) for each in operands if not isinstance(each, Name)]):
            yield MIXED_BLACK


def _is_embedded(font: Any) -> bool:
    if font.get("/Subtype") == Name.Type3:
        return True
    faces = font.get("/DescendantFonts", [font])
    return all(any(key in face.get("/FontDescriptor", {}) for key in FONT_FILES) for face in faces)


def _blends(state: Any) -> bool:
    is_faint = any(float(state.get(key, 1)) < 1 for key in ("/ca", "/CA"))
    mixes = state.get("/BM", Name.Normal) not in (Name.Normal, Name.Compatible)
    return is_faint or mixes or isinstance(state.get("/SMask"), Dictionary)


def _is_mixed_black(color: list[float]) -> bool:
    if len(color) == 4:
        return (color[3] > 0.95 and max(color[:3]) > 0) or min(color[:3]) > 0.9
    return len(color) == 3 and max(color) < 0.02
