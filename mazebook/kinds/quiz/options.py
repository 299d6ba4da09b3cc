"""This module reads the key `questions`."""

import re
from functools import partial
from typing import TYPE_CHECKING, Any

from mazebook.core.errors import InputError, did_you_mean
from mazebook.core.files import Folder
from mazebook.core.keys import Field, Key
from mazebook.core.readers import LINE, Reader, read_parts, reader, several, text_of, turns, whole
from mazebook.core.tables import ENCODING
from mazebook.core.values import parse_line, parse_ramp, parse_whole, tidy
from mazebook.kinds.quiz.files import read_question_list
from mazebook.kinds.quiz.questions import OPERATIONS, Questions, Sums

if TYPE_CHECKING:
    from mazebook.core.tables.grid import TableEditor

LARGEST_NUMBER = 9999
LARGEST_FACTOR = 999
LEAST_SPAN = 3
_WITH_TABLES = ("multiply", "divide")


def _sums(operation: str, value: Any, folder: Folder) -> Sums:
    has_tables = operation in _WITH_TABLES
    number = partial(
        parse_whole, least=int(operation == "divide"), most=LARGEST_FACTOR if has_tables else LARGEST_NUMBER
    )
    if isinstance(value, list) or re.fullmatch(r"[\d, ]+", text_of(value)):
        if not has_tables:
            raise InputError(
                f"this needs the range of the numbers in its sums; write, for example, {{{operation}: 1..20}}"
            )
        tables = several(whole(1, LARGEST_FACTOR), most=LARGEST_FACTOR)(value, folder)
        return Sums(operation, tables=tuple(sorted(set(tables))))
    ramp = parse_ramp(value, number)
    low, high = sorted((ramp.first, ramp.last))
    if high - low + 1 < LEAST_SPAN:
        raise InputError(
            f"{low}..{high} gives too few different questions; use at least {LEAST_SPAN} numbers"
        )
    return Sums(operation, (low, high))


_SUMS: dict[str, Key[Any]] = {
    name: Key(
        Reader(partial(_sums, name), listed="whole"),
        "The numbers in the sums, from the least to the greatest.",
        form=Field(example="1..10", group=name, is_half=True),
    )
    for name in OPERATIONS
}
_BY_THE_TABLE = Field(is_hidden=True, group="file")
_FILE: dict[str, Key[Any]] = {
    **dict.fromkeys(("file", "question_column", "right_column"), Key(LINE, form=_BY_THE_TABLE)),
    "encoding": Key(ENCODING, form=_BY_THE_TABLE),
    "wrong_columns": Key(several(LINE, may_be_empty=True), form=_BY_THE_TABLE),
}


def _from_file(value: Any, folder: Folder) -> Questions:
    given = read_parts(value, folder, _FILE)
    if not (name := given.pop("file", None)):
        raise InputError("the file of questions is not named; add file: questions.csv")
    return read_question_list(folder.find(name), name, folder.warnings, **given)


@reader(names=OPERATIONS, parts=_FILE | _SUMS)
def read_questions(value: Any, folder: Folder) -> Questions:
    if isinstance(value, dict) and value.keys() & _FILE:
        return _from_file(value, folder)
    if isinstance(value, dict):
        given = read_parts(value, folder, _SUMS)
        if len(given) != 1:
            raise InputError(
                "give one operation, as in {add: 1..10}; a list of them takes turns from sheet to sheet"
            )
        sums: Sums = given.popitem()[1]
        return sums
    name = parse_line(text_of(value))
    if tidy(name) in OPERATIONS:
        return Sums(tidy(name))
    if "." not in name and not (folder.path / name).is_file():
        advice = (
            did_you_mean(name, OPERATIONS) or f"write {', '.join(OPERATIONS)} or a CSV or XLSX file's name"
        )
        raise InputError(f'unknown questions "{name[:40]}"; {advice}')
    return read_question_list(folder.find(name), name, folder.warnings)


_TABLE = {
    "title": "Your questions",
    "noun": "question",
    "stem": "questions",
    "invitation": "Paste your questions",
    "sources": "They can come from a spreadsheet, Kahoot, Blooket, Quizlet, Anki or Moodle.",
    "aside": "With no wrong answers at all, those of other rows are used.",
    "roles": {"question": "Question", "right": "Right answer", "wrong": "Wrong answer", "option": "Option"},
    "start": ["question", "right", "wrong", "wrong"],
    "added": "wrong",
    "examples": ["What is the capital of France?", "Paris", "Lyon", "Nice"],
    "displaces": {"question": {"question": ""}, "right": {"right": "wrong"}},
    "readHeading": "On the arrows",
}


def _table_editor() -> "TableEditor":
    from mazebook.kinds.quiz.editor import EDITOR

    return EDITOR


QUESTIONS = Key(
    turns(read_questions),
    "A kind of sum, or a file with questions of your own.",
    form=Field(control="table", table=_TABLE, is_open=True),
    lists={"quiz sums": OPERATIONS},
    implies_kind=True,
    table_editor=_table_editor,
)
