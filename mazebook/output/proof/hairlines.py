"""The two renderers disagree about hairlines: each drops ink between pixels that the other draws.

A hairline is a fine line, the tip of a shape, or the edge of one that peeps from under another. So wherever
it matters, resvg draws the shapes again, thickened until nothing of them can be lost.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from math import inf
from typing import NamedTuple

from mazebook.core.geometry import Bools
from mazebook.maze.draw.figure import Inset, Layer, Stroke
from mazebook.output.proof.pixels import Pixels, colored

NEVER_LOST_PX = 1.5


def thinnest_pt(layers: Iterable[Layer]) -> float:
    """Return the width of the finest line."""
    return min((each.width_pt for each in layers if isinstance(each, Stroke)), default=inf)


def never_lost(layers: Iterable[Layer], px_per_pt: float) -> Iterator[Layer]:
    """Thicken the layers, so that no part of one falls between pixels."""
    least_pt = NEVER_LOST_PX / px_per_pt
    for each in layers:
        if isinstance(each, Stroke):
            yield replace(each, width_pt=max(each.width_pt + least_pt / 3, least_pt))
        elif isinstance(each, Inset):
            yield each
        else:
            yield from (each, Stroke(each.path, each.color, least_pt / 2))


class Bounds(NamedTuple):
    """Any renderer shows a colour at least on the first of these pixels, and at most on the second."""

    least: Bools
    most: Bools


def bounds_of(
    color: str, layers: Sequence[Layer], px_per_pt: float, draw: Callable[[Sequence[Layer]], Pixels]
) -> Bounds:
    """Draw the layers with all but one colour thickened, and then with that colour alone thickened."""

    def shown(is_thickened: bool) -> Bools:
        drawn: list[Layer] = []
        for each in layers:
            has_color = not isinstance(each, Inset) and each.color == color
            if isinstance(each, Stroke) and not (has_color or is_thickened):
                # PDFium inks every pixel that a line touches, which can cover a sliver beside it.
                drawn.append(replace(each, width_pt=max(each.width_pt * px_per_pt + 2, 3) / px_per_pt))
            else:  # It moves the sides of a box to whole pixels, so this takes twice the usual thickening.
                drawn += never_lost([each], px_per_pt / 2) if has_color == is_thickened else [each]
        return colored(draw(drawn), color)

    return Bounds(shown(False), shown(True))
