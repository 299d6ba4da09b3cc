"""This module turns what quiz and flashcard tools export, where it is no plain table, into one."""

import csv
import re
from collections.abc import Iterator
from itertools import zip_longest

from mazebook.core.errors import InputError, Problem
from mazebook.core.tables import Row, tidy

_AIKEN_OPTION = re.compile(r"\s*([A-Za-z])[.)]\s+(.*)")
_AIKEN_ANSWER = re.compile(r"(?im)^\s*ANSWER\s*:\s*([A-Z])\s*$")
_GIFT_CHOICES = re.compile(r"(?<!\\)\{\s*(?:[=~]|(?:T|F|TRUE|FALSE)\s*[#}])")
_LATEX_PART = re.compile(r"(?:\\[a-zA-Z]+|[_^])(?:\{[^{}\n]*\})+|\}\{[TF]\}")
"""The F of \\frac{F}{A} is no answer."""
_GIFT_QUESTION = re.compile(r"(?s)(?:::.*?::)?\s*(?:\[\w+\])?((?:\\.|[^\\{])*)\{((?:\\.|[^\\}])*)\}(.*)")
_GIFT_CHOICE = re.compile(r"(?s)([=~])\s*(?:%(-?[\d.]+)%)?((?:\\.|[^\\=~#])*)(?:#(?:\\.|[^\\=~])*)?")
_ANKI_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|"}
_ANKI_SETTING = re.compile(r"#(separator|html|[a-z]+ column|tags|columns|notetype|deck):(.*)")
_NUMBER = r"\s*(?:\d+[.)] +)?"
_SHORT_TEXT = r"((?:[^\t|,;]|[,;] )+)"
_TYPED_CARDS = (
    re.compile(rf"{_NUMBER}([^,;\t|?]+\?) +(?:[-–—=] )?(?!.*(?: [-–—/] |\w\) )){_SHORT_TEXT}"),
    re.compile(rf"{_NUMBER}([\d.()]+(?: ?[-−+x×*/÷] ?[\d.()]+)+) ?= ?([-−]?[\d./]+)\s*"),
    re.compile(rf"{_NUMBER}([^\d,;\t|]+?)(?: [-–—=] |: ){_SHORT_TEXT}"),
)
_ASKED = re.compile(rf"(?i){_NUMBER}(?:q|question) ?\d*[:.] +(.+)")
_ANSWERED = re.compile(r"(?i)\s*(?:a|ans|answer) ?\d*[:.] +(.+)")
_STARRED_OPTION = re.compile(r"(?m)^\s*\*\s*([A-Za-z])[.)]\s")

Item = tuple[int, list[str]]
"""This is a question's line, and then its text, its right answer and its wrong ones."""


def exported_rows(text: str) -> list[Row] | None:
    """Return the rows of an Aiken, GIFT, Anki or Blackboard file, or of questions that were typed as lines.

    Return None for any other text.
    """
    lines = text.split("\n")
    typed = {number: line for number, line in enumerate(lines, 1) if line.strip()}
    if pairs := _pairs(typed):
        items = pairs
    elif _AIKEN_ANSWER.search(text):
        items = [*_aiken(lines)]
    elif _STARRED_OPTION.search(text):
        items = [*_starred(typed)]
    elif _GIFT_CHOICES.search(_LATEX_PART.sub("", text)):
        items = [*_gift(lines)]
    elif _ANKI_SETTING.match(text):
        items = [*_anki(lines)]
    elif re.match(r"(?i)\s*(MC\t.*\t(in)?correct\b|TF\t.*\t(true|false)\b)", text):
        items = [*_blackboard(lines)]
    elif not (items := _cards(typed)):
        return None
    headings = ("Question", "Right", *["Wrong"] * (max((len(cells) for _, cells in items), default=0) - 2))
    return [Row(0, headings), *(Row(line, tuple(map(tidy, cells))) for line, cells in items)]


def _refusal(line: int, cause: str) -> InputError:
    return InputError(Problem(f"{cause}; mend it, or delete this question", line=line))


def _unnumbered(question: str) -> str:
    return re.sub(f"^{_NUMBER}", "", question)


def _pairs(typed: dict[int, str]) -> list[Item]:
    """Read lines that take turns, as in "Q: Capital of France?" and "A: Paris"."""
    numbers, lines = [*typed], [*typed.values()]
    asked, answered = [*map(_ASKED.fullmatch, lines[::2])], [*map(_ANSWERED.fullmatch, lines[1::2])]
    if not (answered and asked[0] and answered[0]) or re.match(r"(?i)\W*b[.):]", "".join(lines[2:3])):
        return []
    items = []
    for number, question, answer in zip_longest(numbers[::2], asked, answered):
        if not (question and answer):
            raise _refusal(
                number, 'a line that begins "Q:" should be here, and one that begins "A:" below it'
            )
        items.append((number, [question[1], answer[1]]))
    return items


def _cards(typed: dict[int, str]) -> list[Item]:
    """Read lines that are all like "Capital of France? Paris", "7 x 8 = 56" or "perro - dog"."""
    for form in _TYPED_CARDS:
        if all(map(form.fullmatch, typed.values())):
            return [(at, [*card.groups()]) for at, line in typed.items() if (card := form.fullmatch(line))]
    return []


def _starred(typed: dict[int, str]) -> Iterator[Item]:
    """Read questions that have lettered options below them, with a star before the right one."""
    blocks: list[tuple[int, str, list[str], list[str]]] = []
    for number, line in typed.items():
        if blocks and (option := _AIKEN_OPTION.match(line.lstrip().removeprefix("*"))):
            (blocks[-1][2] if line.lstrip().startswith("*") else blocks[-1][3]).append(option[2])
        else:
            blocks.append((number, _unnumbered(line), [], []))
    for number, question, right, wrong in blocks:
        if len(right) != 1:
            raise _refusal(number, 'this question needs a star before one option, as in "*B. Paris"')
        yield number, [question, *right, *wrong]


def _aiken(lines: list[str]) -> Iterator[Item]:
    first, question, options = 0, "", dict[str, str]()
    for number, line in enumerate(lines, 1):
        if answer := _AIKEN_ANSWER.match(line):
            if answer[1].upper() not in options:
                raise _refusal(number, f"the question above has no option {answer[1]}")
            yield first, [_unnumbered(question), options.pop(answer[1].upper()), *options.values()]
            question, options = "", {}
        elif question and (option := _AIKEN_OPTION.match(line)):
            options[option[1].upper()] = option[2]
        elif line.strip():
            if options:
                break
            first, question = first if question else number, f"{question} {line}"
    if question:
        raise _refusal(first, 'this question has no line such as "ANSWER: B" after its options')


def _gift(lines: list[str]) -> Iterator[Item]:
    first, block = 0, ""
    for number, line in enumerate([*lines, ""], 1):
        if line.lstrip().startswith(("//", "$CATEGORY")):
            continue
        if line.strip():
            first, block = first if block else number, f"{block} {line}"
        elif block:
            cells = _gift_cells(block.strip(), first)
            yield first, [*map(_unescaped, cells)]
            block = ""


def _unescaped(text: str) -> str:
    """Undo GIFT's escapes, and leave those of LaTeX."""
    return re.sub(r"\\([~=#{}:\\])|\\n(?!(?:eq?|ot|u)\b)", lambda found: found[1] or " ", text)


def _gift_cells(block: str, line: int) -> list[str]:
    if found := _GIFT_QUESTION.fullmatch(block):
        before, choices, after = found.groups()
        question = f"{before} ____ {after}" if after.strip() else before
        if truth := re.match(r"\s*(T|F)(?:RUE|ALSE)?\s*(?:#|$)", choices):
            return [question, "True" if truth[1] == "T" else "False"]
        options = _GIFT_CHOICE.findall(choices)
        right = [
            text for sign, share, text in options if (sign == "=" and not share) or float(share or 0) >= 100
        ]
        wrong = [text for sign, share, text in options if sign == "~" and float(share or 0) <= 0]
        if right and not (choices.lstrip().startswith("#") or "->" in choices or _GIFT_CHOICES.search(after)):
            return [question, right[0], *wrong]
    raise _refusal(
        line, "only multiple choice with one right answer, short answers and true or false can be read"
    )


def _anki(lines: list[str]) -> Iterator[Item]:
    settings = {found[1]: found[2] for line in lines if (found := _ANKI_SETTING.match(line))}
    others = {value.strip() for key, value in settings.items() if key.endswith(" column")}
    separator = _ANKI_SEPARATORS.get(settings.get("separator", "").strip().lower(), "\t")
    for number, line in enumerate(lines, 1):
        if line.strip() and not _ANKI_SETTING.match(line):
            latex = re.sub(r"\[/?\$\$?\]", "$", line[:10_000])
            cells = next(csv.reader([latex], delimiter=separator))
            yield number, [cell for at, cell in enumerate(cells, 1) if str(at) not in others][:2]


def _blackboard(lines: list[str]) -> Iterator[Item]:
    for number, line in enumerate(lines, 1):
        kind, *cells = line.strip().split("\t")
        marked = [*zip(cells[1::2], map(str.lower, cells[2::2]), strict=False)]
        right = [text for text, mark in marked if mark == "correct"]
        if kind == "TF":
            yield number, cells[:2]
        elif right:
            yield number, [cells[0], right[0], *(text for text, mark in marked if mark == "incorrect")]
        elif kind:
            raise _refusal(number, "only multiple choice and true or false can be read")
