"""A table has columns, and a reading says what was understood of them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches

from mazebook.core.errors import (
    InputError,
    in_file,
    refuse,
)
from mazebook.core.tables.rows import CONFIRM_TABLE, Row, plain, quoted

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
