"""A text file and a workbook both become rows of tidy text."""

import html
import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from mazebook.core.errors import InputError, Problem

INCLUDE = "Include"
MAX_ROWS = 20_000
MAX_COLUMNS = 500
SAVE_AGAIN = 'save the list as "CSV UTF-8" or as .xlsx'
CONFIRM_TABLE = "open the list and confirm its table"
"""This is the studio's cure for a list that may have been misread."""
CHOOSE_ENCODING = "choose its encoding above the list’s table"
ENTITY = re.compile(r"&(?:[a-zA-Z][a-zA-Z0-9]{1,30}|#\d{1,7}|#x[0-9a-fA-F]{1,6});")

# Joiners (U+200C, U+200D) are not here, since Persian and Indic names are spelled with them.
_INVISIBLE = re.compile("[\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\x1a]")
_SHIFTED = {
    "sup": dict(zip("0123456789+-−=()n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ", strict=True)),
    "sub": dict(zip("0123456789+-−=()", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎", strict=True)),
}


@dataclass(frozen=True)
class Row:
    line: int
    cells: tuple[str, ...]
    source: str = field(default="", compare=False)
    """A row of a text file was typed so."""
    stored: tuple[str, ...] = field(default=(), compare=False)
    """A row of a workbook has these values behind its formats."""

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    def value(self, column: int | None) -> str:
        return self.stored[column] if column is not None and column < len(self.stored) else self.cell(column)

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def __str__(self) -> str:
        return quoted(", ".join(self.filled))


@dataclass(frozen=True)
class Table:
    rows: tuple[Row, ...]
    """Rows that hold nothing are left out."""
    notes: tuple[str, ...] = ()
    separator: str | None = None
    is_encoding_guessed: bool = False


def within_limits(rows: Iterable[Row]) -> tuple[Row, ...]:
    """Gather the rows that hold something, and stop reading as soon as there are too many."""
    kept: list[Row] = []
    for row in filter(lambda row: any(row.cells), rows):
        if len(kept) == MAX_ROWS:
            raise InputError(
                f"this is over the limit of {MAX_ROWS:,} rows; copy those you need into a new file"
            )
        if any(row.cells[MAX_COLUMNS:]):
            message = f"this row is over the limit of {MAX_COLUMNS} columns; put one entry on each row"
            raise InputError(Problem(message, line=row.line))
        kept.append(Row(row.line, row.cells[:MAX_COLUMNS], row.source, row.stored))
    return tuple(kept)


def tidy(text: str) -> str:
    """Return the text with single spaces and composed accents, and with "&deg;" as the sign it stands for."""
    text = re.sub("[\ud800-\udfff]", "\ufffd", ENTITY.sub(lambda found: html.unescape(found[0]), text))
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).split())


def shifted(text: str, way: str) -> str:
    """Return raised ("sup") or lowered ("sub") text in characters that mean the same without formatting."""
    if set(text) <= {*_SHIFTED[way], " "}:
        return text.translate(str.maketrans(_SHIFTED[way]))
    if text.strip() in ("st", "nd", "rd", "th", "e", "er", "re", "ème"):
        return text
    return "°" if text == "o" else f"{'^' if way == 'sup' else '_'}({text})"


def plain(text: str) -> str:
    """Return lower-case words without accents or punctuation, for comparing."""
    if not text.isascii():
        text = "".join(
            each for each in unicodedata.normalize("NFKD", text) if not unicodedata.combining(each)
        )
    return " ".join(re.findall(r"[^\W_]+", text.casefold()))


def quoted(text: str) -> str:
    """Return a cell as a message shows it: short, and with nothing that a terminal would act on."""
    shown = "".join(each if each.isprintable() else "?" for each in text[:60])
    return f'"{shown}{"…" if len(text) > 60 else ""}"'


def is_garbled(text: str) -> bool:
    """Say whether letters have been lost, or UTF-8 was once read as Windows-1252, as in "ZoÃ«"."""
    return bool(re.search("[\ufffd\x00-\x1f\x7f-\x9f]|[ÃÄÅÐ][\xa0-\xbf‚„…†‡ˆ‰‹‘“”•–—˜™›]|Â[£°½²³]|â€", text))


def marked_header(rows: Sequence[Row]) -> Row | None:
    """Return the first row if it heads a column "Include" of yes and no, which leaves no doubt of it."""
    said = (is_included(row, rows[0]) is not None for row in rows[1:])
    return rows[0] if rows and INCLUDE in rows[0].cells and any(said) else None


def is_included(row: Row, header: Row | None) -> bool | None:
    """Return what a column headed "Include" says of the row, which overrules every other sign."""
    headings = [plain(cell) for cell in header.cells] if header else []
    said = plain(row.cell(headings.index("include"))) if "include" in headings else ""
    return {"yes": True, "true": True, "no": False, "false": False}.get(said)
