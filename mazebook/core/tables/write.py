"""Cells are written as a CSV file from which Excel and our own reader both get the same text back."""

import csv
import html
import io
import re
from collections.abc import Iterable

from mazebook.core.tables.rows import ENTITY

_WOULD_CHANGE = re.compile(
    r"[=+\-@]"  # a formula
    r"|(?!(0|[1-9]\d{0,10})$)[$£€(.]?\d"  # anything but a short whole number, such as 007, 1/2 or 0.50
    r"|(?i:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w*[ -]\d"
)


def csv_bytes(rows: Iterable[Iterable[str]]) -> bytes:
    """Return UTF-8 with the mark by which Excel knows it. Each row is one line."""
    file = io.StringIO()
    csv.writer(file, quoting=csv.QUOTE_ALL).writerows(map(_guarded, row) for row in rows)
    return file.getvalue().encode("utf-8-sig", errors="replace")


def _guarded(cell: str) -> str:
    text = " ".join(re.sub(r"[\x00-\x1f]", " ", cell).split())
    text = ENTITY.sub(
        lambda sign: sign[0] if html.unescape(sign[0]) == sign[0] else html.escape(sign[0]), text
    )
    return '="{}"'.format(text.replace('"', '""')) if _WOULD_CHANGE.match(text) else text
