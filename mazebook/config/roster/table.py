"""Rows of tidy text: what a text file and a workbook have in common."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass

# Joiners (U+200C, U+200D) are not here, since Persian and Indic names are spelled with them.
_INVISIBLE = re.compile("[\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\x1a]")
_HALF_A_PAIR = re.compile("[\ud800-\udfff]")


@dataclass(frozen=True)
class Row:
    line: int
    cells: tuple[str, ...]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def __str__(self) -> str:
        return quoted(", ".join(self.filled))


@dataclass(frozen=True)
class Table:
    rows: tuple[Row, ...]
    """Only the rows that hold something."""
    notes: tuple[str, ...] = ()
    separator: str | None = None
    read_as_western: bool = False
    """Whether the encoding is a guess at Windows-1252 or Mac Roman, which makes text of any bytes."""
    second_guess: "Callable[[], Table] | None" = None
    """The file in its next likeliest encoding, should this reading fail."""


def tidy(text: str) -> str:
    text = _HALF_A_PAIR.sub("\ufffd", text)
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).split())


def quoted(text: str) -> str:
    """A cell as a message shows it: short, and with nothing that a terminal would act on."""
    shown = "".join(each if each.isprintable() else "?" for each in text[:60])
    return f'"{shown}{"…" if len(text) > 60 else ""}"'
