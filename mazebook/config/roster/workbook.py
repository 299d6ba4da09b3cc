"""One sheet of an .xlsx workbook."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from itertools import islice
from typing import Any

from mazebook.config.roster.addresses import read_addresses
from mazebook.config.roster.encoding import SAVE_AGAIN
from mazebook.config.roster.table import Row, Table, quoted, tidy
from mazebook.config.roster.western import repaired
from mazebook.config.roster.words import NAME_ROLES, role_of
from mazebook.errors import InputError

MAX_UNPACKED_BYTES = 20_000_000
MAX_CELLS = 2_000_000
UNCALCULATED = "#FORMULA!"
_EXCEL_ROWS = 1_048_576


def read_workbook(data: bytes) -> Table:
    try:
        _check_archive(data)
        with warnings.catch_warnings():
            # openpyxl warns of styles and extensions that it would lose on saving; we only read.
            warnings.simplefilter("ignore")
            sheets = _sheets(data)
    except InputError:
        raise
    except Exception as error:  # A damaged workbook raises anything from KeyError to zlib.error.
        raise InputError(f"this workbook is damaged; open it and {SAVE_AGAIN}") from error
    if not sheets:
        return Table(())
    title = next((title for title, rows in sheets.items() if _has_names(rows)), next(iter(sheets)))
    others = ", ".join(quoted(other) for other in sheets if other != title)
    note = f"only the sheet {quoted(title)} was read, not {others}; to read another, move it to the front"
    lines = [Row(row.line, ("\t".join(row.filled),)) for row in sheets[title]]
    table = read_addresses(lines) or Table(sheets[title])
    return Table(table.rows, (note, *table.notes) if others else table.notes)


def _check_archive(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = archive.infolist()
    names = [member.filename for member in members]
    if not any(name.startswith("xl/") and name.endswith("workbook.xml") for name in names):
        raise InputError(f"this is {_kind(names)}, which cannot be read; {SAVE_AGAIN}")
    # zipfile stops at a member's declared size, so the declared sizes are a true bound.
    if sum(member.file_size for member in members) > MAX_UNPACKED_BYTES:
        raise InputError(
            f"this workbook unpacks to more than the limit of {MAX_UNPACKED_BYTES // 10**6} MB; "
            "copy the class into a new one"
        )


def _kind(names: list[str]) -> str:
    if "content.xml" in names:
        return "an OpenDocument (.ods or .odt) file"
    if any(name.endswith((".iwa", "Index.zip")) for name in names):
        return "a Numbers or Pages file"
    if "word/document.xml" in names:
        return "a Word document"
    return "a binary (.xlsb) workbook" if "xl/workbook.bin" in names else "a zip archive"


def _sheets(data: bytes) -> dict[str, tuple[Row, ...]]:
    """The visible sheets that hold anything."""
    from openpyxl import load_workbook

    # Read twice, because a formula that was never calculated looks like an empty cell among the values.
    values, formulas = (
        load_workbook(io.BytesIO(data), read_only=True, data_only=data_only, keep_links=False)
        for data_only in (True, False)
    )
    sheets = {
        sheet.title: tuple(_rows(sheet, formulas[sheet.title]))
        for sheet in values.worksheets
        if sheet.sheet_state == "visible"
    }
    return {title: rows for title, rows in sheets.items() if rows}


def _rows(values: Any, formulas: Any) -> Iterator[Row]:
    # Some exporters declare a sheet of one cell, and believing them would lose the class.
    values.reset_dimensions()
    formulas.reset_dimensions()
    seen = 0
    pairs = zip(values.iter_rows(), formulas.iter_rows(values_only=True), strict=True)
    for line, (shown, written) in enumerate(islice(pairs, _EXCEL_ROWS), 1):
        seen += len(shown)
        if seen > MAX_CELLS:
            raise InputError(
                f"a sheet is over the limit of {MAX_CELLS:,} cells; copy the class into a new file"
            )
        if shown and any(cells := tuple(map(_text, shown, written))):
            yield Row(line, cells)


def _text(cell: Any, written: object) -> str:
    from openpyxl.utils.escape import unescape

    value = cell.value
    if value is None:
        # A formula whose result is empty text has the type "str"; one with no result has none.
        return UNCALCULATED if written and cell.data_type == "n" else ""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return tidy(repaired(unescape(str(value))))


def _has_names(rows: tuple[Row, ...]) -> bool:
    return any(role_of(cell) in NAME_ROLES for row in rows[:20] for cell in row.filled)
