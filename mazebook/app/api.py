"""The public Python API loads a config, makes one maze and builds a book."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path

from mazebook.book.manifest import lures_of
from mazebook.config import load
from mazebook.config.book_readers import output_name
from mazebook.config.recipes import recipe_entry
from mazebook.core.errors import InputError
from mazebook.core.workers import Workers
from mazebook.output.build import build
from mazebook.output.single import Single, single


@dataclass(frozen=True)
class Config:
    """This config has been read and checked."""

    title: str
    warnings: tuple[str, ...]
    _loaded: load.LoadedConfig = field(repr=False)


@dataclass(frozen=True)
class BuildResult:
    folder: Path
    files: tuple[Path, ...]
    maze_count: int
    page_count: int
    warnings: tuple[str, ...]
    changes: str = ""


@dataclass(frozen=True)
class Maze:
    """This is one maze. Its cells are numbered from 0, as in its JSON."""

    id: str
    recipe: dict[str, object]
    effort: int
    traps: int
    passages: tuple[tuple[int, int], ...] = field(repr=False)
    solution: tuple[int, ...] = field(repr=False)
    _single: Single = field(repr=False, compare=False)

    @property
    def lures(self) -> int | None:
        """Return how many lures it has, or None for any kind but the plain maze."""
        return lures_of(self._single.book.sheets[0].puzzle)

    @property
    def warnings(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(map(str, self._single.warnings)))

    def svg(self, answer: bool = False) -> str:
        return self._single.content(".svg", answer).decode()

    def save(self, path: str | PathLike[str], answer: bool = False) -> None:
        """Write the maze as .svg, .pdf, .png or .json, by the file's ending."""
        self._single.save(Path(path), answer)


def load_config(
    path: str | PathLike[str], *, seed: str | int | None = None, allow_outside: bool = False
) -> Config:
    """Read and check a config, or raise InputError with every problem in the file."""
    loaded = load.load_config(Path(path), None if seed is None else str(seed), allow_outside)
    return Config(loaded.settings.title, tuple(map(str, loaded.warnings)), loaded)


def make_maze(**entry: object) -> Maze:
    """Make a maze from the keys of a config entry: `make_maze(size="12x16", difficulty="hard", seed=7)`."""
    made = single(entry)
    puzzle = made.book.sheets[0].puzzle
    passages = tuple((a, b) for a, b in puzzle.passages().tolist())
    return Maze(
        puzzle.id, recipe_entry(puzzle.recipe), *puzzle.grade, passages, tuple(puzzle.solution.tolist()), made
    )


def build_book(
    config: Config | str | PathLike[str],
    output: str | PathLike[str] | None = None,
    *,
    only: Iterable[str] | None = None,
    jobs: int = 1,
) -> BuildResult:
    """Build a book into a folder.

    With `jobs` above 1, call this under `if __name__ == "__main__":`, since workers import your script.
    """
    if jobs < 1:
        raise InputError(f"jobs is {jobs}; use 1 or more")
    loaded = (config if isinstance(config, Config) else load_config(config))._loaded
    wanted = (
        None
        if only is None
        else [output_name(name) for name in (only.split(",") if isinstance(only, str) else only)]
    )
    if wanted == []:
        raise InputError("only is empty; name an output, or leave it out")
    with Workers(jobs) as workers:
        built = build(loaded, Path(output or Path("output", loaded.name)), wanted, workers)
    files = tuple(built.folder / name for name in built.files)
    book = built.book
    return BuildResult(built.folder, files, len(book.sheets), len(book.pages), built.warnings, built.changes)
