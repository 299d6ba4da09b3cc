"""CSV with any usual separator, or one name a line."""

import csv
import io
import re
from dataclasses import replace

from mazebook.config.roster.addresses import read_addresses
from mazebook.config.roster.encoding import SAVE_AGAIN, Decoded
from mazebook.config.roster.header import find_header, without_asides
from mazebook.config.roster.pupils import without_bullet
from mazebook.config.roster.table import Row, Table, tidy
from mazebook.config.roster.western import repaired
from mazebook.config.roster.words import looks_like_name
from mazebook.errors import InputError, Problem

# A comma is last because it is the only one that also turns up inside names.
_SEPARATORS = "\t;|,"
_EXCEL_HINT = re.compile(r'"?sep=(.)"?[,;\t]*(?=\n|$)', re.IGNORECASE)
_MARKUP = re.compile(r"\s*(<[?!a-zA-Z]|\{\\rtf|[\[{]\s*[\"\[{])")
_LINE_END = re.compile("\r\r\n|\r\n|[\r\f\x85\u2028\u2029]")


def read_text(decoded: Decoded) -> Table:
    text, notes = decoded.text, list(decoded.notes)
    if (mended := "\n".join(map(repaired, text.split("\n")))) != text:
        notes.append(
            'has accents that were saved in the wrong encoding, as in "Ã©" for "é"; they were mended'
        )
    text = _LINE_END.sub("\n", mended)
    lines = [Row(number, (line,)) for number, line in enumerate(text.split("\n"), 1) if tidy(line)]
    table = read_addresses(lines) or _read_cells(text)
    return replace(table, notes=(*notes, *table.notes), read_as_western=decoded.is_western_guess)


def _read_cells(text: str) -> Table:
    if _MARKUP.match(text):
        raise InputError(f"this is a web page, rich text or a data file, not a plain list; {SAVE_AGAIN}")
    if hint := _EXCEL_HINT.match(text):
        separator, text = hint[1], text[hint.end() :]
    else:
        separator = _separator(text)
    rows = _rows(text, separator)
    if separator == "," and not hint and _commas_belong_to_names(rows, text):
        rows = [Row(row.line, (", ".join(row.filled),)) for row in rows]
    return Table(tuple(rows), separator=separator)


def _commas_belong_to_names(rows: list[Row], text: str) -> bool:
    """Whether this is "Lee, Ann" or "Tom Reed, Jr." on each line, rather than two columns."""
    header = find_header(rows, ()) if rows else None
    body = without_asides([row for row in rows if not header or row.line > header.line], not header)[0]
    split = [row for row in body if len(row.filled) > 1]
    if not split or not all(looks_like_name(cell) for row in split for cell in row.filled[1:]):
        return False
    if header:
        return len(header.cells) == 1
    # Programs write no space after a separating comma; people write one inside a name.
    lines = text.split("\n")
    return all(
        len(row.filled) == 2 and ", " in lines[row.line - 1] and looks_like_name(without_bullet(row.cells[0]))
        for row in split
    )


def _separator(text: str) -> str:
    lines = [line for line in re.sub(r'"[^"]*"', "x", text).split("\n") if line.strip()]
    # A tab at either end of a line is more likely indentation than an empty cell.
    counts = {each: sum(each in line.strip() for line in lines) for each in _SEPARATORS}
    most = max(counts.values())
    if most == 0:
        return "\t" if any(line.endswith("\t") for line in lines) else ","
    return next(each for each in _SEPARATORS if counts[each] * 2 > most)


def _rows(text: str, separator: str) -> list[Row]:
    if separator in '" ':
        raise InputError(Problem(f"cells cannot be separated by {separator!r}; {SAVE_AGAIN}", line=1))
    lines = io.StringIO(text).readlines()
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    rows, line = [], 1
    try:
        for cells in reader:
            source = "".join(lines[line - 1 : reader.line_num])
            if reader.line_num > line and not _closes_its_quotes(source, separator):
                raise csv.Error
            if any(tidied := tuple(_unguarded(tidy(cell)) for cell in cells)):
                rows.append(Row(line, tidied))
            line = reader.line_num + 1
    except csv.Error:
        message = 'a cell never ends; close or remove the quotation mark (") that opens it'
        raise InputError(Problem(message, line=line)) from None
    return rows


def _closes_its_quotes(source: str, separator: str) -> bool:
    """Left to itself, an open quote swallows the pupils below it into one cell."""
    try:
        list(csv.reader(io.StringIO(source), delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        return False
    return True


def _unguarded(cell: str) -> str:
    """Exports write ="007" to keep Excel from dropping the zeros."""
    guarded = re.fullmatch(r'="(.*)"', cell)
    return guarded[1].strip() if guarded else cell
