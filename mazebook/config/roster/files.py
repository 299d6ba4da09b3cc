"""What kind of file this is, by its content: the ending of its name often misleads."""

import re
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path

from mazebook.config.roster.encoding import SAVE_AGAIN, Decoded, decode
from mazebook.config.roster.table import Row, Table
from mazebook.config.roster.text_file import read_text
from mazebook.config.roster.workbook import read_workbook
from mazebook.errors import InputError, Problem

MAX_FILE_BYTES = 5_000_000
MAX_ROWS = 20_000
MAX_COLUMNS = 500

_FILLED_LINE = re.compile(rb'[^\s\0,;"][^\r\n]*')
_UNREADABLE = {
    b"\xd0\xcf\x11\xe0": "an old Excel (.xls) or Word file, or a workbook with a password",
    b"%PDF": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"\x1f\x8b": "a compressed file",
}


def read_table(file: Path | bytes, encoding: str | None = None) -> Table:
    data = file if isinstance(file, bytes) else _contents(file)
    for start, kind in _UNREADABLE.items():
        if data.startswith(start):
            raise InputError(f"this is {kind}, which cannot be read; {SAVE_AGAIN}")
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return _within_limits(read_workbook(data))
    if next(islice(_FILLED_LINE.finditer(data), MAX_ROWS, None), None):
        raise InputError(f"over {MAX_ROWS:,} rows are far more than a class; copy the class into a new file")
    return _text_table(decode(data, encoding))


def _text_table(decoded: Decoded) -> Table:
    second_guess = partial(_text_table, decoded.second_guess) if decoded.second_guess else None
    return _within_limits(replace(read_text(decoded), second_guess=second_guess))


def _within_limits(table: Table) -> Table:
    if len(table.rows) > MAX_ROWS:
        raise InputError(
            f"{len(table.rows):,} rows are far more than a class; copy the class into a new file"
        )
    for row in table.rows:
        if any(row.cells[MAX_COLUMNS:]):
            message = f"this row is over the limit of {MAX_COLUMNS} columns; put one pupil on each row"
            raise InputError(Problem(message, line=row.line))
    return replace(table, rows=tuple(Row(row.line, row.cells[:MAX_COLUMNS]) for row in table.rows))


def _contents(file: Path) -> bytes:
    try:
        if file.is_dir() and file.suffix == ".numbers":
            raise InputError(f"this is a Numbers file, which cannot be read; {SAVE_AGAIN}")
        if not file.exists():
            raise InputError("there is no such file; a class list's path is relative to the config")
        if not file.is_file():
            raise InputError("this is a folder or a device; name the class list's own file")
        with file.open("rb") as stream:
            data = stream.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise InputError(
            f"cannot be read ({error.strerror}); close it in other programs and try again"
        ) from None
    if len(data) > MAX_FILE_BYTES:
        raise InputError(f"is over the limit of {MAX_FILE_BYTES // 10**6} MB; copy the class into a new file")
    return data
