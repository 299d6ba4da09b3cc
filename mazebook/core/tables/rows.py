"""A text file and a workbook both become rows of tidy text. A reading says what was understood of them."""

import html
import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches

from mazebook.core.errors import InputError, Problem, in_file, refuse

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


ROWS_SHOWN = 3


@dataclass(frozen=True)
class Column:
    index: int
    header: str
    values: tuple[str, ...]
    """These are the cells that hold something."""

    @property
    def letter(self) -> str:
        high, low = divmod(self.index, 26)
        return (chr(64 + high) if high else "") + chr(65 + low)

    def __str__(self) -> str:
        if self.header:
            return quoted(self.header)
        return f"{self.letter} ({quoted(self.values[0])}, …)" if self.values else self.letter


@dataclass
class Reading:
    """A reading is how a table was understood. The studio shows it, and a build stops if it has a doubt."""

    header: Row | None
    rows: list[Row]
    """These are all the rows but the header."""
    left_out: dict[Row, str] = field(default_factory=dict)
    """Each has its reason, which is empty if the file itself says to leave it out."""
    roles: dict[int, str] = field(default_factory=dict)
    """The columns that are used have one each. With a doubt, these are the likeliest."""
    notes: list[str] = field(default_factory=list)
    doubts: list[tuple[str, str]] = field(default_factory=list)
    """Each is what is uncertain, and what would settle it."""

    @property
    def body(self) -> list[Row]:
        return [row for row in self.rows if row not in self.left_out]

    @property
    def columns(self) -> list[Column]:
        return columns_of(self.header, self.body)

    @property
    def warnings(self) -> list[str]:
        rows = (row for row in self.rows if self.left_out.get(row))
        return [
            *(f"line {row.line} {self.left_out[row]} and was left out: {row}" for row in rows),
            *self.notes,
        ]

    def refuse_doubts(self) -> None:
        if self.doubts:
            (cause, cure), rows = self.doubts[0], self.body[:ROWS_SHOWN]
            used = [column for column in self.columns if column.values][:8]
            roles = " | ".join(f"{each.letter}: {self.roles.get(each.index, 'ignored')}" for each in used)
            cells = " ".join(
                f"[{' | '.join(quoted(row.cell(each.index))[1:-1] for each in used)}]" for row in rows
            )
            understood = f"the first rows were understood as [{roles}] {cells}; {cure}"
            raise InputError(f"{cause}; " + in_file(understood, CONFIRM_TABLE))


def columns_of(header: Row | None, body: Sequence[Row]) -> list[Column]:
    width = max((len(row.cells) for row in ([header, *body] if header else body)), default=0)
    return [
        Column(at, header.cell(at) if header else "", tuple(filter(None, (row.cell(at) for row in body))))
        for at in range(width)
    ]


def named_column(columns: Sequence[Column], key: str, choice: str) -> Column:
    """Return the column that a key of the config names. A header wins, since "ID" could be a letter too."""
    found = (
        [column for column in columns if column.header.casefold() == choice.casefold() != ""]
        or [column for column in columns if plain(column.header) == plain(choice) != ""]
        or [column for column in columns if choice.upper() in (column.letter, str(column.index + 1))]
    )
    if len(found) == 1:
        return found[0]
    if found:
        letters = " and ".join(column.letter for column in found)
        raise refuse(key, f"columns {letters} are both headed {quoted(choice)}; choose one by its letter")
    headers = {column.header.lower(): column for column in columns if column.header}
    near = get_close_matches(choice.lower(), headers, n=1)
    listed = ", ".join(str(column) for column in columns if column.header or column.values)
    cure = f"did you mean {headers[near[0]]}?" if near else f"choose from {listed}"
    raise refuse(key, f"there is no column {quoted(choice)}; {cure}")
