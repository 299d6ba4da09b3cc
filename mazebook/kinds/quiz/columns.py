"""This module finds which rows of a teacher's list are questions, and which columns hold their answers.

Columns get their roles from their headings, or else from what they hold. A mark beside the right answer,
and the keys of the config, override both. What stays uncertain becomes a doubt, which stops a build.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from mazebook.core.errors import in_file
from mazebook.core.tables import Column, Reading, Row, is_included, marked_header, named_column, plain

Choices = Mapping[str, str | Sequence[str]]
"""The config may give `question_column`, `right_column` and `wrong_columns`."""

SEARCHED_ROWS = 12
"""The header is looked for among this many rows."""
_CHOSEN_ROLES = {"wrong_columns": "option", "right_column": "right", "question_column": "question"}

_ANSWER = "(answers?|respuestas?|reponses?|antwort(en)?)"
_WRONG = "wrong|incorrect[a-z]*|distract[a-z]+|false|fals[ao]s?|erroneas?|mauvaises?|fausses?|faux|falsche?"
_RIGHT = "right|correct[aeo]?|bonne|juste|richtige?"
_OPTION = "options?|choices?|alternatives?|opcion(es)?|choix|proposition|auswahl"
_QUESTION = "questions?|preguntas?|fragen?|aufgaben?|problems?|prompt|sums?|statements?|clues?|q"
_HEADINGS = {
    "question": f"({_QUESTION})( ?text)?",
    "right": f"({_ANSWER} ?)?({_RIGHT})( ?({_ANSWER}|{_OPTION}))?( ?(key|letter|number|text|s))?"
    f"|{_ANSWER}( ?key)?|key|solution|solucion|losung",
    "wrong": rf"({_ANSWER} ?)?({_WRONG}|mistakes?)( ?({_ANSWER}|{_OPTION}))?( ?(\d+|[a-f]|s))?",
    "option": rf"({_ANSWER}|{_OPTION}) ?(\d|[a-f])|{_OPTION}",
}
_TOPIC = re.compile(
    "(word|term|meaning|definition|translation|spelling|synonym|antonym|opposite|singular|plural|verb"
    "|front|back|country|capital|element|symbol|event|date|english|spanish|french|german"
    "|palabra|significado|pais|ingles|espanol|mot|sens|pays|capitale|anglais|francais"
    "|wort|bedeutung|land|hauptstadt|englisch|deutsch)s?"
)
"""The first two columns of a list of facts or vocabulary are often called so."""
_ASIDE = re.compile(
    "(part of speech|pos|word class|type|gender|example|example sentence|sentence|note|comment|hint|topic"
    "|category|tag|unit|chapter|lesson|week|level|pronunciation|include|ejemplo|exemple|beispiel|wortart)s?"
    "|n[or]?"
)
"""A column with such a heading holds neither questions nor answers."""
_ASKS = re.compile(r".*[?？]|.*__.*|[\d.,() ]+(?:[-−+x×*/÷][\d.,() ]+)+=?")
_TOTAL = re.compile(r"((grand )?totals?|totale|sum|summe|gesamt|average|count|score)[\d ]*(questions|words)?")
_MARK = re.compile(
    r"(?i)^[*✓✔✅]\ufe0f? ?(?=[^*]+$)|(?<=[^*\s]) ?(?:[*✓✔✅]\ufe0f?|[(\[](?:correct|right)[)\]])$"
)
"""Such a mark says that an option is right, as in "London, *Paris, Rome"."""
_TIME_LIMITS = {"5", "10", "15", "20", "30", "60", "90", "120"}


@dataclass
class Layout(Reading):
    """The roles of a list's columns are "question", "right", "wrong" and "option", which may be either."""

    points_to_option: bool = False
    """The right column gives the letter or the number of an option, and not an answer."""

    def with_role(self, *roles: str) -> list[int]:
        return [at for at, role in self.roles.items() if role in roles]

    @property
    def is_complete(self) -> bool:
        return len(self.with_role("question")) == len(self.with_role("right")) == 1

    @property
    def separators(self) -> tuple[str, ...]:
        """These part several wrong answers in one cell. A comma needs a heading that is plural."""
        if len(answers := self.with_role("wrong", "option")) != 1:
            return ()
        is_plural = self.header and plain(self.header.cell(answers[0])).endswith(("s", "antworten"))
        return (";", "|", ", ") if is_plural else (";", "|")


def layout_of(rows: Sequence[Row], file: str, choices: Choices) -> Layout:
    """Return the likeliest layout. What is uncertain about it is among its doubts."""
    chosen = {key: [each] if isinstance(each, str) else each for key, each in choices.items()}
    layout = _with_header(rows, [name for names in chosen.values() for name in names])
    layout.roles = _roles_by_heading(layout.columns) if layout.header else _roles_by_content(layout)
    if "right_column" not in chosen:
        _put_marked_first(layout)
    for key, role in _CHOSEN_ROLES.items():
        if key in chosen:
            _choose(layout, role, [named_column(layout.columns, key, name) for name in chosen[key]])
    if layout.is_complete:
        _doubt_columns(layout, file, chosen)
        _find_pointer(layout, is_chosen="right_column" in chosen)
    else:
        layout.doubts.append(_lack_of_roles(layout, file))
    return layout


def pointed_options(row: Row, pointer: int, options: Sequence[int]) -> list[int]:
    """Return the options that a cell such as "B", "2" or "1,3" points to, or none if it is no such cell."""
    parts = re.split(r"[,;] ?", re.sub(r"^(option|answer|choice) ?|[.)]$", "", row.cell(pointer).lower()))
    names = {name: column for at, column in enumerate(options) for name in (str(at + 1), chr(97 + at))}
    return [names[part] for part in parts] if all(row.cell(names.get(part)) for part in parts) else []


def _role_of(heading: str) -> str | None:
    """Return a heading's role. Kahoot and Blooket add their limits, as in "Answer 1 - max 75 characters"."""
    words = "" if heading.endswith("#") else plain(re.sub(r"\(.*?\)| [-–] .*", "", heading))
    return next((role for role, pattern in _HEADINGS.items() if re.fullmatch(pattern, words)), None)


def _is_label(cell: str) -> bool:
    return not re.search(r"[?=\d]|\w \w+ \w", cell)


def _are_topics(headings: Sequence[str]) -> bool:
    return all(_TOPIC.fullmatch(plain(each)) for each in headings)


def _heads_wrong_answers(cells: Sequence[str]) -> bool:
    return any(_role_of(cell) == "wrong" and not cell.islower() for cell in cells)


def _counts_rows(column: Column) -> bool:
    return all(value.rstrip(".)") == str(number) for number, value in enumerate(column.values, 1))


def _repeats_option(row: Row, at: int, options: Sequence[int]) -> bool:
    return bool(row.cell(at)) and row.cell(at) in map(row.cell, options)


def _with_header(rows: Sequence[Row], chosen: Sequence[str]) -> Layout:
    """Return a layout that has no roles yet, but has its header and the rows that are no questions."""
    named = {plain(name) for name in chosen if len(name) > 2}
    wide = [row for row in rows[:SEARCHED_ROWS] if len(row.filled) > 1]
    header = (
        marked_header(rows)
        or next((row for row in wide if named.intersection(map(plain, row.filled))), None)
        or next((row for row in wide if _is_header(row, rows, row is wide[0])), None)
    )
    layout, top = Layout(header, [row for row in rows if row is not header]), header or (wide or rows)[0]
    for row in layout.rows:
        if included := is_included(row, header):
            continue
        if included is False or (header and _is_no_question(row, header)):
            layout.left_out[row] = ""
        elif row.line < top.line:
            layout.left_out[row] = "was taken for a title"
        elif row is rows[-1] and _TOTAL.fullmatch(plain(" ".join(row.filled))):
            layout.left_out[row] = "looks like a total"
    if wide and not (header or chosen) and _may_be_header(top, rows):
        cure = (
            'if these are headings, change them to "Question, Right, Wrong", and if not, put those above it'
        )
        layout.notes.append(f"line {top.line} was taken for a question: {top}; " + in_file(cure))
    return layout


def _is_header(row: Row, rows: Sequence[Row], is_first: bool) -> bool:
    """Say whether a row is the header. Answers can read like one, as in "2 + 2 = 4, Right, Wrong"."""
    first, second, *rest = row.filled
    if (_role_of(first) == "question" and len(first) > 1) or (first, second) == ("Q", "A"):
        return True
    comes_again = any(other.filled[0] != first and {second, *rest} <= set(other.filled) for other in rows)
    if comes_again or not (_is_label(first) or _role_of(first) or _role_of(second) == "question"):
        return False
    words = [cell for cell in row.filled if len(cell) > 1 and cell.lower() not in ("false", "faux")]
    if len({*map(_role_of, words)} - {None}) > 1:
        return True
    has_wrong = _heads_wrong_answers([each for each in rest if each in words])
    return is_first and bool(
        _are_topics([first, second]) or has_wrong or re.fullmatch(_ANSWER, plain(second))
    )


def _may_be_header(top: Row, rows: Sequence[Row]) -> bool:
    are_labels = all(_is_label(cell) and re.search(r"[^\W\d]", cell) for cell in top.filled[:2])
    comes_again = any(top.filled[1] in row.filled for row in rows if row is not top)
    return (are_labels or _heads_wrong_answers(top.filled[2:])) and not comes_again


def _is_no_question(row: Row, header: Row) -> bool:
    """Say whether a row is a title, the header again, or what is left of a quiz tool's template."""
    if len(row.filled) == 1:
        return row.line < header.line or row.filled[0].isdigit()
    return row.filled == header.filled or "(required" in " ".join(row.filled)


def _in_order(columns: Sequence[Column]) -> dict[int, str]:
    roles = "question", "right", *["wrong"] * len(columns)
    return {column.index: role for column, role in zip(columns, roles, strict=False)}


def _roles_by_heading(columns: Sequence[Column]) -> dict[int, str]:
    """Return the roles. A column with an unknown heading is the question or the answer if no other can be."""
    roles: dict[int, str] = {}
    has_letters = {"a", "b"} <= {plain(each.header) for each in columns}
    for column in columns:
        role, words = _role_of(column.header), plain(column.header)
        if re.fullmatch("[a-f]", words):
            role = "option" if has_letters else {"a": "right"}.get(words)
        elif not column.header and roles.get(column.index - 1) in ("wrong", "option"):
            role = roles[column.index - 1]  # One heading may stand over all of them.
        if role:
            roles[column.index] = role
    unknown = [each for each in columns if each.index not in roles and not _counts_rows(each)]
    unknown = [each for each in unknown if not _ASIDE.fullmatch(plain(each.header))]
    missing = [role for role in ("question", "right") if role not in roles.values()]
    if missing == ["question"]:
        unknown = [each for each in unknown if each.index < min(roles)][-1:] or unknown
    if len(unknown) == len(missing) and ("option" not in roles.values() or "right" not in missing):
        roles |= {each.index: role for each, role in zip(unknown, missing, strict=True)}
    elif len(missing) == 2 and _are_topics([each.header for each in unknown[:2]]):
        roles |= _in_order(unknown)
    return dict(sorted(roles.items()))


def _roles_by_content(layout: Layout) -> dict[int, str]:
    """Return the question and then its right answer, unless a column says which option is right."""
    columns, rows = [each for each in layout.columns if each.values], layout.body
    asking = [each for each in columns if 2 * sum(map(bool, map(_ASKS.fullmatch, each.values))) > len(rows)]
    if len(asking) == 1 and asking[0] in columns[:-1]:  # Numbers or topics may stand before it.
        del columns[: columns.index(asking[0])]
    elif len(columns) > 3 and _counts_rows(columns[0]):
        del columns[0]
    for at in (columns[-1].index, columns[1].index) if len(columns) > 3 else ():
        options = [each.index for each in columns[1:] if each.index != at and not _holds_seconds(each)]
        named = [
            row for row in rows if pointed_options(row, at, options) or _repeats_option(row, at, options)
        ]
        if 2 * len(named) > len(rows):
            return {columns[0].index: "question", at: "right", **dict.fromkeys(options, "option")}
    return _in_order(columns)


def _holds_seconds(column: Column) -> bool:
    times = set(column.values)
    return 2 * len(times) <= len(column.values) and times <= _TIME_LIMITS


def _put_marked_first(layout: Layout) -> None:
    """Move each row's marked answer to the first column of answers, unless a heading names the right one."""
    answers = sorted(layout.with_role("right", "wrong", "option"))
    marked = {row: [at for at in answers if _MARK.search(row.cell(at))] for row in layout.body}
    places = [found[0] for found in marked.values() if len(found) == 1]
    if 2 * len(places) <= len(marked) or (layout.header and layout.with_role("right")):
        return
    first = answers[0]
    if odd := next((row for row, found in marked.items() if len(found) != 1), None):
        cause = f"line {odd.line} does not mark one answer as right, as the others do"
        layout.doubts.append((cause, "put * before its right answer alone"))
    elif set(places) == {places[0]} != {first} and not layout.header:
        cause = "the marks are all in one column, so they could show right answers or mistakes, as in *goed"
        cure = 'remove the marks, and head the columns "Question", "Right" and "Wrong"'
        layout.doubts.append((cause, cure))
    layout.rows = [_swapped(row, first, marked[row][0]) if marked.get(row) else row for row in layout.rows]
    layout.roles |= dict.fromkeys(answers, "wrong") | {first: "right"}
    if header := layout.header:
        cells = (layout.roles[at].title() if at in answers else each for at, each in enumerate(header.cells))
        layout.header = replace(header, cells=tuple(cells))


def _swapped(row: Row, first: int, marked: int) -> Row:
    cells, stored = [*row.cells], [*map(row.value, range(len(row.cells)))]
    for each in (cells, stored):
        each[marked], each[first] = each[first], _MARK.sub("", each[marked])
    return replace(row, cells=tuple(cells), stored=tuple(stored) if row.stored else ())


def _choose(layout: Layout, role: str, columns: Sequence[Column]) -> None:
    """Give a role to the columns that the config names, and take it from all others."""
    replaced = ("wrong", "option") if role == "option" else (role,)
    layout.roles = {at: each for at, each in layout.roles.items() if each not in replaced}
    for column in columns:
        is_wrong = role == "option" and _role_of(column.header) == "wrong"
        layout.roles[column.index] = "wrong" if is_wrong else role


def _config_line(file: str, question: Column, right: Column, more: str = "") -> str:
    return (
        f"questions: {{file: {file}, question_column: {question.letter}, right_column: {right.letter}{more}}}"
    )


def _lack_of_roles(layout: Layout, file: str) -> tuple[str, str]:
    """Return the cause and the cure, which names no column that the file lacks or that holds options."""
    filled = [each for each in layout.columns if each.values]
    if len(filled) < 2:
        cure = (
            'write each on one line as "question,right answer", or put them in two columns of a spreadsheet'
        )
        return "the questions have no answers beside them", cure
    if layout.with_role("option"):
        cure = 'give it one column "Right" with the letter of the right option, or put * before that option'
        return "it is not clear which option is right", cure
    line = _config_line(file, filled[0], filled[1])
    cause = "it is not clear which column has the questions and which the right answers"
    return cause, f'head them "Question" and "Right", or give their letters in such a line as {line}'


def _doubt_columns(layout: Layout, file: str, chosen: Choices) -> None:
    """Doubt a column of questions that may only label its rows, and wrong answers that may be remarks."""
    columns = layout.columns
    question, right = (columns[layout.with_role(role)[0]] for role in ("question", "right"))
    third = columns[right.index + 1 : right.index + 2]
    if third and not (layout.header or chosen) and _may_be_labels(question, right, *third):
        line, other = _config_line(file, question, right), _config_line(file, right, third[0])
        cure = f"if it holds questions, write {line}, and if not, {other}"
        layout.doubts.append((f"column {question} could hold questions, or their numbers or topics", cure))
    for column in (columns[at] for at in layout.with_role("wrong") if "wrong_columns" not in chosen):
        if not _holds_wrong_answers(column, right, layout.header):
            line = _config_line(file, question, right, f", wrong_columns: [{column.letter}]")
            cure = f"if it does, write {line}, and if not, wrong_columns: []"
            layout.doubts.append((f"column {column} may or may not hold wrong answers", cure))


def _may_be_labels(first: Column, second: Column, third: Column) -> bool:
    """Say whether the first column may only label its rows, as in "1, dog, perro".

    In "1, uno, dos" it does not, since "dos" is another row's right answer.
    """
    are_topics = 3 * len(set(first.values)) <= 2 * len(first.values) and all(map(_is_label, first.values))
    stands_apart = bool(third.values) and set(third.values).isdisjoint(second.values)
    return stands_apart and (are_topics or _counts_rows(first))


def _holds_wrong_answers(column: Column, right: Column, header: Row | None) -> bool:
    """Say whether a column surely holds wrong answers. One may just say "noun" again and again."""
    if header:
        return _role_of(column.header) == "wrong" or plain(column.header) in ("", "other", "others")
    words = set(column.values)
    is_a_few = 2 * len(words) <= len(column.values) > 2 and words.isdisjoint(right.values)
    is_a_few = is_a_few and all(word.isalpha() or " " in word for word in words)
    return not (is_a_few and 2 * len(set(right.values)) > len(right.values))


def _find_pointer(layout: Layout, is_chosen: bool) -> None:
    """Find whether the right column points to an option, or repeats one, or is an answer of its own."""
    (at,), options = layout.with_role("right"), layout.with_role("option")
    right, named = layout.columns[at], {row: pointed_options(row, at, options) for row in layout.body}
    if 2 * sum(map(bool, named.values())) <= len(named) or plain(right.header).endswith("text"):
        return
    form = r"\d+" if right.values[0][0].isdigit() else "[A-Za-z]"
    if re.search(r"(?i)\b(letter|number)\b|answer\(s\)", right.header):  # The last is Kahoot's heading.
        layout.points_to_option = is_clear = True
    elif all(_repeats_option(row, at, options) for row in named):
        is_clear = not all(named.values()) or all(row.cell(at) == row.cell(named[row][0]) for row in named)
    elif any(re.fullmatch(form, row.cell(option)) for row in named for option in options):
        # The options look like pointers themselves. Quiz tools put theirs last, under a heading.
        layout.points_to_option = at > options[0]
        is_clear = is_chosen or bool(layout.header and layout.points_to_option)
    else:
        layout.points_to_option = is_clear = True
    if not is_clear:
        cause = f"column {right} could hold an answer, or say which option is right"
        cure = 'head it "Right text", "Right number" or "Right letter", and the options "Option 1" and so on'
        layout.doubts.append((cause, cure))
