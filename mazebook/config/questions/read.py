"""Read a teacher's questions. Every row becomes a question, a warning or a problem."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from statistics import median_low

from mazebook.config.questions.answers import are_equal, opposite, with_borrowed
from mazebook.config.questions.cells import printed_text
from mazebook.config.questions.exports import exported_rows
from mazebook.config.questions.layout import Layout, keyed, understood
from mazebook.core.errors import InputError, Problem
from mazebook.core.tables import Row, Table, quoted, read_table
from mazebook.maze.making.questions import Question, QuestionList

LEAST_QUESTIONS, MOST_QUESTIONS = 4, 500
MOST_ROWS = 4 * MOST_QUESTIONS
"""Headings and repeats count too."""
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
        raise InputError("there are no questions; on each row write one, its right answer and wrong answers")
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
        layout = understood(table.rows, name, choices)
        layout.reading.refuse_doubts()
        lines = _questions(layout, table.separator)
    except InputError as error:
        raise InputError(*(replace(each, file=name) for each in error.problems)) from None
    warnings += (Problem(note, name) for note in (*table.notes, *layout.reading.warnings))
    keys = {"encoding": encoding, **choices} if encoding else choices
    return QuestionList(name, tuple(lines), tuple(lines.values()), keys)


def _questions(layout: Layout, separator: str | None) -> dict[Question, int]:
    """Return each different question with its line."""
    found, problems = dict[Question, int](), list[Problem]()
    torn = torn_rows(layout, separator)
    for row in layout.reading.body:
        try:
            if row in torn:
                raise InputError(
                    f'a "{separator}" may have cut a cell of {row} in two; put quotes round any text that '
                    'has one in it, and give each wrong answer a heading "Wrong"'
                )
            found.setdefault(question_in(row, layout), row.line)
        except InputError as error:
            problems.append(Problem(str(error), line=row.line))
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
    return f'{quoted(question)} has no wrong answer; add one after the right one, or under "Wrong"'


def torn_rows(layout: Layout, separator: str | None) -> set[Row]:
    """Return the rows in which a separator may belong to a sentence or a number that has no quotes."""
    return set(_torn_rows(layout, separator)) if separator and separator != "\t" else set()


def _torn_rows(layout: Layout, separator: str) -> Iterator[Row]:
    header, rows = layout.reading.header, layout.reading.body
    lengths = {row: max(at for at, cell in enumerate(row.cells, 1) if cell) for row in rows}
    usual = median_low(lengths.values()) if rows else 0
    # People write a space after a comma in a sentence. Some do so after every comma, which says nothing.
    bare = {row: re.sub(r'"[^"]*"|[?.!:][,;] ', "x", row.source.strip()) for row in rows}
    spaced = [row for row in rows if f"{separator} " in bare[row]]
    yield from spaced if 2 * len(spaced) < len(rows) else ()
    for row, length in lengths.items():
        asked = row.cells[layout.with_role("question")[0] : length]
        end = next((at for at, cell in enumerate(asked) if cell.endswith(_ENDS)), 0)
        ends_later = end and not asked[-1].endswith(_ENDS)
        if ends_later and f"{separator} ".join(asked[: end + 1]) in row.source:
            yield row
        elif header and length > len(header.cells):  # the further cells may be more wrong answers
            is_odd = end or row in spaced or _THOUSANDS.search(bare[row])
            if (is_odd and length > usual) or length - 1 not in layout.reading.roles:
                yield row
        elif (
            not header
            and length > usual
            and row in spaced
            and re.search(rf"{re.escape(separator)}\S", bare[row])
        ):
            yield row


def question_in(row: Row, layout: Layout) -> Question:
    """Return the row's question, which has no wrong answers yet if it must borrow them."""
    (asked,), (key,) = layout.with_role("question"), layout.with_role("right")
    options, answers = layout.with_role("option"), layout.with_role("wrong", "option")
    text = printed_text(row, asked, "the question", LONGEST_QUESTION)
    if not (rights := keyed(row, key, options) if layout.is_keyed else [key]):
        raise InputError(
            f"{quoted(row.cell(key))} names no option of {quoted(text)}; give its letter or number"
        )
    right = printed_text(row, rights[0], "the right answer", LONGEST_ANSWER)
    if not (text and right):
        raise InputError(f"{row} has no {'right answer' if text else 'question'}; add it, or delete the row")
    wrong, marks = set[str](), "|".join(re.escape(each) for each in layout.marks if each not in right)
    for at in set(answers).difference(rights):
        parts = re.split(marks, row.cell(at)) if marks else [row.cell(at)]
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
