"""The files that a study can be saved as."""

from collections.abc import Sequence
from pathlib import Path

from mazebook.core.errors import BuildError, Problem
from mazebook.maze.draw.png import png
from mazebook.maze.draw.svg import svg
from mazebook.stats.export import as_csv
from mazebook.stats.plot import TITLE, plot
from mazebook.stats.study import Result

PLOT_SUFFIXES = (".svg", ".png")
PLOT_WIDTH_PX = 1600


def path_problems(csv_file: Path | None, plot_file: Path | None) -> list[Problem]:
    """Found before the sampling, so that a slip in a name does not cost a long run."""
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
