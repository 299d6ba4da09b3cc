"""The headings of a list of questions: which row they are, and what each says of its column."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from mazebook.core.errors import in_file
from mazebook.core.tables import Column, Reading, Row, is_included, marked_header, named_column, plain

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


def role_of(heading: str) -> str | None:
    """Kahoot and Blooket put their limits after a heading, as in "Answer 1 - max 75 characters"."""
    words = "" if heading.endswith("#") else plain(re.sub(r"\(.*?\)| [-–] .*", "", heading))
    return next((role for role, pattern in _HEADINGS.items() if re.fullmatch(pattern, words)), None)


def says_key(heading: str) -> bool:
    """Whether a column names options by their place, as "Correct answer(s)" does in Kahoot."""
    return bool(re.search(r"(?i)\b(letter|number)\b|answer\(s\)", heading))


def is_label(cell: str) -> bool:
    return not re.search(r"[?=\d]|\w \w+ \w", cell)


def _are_topics(headings: Sequence[str]) -> bool:
    return all(_TOPIC.fullmatch(plain(each)) for each in headings)


def is_header(row: Row, rows: Sequence[Row], is_first: bool) -> bool:
    """Answers can read like headings, as in "2 + 2 = 4, Right, Wrong" and "Left, Right, Up"."""
    first, second, *rest = row.filled
    if (role_of(first) == "question" and len(first) > 1) or (first, second) == ("Q", "A"):
        return True
    comes_again = any(other.filled[0] != first and {second, *rest} <= set(other.filled) for other in rows)
    if comes_again or not (is_label(first) or role_of(first) or role_of(second) == "question"):
        return False
    words = [cell for cell in row.filled if len(cell) > 1 and cell.lower() not in ("false", "faux")]
    if len({*map(role_of, words)} - {None}) > 1:
        return True
    has_wrong = any(role_of(each) == "wrong" and not each.islower() for each in rest if each in words)
    return is_first and (
        _are_topics([first, second]) or has_wrong or bool(re.fullmatch(_ANSWER, plain(second)))
    )


def counts_rows(column: Column) -> bool:
    return all(value.rstrip(".)") == str(number) for number, value in enumerate(column.values, 1))


def roles_by_heading(columns: Sequence[Column]) -> dict[int, str]:
    """A column with an unknown heading is the question or the right answer, if no other can be."""
    roles = _known_roles(columns)
    unknown = [each for each in columns if each.index not in roles and not counts_rows(each)]
    unknown = [each for each in unknown if not _ASIDE.fullmatch(plain(each.header))]
    missing = [role for role in ("question", "right") if role not in roles.values()]
    if missing == ["question"]:
        answers_at = min(roles)
        unknown = [each for each in unknown if each.index < answers_at][-1:] or unknown
    if len(unknown) == len(missing) and ("option" not in roles.values() or "right" not in missing):
        roles |= {each.index: role for each, role in zip(unknown, missing, strict=True)}
    elif len(missing) == 2 and _are_topics([each.header for each in unknown[:2]]):
        roles |= in_order(unknown)
    return dict(sorted(roles.items()))


def in_order(columns: Sequence[Column]) -> dict[int, str]:
    roles = "question", "right", *["wrong"] * len(columns)
    return {column.index: role for column, role in zip(columns, roles, strict=False)}


def _known_roles(columns: Sequence[Column]) -> dict[int, str]:
    roles: dict[int, str] = {}
    has_letters = {"a", "b"} <= {plain(each.header) for each in columns}
    for column in columns:
        role, words = role_of(column.header), plain(column.header)
        if re.fullmatch("[a-f]", words):
            role = "option" if has_letters else {"a": "right"}.get(words)
        elif not column.header and roles.get(column.index - 1) in ("wrong", "option"):
            role = roles[column.index - 1]  # one heading may stand over all of them
        if role:
            roles[column.index] = role
    return roles


MARK = re.compile(
    r"(?i)^[*✓✔✅]\ufe0f? ?(?=[^*]+$)|(?<=[^*\s]) ?(?:[*✓✔✅]\ufe0f?|[(\[](?:correct|right)[)\]])$"
)


def put_marked_first(reading: Reading) -> None:
    """Move each row's marked answer to the first column of answers, unless a heading names the right one."""
    answers = sorted(at for at, role in reading.roles.items() if role != "question")
    marked = {row: [at for at in answers if MARK.search(row.cell(at))] for row in reading.body}
    places = [found[0] for found in marked.values() if len(found) == 1]
    if 2 * len(places) <= len(marked) or (reading.header and "right" in reading.roles.values()):
        return
    first = answers[0]
    if odd := next((row for row, found in marked.items() if len(found) != 1), None):
        cause = f"line {odd.line} does not mark one answer as right, as the others do"
        reading.doubts.append((cause, "put * before its right answer alone"))
    elif set(places) == {places[0]} != {first} and not reading.header:
        cause = "the marks are all in one column, so they could show right answers or mistakes, as in *goed"
        reading.doubts.append(
            (cause, 'remove the marks, and head the columns "Question", "Right" and "Wrong"')
        )
    moved = {row: _swapped(row, first, found[0]) for row, found in marked.items() if found}
    reading.rows = [moved.get(row, row) for row in reading.rows]
    reading.roles |= dict.fromkeys(answers, "wrong") | {first: "right"}
    if header := reading.header:
        headings = {at: reading.roles[at].capitalize() for at in answers}
        reading.header = replace(
            header, cells=tuple(headings.get(at, each) for at, each in enumerate(header.cells))
        )


def _swapped(row: Row, first: int, marked: int) -> Row:
    cells, stored = [*row.cells], [*map(row.value, range(len(row.cells)))]
    for each in (cells, stored):
        each[marked], each[first] = each[first], MARK.sub("", each[marked])
    return replace(row, cells=tuple(cells), stored=tuple(stored) if row.stored else ())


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
    reading.roles = roles_by_heading(reading.columns) if reading.header else _roles_by_content(reading)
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
    are_topics = 3 * len(set(values)) <= 2 * len(values) and all(map(is_label, values))
    has_third = bool(others and others[0].values) and set(others[0].values).isdisjoint(right.values)
    return has_third and (are_topics or counts_rows(question))


def _reading(rows: Sequence[Row], chosen: Sequence[str]) -> Reading:
    named = {plain(name) for name in chosen if len(name) > 2}
    wide = [row for row in rows[:SEARCHED_ROWS] if len(row.filled) > 1]
    header = marked_header(rows) or next(
        (row for row in wide if named.intersection(map(plain, row.filled))), None
    )
    header = header or next((row for row in wide if is_header(row, rows, row is wide[0])), None)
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
            f"line {top.line} was taken for a question: {top}; "
            + in_file(
                'if these are headings, change them to "Question, Right, Wrong", and if not, put those '
                "above it"
            )
        )
    return reading


def _is_furniture(row: Row, header: Row) -> bool:
    """Whether this is a title, the header again, or what is left of a quiz tool's template."""
    if len(row.filled) == 1:
        return row.line < header.line or row.filled[0].isdigit()
    return row.filled == header.filled or "(required" in " ".join(row.filled)


def _may_be_headings(top: Row, rows: Sequence[Row]) -> bool:
    are_labels = all(is_label(cell) and re.search(r"[^\W\d]", cell) for cell in top.filled[:2])
    has_heading = any(role_of(cell) == "wrong" and not cell.islower() for cell in top.filled[2:])
    return (are_labels or has_heading) and not any(
        top.filled[1] in row.filled for row in rows if row is not top
    )


def _roles_by_content(reading: Reading) -> dict[int, str]:
    """The question comes first. Its right answer follows, unless a column says which option is right."""
    columns, rows = [each for each in reading.columns if each.values], reading.body
    asking = [each for each in columns if 2 * sum(map(bool, map(_ASKS.fullmatch, each.values))) > len(rows)]
    if len(asking) == 1 and asking[0] in columns[:-1]:  # numbers or topics may stand before it
        del columns[: columns.index(asking[0])]
    elif len(columns) > 3 and counts_rows(columns[0]):
        del columns[0]
    for key in (columns[-1], columns[1]) if len(columns) > 3 else ():
        options = [each.index for each in columns[1:] if each != key and not _holds_seconds(each)]
        named = sum(bool(keyed(row, key.index, options)) or _repeats(row, key.index, options) for row in rows)
        if 2 * named > len(rows):
            return {columns[0].index: "question", key.index: "right", **dict.fromkeys(options, "option")}
    return in_order(columns)


def _holds_seconds(column: Column) -> bool:
    times = set(column.values)
    return 2 * len(times) <= len(column.values) and times <= {"5", "10", "15", "20", "30", "60", "90", "120"}


def _choose(reading: Reading, role: str, columns: Sequence[Column]) -> None:
    replaced = ("wrong", "option") if role == "option" else (role,)
    reading.roles = {at: each for at, each in reading.roles.items() if each not in replaced}
    for column in columns:
        is_wrong = role == "option" and role_of(column.header) == "wrong"
        reading.roles[column.index] = "wrong" if is_wrong else role


def _holds_wrong_answers(column: Column, right: Column, header: Row | None) -> bool:
    """A third column may say "noun" again and again, beside answers that all differ."""
    if header:
        return role_of(column.header) == "wrong" or plain(column.header) in ("", "other", "others")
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
    if says_key(right.header):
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
