"""Lines, type, greys and images that are too fine to print."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from mazebook.config.printers import LEAST_GRAY, LEAST_LINE_PT, LEAST_TYPE_PT
from mazebook.core.geometry import Box
from mazebook.output.proof.finding import Fault, Severity
from mazebook.output.proof.marks import PAPER, Mark
from mazebook.output.proof.rules import Rules, inches

ROUNDING = 0.004
TYPE_ROUNDING = 0.02


def size_faults(marks: Sequence[Mark], rules: Rules) -> Iterator[Fault]:
    """The worst of each kind. The fine detail of an author's own picture is only warned of."""
    yield from _coarse_images(marks, rules)
    own, art = ([mark for mark in marks if mark.in_picture == which] for which in (False, True))
    yield from _too_fine(own, rules, rules.severity, f"in {rules.source}")
    yield from _too_fine(art, rules, "warning", "in the picture")


class LeastType(NamedTuple):
    """A part of a page that has a `text_size`."""

    box: Box
    size_pt: float


def large_print_faults(marks: Sequence[Mark], wanted: Iterable[LeastType], rules: Rules) -> Iterator[Fault]:
    """The worst. The lettering in an author's own picture is only warned of."""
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
