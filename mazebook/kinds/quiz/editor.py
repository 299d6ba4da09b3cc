"""The studio opens a file of questions as a grid, and writes a grid as a file of questions, with this."""

from collections.abc import Collection
from contextlib import suppress
from typing import Any

from mazebook.core.errors import InputError
from mazebook.core.notation import plain
from mazebook.core.tables import Row, columns_of
from mazebook.core.tables.grid import (
    Grid,
    Keys,
    TableEditor,
    Verdict,
    grid_of,
    messages,
    name_of,
    opening,
    without_original,
)
from mazebook.kinds.quiz.columns import Layout, layout_of
from mazebook.kinds.quiz.files import cut_rows, question_in, question_table, read_question_list

HEADINGS = {"question": "Question", "right": "Right", "wrong": "Wrong", "option": "Option"}


def _choices(keys: Keys) -> Keys:
    return {key: each for key, each in keys.items() if "_column" in key}


def _fault(row: Row, layout: Layout) -> str:
    try:
        question_in(row, layout)
    except InputError as error:
        return messages(error)[0]
    return ""


def opened(data: bytes, keys: Keys, _levels: Collection[str], is_in_use: bool = False) -> dict[str, Any]:
    """Return the file as a grid."""
    table = question_table(data, str(keys.get("encoding", "")) or None)
    try:
        layout = layout_of(table.rows, "", _choices(keys))
    except InputError as error:  # The config names a column that is not there, and the roles are the cure.
        layout = layout_of(table.rows, "", {})
        layout.doubts.append((error.problems[0].fault, ""))
    cut = cut_rows(layout, table.separator) if layout.is_complete else ()

    def about(row: Row) -> dict[str, str]:
        if row in cut:
            return {"doubt": f'a "{table.separator}" may have cut a cell of this row in two'}
        is_hidden = layout.is_complete and not _fault(without_original(row), layout)
        return {"doubt": _fault(row, layout) if is_hidden else ""}

    return opening(grid_of(layout, keys, about, is_in_use), table, layout)


def tried(grid: Grid, _levels: Collection[str]) -> Verdict:
    """Return what a build would read. The file is written, and read back as a build reads it."""
    if not grid.used:
        return Verdict()
    roles = [each.role for each in grid.columns]
    if roles.count("question") != 1 or roles.count("right") != 1:
        return Verdict(faults=["choose Question above one column and Right answer above another"])
    if not (grid.with_role("question") and grid.with_role("right")):
        return Verdict(faults=["each row needs a question and its right answer"])
    file, keys, layout = _as_confirmed(grid)
    verdict, rows = Verdict(keys=keys), dict(zip(grid.used, layout.body, strict=True))
    whole, lacking = {}, {}
    faults = {at: _fault(row, layout) for at, row in rows.items()}
    if not any(faults.values()):
        try:
            given: dict[str, Any] = keys
            read = read_question_list(file, "", [], **given)
            verdict.file, whole = file, dict(zip(read.lines, read.questions, strict=True))
        except InputError as error:
            lacking = {each.line: text for each, text in zip(error.problems, messages(error), strict=True)}
            verdict.faults = [text for line, text in lacking.items() if not line]
    for at, row in rows.items():
        # Only the whole list knows which wrong answers are borrowed.
        question = None if faults[at] else whole.get(row.line) or question_in(row, layout)
        is_repeat = whole and row.line not in whole
        verdict.rows[at] = {
            "read": [*map(plain, (question.right, *question.wrong))] if question else [],
            "fault": faults[at] or lacking.get(row.line, ""),
            "warning": "this is the same as a row above, and counts once" if is_repeat else "",
        }
    return verdict


def _as_confirmed(grid: Grid) -> tuple[bytes, Keys, Layout]:
    """Return the first way to write the grid in which the reader finds its roles without a guess."""
    roles, doubt = grid.roles, ""
    for renamed, is_chosen in (((), False), (HEADINGS, False), (HEADINGS, True)):
        rows = question_table(file := grid.written(grid.headings(HEADINGS, renamed))).rows
        keys = {} if renamed else _choices(grid.keys)
        if is_chosen:
            columns = columns_of(rows[0], rows[1:])
            question, right, *wrong = (name_of(columns, at) for at in grid.with_role(*HEADINGS))
            keys = {"question_column": question, "right_column": right, "wrong_columns": wrong}
        with suppress(InputError):  # The original's keys may name a heading that has been changed.
            layout = layout_of(rows, "", keys)
            doubt = "".join(f"{cause}; " for cause, _ in layout.doubts[:1])
            if layout.roles == roles and not doubt:
                return file, keys, layout
    raise InputError(f"{doubt}give the right option by its letter, or choose Wrong answer above the others")


EDITOR = TableEditor(opened, tried)
