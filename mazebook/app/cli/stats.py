"""`mazebook stats` measures the generators."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option, echo

if TYPE_CHECKING:
    from mazebook.stats.study import Result

DEFAULT_SAMPLES = 2000
DEFAULT_SIZE = "20x20"
WIDEST_TABLE = 120


def stats(
    generator: Annotated[
        list[str] | None,
        Option(metavar="NAME", help='Repeat it to compare generators, or give "all".', show_default="dfs"),
    ] = None,
    size: Annotated[
        list[str] | None,
        Option(metavar="WxH", help="Repeat it to fit the growth with size.", show_default=DEFAULT_SIZE),
    ] = None,
    grid: Annotated[str, Option(metavar="NAME", help="The tiling.")] = "square",
    samples: Annotated[
        int | None,
        Option(
            metavar="N",
            help="Mazes for each generator and size.",
            show_default=f"{DEFAULT_SAMPLES}; none with --exact",
        ),
    ] = None,
    seed: Annotated[str, Option(help="The same seed draws the same sample.")] = "0",
    exact: Annotated[
        bool, Option("--exact", help="Compute the true figures: for dfs and the uniform generators.")
    ] = False,
    as_json: Annotated[bool, Option("--json", help="Print JSON instead of histograms.")] = False,
    csv: Annotated[Path | None, Option(metavar="FILE", help="Also write a row for each length.")] = None,
    plot: Annotated[Path | None, Option(metavar="FILE", help="Also draw a plot: .svg or .png.")] = None,
    jobs: Annotated[
        int | None,
        Option(
            metavar="N", min=1, max=60, help="Processes to sample with.", show_default="one for each core"
        ),
    ] = None,
    quiet: Annotated[bool, Option("--quiet", help="Show no progress.")] = False,
) -> None:
    """Measure how long solutions are. They run from corner to corner, and are sampled or exact."""
    from mazebook.app.cli.console import progress_bar
    from mazebook.config.entry import Entry
    from mazebook.core.errors import InputError, blaming
    from mazebook.core.workers import core_count
    from mazebook.maze.grids.registry import parse_size
    from mazebook.stats import export
    from mazebook.stats.study import Study, possible_generators, problems, run

    with blaming("--grid"):
        (grid,) = Entry.grid.parse(grid)
    with blaming("--size"):
        sizes = [parse_size(text) for text in size or [DEFAULT_SIZE]]
    names: list[str] = []
    with blaming("--generator"):
        for text in generator or ["dfs"]:
            names += possible_generators(grid) if text.lower() == "all" else Entry.generator.parse(text)
    study = Study(
        names, sizes, grid, DEFAULT_SAMPLES if samples is None and not exact else samples, seed, exact
    )
    if found := problems(study) + export.path_problems(csv, plot):
        raise InputError(*found)

    with progress_bar(quiet) as progress:
        results = run(study, jobs or core_count(), progress)
    if as_json:
        echo(export.as_json(results, seed))
    else:
        _show(results)
    if csv:
        export.write_csv(results, csv)
    if plot:
        export.write_plot(results, plot)


def _show(results: Sequence["Result"]) -> None:
    from rich.console import Console
    from rich.text import Text

    from mazebook.stats.terminal import in_ascii, report

    console = Console(highlight=False)
    parts = report(results, console.width)
    # A table that runs over a narrow window reads better than numbers folded to fit it.
    console.width = max(console.width, WIDEST_TABLE)
    with console.capture() as captured:
        for part in parts:
            console.print(part, soft_wrap=isinstance(part, Text))
    echo(in_ascii(captured.get()) if console.options.ascii_only else captured.get(), nl=False)
