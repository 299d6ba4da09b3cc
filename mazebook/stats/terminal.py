"""The terminal shows results as text with drawn histograms, which Rich prints."""

from collections.abc import Iterator, Sequence
from math import ceil

from rich import box
from rich.table import Table
from rich.text import Text

from mazebook.stats.charts import Bins, heading, histograms, shared_bins, with_margin
from mazebook.stats.sampling import Summary, of_distribution
from mazebook.stats.study import Growth, Result, by_size, growths

BLOCKS = " ▁▂▃▄▅▆▇█"
COLORS = ("blue", "red", "green", "magenta", "cyan", "yellow")
GUTTER = 8
WIDEST_CHART = 72
WIDEST_BAR = 8


def report(results: Sequence[Result], width: int) -> Iterator[Text | Table]:
    """Yield the lines and tables of the report. A Text is one line, to be printed without wrapping."""
    yield Text("Solution length in cells, from the top left to the bottom right", "dim")
    charts = sum(len(histograms(result)) for result in results)
    height = 10 if charts == 1 else 6 if charts <= 3 else 4 if charts <= 6 else 2
    for group in by_size(results):
        yield from (Text(), Text(heading(group[0]), "bold"))
        if charts:
            yield from _charts(group, max(10, min(WIDEST_CHART, width - GUTTER - 1)), height)
            yield from (Text(), _summaries(group))
        yield from _exact_means(group)
    if fits := growths(results):
        yield from (
            Text(),
            Text("Growth, fitted: mean = factor * n ^ exponent, with n = sqrt(cells)", "bold"),
        )
        yield from (Text(), _growth(fits))


def in_ascii(text: str) -> str:
    """Replace the signs that need Unicode by others of the same width, so that columns stay in line."""
    return text.replace(" ± ", "+/-").translate(str.maketrans(BLOCKS + "─┬±", " ..::++##-+~"))


def _charts(group: list[Result], room: int, height: int) -> Iterator[Text]:
    if not (bins := shared_bins(group, room // 2)):
        return
    bar = min(WIDEST_BAR, room // bins.count)
    yield Text()
    for index, result in enumerate(group):
        drawn = histograms(result)
        # One scale for a sample and the exact figures, so that they can be compared by eye.
        top = max((max(bins.shares(weights)) for weights in drawn), default=0)
        for weights in drawn:
            is_exact = not (result.tally and weights is result.tally.lengths)
            color = COLORS[index % len(COLORS)]
            name = f"{result.case.generator}, exact" if is_exact else result.case.generator
            yield Text(" " * GUTTER + name, f"bold {color}")
            for row, line in enumerate(_bars(bins.shares(weights), top, bar, height)):
                scale = "" if row else f"{top:.1%} "
                yield Text.assemble((scale.rjust(GUTTER), "dim"), (line, color))
    yield from (Text(" " * GUTTER + line, "dim") for line in _axis(bins, bar))


def _bars(shares: list[float], top: float, bar: int, height: int) -> Iterator[str]:
    # Rounding up keeps a rare length from vanishing.
    eighths = [ceil(share / top * height * 8) for share in shares]
    gap = " " if bar > 2 else ""
    for row in reversed(range(height)):
        yield "".join(
            BLOCKS[min(8, max(0, each - row * 8))] * (bar - len(gap)) + gap for each in eighths
        ).rstrip()


def _axis(bins: Bins, bar: int) -> tuple[str, str]:
    width = bins.count * bar
    rule, numbers = ["─"] * width, ""
    for length in bins.marks(max(1, width // (len(str(ceil(bins.right))) + 2))):
        column = max(0, ceil(bins.across(length) * width) - 1)
        rule[column] = "┬"
        numbers = numbers.ljust(column - len(str(length)) // 2) + f"{length} "
    return "".join(rule), numbers.rstrip()


def _table(*columns: str) -> Table:
    table = Table(
        box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 0, 0, 1), border_style="dim"
    )
    for index, column in enumerate(columns):
        table.add_column(column, justify="right" if index else "left")
    return table


def _summaries(group: list[Result]) -> Table:
    sampled = bool(group[0].tally)
    spread = "sd", "skew", "5%", "median", "95%"
    table = _table("generator", *(("mean ± 95%", *spread, "dead ends") if sampled else ("mean", *spread)))
    for result in group:
        if result.tally and result.sampled:
            table.add_row(
                result.case.generator, *_figures(result.sampled), f"{result.tally.dead_end_share:.1%}"
            )
        if result.chances:
            name = "  exact" if sampled else result.case.generator
            table.add_row(name, *_figures(of_distribution(result.chances)))
    return table


def _figures(summary: Summary) -> list[str]:
    shape = ("-" if value is None else f"{value:z.2f}" for value in (summary.sd, summary.skew))
    quantiles = (f"{summary.quantiles[percentile]:,}" for percentile in (5, 50, 95))
    return [with_margin(summary.mean, summary.margin), *shape, *quantiles]


def _exact_means(group: list[Result]) -> Iterator[Text]:
    if group[0].exact:
        yield Text()
    for result in group:
        if exact := result.exact:
            fraction = f" = {exact.fraction}" if exact.fraction else ""
            yield Text.assemble(
                f"Exact mean of {result.case.generator}: ", (f"{exact.mean:.6f}", "bold"), fraction
            )


def _growth(fits: list[Growth]) -> Table:
    has_margins = any(fit.margin is not None for fit in fits)
    table = _table("generator", "factor", "exponent ± 95%" if has_margins else "exponent")
    for fit in fits:
        table.add_row(fit.generator, f"{fit.factor:.3f}", with_margin(fit.exponent, fit.margin, 3))
    return table
