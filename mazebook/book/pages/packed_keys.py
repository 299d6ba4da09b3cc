"""Answer keys of mixed sizes are packed in rows, each no larger than it needs to be to be read."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from mazebook.book.pages.answer_keys import answer_slot, arranged
from mazebook.book.pages.layout import Layout
from mazebook.book.pages.slots import Slot
from mazebook.book.spec import PuzzleSpec
from mazebook.core.geometry import Box
from mazebook.maze.grids.grid import Grid

LEAST_WIDTH_PT, LEAST_ROADS_PT = 116, 150
"""However plain it is, an answer key is this wide, and one with scenery wider."""
EASE, WIDE_ENOUGH_PT = 1.45, 160
"""One that is narrower than that is this many times as wide as it could be, which is easier on the eye."""
ROADS_TALLNESS = 1.13
STEP_PT = 2
MOST_GROWTH = 1.7
STACKING = 1.2
"""A stack may be this many times as tall as the tallest key in its row."""


class _Key(NamedTuple):
    """This is an answer key at its smallest."""

    spec: PuzzleSpec
    width_pt: float
    caption_pt: float
    figure_pt: float
    """Its figure is this tall, under its caption."""

    def height_pt(self, growth: float) -> float:
        return self.caption_pt + self.figure_pt * growth


Row = list[_Key]


def packed_pages(
    specs: Sequence[PuzzleSpec], grids: Mapping[int, Grid], layout: Layout, is_right: bool
) -> Iterator[list[tuple[int, Slot]]]:
    """Yield each page's answer keys in order, by their numbers. The first page has the banner."""
    body, gap_pt = layout.body(is_right, banner=True), layout.usual_pt * 1.2
    rows: list[Row] = []
    for key in (_smallest(spec, grids, layout, body) for spec in specs):
        tries = [[*rows[:-1], [*rows[-1], key]], [*rows, [key]]] if rows else [[[key]]]
        fitting = [each for each in tries if _fits(each, body, gap_pt)]
        if rows and (not fitting or sum(map(len, rows)) == layout.settings.most_answers):
            yield _placed(rows, layout, body, gap_pt)
            is_right = not is_right
            body, fitting = layout.body(is_right), []
        rows = fitting[0] if fitting else [[key]]
    yield _placed(rows, layout, body, gap_pt)


def _smallest(spec: PuzzleSpec, grids: Mapping[int, Grid], layout: Layout, body: Box) -> _Key:
    """Return the least size at which an answer key is legible, or else that of the whole page."""

    def at(width_pt: float) -> tuple[bool, _Key]:
        found = arranged([spec], grids, layout, [body._replace(right=body.left + width_pt)])
        room = found.slots[0].room
        figure_pt = (
            min(width_pt * ROADS_TALLNESS, room.height) if spec.sizing.has_roads else found.heights_pt[0]
        )
        return found.is_legible, _Key(
            spec, width_pt, room.top - body.top, min(figure_pt + STEP_PT, room.height)
        )

    least_pt = min(LEAST_ROADS_PT if spec.sizing.has_roads else LEAST_WIDTH_PT, body.width)
    low, high = least_pt / EASE, body.width
    while high - low > STEP_PT:
        middle = (low + high) / 2
        low, high = (low, middle) if at(middle)[0] else (middle, high)
    width_pt = max(high + STEP_PT, least_pt, min(high * EASE, WIDE_ENOUGH_PT))
    return at(min(width_pt, body.width))[1]


def _stacks(row: Row, gap_pt: float) -> list[Row]:
    """Return a row's keys in stacks, since small ones can stand one above another beside a tall one."""
    stacks, most_pt = list[Row](), max(key.height_pt(1) for key in row)
    for key in row:
        if stacks and _stacked_pt([*stacks[-1], key], 1, gap_pt) <= most_pt * STACKING:
            stacks[-1].append(key)
        else:
            stacks.append([key])
    return stacks


def _stacked_pt(stack: Row, growth: float, gap_pt: float) -> float:
    return sum(key.height_pt(growth) for key in stack) + gap_pt * (len(stack) - 1)


def _row_pt(row: Row, growth: float, gap_pt: float) -> float:
    return max(_stacked_pt(stack, growth, gap_pt) for stack in _stacks(row, gap_pt))


def _stretch(row: Row, body: Box, gap_pt: float) -> float:
    """Return how many times wider a row could be."""
    widths_pt = [max(key.width_pt for key in stack) for stack in _stacks(row, gap_pt)]
    return (body.width - gap_pt * (len(widths_pt) - 1)) / sum(widths_pt)


def _height_pt(rows: Sequence[Row], growths: Sequence[float], gap_pt: float) -> float:
    heights = (_row_pt(row, growth, gap_pt) for row, growth in zip(rows, growths, strict=True))
    return sum(heights) + gap_pt * (len(rows) - 1)


def _fits(rows: Sequence[Row], body: Box, gap_pt: float) -> bool:
    is_narrow_enough = _stretch(rows[-1], body, gap_pt) >= 1 - 1e-6
    return is_narrow_enough and _height_pt(rows, [1] * len(rows), gap_pt) <= body.height + 1e-6


def _placed(rows: Sequence[Row], layout: Layout, body: Box, gap_pt: float) -> list[tuple[int, Slot]]:
    """Return one page's slots. The rows grow until they fill its width, or together its height."""
    widest = [_stretch(row, body, gap_pt) for row in rows]
    limit = MOST_GROWTH
    while limit > 1 and _height_pt(rows, [min(each, limit) for each in widest], gap_pt) > body.height:
        limit = max(limit - 0.02, 1)
    growths = [min(each, limit) for each in widest]
    between_pt = min((body.height - _height_pt(rows, growths, gap_pt)) / len(rows), gap_pt * 2)
    slots, top = [], body.top
    for row, growth, stretch in zip(rows, growths, widest, strict=True):
        left = body.left
        for stack in _stacks(row, gap_pt):
            y, right = top, left + max(key.width_pt for key in stack) * stretch
            for key in stack:
                box = Box(left, y, right, y + key.height_pt(growth))
                slots.append((key.spec.number, answer_slot(layout, key.spec, box)))
                y = box.bottom + gap_pt
            left = right + gap_pt
        top += _row_pt(row, growth, gap_pt) + gap_pt + between_pt
    return slots
