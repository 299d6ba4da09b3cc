"""Which rows of a teacher's list are questions, and which columns hold their right and wrong answers."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from mazebook.config.questions import headings
from mazebook.config.questions.marked import put_marked_first
from mazebook.core.tables import Column, Reading, Row, is_included, marked_header, named_column, plain

Choices = Mapping[str, str | Sequence[str]]
"""The config may give `question_column`, `right_column` and `wrong_columns`."""

SEARCHED_ROWS = 12
_CHOSEN_ROLES = {"wrong_columns": "option", "right_column": "right", "question_column": "question"}
_ASKS = re.compile(r".*[?？]|.*__.*|[\d.,() ]+(?:[-−+x×*/÷][\d.,() ]+)+=?")
_TOTAL = re.compile(r"((grand )?totals?|totale|sum|summe|gesamt|average|count|score)[\d ]*(questions|words)?")


@dataclass
class Layout:
    """What a list's rows and columns were understood to be."""

    reading: Reading
    """Its roles are "question", "right", "wrong" and "option", which may be right or wrong."""
    is_keyed: bool = False
    """The right answer is given by its letter or number among the options."""

    def with_role(self, *roles: str) -> list[int]:
        return [at for at, role in self.reading.roles.items() if role in roles]

    @property
    def marks(self) -> tuple[str, ...]:
        """These part several wrong answers in one cell. A comma needs a heading that is plural."""
        answers, header = self.with_role("wrong", "option"), self.reading.header
        if len(answers) != 1:
            return ()
        is_plural = header and plain(header.cell(answers[0])).endswith(("s", "antworten"))
        return (";", "|", ", ") if is_plural else (";", "|")


def understood(rows: Sequence[Row], file: str, choices: Choices) -> Layout:
    """Return the likeliest layout. What is uncertain about it is among its reading's doubts."""
    chosen = {key: [each] if isinstance(each, str) else list(each) for key, each in choices.items()}
    layout = Layout(reading := _reading(rows, [name for names in chosen.values() for name in names]))
    reading.roles = (
        headings.roles_by_heading(reading.columns) if reading.header else _roles_by_content(reading)
    )
    if "right_column" not in chosen:
        put_marked_first(reading)
    columns = reading.columns
    for key, role in _CHOSEN_ROLES.items():
        if key in chosen:
            _choose(reading, role, [named_column(columns, key, name) for name in chosen[key]])
    if [len(layout.with_role(role)) for role in ("question", "right")] != [1, 1]:
        reading.doubts.append(_lack_of_roles(layout, file))
        return layout
    question, right = (columns[layout.with_role(role)[0]] for role in ("question", "right"))
    keys = f"questions: {{file: {file}, question_column: {question.letter}, right_column: {right.letter}"
    if not (reading.header or chosen) and _may_be_labels(question, right, columns[right.index + 1 :]):
        after = columns[right.index + 1].letter
        other = f"questions: {{file: {file}, question_column: {right.letter}, right_column: {after}}}"
        cure = f"if it holds questions, write {keys}}}, and if not, {other}"
        reading.doubts.append((f"column {question} could hold questions, or their numbers or topics", cure))
    for column in (columns[at] for at in layout.with_role("wrong") if "wrong_columns" not in chosen):
        if not _holds_wrong_answers(column, right, reading.header):
            cure = (
                f"if it does, write {keys}, wrong_columns: [{column.letter}]}}, and if not, wrong_columns: []"
            )
            reading.doubts.append((f"column {column} may or may not hold wrong answers", cure))
    _find_key(layout, right, is_chosen="right_column" in chosen)
    return layout


def _lack_of_roles(layout: Layout, file: str) -> tuple[str, str]:
    """Return the cause and the cure, which names no column that the file lacks or that holds options."""
    letters = [each.letter for each in layout.reading.columns if each.values]
    if len(letters) < 2:
        cure = (
            'write each on one line as "question,right answer", or put them in two columns of a spreadsheet'
        )
        return "the questions have no answers beside them", cure
    if layout.with_role("option"):
        cure = 'give it one column "Right" with the letter of the right option, or put * before that option'
        return "it is not clear which option is right", cure
    line = f"questions: {{file: {file}, question_column: {letters[0]}, right_column: {letters[1]}}}"
    cause = "it is not clear which column has the questions and which the right answers"
    return cause, f'head them "Question" and "Right", or give their letters in such a line as {line}'


def _may_be_labels(question: Column, right: Column, others: Sequence[Column]) -> bool:
    """In "1, dog, perro" it may be. In "1, uno, dos" it is not, since "dos" is another row's right answer."""
    values = question.values
    are_topics = 3 * len(set(values)) <= 2 * len(values) and all(map(headings.is_label, values))
    has_third = bool(others and others[0].values) and set(others[0].values).isdisjoint(right.values)
    return has_third and (are_topics or headings.counts_rows(question))


def _reading(rows: Sequence[Row], chosen: Sequence[str]) -> Reading:
    named = {plain(name) for name in chosen if len(name) > 2}
    wide = [row for row in rows[:SEARCHED_ROWS] if len(row.filled) > 1]
    header = marked_header(rows) or next(
        (row for row in wide if named.intersection(map(plain, row.filled))), None
    )
    header = header or next((row for row in wide if headings.is_header(row, rows, row is wide[0])), None)
    reading, top = Reading(header, [row for row in rows if row is not header]), header or (wide or rows)[0]
    for row in reading.rows:
        included = is_included(row, header)
        if included is False or (header and not included and _is_furniture(row, header)):
            reading.left_out[row] = ""
        elif not included and row.line < top.line:
            reading.left_out[row] = "was taken for a title"
        elif not included and row is rows[-1] and _TOTAL.fullmatch(plain(" ".join(row.filled))):
            reading.left_out[row] = "looks like a total"
    if wide and not (header or chosen) and _may_be_headings(top, rows):
        reading.notes.append(
            f"line {top.line} was taken for a question: {top}; if these are headings, change them to "
            '"Question, Right, Wrong", and if not, put those above it'
        )
    return reading


def _is_furniture(row: Row, header: Row) -> bool:
    """Whether this is a title, the header again, or what is left of a quiz tool's template."""
    if len(row.filled) == 1:
        return row.line < header.line or row.filled[0].isdigit()
    return row.filled == header.filled or "(required" in " ".join(row.filled)


def _may_be_headings(top: Row, rows: Sequence[Row]) -> bool:
    are_labels = all(headings.is_label(cell) and re.search(r"[^\W\d]", cell) for cell in top.filled[:2])
    has_heading = any(headings.role_of(cell) == "wrong" and not cell.islower() for cell in top.filled[2:])
    return (are_labels or has_heading) and not any(
        top.filled[1] in row.filled for row in rows if row is not top
    )


def _roles_by_content(reading: Reading) -> dict[int, str]:
    """The question comes first. Its right answer follows, unless a column says which option is right."""
    columns, rows = [each for each in reading.columns if each.values], reading.body
    asking = [each for each in columns if 2 * sum(map(bool, map(_ASKS.fullmatch, each.values))) > len(rows)]
    if len(asking) == 1 and asking[0] in columns[:-1]:  # numbers or topics may stand before it
        del columns[: columns.index(asking[0])]
    elif len(columns) > 3 and headings.counts_rows(columns[0]):
        del columns[0]
    for key in (columns[-1], columns[1]) if len(columns) > 3 else ():
        options = [each.index for each in columns[1:] if each != key and not _holds_seconds(each)]
        named = sum(bool(keyed(row, key.index, options)) or _repeats(row, key.index, options) for row in rows)
        if 2 * named > len(rows):
            return {columns[0].index: "question", key.index: "right", **dict.fromkeys(options, "option")}
    return headings.in_order(columns)


def _holds_seconds(column: Column) -> bool:
    times = set(column.values)
    return 2 * len(times) <= len(column.values) and times <= {"5", "10", "15", "20", "30", "60", "90", "120"}


def _choose(reading: Reading, role: str, columns: Sequence[Column]) -> None:
    replaced = ("wrong", "option") if role == "option" else (role,)
    reading.roles = {at: each for at, each in reading.roles.items() if each not in replaced}
    for column in columns:
        is_wrong = role == "option" and headings.role_of(column.header) == "wrong"
        reading.roles[column.index] = "wrong" if is_wrong else role


def _holds_wrong_answers(column: Column, right: Column, header: Row | None) -> bool:
    """A third column may say "noun" again and again, beside answers that all differ."""
    if header:
        return headings.role_of(column.header) == "wrong" or plain(column.header) in ("", "other", "others")
    words = set(column.values)
    is_a_few = 2 * len(words) <= len(column.values) > 2 and words.isdisjoint(right.values)
    is_a_few = is_a_few and all(word.isalpha() or " " in word for word in words)
    return not (is_a_few and 2 * len(set(right.values)) > len(right.values))


def keyed(row: Row, key: int, options: Sequence[int]) -> list[int]:
    """Return the options that a key such as "B", "2" or "1,3" names, and none if it is no key."""
    parts = re.split(r"[,;] ?", re.sub(r"^(option|answer|choice) ?|[.)]$", "", row.cell(key).lower()))
    names = {name: column for at, column in enumerate(options) for name in (str(at + 1), chr(97 + at))}
    return [names[part] for part in parts] if all(row.cell(names.get(part)) for part in parts) else []


def _repeats(row: Row, key: int, options: Sequence[int]) -> bool:
    return bool(row.cell(key)) and row.cell(key) in map(row.cell, options)


def _find_key(layout: Layout, right: Column, is_chosen: bool) -> None:
    """Beside options, the right column repeats one of them, or names one, or is an answer of its own."""
    reading, key, options = layout.reading, right.index, layout.with_role("option")
    named = {row: keyed(row, key, options) for row in reading.body}
    if 2 * sum(map(bool, named.values())) <= len(named) or plain(right.header).endswith("text"):
        return
    form = r"\d+" if right.values[0][0].isdigit() else "[A-Za-z]"
    if headings.says_key(right.header):
        layout.is_keyed = is_clear = True
    elif all(_repeats(row, key, options) for row in named):
        is_clear = not all(named.values()) or all(row.cell(key) == row.cell(named[row][0]) for row in named)
    elif any(re.fullmatch(form, row.cell(at)) for row in named for at in options):
        # The options look like keys themselves. Quiz tools put theirs after the options, under a heading.
        layout.is_keyed = key > options[0]
        is_clear = is_chosen or bool(reading.header and layout.is_keyed)
    else:
        layout.is_keyed = is_clear = True
    if not is_clear:
        cause = f"column {right} could hold an answer, or say which option is right"
        cure = 'head it "Right text", "Right number" or "Right letter", and the options "Option 1" and so on'
        reading.doubts.append((cause, cure))
