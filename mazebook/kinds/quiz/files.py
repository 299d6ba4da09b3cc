"""This module reads a teacher's questions. Every row becomes a question, a warning or a problem."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from statistics import median_low

from mazebook.core import notation
from mazebook.core.errors import InputError, Problem, in_file
from mazebook.core.tables import SAVE_AGAIN, Row, Table, is_garbled, quoted, read_table, shifted, tidy
from mazebook.core.tables.workbook import UNCALCULATED
from mazebook.core.values import parse_text
from mazebook.kinds.quiz.answers import are_equal
from mazebook.kinds.quiz.columns import Layout, layout_of, pointed_options
from mazebook.kinds.quiz.exports import exported_rows
from mazebook.kinds.quiz.questions import Question, QuestionList

BORROWED = 4
_PAIRS = [("True", "False"), ("Verdadero", "Falso"), ("Vrai", "Faux"), ("Wahr", "Falsch")]
TRUTHS = {word.lower(): word for pair in _PAIRS for word in pair}
"""A spreadsheet puts these into capitals."""
_OPPOSITES = {
    a.lower(): b
    for pair in (*_PAIRS, ("Yes", "No"), ("Oui", "Non"), ("Ja", "Nein"))
    for a, b in (pair, pair[::-1])
}


def opposite(answer: str) -> str | None:
    if not (other := _OPPOSITES.get(answer.lower())):
        return None
    return other.lower() if answer.islower() else other.upper() if answer.isupper() else other


def with_borrowed(questions: Sequence[Question]) -> list[Question]:
    """Give each question that has no wrong answer some of the others' right ones, those most like its own."""

    def meanings(answer: str) -> set[str]:
        parts = [answer] if notation.has_marks(answer) else re.split(r"[,;/] |;|\bor\b|(?<=\D)/", answer)
        return {part.strip().casefold() for part in parts}

    def borrowed(at: int, own: Question) -> tuple[str, ...]:
        # A word may have several rows and a meaning several words, and none of those is wrong for it.
        mine = {each for other in questions if other.text == own.text for each in meanings(other.right)}
        others = dict.fromkeys(each.right for each in (*questions[at + 1 :], *questions[:at]))

        def unlikeness(other: str) -> tuple[bool, int]:
            theirs, ours = notation.plain(other), notation.plain(own.right)
            return theirs[0].isdigit() != ours[0].isdigit(), abs(len(theirs) - len(ours)) // 4

        def is_wrong(other: str) -> bool:
            return mine.isdisjoint(meanings(other)) and not (opposite(other) or are_equal(other, own.right))

        return tuple(sorted(islice(filter(is_wrong, sorted(others, key=unlikeness)), BORROWED)))

    return [
        each if each.wrong else each._replace(wrong=borrowed(at, each)) for at, each in enumerate(questions)
    ]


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
            f"{what} is {cell}, a formula that failed; "
            + in_file("type it again with an apostrophe before it")
        )
    if is_garbled(cell):
        raise InputError(
            f"{what} {quoted(cell)} was spoiled by an encoding; " + in_file(f"type it again and {SAVE_AGAIN}")
        )
    if re.search(r"<img\b|\[sound:", cell):
        raise InputError(
            f"{what} has a picture or a sound, which cannot be printed; " + in_file("delete the row")
        )
    cell = re.sub(r"<(su[bp])>(.*?)</\1>", lambda found: shifted(found[2], found[1]), cell)
    if "</" in cell or "<br" in cell:
        cell = tidy(_TAG.sub(lambda found: "" if found[1] else " ", cell))
    try:
        length = len(notation.plain(cell))
    except InputError as error:
        raise InputError(f"in {what}, " + error.problems[0].message) from None
    if length > longest:
        raise InputError(f"{what} {quoted(cell)} has {length} characters; shorten it to {longest} or fewer")
    return TRUTHS.get(cell.lower()) or parse_text(cell)


LEAST_QUESTIONS, MOST_QUESTIONS = 4, 500
MOST_ROWS = 4 * MOST_QUESTIONS
"""A file has at most this many rows, since headings and repeats count too."""
LONGEST_QUESTION, LONGEST_ANSWER = 200, 40
MOST_PROBLEMS = 10

_THOUSANDS = re.compile(r"\b\d\d?,\d{3}\b|,000")
_ENDS = ("?", ".", "!", ":", "？", "。")


def question_table(file: Path | bytes, encoding: str | None = None) -> Table:
    table = read_table(file, encoding, exported_rows, lambda rows: any(len(row.filled) > 1 for row in rows))
    if len(table.rows) > MOST_ROWS:
        raise InputError(
            f"{len(table.rows):,} rows are over the limit of {MOST_QUESTIONS} questions; split the list"
        )
    if not table.rows:
        raise InputError(
            "there are no questions; " + in_file("on each row write one, its right answer and wrong answers")
        )
    return table


def read_question_list(
    file: Path | bytes,
    name: str,
    warnings: list[Problem],
    encoding: str | None = None,
    **choices: str | Sequence[str],
) -> QuestionList:
    try:
        table = question_table(file, encoding)
        layout = layout_of(table.rows, name, choices)
        layout.refuse_doubts()
        lines = _questions(layout, table.separator)
    except InputError as error:
        raise InputError(*(replace(each, file=name) for each in error.problems)) from None
    warnings += (Problem(note, name) for note in (*table.notes, *layout.warnings))
    keys = {"encoding": encoding, **choices} if encoding else choices
    return QuestionList(name, tuple(lines), tuple(lines.values()), keys)


def _questions(layout: Layout, separator: str | None) -> dict[Question, int]:
    """Return each different question with its line."""
    found, problems = dict[Question, int](), list[Problem]()
    cut = cut_rows(layout, separator)
    for row in layout.body:
        try:
            if row in cut:
                cure = "put quotes round any text that has one in it, and give each wrong answer a heading "
                cure += '"Wrong"'
                raise InputError(f'a "{separator}" may have cut a cell of {row} in two; ' + in_file(cure))
            found.setdefault(question_in(row, layout), row.line)
        except InputError as error:
            problems.append(Problem(error.problems[0].message, line=row.line))
    if problems:
        raise InputError(*problems[:MOST_PROBLEMS])
    if not LEAST_QUESTIONS <= len(found) <= MOST_QUESTIONS:
        raise InputError(
            f"a list needs from {LEAST_QUESTIONS} to {MOST_QUESTIONS} different questions "
            f"and this has {len(found):,}; {'add some' if len(found) < LEAST_QUESTIONS else 'split it'}"
        )
    found = dict(zip(with_borrowed([*found]), found.values(), strict=True))
    if lacking := next((each for each in found if not each.wrong), None):
        raise InputError(Problem(_no_wrong_answer(lacking.text), line=found[lacking]))
    return found


def _no_wrong_answer(question: str) -> str:
    return f"{quoted(question)} has no wrong answer; " + in_file(
        'add one after the right one, or under "Wrong"'
    )


def cut_rows(layout: Layout, separator: str | None) -> set[Row]:
    """Return the rows in which a separator may belong to a sentence or a number that has no quotes."""
    if not separator or separator == "\t" or not (rows := layout.body):
        return set()
    lengths = {row: max(at for at, cell in enumerate(row.cells, 1) if cell) for row in rows}
    usual = median_low(lengths.values())
    # People write a space after a comma in a sentence. Some do so after every comma, which says nothing.
    bare = {row: re.sub(r'"[^"]*"|[?.!:][,;] ', "x", row.source.strip()) for row in rows}
    spaced = {row for row in rows if f"{separator} " in bare[row]}

    def is_cut(row: Row, length: int) -> bool:
        asked = row.cells[layout.with_role("question")[0] : length]
        end = next((at for at, cell in enumerate(asked) if cell.endswith(_ENDS)), 0)
        if end and not asked[-1].endswith(_ENDS) and f"{separator} ".join(asked[: end + 1]) in row.source:
            return True
        if not layout.header:
            return (
                length > usual and row in spaced and bool(re.search(rf"{re.escape(separator)}\S", bare[row]))
            )
        # Cells beyond the header may be more wrong answers.
        is_odd = length > usual and (end or row in spaced or _THOUSANDS.search(bare[row]))
        return length > len(layout.header.cells) and bool(is_odd or length - 1 not in layout.roles)

    found = {row for row, length in lengths.items() if is_cut(row, length)}
    return found | spaced if 2 * len(spaced) < len(rows) else found


def question_in(row: Row, layout: Layout) -> Question:
    """Return the row's question, which has no wrong answers yet if it must borrow them."""
    (asked,), (key,) = layout.with_role("question"), layout.with_role("right")
    options, answers = layout.with_role("option"), layout.with_role("wrong", "option")
    text = printed_text(row, asked, "the question", LONGEST_QUESTION)
    if not (rights := pointed_options(row, key, options) if layout.points_to_option else [key]):
        raise InputError(
            f"{quoted(row.cell(key))} names no option of {quoted(text)}; give its letter or number"
        )
    right = printed_text(row, rights[0], "the right answer", LONGEST_ANSWER)
    if not (text and right):
        raise InputError(
            f"{row} has no {'right answer' if text else 'question'}; " + in_file("add it, or delete the row")
        )
    words = notation.words_of(right)
    wrong, marks = set[str](), "|".join(re.escape(each) for each in layout.separators if each not in words)
    for at in set(answers).difference(rights):
        parts = notation.split_label(row.cell(at), marks) if marks else [row.cell(at)]
        texts = {printed_text(row, at, "a wrong answer", LONGEST_ANSWER, part) for part in parts}
        wrong |= texts - {"", right if at in options else ""}
    if same := next((each for each in sorted(wrong) if are_equal(each, right, text)), None):
        what = quoted(right) if same == right else f"{quoted(same)}, which equals {quoted(right)},"
        raise InputError(f"{what} is both the right answer and a wrong one; change one of them")
    if not wrong and (other := opposite(right)):
        wrong = {other}
    if answers and not wrong:
        raise InputError(_no_wrong_answer(text))
    return Question(text, right, tuple(sorted(wrong)))
