"""The text of a question or an answer, from a cell that a spreadsheet or a flashcard tool has had."""

import re

from mazebook.config.questions.answers import TRUTHS
from mazebook.core.errors import InputError
from mazebook.core.tables import SAVE_AGAIN, Row, is_garbled, quoted, shifted, tidy
from mazebook.core.tables.workbook import UNCALCULATED
from mazebook.core.values import parse_text

_MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|ene|abr|ago|dic|janv|févr|avr|mai|mrz|okt|dez)"
_MADE_A_DATE = re.compile(rf"\d\d?(-|\. ){_MONTH}|{_MONTH}-\d\d", re.IGNORECASE)
_FAILED_FORMULA = re.compile(r"#(NAME\?|VALUE!|REF!|DIV/0!|N/A|NUM!|ERROR!)")
_TAG = re.compile(r"(?i)</?(?:(b|i|u|em|strong|span|font)|br|div|p)(?: [\w-]+=[^<>]*)? ?/?>")


def printed_text(row: Row, column: int, what: str, longest: int, part: str | None = None) -> str:
    """Return the cell, or this part of it, as it is printed. `what` names it in a refusal."""
    cell = row.cell(column) if part is None else part.strip()
    is_date = re.fullmatch(r"\d{4}-\d\d-\d\d \d\d:.*", row.value(column)) and row.stored
    if _MADE_A_DATE.fullmatch(cell) or (is_date and not re.search(r"[a-z]{3}.*\d{4}", cell, re.IGNORECASE)):
        raise InputError(
            f"the spreadsheet has made a date of {what}, as it does with 1/2; "
            "type it again with an apostrophe before it, as '1/2, or write the date in words"
        )
    if cell == UNCALCULATED:
        raise InputError("a formula here has no result yet; open the workbook and save it again")
    if _FAILED_FORMULA.fullmatch(cell):
        raise InputError(
            f"{what} is {cell}, a formula that failed; type it again with an apostrophe before it"
        )
    if is_garbled(cell):
        raise InputError(f"{what} {quoted(cell)} was spoiled by an encoding; type it again and {SAVE_AGAIN}")
    if re.search(r"<img\b|\[sound:", cell):
        raise InputError(f"{what} has a picture or a sound, which cannot be printed; delete the row")
    cell = re.sub(r"<(su[bp])>(.*?)</\1>", lambda found: shifted(found[2], found[1]), cell)
    if "</" in cell or "<br" in cell:
        cell = tidy(_TAG.sub(lambda found: "" if found[1] else " ", cell))
    if len(cell) > longest:
        raise InputError(
            f"{what} {quoted(cell)} has {len(cell)} characters; shorten it to {longest} or fewer"
        )
    return TRUTHS.get(cell.lower()) or parse_text(cell)
