"""Marks are the things drawn on a page. They are measured on paper, to find those too fine to print."""

from collections.abc import Iterable, Iterator, Sequence
from ctypes import c_float, c_int, c_uint, c_ulong, c_ushort, sizeof
from dataclasses import dataclass, replace
from math import hypot, inf, sqrt
from typing import Any, Literal, NamedTuple

import numpy as np
import pypdfium2 as pdfium
from pypdfium2 import raw

from mazebook.config.printers import LEAST_GRAY, LEAST_LINE_PT, LEAST_TYPE_PT
from mazebook.core.geometry import PT_PER_IN, Box
from mazebook.output.pdf.canvas import SYMBOL
from mazebook.output.proof.rules import Fault, Rules, Severity, inches

ROUNDING = 0.004
TYPE_ROUNDING = 0.02
Color = tuple[int, int, int]
PAPER: Color = (255, 255, 255)
MOST_BORDER_SEGMENTS = 48
"""Two rounded boxes have this many segments. A longer path is a drawing."""
WIDEST_RULE_PT = 3
"""A solid fill that is wider than this need not be measured."""
LONGEST_TAG = 32


@dataclass(frozen=True)
class Mark:
    kind: Literal["line", "fill", "text", "image"]
    size: float
    """This is a line's width or the type's size in points, or an image's dots per inch.

    A fill has a width if it is a rule or a border, and otherwise is infinitely wide.
    """
    box: Box
    color: Color | None = None
    in_picture: bool = False


def marks_on(page: pdfium.PdfPage) -> list[Mark]:
    left, _, _, top = page.get_bbox()
    objects = [raw.FPDFPage_GetObject(page, at) for at in range(raw.FPDFPage_CountObjects(page))]
    return list(_marks(objects, pdfium.PdfMatrix(1, 0, 0, -1, -left, top), False))


def _marks(objects: list[Any], outer: pdfium.PdfMatrix, in_picture: bool) -> Iterator[Mark]:
    widths: dict[tuple[float, ...], float] = {}
    symbols = set()
    for each in objects:
        kind, own = raw.FPDFPageObj_GetType(each), raw.FS_MATRIX()
        raw.FPDFPageObj_GetMatrix(each, own)
        matrix = pdfium.PdfMatrix.from_raw(own).multiply(outer)
        box = Box(*outer.on_rect(*_read(raw.FPDFPageObj_GetBounds, c_float, 4, each)))
        found: list[Mark] = []
        if kind == raw.FPDF_PAGEOBJ_FORM:
            symbol = next((tag for tag in tags_of(each) if tag.startswith(SYMBOL)), None)
            if (copy := (symbol, round(hypot(matrix.c, matrix.d), 7))) in symbols:
                continue  # it has just the faults of the first copy at its size
            if symbol:
                symbols.add(copy)
            inner = [raw.FPDFFormObj_GetObject(each, at) for at in range(raw.FPDFFormObj_CountObjects(each))]
            yield from _marks(inner, matrix, in_picture or not symbol)
        elif kind == raw.FPDF_PAGEOBJ_PATH:
            found += _painted(each, matrix, box, widths)
        elif kind == raw.FPDF_PAGEOBJ_TEXT and box.width and box.height:
            size_pt = _read(raw.FPDFTextObj_GetFontSize, c_float, 1, each)[0] * hypot(matrix.c, matrix.d)
            found.append(Mark("text", abs(size_pt), box, _color(raw.FPDFPageObj_GetFillColor, each)))
        elif kind == raw.FPDF_PAGEOBJ_IMAGE and box.width and box.height:
            columns, rows = _read(raw.FPDFImageObj_GetImagePixelSize, c_uint, 2, each)
            # A pixel is granted, and half of one for rounding, as when the build accepts an image.
            across, down = (
                (columns + 1.5) / hypot(matrix.a, matrix.b),
                (rows + 1.5) / hypot(matrix.c, matrix.d),
            )
            found.append(Mark("image", min(across, down) * PT_PER_IN, box))
        yield from (replace(mark, in_picture=in_picture) for mark in found)


def tags_of(each: Any) -> Iterator[str]:
    """Yield the tags of the marked content that an object lies in."""
    for at in range(raw.FPDFPageObj_CountMarks(each)):
        name, size = (c_ushort * LONGEST_TAG)(), c_ulong()
        raw.FPDFPageObjMark_GetName(raw.FPDFPageObj_GetMark(each, at), name, sizeof(name), size)
        yield bytes(name).decode("utf-16-le", "replace").rstrip("\0")


def _painted(
    path: Any, matrix: pdfium.PdfMatrix, box: Box, widths: dict[tuple[float, ...], float]
) -> Iterator[Mark]:
    """Yield the fill and the stroke of a path. `widths` remembers the strokes so far, by their paths."""
    fill_mode, stroked = _read(raw.FPDFPath_GetDrawMode, c_int, 2, path)
    count = raw.FPDFPath_CountSegments(path)
    if fill_mode:
        even_odd = fill_mode == raw.FPDF_FILLMODE_ALTERNATE
        may_be_a_line = even_odd or min(box.width, box.height) < WIDEST_RULE_PT
        is_plain = count <= MOST_BORDER_SEGMENTS and not stroked and may_be_a_line
        width_pt = _rule_pt(path, matrix, even_odd) if is_plain else inf
        yield Mark("fill", width_pt, box, _color(raw.FPDFPageObj_GetFillColor, path))
    if stroked:
        scale = sqrt(abs(matrix.a * matrix.d - matrix.b * matrix.c))
        width_pt = _read(raw.FPDFPageObj_GetStrokeWidth, c_float, 1, path)[0] * scale
        color = _color(raw.FPDFPageObj_GetStrokeColor, path)
        same = (count, *(xy for at in (0, count // 2, count - 1) for xy in _point(path, at, matrix)))
        if color == PAPER and widths.get(same, 0) > width_pt:
            # What shows of a wide stroke under a narrower white one is a line on either side.
            yield Mark("line", (widths[same] - width_pt) / 2, box)
        widths[same] = width_pt
        yield Mark("line", width_pt, box, color)


def _rule_pt(path: Any, matrix: pdfium.PdfMatrix, even_odd: bool) -> float:
    """Return a fill's width as a line. WeasyPrint fills a rule as one box, and a border between two."""
    steps = range(raw.FPDFPath_CountSegments(path))
    kinds = [raw.FPDFPathSegment_GetType(raw.FPDFPath_GetPathSegment(path, at)) for at in steps]
    starts = [at for at in steps[1:] if kinds[at] == raw.FPDF_SEGMENT_MOVETO]
    boxes = [
        Box.around(each) for each in np.split(np.array([_point(path, at, matrix) for at in steps]), starts)
    ]
    gaps = []
    if len(boxes) == 2 and even_odd:
        gaps = np.abs(np.subtract(boxes[0], boxes[1])).tolist()
    elif len(boxes) == 1:
        gaps = [min(boxes[0].width, boxes[0].height)]
    return min((gap for gap in gaps if gap > 0.02), default=inf)


def _point(path: Any, at: int, matrix: pdfium.PdfMatrix) -> tuple[float, float]:
    segment = raw.FPDFPath_GetPathSegment(path, at)
    x, y = matrix.on_point(*_read(raw.FPDFPathSegment_GetPoint, c_float, 2, segment))
    return x, y


def _color(getter: Any, each: Any) -> Color:
    red, green, blue, _ = _read(getter, c_uint, 4, each)
    return red, green, blue


def _read(getter: Any, kind: Any, count: int, each: Any) -> list[Any]:
    """Call a function of PDFium, which answers by writing into its arguments."""
    values = [kind() for _ in range(count)]
    getter(each, *values)
    return [value.value for value in values]


def size_faults(marks: Sequence[Mark], rules: Rules) -> Iterator[Fault]:
    """Yield the worst fault of each sort. Fine detail in an author's own picture is only a warning."""
    yield from _coarse_images(marks, rules)
    own, art = ([mark for mark in marks if mark.in_picture == which] for which in (False, True))
    yield from _too_fine(own, rules, rules.severity, f"in {rules.source}")
    yield from _too_fine(art, rules, "warning", "in the picture")


class LeastType(NamedTuple):
    """All text in this part of a page must have at least this `text_size`."""

    box: Box
    size_pt: float


def large_print_faults(marks: Sequence[Mark], wanted: Iterable[LeastType], rules: Rules) -> Iterator[Fault]:
    """Yield a fault for the smallest text. Lettering in an author's picture is only a warning."""
    small = [
        (mark, size_pt)
        for (left, top, right, bottom), size_pt in wanted
        for mark in marks
        if mark.kind == "text" and mark.size < size_pt - TYPE_ROUNDING
        if left <= mark.box.center[0] <= right and top <= mark.box.center[1] <= bottom
    ]
    if small:
        text, size_pt = min(small, key=lambda each: (each[0].in_picture, each[0].size))
        yield Fault(
            "text-size",
            f"the text {_at(text)} is {text.size:.1f} pt, under the text_size of {size_pt:g} pt; "
            f"make it larger in {'the picture' if text.in_picture else rules.source}",
            "warning" if text.in_picture else "error",
        )


def _at(mark: Mark) -> str:
    return f"{inches(mark.box.left)} from the left and {inches(mark.box.top)} from the top"


def _least(marks: Sequence[Mark], limit: float, *kinds: str) -> Mark | None:
    under = (mark for mark in marks if mark.kind in kinds and mark.size < limit - ROUNDING)
    return min(under, key=lambda mark: mark.size, default=None)


def _coarse_images(marks: Sequence[Mark], rules: Rules) -> Iterator[Fault]:
    if image := _least(marks, rules.least_dpi, "image"):
        yield Fault(
            "image-dpi",
            f"the image {_at(image)} has {int(image.size)} dpi and needs {rules.least_dpi}; "
            "use one with more pixels, or an SVG",
            rules.severity,
        )


def _too_fine(marks: Sequence[Mark], rules: Rules, severity: Severity, where: str) -> Iterator[Fault]:
    if text := _least(marks, LEAST_TYPE_PT, "text"):
        yield Fault(
            "type-size",
            f"the text {_at(text)} is {text.size:.1f} pt; "
            f"shorten it, or make it {LEAST_TYPE_PT:g} pt or more {where}",
            severity,
        )
    if not rules.printer:
        return
    if line := _least(marks, LEAST_LINE_PT, "line", "fill"):
        yield Fault(
            "line-width",
            f"a line {_at(line)} is {line.size:.2f} pt wide; make it {LEAST_LINE_PT:g} pt or more {where}",
            severity,
        )
    grays = (
        (1 - mark.color[0] / 255, mark)
        for mark in marks
        if mark.color and mark.color != PAPER and len(set(mark.color)) == 1
    )
    share, palest = min(grays, key=lambda gray: gray[0], default=(1, None))
    if palest and share < LEAST_GRAY - ROUNDING / 2:
        yield Fault(
            "gray",
            f"a gray {_at(palest)} has {share:.0%} ink; "
            f"make it white, or {LEAST_GRAY:.0%} or darker, in colors: or {where}",
            severity,
        )
