"""A study's results are given as JSON here, and saved as CSV or as a plot."""

import csv
import json
from collections.abc import Iterator, Sequence
from io import StringIO
from pathlib import Path
from typing import Any

from mazebook.core.errors import BuildError, Problem
from mazebook.maze.draw.export import png, svg
from mazebook.stats.plot import TITLE, plot
from mazebook.stats.study import Result, growths

CSV_COLUMNS = (
    *("generator", "grid", "size", "samples", "length", "count", "exact_probability"),
    *("mean", "sd", "ci95_low", "ci95_high", "skew", "dead_end_share", "exact_mean"),
)

PLOT_SUFFIXES = (".svg", ".png")
PLOT_WIDTH_PX = 1600


def as_json(results: Sequence[Result], seed: str) -> str:
    growth = [
        {
            "generator": fit.generator,
            "exponent": fit.exponent,
            "ci95": None if fit.margin is None else [fit.exponent - fit.margin, fit.exponent + fit.margin],
            "factor": fit.factor,
        }
        for fit in growths(results)
    ]
    return json.dumps({"seed": seed, "results": list(map(_record, results)), "growth": growth}, indent=2)


def _record(result: Result) -> dict[str, Any]:
    record = {**_heading(result), "cells": result.cells, "solution_length": None, "dead_end_share": None}
    if (tally := result.tally) and (summary := result.sampled):
        record["solution_length"] = {
            "mean": summary.mean,
            "sd": summary.sd,
            "ci95": summary.ci95,
            "skew": summary.skew,
            "min": summary.shortest,
            "max": summary.longest,
            "quantiles": summary.quantiles,
            "histogram": dict(sorted(tally.lengths.items())),
        }
        record["dead_end_share"] = {"mean": tally.dead_end_share}
    if exact := result.exact:
        record["exact_mean"] = exact.fraction and str(exact.fraction)
        record["exact_mean_float"] = exact.mean
        record["exact_distribution"] = exact.distribution and {
            length: str(chance) for length, chance in exact.distribution.items()
        }
    return record


def _heading(result: Result) -> dict[str, Any]:
    case, samples = result.case, result.samples
    return {"generator": case.generator, "grid": case.grid, "size": str(case.size), "samples": samples}


def as_csv(results: Sequence[Result]) -> str:
    text = StringIO()
    writer = csv.DictWriter(text, CSV_COLUMNS, lineterminator="\n")
    writer.writeheader()
    for result in results:
        writer.writerows(_rows(result))
    return text.getvalue()


def _rows(result: Result) -> Iterator[dict[str, Any]]:
    """Yield a row for each length, with the summary repeated so that any filter of the rows keeps it."""
    shared = _heading(result) | {"exact_mean": result.exact and result.exact.mean}
    if (tally := result.tally) and (summary := result.sampled):
        low, high = summary.ci95 or (None, None)
        shared |= {"mean": summary.mean, "sd": summary.sd, "ci95_low": low, "ci95_high": high}
        shared |= {"skew": summary.skew, "dead_end_share": tally.dead_end_share}
    chances = result.chances
    lengths = sorted({*chances, *(tally.lengths if tally else ())})
    for length in lengths:
        count, chance = tally and tally.lengths[length], float(chances[length]) if chances else None
        yield shared | {"length": length, "count": count, "exact_probability": chance}
    if not lengths:
        yield shared


def path_problems(csv_file: Path | None, plot_file: Path | None) -> list[Problem]:
    """Check the files' names before the sampling, so that a slip in one does not cost a long run."""
    found = []
    for key, file in (("--csv", csv_file), ("--plot", plot_file)):
        if file and (obstacle := _obstacle(file)):
            found.append(Problem(obstacle, key=key))
    if plot_file and plot_file.suffix.lower() not in PLOT_SUFFIXES:
        found.append(
            Problem(f'cannot tell the format of "{plot_file}"; end it in .svg or .png', key="--plot")
        )
    if csv_file and csv_file == plot_file:
        found.append(Problem(f'"{plot_file}" is also the --csv file; use two names', key="--plot"))
    return found


def _obstacle(file: Path) -> str | None:
    try:
        if file.is_dir():
            return f'"{file}" is a folder; name a file in it'
        if blocker := next((folder for folder in file.parents if folder.is_file()), None):
            return f'"{blocker}" is a file, not a folder; choose another place'
    except OSError as error:
        return f'"{file}" cannot be used ({error.strerror}); choose another name'
    return None


def write_csv(results: Sequence[Result], file: Path) -> None:
    _write(file, as_csv(results).encode())


def write_plot(results: Sequence[Result], file: Path) -> None:
    drawing = svg(plot(results), TITLE).plain
    _write(file, png(drawing, PLOT_WIDTH_PX) if file.suffix.lower() == ".png" else drawing.encode())


def _write(file: Path, content: bytes) -> None:
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content)
    except OSError as error:
        raise BuildError(f'cannot write "{file}" ({error.strerror}); choose another place') from None
