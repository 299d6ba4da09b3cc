"""An .xlsx workbook is read with each cell as the spreadsheet shows it."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from datetime import timedelta
from typing import Any

from mazebook.core.errors import InputError
from mazebook.core.tables.rows import MAX_ROWS, SAVE_AGAIN, Row, shifted, tidy, within_limits

MAX_UNPACKED_BYTES = 20_000_000
MAX_CELLS = 2_000_000
UNCALCULATED = "#FORMULA!"
_OTHER_ARCHIVES = {
    "content.xml": "an OpenDocument (.ods or .odt) file",
    ".iwa": "a Numbers or Pages file",
    "Index.zip": "a Numbers or Pages file",
    "word/document.xml": "a Word document",
    "workbook.bin": "a binary (.xlsb) workbook",
}


def read_sheets(data: bytes) -> dict[str, tuple[Row, ...]]:
    """Return the visible sheets that hold anything."""
    try:
        # In its quick mode openpyxl drops the formatting of text that a sheet holds inline.
        is_quick = not any(b"vertAlign" in sheet for sheet in _checked_sheets(data))
        from openpyxl import load_workbook

        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # openpyxl warns of what it would lose on saving
            values = load_workbook(
                io.BytesIO(data), is_quick, data_only=True, keep_links=False, rich_text=True
            )
            # A formula that was never calculated has no value, and would look like an empty cell.
            formulas = load_workbook(io.BytesIO(data), read_only=True, keep_links=False)
            visible = (sheet for sheet in values.worksheets if sheet.sheet_state == "visible")
            sheets = {sheet.title: within_limits(_rows(sheet, formulas[sheet.title])) for sheet in visible}
    except InputError:
        raise
    except Exception as error:  # A damaged workbook raises anything from KeyError to zlib.error.
        raise InputError(f"this workbook is damaged; open it and {SAVE_AGAIN}") from error
    return {title: rows for title, rows in sheets.items() if rows}


def _checked_sheets(data: bytes) -> list[bytes]:
    """Return the XML of each sheet, unless this is no workbook or too large a one."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        names = archive.namelist()
        if not any(name.startswith("xl/") and name.endswith("workbook.xml") for name in names):
            kinds = (
                kind for end, kind in _OTHER_ARCHIVES.items() if any(name.endswith(end) for name in names)
            )
            raise InputError(f"this is {next(kinds, 'a zip archive')}, which cannot be read; {SAVE_AGAIN}")
        # zipfile stops at a member's declared size, so the declared sizes are a true bound.
        if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
            limit = f"{MAX_UNPACKED_BYTES // 10**6} MB"
            raise InputError(
                f"this workbook unpacks to more than the limit of {limit}; copy the list into a new one"
            )
        sheets = [archive.read(name) for name in names if name.startswith("xl/worksheets/")]
    for sheet in sheets:
        if sum(b"<v>" in row or b"<is>" in row for row in sheet.split(b"</row>")) > MAX_ROWS:
            raise InputError(f"a sheet is over the limit of {MAX_ROWS:,} rows; copy the list into a new file")
    return sheets


def _rows(values: Any, formulas: Any) -> Iterator[Row]:
    # Some exporters declare a sheet of one cell, and believing them would lose the list.
    for sheet in (values, formulas):
        if sheet.parent.read_only:
            sheet.reset_dimensions()
    seen, pairs = 0, zip(values.iter_rows(), formulas.iter_rows(values_only=True), strict=False)
    for line, (cells, written) in enumerate(pairs, 1):
        if (seen := seen + max(len(cells), 1)) > MAX_CELLS:
            raise InputError(
                f"a sheet is over the limit of {MAX_CELLS:,} cells; copy the list into a new file"
            )
        if cells:
            yield Row(
                line, tuple(map(_shown, cells, written)), stored=tuple(_stored(each.value) for each in cells)
            )


def _stored(value: object) -> str:
    from openpyxl.utils.escape import unescape

    if isinstance(value, float):
        return str(int(value)) if value.is_integer() else f"{value:.15g}"
    return "" if value is None else tidy(unescape(str(value)))


def _shown(cell: Any, written: object) -> str:
    from openpyxl.utils.escape import unescape
    from xlfmt import format_value

    value = cell.value
    if value is None:
        # A formula whose result is empty text has the type "str"; one with no result has none.
        return UNCALCULATED if written and cell.data_type == "n" else ""
    if isinstance(value, list):
        return tidy(unescape("".join(map(_run, value))))
    if cell.number_format == "General":  # which would cut a long number to the width of its column
        return _stored(value)
    value = value / timedelta(days=1) if isinstance(value, timedelta) else value
    return tidy(unescape(str(format_value(value, cell.number_format))))


def _run(run: Any) -> str:
    """Return a part of a cell, which may be raised or lowered: 10² must not become 102."""
    way = getattr(getattr(run, "font", None), "vertAlign", None)
    return shifted(str(run), way[:3]) if way in ("superscript", "subscript") else str(run)
