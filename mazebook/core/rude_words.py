"""Letters that chance has placed may spell a rude word, in any of our languages. This module finds them."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

LEAST_HIDDEN = 4
"""A word that runs backwards or aslant is noticed only if it has this many letters."""
_ACCENTS = dict.fromkeys(range(0x300, 0x370))


class Line(NamedTuple):
    """A reader's eye passes over these cells in order."""

    cells: Sequence[int]
    least: int = 0
    """A word with fewer letters would not be noticed along it."""


def both_ways(cells: Sequence[int], least: int = 0) -> list[Line]:
    return [Line(cells, least), Line(cells[::-1], LEAST_HIDDEN)]


def straight_lines(places: Mapping[int, tuple[int, int]]) -> list[Line]:
    """Return the rows, columns and diagonals of cells, each of which is given with its column and row."""
    lines = []
    for across, down in (0, 1), (1, 0), (1, 1), (1, -1):
        found: dict[int, list[int]] = {}
        for cell in sorted(places, key=places.__getitem__):
            found.setdefault(places[cell][0] * across + places[cell][1] * down, []).append(cell)
        for cells in found.values():
            lines += both_ways(cells, LEAST_HIDDEN if across and down else 0)
    return [line for line in lines if len(line.cells) > 1]


def grid_lines(count: int, columns: int) -> list[Line]:
    """Return the rows, columns and diagonals of a rectangle whose cells are numbered in reading order."""
    return straight_lines({cell: (cell % columns, cell // columns) for cell in range(count)})


def rude_runs(
    letters: Mapping[int, str] | Sequence[str], lines: Iterable[Line], asked: Collection[int] = ()
) -> Iterator[Sequence[int]]:
    """Yield the cells of each rude word along the lines. A cell may hold several letters, such as "sh".

    The author chose the letters of the cells in `asked`, so a word that lies wholly in those is let be.
    """
    beginnings = _beginnings()
    for cells, least in lines:
        for first in range(len(cells) - 1):
            word = _folded(letters[cells[first]])
            for last in range(first + 1, len(cells)):
                if word not in beginnings:
                    break
                word += _folded(letters[cells[last]])
                run = cells[first : last + 1]
                if beginnings.get(word) and len(word) >= least and any(cell not in asked for cell in run):
                    yield run


@lru_cache(maxsize=4096)
def _folded(text: str) -> str:
    """Return a cell's letters as the list writes them. An empty cell ends a word."""
    return normalize("NFD", text).translate(_ACCENTS).lower().replace("ß", "ss") or " "


@cache
def _beginnings() -> dict[str, bool]:
    """Return each beginning of a rude word, and whether it is a whole one."""
    lines = Path(__file__).with_suffix(".txt").read_text("utf-8").splitlines()
    words = [word for line in lines for word in line.partition("#")[0].split()]
    beginnings = {word[:end]: False for word in words for end in range(1, len(word))}
    return beginnings | dict.fromkeys(words, True)
