"""The pictures of a label are drawn here: clock faces, fraction bars, and emoji that are to be counted."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from math import ceil, pi
from pathlib import Path as File

import numpy as np

from mazebook.core.fonts.lines import EMOJI_EM
from mazebook.core.fonts.wrapping import LINE_EM
from mazebook.core.geometry import DISC, Box, Floats, Path, Point
from mazebook.core.notation.layout import BAR_GAP_EM, CLOCK_EM, Counted, Picture, columns_for
from mazebook.core.notation.marks import Bar, Clock, Sum
from mazebook.maze.draw.art import MIDDLE_GRAY
from mazebook.maze.draw.colors import blend, printable
from mazebook.maze.draw.figure import Fill, Inset, Layer, Stroke
from mazebook.maze.draw.label_ink import emoji_layers, letters_path
from mazebook.maze.draw.look import Look

# These are measured in a clock's radius.
NUMERAL, QUARTER_NUMERAL = 0.3, 2 / CLOCK_EM
NUMERALS_REACH, MINUTE_HAND, HOUR_HAND = 0.83, 0.87, 0.41
FADED = 0.4
"""A thing that is taken away keeps this much of its colour."""


def label_picture(picture: Picture, box: Box, color: str, look: Look) -> list[Layer]:
    """Draw a picture that fills the box."""
    what = picture.what
    if isinstance(what, Clock):
        return _clock(what, box, color, look)
    if isinstance(what, Bar):
        return _bars(what, picture, box, color, look)
    em_pt = box.height / picture.height
    if isinstance(what, Counted):
        spots = _spots(len(what.emoji), picture.rows, box.center, em_pt)
        return [
            layer
            for each in zip(what.emoji, spots, strict=True)
            for layer in emoji_layers(*each, em_pt, look)
        ]
    return _sum(what, picture.rows, box, em_pt, color, look)


def _heading(turns: Floats | float) -> Floats:
    """Return the ways that are so much of a turn clockwise from twelve o'clock."""
    return np.stack([np.sin(2 * pi * turns), -np.cos(2 * pi * turns)], axis=-1)


@cache
def _numerals(face: File, step: int) -> dict[int, tuple[Path, float]]:
    """Return every numeral, or every third, by the minute that it marks, with the radius that it leaves."""
    found = {}
    for hour in range(step, 13, step):
        path = letters_path(str(hour), face, True).moved(NUMERAL if step == 1 else QUARTER_NUMERAL, 0, 0)
        if hour > 9:  # Two digits are set narrower, as on a real clock.
            path = Path(path.ops, path.points * (0.86, 1))
        way, box = _heading(hour / 12), path.box
        depth = float(np.hypot(*way * (box.width, box.height)))
        placed = path.moved(1, *way * (NUMERALS_REACH - depth / 2) - box.center)
        found[hour * 5 % 60] = placed, NUMERALS_REACH - depth
    return found


def _hand(turns: float, length: float, half: float) -> Path:
    """Return a hand. It runs clockwise like the hub, or the two would cancel out where they are one fill."""
    edge = [(-0.08, -half * 0.8), (length - half * 2.4, -half)]
    outline = [*edge, (length, 0), *((x, -y) for x, y in reversed(edge))]
    return Path.polyline(outline, closed=True).pointing(_heading(turns))


def _clock(clock: Clock, box: Box, color: str, look: Look) -> list[Layer]:
    radius_pt, floor = box.height / 2, look.palette.floor

    def placed(path: Path) -> Path:
        return path.moved(radius_pt, *box.center)

    def stroke(path: Path, width: float, color: str = color) -> Stroke:
        return Stroke(placed(path), color, max(width * radius_pt, look.least_line_pt))

    def ticks(count: int, start: float) -> Path:
        return Path.segments(_heading(np.arange(count) / count)[:, None] * [[start], [0.96]])

    # Large print has only 3, 6, 9 and 12 where all twelve would be too small.
    numerals = _numerals(look.label_face, 3 if NUMERAL * radius_pt < look.text_size_pt else 1)
    # The long hand stops at the numeral that it points to. Else it reaches its tick, behind any numeral.
    length = numerals[clock.minute][1] - 0.01 if clock.minute in numerals else MINUTE_HAND
    passed = [path for minute, (path, _) in numerals.items() if (minute - clock.minute) % 60 in (1, 59)]
    return [
        Fill(placed(DISC.moved(0.97, 0, 0)), floor),
        Fill(placed(_hand(clock.minute / 60, length, 0.024)), color),
        *(stroke(each, 0.04, floor) for each in passed),
        stroke(ticks(60, 0.905), 0.016),
        stroke(Path.join([DISC.moved(0.978, 0, 0), ticks(12, 0.895)]), 0.04),
        Fill(
            placed(_hand((clock.hour + clock.minute / 60) / 12, min(HOUR_HAND, length * 0.7), 0.056)), color
        ),
        Fill(placed(DISC.moved(0.08, 0, 0)), color),
        Fill(placed(Path.join(path for path, _ in numerals.values())), color),
    ]


def _bars(bar: Bar, picture: Picture, box: Box, color: str, look: Look) -> list[Layer]:
    palette, em_pt = look.palette, box.height / picture.height
    line_pt, gap_pt = max(min(em_pt * 0.065, 1.6), look.least_line_pt), em_pt * BAR_GAP_EM
    left, top, right, bottom = box.grown(-line_pt / 2)
    xs, pitch = np.linspace(left, right, bar.parts + 1).tolist(), (bottom - top + gap_pt) / picture.rows
    whole, shaded, cuts = [], [], list[Path]()
    for row in range(picture.rows):
        own = Box(left, top + row * pitch, right, top + (row + 1) * pitch - gap_pt)
        whole.append(Path.panel(own))
        cuts += (Path.polyline([(x, own.top), (x, own.bottom)]) for x in xs[1:-1])
        if count := min(bar.shaded - row * bar.parts, bar.parts):
            shaded.append(Path.panel(own._replace(right=xs[count])))
    shade = palette.on_paper(MIDDLE_GRAY) if palette.gray else blend(palette.accent, palette.floor, 0.55)
    return [
        Fill(Path.join(whole), palette.floor),
        *([Fill(Path.join(shaded), shade)] if shaded else []),
        Stroke(Path.join(whole + cuts), color, line_pt),
    ]


def _spots(count: int, rows: int, center: Point, em_pt: float) -> Iterator[Point]:
    """Yield the places of a group, in rows that are as even as they can be, the longer ones first."""
    rows = ceil(count / columns_for(count, rows))
    for row in range(rows):
        own = count // rows + (row < count % rows)
        y = center[1] + (row - (rows - 1) / 2) * LINE_EM * em_pt
        yield from ((center[0] + (at - (own - 1) / 2) * EMOJI_EM * em_pt, y) for at in range(own))


def _faded(layer: Layer, look: Look) -> Layer:
    if isinstance(layer, Inset):
        return layer
    return replace(layer, color=printable(blend(layer.color, look.palette.floor, FADED)))


def _sum(sum: Sum, rows: int, box: Box, em_pt: float, color: str, look: Look) -> list[Layer]:
    """Draw two groups with a plus between them, or one with those that are taken away pale and struck out."""
    y, signs = box.center[1], list[Layer]()
    if sum.sign == "+":
        first_pt, second_pt = (columns_for(each, rows) * EMOJI_EM * em_pt for each in (sum.first, sum.second))
        spots = [
            *_spots(sum.first, rows, (box.left + first_pt / 2, y), em_pt),
            *_spots(sum.second, rows, (box.right - second_pt / 2, y), em_pt),
        ]
        x = (box.left + first_pt + box.right - second_pt) / 2
        signs.append(Fill(letters_path("+", look.label_face, False).moved(em_pt, x, y), color))
    else:
        spots = [*_spots(sum.first, rows, box.center, em_pt)]
        if sum.second:
            spots, taken = spots[: -sum.second], spots[-sum.second :]
            signs += (
                _faded(each, look) for spot in taken for each in emoji_layers(sum.emoji, spot, em_pt, look)
            )
            strokes = np.array([(-1, 1), (1, -1)]) * em_pt * 0.48 + np.array(taken)[:, None]
            signs.append(Stroke(Path.segments(strokes), color, max(em_pt * 0.07, look.least_line_pt)))
    return [*(layer for spot in spots for layer in emoji_layers(sum.emoji, spot, em_pt, look)), *signs]
