"""A workbook's cells as the spreadsheet shows them: 50% is stored as 0.5, and 3:30 as a time."""

import re
import warnings
from datetime import date, time, timedelta
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from pathlib import Path
from typing import Any

from mazebook.config.roster.table import Row, tidy
from mazebook.config.roster.western import repaired

A_DATE = "#DATE!"
"""What a cell holds that was typed as 1/2 or 3-4. Which it was is lost."""


def _fraction(value: float, code: str) -> str:
    fixed, places = re.search(r"/(\d+)", code), code.rpartition("/")[2].count("?")
    whole = int(abs(value)) if re.match(r"[#0] ", code) else 0
    part = Fraction(abs(value) - whole).limit_denominator(int(fixed[1]) if fixed else 10**places - 1)
    shown = f"{round(part * int(fixed[1]))}/{fixed[1]}" if fixed else str(part)
    return "-" * (value < 0) + (f"{whole} {shown}" if whole and part else shown if part else str(whole))


def _number(value: float, code: str) -> str:
    """By the first section of its format, which is all that answers are likely to use."""
    code = re.sub(r"\[\$([^\]-]*)[^\]]*\]", r'"\1"', code.split(";")[0])
    code = re.sub(r"\[[^\]]*\]|[_*].", "", code)
    if re.search(r"\?/[?\d]", code):
        return _fraction(value, code)
    found = re.fullmatch(r'((?:"[^"]*"|\\.|[^#0"\\])*)([#0][#0,]*)(?:\.(0*)(#*))?([^E].*)?', code)
    if not found:
        return f"{value:.15g}"
    before, whole, fixed, optional, after = found.groups("")
    exact = Decimal(f"{abs(value):.15g}") * (100 if "%" in re.sub('"[^"]*"', "", after) else 1)
    places = len(fixed) + len(optional)
    rounded = exact.scaleb(places).to_integral_value(ROUND_HALF_UP).scaleb(-places)
    digits = f"{rounded:{',' * (',' in whole)}.{places}f}"
    if optional:
        digits = re.sub(rf"\.?0{{1,{len(optional)}}}$", "", digits)
    return "-" * (value < 0) + re.sub(r'["\\]', "", before + digits + after)


def _shown(cell: Any) -> str:
    from openpyxl.utils.escape import unescape

    value = cell.value
    if isinstance(value, date):
        return A_DATE
    if isinstance(value, time):
        code = cell.number_format.lower()
        hour = (value.hour % 12 or 12) if "am/pm" in code else value.hour
        half = (" AM", " PM")[value.hour // 12] * ("am/pm" in code)
        return (
            f"{hour:0{1 + ('hh' in code)}}:{value.minute:02}"
            + f":{value.second:02}" * bool(value.second)
            + half
        )
    if isinstance(value, timedelta):
        return "{}:{:02}".format(*divmod(round(value.total_seconds() / 60), 60))
    if isinstance(value, int | float) and not isinstance(value, bool):
        return tidy(_number(value, cell.number_format))
    return "" if value is None else tidy(repaired(unescape(str(value))))


def shown_sheets(file: Path) -> dict[str, list[Row]]:
    """The visible ones that hold anything, of a workbook that `read_table` has found to be sound."""
    from openpyxl import load_workbook

    sheets = {}
    with file.open("rb") as opened, warnings.catch_warnings():
        warnings.simplefilter("ignore")  # of what would be lost on saving
        for sheet in load_workbook(opened, read_only=True, data_only=True, keep_links=False).worksheets:
            if sheet.sheet_state == "visible":
                sheet.reset_dimensions()
                rows = (
                    Row(line, tuple(map(_shown, cells))) for line, cells in enumerate(sheet.iter_rows(), 1)
                )
                sheets[sheet.title] = [row for row in rows if row.filled]
    return {title: rows for title, rows in sheets.items() if rows}
