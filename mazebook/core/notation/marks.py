"""This module finds a label's marks, refuses those that are wrong, and gives the label as plain text."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from mazebook.core.errors import InputError
from mazebook.core.fonts.lines import emoji_in, only_emoji
from mazebook.core.notation.latex import Row, read_latex, typed
from mazebook.core.values import parse_text

MOST_PARTS, MOST_BARS, MOST_COUNTED = 24, 4, 20


@dataclass(frozen=True)
class Formula:
    row: Row

    def __str__(self) -> str:
        return typed(self.row)


@dataclass(frozen=True)
class Clock:
    hour: int
    """This is from 1 to 12, since a face shows no more."""
    minute: int

    def __str__(self) -> str:
        return f"{self.hour}:{self.minute:02}"


@dataclass(frozen=True)
class Bar:
    shaded: int
    parts: int

    def __str__(self) -> str:
        return f"{self.shaded}/{self.parts}"


@dataclass(frozen=True)
class Sum:
    first: int
    sign: str
    second: int
    emoji: str

    def __str__(self) -> str:
        return f"{self.first} {self.sign} {self.second}"


Piece = str | Formula | Clock | Bar | Sum


def _clock(text: str) -> Clock:
    found = re.fullmatch(r"([01]?[0-9]|2[0-3]|24(?!.*[1-9]))(?: ?[:.h] ?([0-5][0-9])|h)?", text)
    if not found:
        raise InputError("is no time of day; write hours up to 24 and minutes up to 59, as in [clock 3:05]")
    return Clock(int(found[1]) % 12 or 12, int(found[2] or 0))


def _bar(text: str) -> Bar:
    found = re.fullmatch(r"(?:([0-9]) )?([0-9]{1,2}) ?/ ?([0-9]{1,2})", text)
    whole, shaded, parts = map(int, found.groups("0")) if found else (0, 0, 0)
    if not 0 < parts <= MOST_PARTS or whole * parts + shaded > MOST_BARS * parts:
        raise InputError(
            f"cannot be drawn; write a fraction with from 1 to {MOST_PARTS} parts "
            f"that is at most {MOST_BARS}, as in [bar 3/4]"
        )
    return Bar(whole * parts + shaded, parts)


def _sum(text: str) -> Sum:
    found = re.fullmatch(r"([0-9]{1,2}) ?([-+−–]) ?([0-9]{1,2}) ?(\S+)", text)
    if not found or len(only_emoji(found[4])) != 1:
        raise InputError("cannot be drawn; write two numbers, + or −, and one emoji, as in [sum 3 + 2 🍎]")
    made = Sum(int(found[1]), "+" if found[2] == "+" else "−", int(found[3]), emoji_in(found[4])[0])
    if not 0 < max(made.first, made.second) <= MOST_COUNTED:
        raise InputError(f"cannot be drawn; give its larger group from 1 to {MOST_COUNTED} pictures")
    if made.sign != "+" and made.second > made.first:
        raise InputError("takes away more than there are; put the larger number first")
    return made


_PICTURES: dict[str, Callable[[str], Piece]] = {"clock": _clock, "bar": _bar, "sum": _sum}
_MARK = re.compile(
    r"\[(?P<name>(?i:clock|bar|sum)):? *(?P<value>(?:[-−]?[0-9]|\w*[/:][0-9])[^][]*)(?P<end>\])?"
    r"|\\\((?P<round>.+?)\\\)"
    r"|(?<!\\)(?P<dollars>\$\$?)(?P<latex>(?:\\.|[^$\\])+)(?P=dollars)"
)
_COMMAND = re.compile(r"\\(?:[a-zA-Z]|%)")
_SCRIPT = re.compile(r"\^|_[0-9{]")
_NO_FORMULA = re.compile(r"[\w%,.?)] [^\W\d_]{2,} [\w(]|^[,.;:?)/]\D|^[^^]+[-+:/(,]$")
"""This has a word within it, or begins or ends as no formula does."""
_LOOSE_LATEX = re.compile(r"\\(?:d?frac|sqrt) ?[{\[0-9]|\$.*\\[a-z]{2}|\$[^\s$]*[_^]\{|\$.*[0-9][{\\]$")


def _is_formula(found: re.Match[str]) -> bool:
    """Say whether two dollar signs enclose a formula. They may belong to two prices."""
    latex, before, after = found["latex"], found.string[: found.start()], found.string[found.end() :]
    if _COMMAND.search(latex):
        return True
    if after[:1].isdecimal() or _NO_FORMULA.search(latex):
        return False
    if latex[0].isspace() and latex[-1].isspace():
        return bool(_SCRIPT.search(latex) or re.search(r"\b[0-9]*[a-z]\b", latex)) and not (
            before.rstrip()[-1:].isdecimal() or after.lstrip()[:1].isdecimal()
        )
    return latex == latex.strip() and bool(_SCRIPT.search(latex) or not before[-1:].isdecimal())


def _split(label: str) -> Iterator[str | re.Match[str]]:
    """Yield words and marks in turn. Words, which may be empty, come first and last."""
    start = at = 0
    while found := _MARK.search(label, at):
        at = found.start() + 1
        if not found["latex"] or _is_formula(found):
            yield from (label[start : found.start()], found)
            start = at = found.end()
    yield label[start:]


def _read(part: str | re.Match[str]) -> Piece:
    written = part if isinstance(part, str) else part[0]
    try:
        if isinstance(part, str):
            if _LOOSE_LATEX.search(part):
                raise InputError(r"has LaTeX with no $ on each side of it; write it as in $\frac{1}{2}$")
            return part
        if part["name"] and not part["end"]:
            raise InputError("is not closed; put ] after it")
        if part["name"]:
            return _PICTURES[part["name"].lower()](" ".join(part["value"].split()))
        return Formula(read_latex(part["latex"] or part["round"]))
    except InputError as error:
        shown = written if len(written) < 60 else written[:55] + "…"
        raise InputError(f'"{shown}" {error.problems[0].message}') from None


@lru_cache(maxsize=16384)
def pieces(label: str) -> tuple[Piece, ...]:
    """Return a label's words and marks in turn, or refuse it. Words come first and last, if only empty."""
    found = tuple(map(_read, _split(label)))
    if len(found) == 1:
        return found
    return tuple(each.replace(r"\$", "$") if isinstance(each, str) else each for each in found)


def has_marks(label: str) -> bool:
    return len(pieces(label)) > 1


@lru_cache(maxsize=16384)
def plain(label: str) -> str:
    """Return the label as a person would type it, or refuse it if one of its marks is wrong."""
    text = ""
    for piece in pieces(label):
        is_mixed = text[-1:].isdecimal() and not isinstance(piece, str) and str(piece)[0].isdecimal()
        text += f" {piece}" if is_mixed else str(piece)
    return re.sub("[\xa0\u202f]", " ", text)


def parse_label(text: str, longest: int) -> str:
    """Return a label on one line, or refuse it. Its length is that of its plain text."""
    label = parse_text(text.replace("\n", " "))
    parse_text(plain(label), longest)
    return label


def words_of(label: str) -> str:
    """Return what stands outside the marks. Only there is {name} a placeholder."""
    return " ".join(each for each in _split(label) if isinstance(each, str))


def with_words_changed(label: str, change: Callable[[str], str]) -> str:
    """Return the label with its marks as they are."""
    return "".join(change(each) if isinstance(each, str) else each[0] for each in _split(label))


def split_label(text: str, separators: str) -> list[str]:
    """Split a list of labels where this pattern matches, but never within a mark."""
    return with_words_changed(text, lambda words: re.sub(separators, "\0", words)).split("\0")


def with_digits_changed(label: str, table: dict[int, int]) -> str:
    """Return the label with other digits, but for those that say what a picture shows."""
    return "".join(
        each.translate(table)
        if isinstance(each, str)
        else each[0]
        if each["name"]
        else each[0].translate(table)
        for each in _split(label)
    )
