"""This module reads the key `questions`."""

from typing import TYPE_CHECKING, Any

from mazebook.core.errors import InputError, did_you_mean
from mazebook.core.files import Folder
from mazebook.core.keys import Field, Key
from mazebook.core.readers import LINE, read_parts, reader, several, text_of, turns
from mazebook.core.tables import ENCODING
from mazebook.core.values import parse_line, tidy
from mazebook.kinds.maths.topics import OLDEST, TOPICS
from mazebook.kinds.quiz.files import read_question_list
from mazebook.kinds.quiz.questions import Questions, Sums
from mazebook.kinds.quiz.topic_options import LABELS, PARTS, read_maths

if TYPE_CHECKING:
    from mazebook.core.tables.grid import TableEditor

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


@reader(names=TOPICS, parts=_FILE | PARTS)
def read_questions(value: Any, folder: Folder) -> Questions:
    if isinstance(value, dict) and value.keys() & _FILE:
        return _from_file(value, folder)
    if isinstance(value, dict):
        return read_maths(value, folder)
    name = parse_line(text_of(value))
    if tidy(name) in TOPICS:
        return Sums(tidy(name))
    if "." not in name and not (folder.path / name).is_file():
        advice = did_you_mean(name, TOPICS) or f"write {', '.join(TOPICS)} or a CSV or XLSX file's name"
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


_AGES = {name: (topic.first_age, OLDEST) for name, topic in TOPICS.items()} | {"count": (3, 8)}
QUESTIONS = Key(
    turns(read_questions),
    "A topic of maths, or a file with questions of your own.",
    manual="See [Maths topics](maths-topics.md).",
    form=Field(control="topics", table=_TABLE, labels=LABELS, ages=_AGES),
    sample=lambda name, age, signs: signs.printed(Sums(name, age=age).example.text),
    lists={"quiz topics": (*TOPICS, "mix")},
    implies_kind=True,
    table_editor=_table_editor,
)
