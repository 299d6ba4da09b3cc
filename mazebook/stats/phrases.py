"""What the terminal and the plot both say."""

from mazebook.stats.study import Result


def heading(result: Result) -> str:
    """What the results of one size have in common."""
    case, samples = result.case, result.tally.samples if result.tally else 0
    size = case.size if case.size.rows else f"{case.size}-ring"
    source = f"a sample of {samples:,}" if samples else "exact"
    return f"{size} {case.grid} grid, {result.cells:,} cells, {source}"


def with_margin(value: float, margin: float | None, digits: int = 2) -> str:
    return f"{value:,.{digits}f}" + ("" if margin is None else f" ± {margin:.{digits}f}")
