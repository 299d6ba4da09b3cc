"""The plot shows results as a figure: histograms for each size, and the growth of the means."""

from collections.abc import Iterator, Sequence
from math import log

import numpy as np

from mazebook.core.fonts.catalog import FAMILIES, width_em
from mazebook.core.fonts.outlines import text_path
from mazebook.core.geometry import Box, Path, Point
from mazebook.maze.draw.colors import WHITE, tint
from mazebook.maze.draw.figure import Figure, Fill, Layer, Stroke
from mazebook.stats.charts import Bins, heading, round_step, shared_bins, with_margin
from mazebook.stats.study import Growth, Result, by_size, growths, side

TITLE = "Solution length, corner to corner"
FONT = FAMILIES["andika"]
INK, MUTED, RULE = "#1d2430", "#667085", "#e4e7ec"
COLORS = ("#2563a8", "#c8501e", "#1f8a62", "#9450a8", "#a87b00", "#12869e", "#c23b6e")

WIDTH_PT = 560
MARGIN_PT = 18
AXIS_LEFT_PT = 150
ROW_GAP_PT = 12
GROWTH_HEIGHT_PT = 220
LABEL_PITCH_PT = 13
MOST_BARS = 64
LEFT, MIDDLE, RIGHT = 0.5, 0.0, -0.5
"""A text's centre lies this many of its widths from its anchor."""


def plot(results: Sequence[Result]) -> Figure:
    names = dict.fromkeys(result.case.generator for result in results)
    colors = {name: COLORS[index % len(COLORS)] for index, name in enumerate(names)}
    row_pt = max(42, 200 / len(results))
    layers: list[Layer] = [label(TITLE, (MARGIN_PT, 24), 17, INK, bold=True)]
    top = 46.0
    if fits := growths(results):
        layers += _growth(fits, colors, Box(52, top + 24, WIDTH_PT - 160, top + 24 + GROWTH_HEIGHT_PT))
        top += GROWTH_HEIGHT_PT + 82
    for group in by_size(results):
        area = Box(
            AXIS_LEFT_PT, top + 14, WIDTH_PT - MARGIN_PT, top + 14 + len(group) * (row_pt + ROW_GAP_PT)
        )
        if bins := shared_bins(group, _bar_count(group)):
            layers += [label(_legend(group), (MARGIN_PT, top), 10, MUTED), *_panel(group, bins, colors, area)]
            top = area.bottom + 50
        elif not fits:
            layers += [label(heading(group[0]), (MARGIN_PT, top), 10, MUTED), *_means(group, colors, area)]
            top = area.top + len(group) * 30 + 26
    return Figure(WIDTH_PT, top - 12, tuple(layers))


def _bar_count(group: list[Result]) -> int:
    """Choose fewer bars for a small sample, whose noise would otherwise hide the shape."""
    tally = group[0].tally
    return min(MOST_BARS, max(20, round(4 * tally.samples ** (1 / 3)))) if tally else MOST_BARS


def _legend(group: list[Result]) -> str:
    overlaid = any(result.tally and result.chances for result in group)
    dots = "; dots are the exact chances" if overlaid else ""
    return f"{heading(group[0])}. A line marks the mean{dots}."


def label(text: str, at: Point, size_pt: float, color: str, align: float = LEFT, bold: bool = False) -> Fill:
    """Return one line of text as outlines. `align` says which part of it stands at `at`."""
    face = FONT.bold if bold else FONT.regular
    x = at[0] + align * width_em(text, face) * size_pt
    return Fill(text_path(text, face).moved(size_pt, x, at[1]), color)


def line(one: Point, other: Point, color: str, width_pt: float = 0.6) -> Stroke:
    return Stroke(Path.polyline([one, other]), color, width_pt, "butt")


def _dots(centers: list[Point], color: str) -> Iterator[Layer]:
    # Round caps on a stroke of next to no length.
    specks = Path.segments(np.array([[(x, y), (x + 0.01, y)] for x, y in centers]))
    yield from (Stroke(specks, WHITE, 6.4), Stroke(specks, color, 4.8))


def _panel(group: list[Result], bins: Bins, colors: dict[str, str], area: Box) -> Iterator[Layer]:
    for length in bins.marks(12):
        x = area.left + bins.across(length) * area.width
        yield line((x, area.top + ROW_GAP_PT / 2), (x, area.bottom + 3), RULE)
        yield label(f"{length:,}", (x, area.bottom + 11), 9, MUTED, MIDDLE)
    yield label("cells on the solution", (area.center[0], area.bottom + 25), 9, MUTED, MIDDLE)
    pitch = area.height / len(group)
    for index, result in enumerate(group):
        row = area._replace(top=area.top + index * pitch + ROW_GAP_PT, bottom=area.top + (index + 1) * pitch)
        yield from _caption(result, colors[result.case.generator], row.bottom)
        yield from _histogram(result, bins, colors[result.case.generator], row)


def _caption(result: Result, color: str, bottom: float) -> Iterator[Layer]:
    lines = []
    if result.tally and (sampled := result.sampled):
        lines.append(f"mean {with_margin(sampled.mean, sampled.margin)}")
        if not result.exact:
            lines.append(f"{result.tally.dead_end_share:.1%} dead ends")
    if result.exact:
        lines.append(f"exact mean {result.exact.mean:.4f}")
    yield label(result.case.generator, (MARGIN_PT, bottom - 6 - 11.5 * len(lines)), 11, color, bold=True)
    for index, text in enumerate(reversed(lines)):
        yield label(text, (MARGIN_PT, bottom - 4 - 11.5 * index), 9, MUTED)


def _histogram(result: Result, bins: Bins, color: str, row: Box) -> Iterator[Layer]:
    exact = bins.shares(result.chances) if result.chances else []
    shares = bins.shares(result.tally.lengths) if result.tally else exact
    pitch, peak = row.width / bins.count, max(shares + exact, default=0)

    def tops(values: list[float]) -> list[Point]:
        # The least height keeps a rare length from vanishing.
        heights = {index: max(0.8, value / peak * row.height) for index, value in enumerate(values) if value}
        return [(row.left + (index + 0.5) * pitch, row.bottom - height) for index, height in heights.items()]

    half = min(pitch * 0.44, 24)
    yield Fill(
        Path.join(Path.panel(Box(x - half, y, x + half, row.bottom)) for x, y in tops(shares)),
        tint(color, 0.7),
    )
    yield line((row.left, row.bottom), (row.right, row.bottom), MUTED)
    if peak:
        yield label(f"{peak:.1%}", (row.left - 7, row.top), 7.5, MUTED, RIGHT)
        yield line((row.left - 4, row.top), (row.left, row.top), MUTED)
    if 0 <= (across := bins.across(result.mean)) <= 1:
        x = row.left + across * row.width
        yield line((x, row.top - 4), (x, row.bottom), INK, 1)
    if result.tally and exact:
        yield from _dots(tops(exact), INK)


def _means(group: list[Result], colors: dict[str, str], area: Box) -> Iterator[Layer]:
    """List the exact means that come without a distribution."""
    for index, result in enumerate(group):
        y, name = area.top + 18 + 30 * index, result.case.generator
        yield label(name, (MARGIN_PT, y), 11, colors[name], bold=True)
        yield label(f"a mean of {result.mean:.6f} cells", (area.left, y), 11, INK)


def _growth(fits: list[Growth], colors: dict[str, str], area: Box) -> Iterator[Layer]:
    sides = sorted({side(result) for fit in fits for result in fit.results})
    means = [result.mean for fit in fits for result in fit.results]
    means += [fit.mean_at(n) for fit in fits for n in (sides[0], sides[-1])]
    low, high = min(means) / 1.15, max(means) * 1.15

    def place(n: float, mean: float) -> Point:
        across, up = log(n / sides[0]) / log(sides[-1] / sides[0]), log(mean / low) / log(high / low)
        return area.left + 12 + across * (area.width - 12), area.bottom - up * area.height

    note = "Mean length against size, on logarithmic axes, with the fitted exponent of growth."
    yield label(note, (MARGIN_PT, area.top - 24), 10, MUTED)
    for mean in _log_marks(low, high):
        _, y = place(sides[0], mean)
        yield line((area.left, y), (area.right, y), RULE)
        yield label(f"{mean:,}", (area.left - 6, y), 9, MUTED, RIGHT)
    yield line((area.left, area.bottom), (area.right, area.bottom), MUTED)
    last_x = 0.0
    for n in sides:
        x, _ = place(n, low)
        yield line((x, area.bottom), (x, area.bottom + 3), MUTED)
        if x > last_x + 22:
            last_x = x
            yield label(f"{round(n, 1):g}", (x, area.bottom + 11), 9, MUTED, MIDDLE)
    yield label("square root of the number of cells", (area.center[0], area.bottom + 25), 9, MUTED, MIDDLE)

    fits = sorted(fits, key=lambda fit: -fit.mean_at(sides[-1]))
    ends = [place(sides[-1], fit.mean_at(sides[-1])) for fit in fits]
    for fit, (x, y), label_y in zip(fits, ends, _spread([y for _, y in ends], area.bottom), strict=True):
        color = colors[fit.generator]
        yield line(place(sides[0], fit.mean_at(sides[0])), (x, y), color, 1.3)
        yield line((x + 4, y), (x + 15, label_y), tint(color, 0.5))
        yield from _dots([place(side(result), result.mean) for result in fit.results], color)
        yield label(fit.generator, (x + 18, label_y), 10, color, bold=True)
        yield label(f"{fit.exponent:.3f}", (WIDTH_PT - MARGIN_PT, label_y), 10, INK, RIGHT)


def _log_marks(low: float, high: float) -> Sequence[int]:
    """Return 1, 2, 5, 10 and so on, or even steps if the range is too short to hold three of those."""
    marks = [mark for power in range(7) for digit in (1, 2, 5) if low <= (mark := digit * 10**power) <= high]
    step = round_step((high - low) / 6)
    return marks if len(marks) > 2 else range(int(low // step + 1) * step, int(high) + 1, step)


def _spread(ys: list[float], bottom: float) -> list[float]:
    """Move rising heights apart, so that their labels neither touch nor pass `bottom`."""
    spread: list[float] = []
    for index, y in enumerate(ys):
        wanted = max(y, spread[-1] + LABEL_PITCH_PT) if spread else y
        spread.append(min(wanted, bottom - (len(ys) - 1 - index) * LABEL_PITCH_PT))
    return spread
