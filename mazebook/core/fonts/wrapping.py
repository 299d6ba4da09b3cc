"""All text is broken into lines by `break_lines`: a page's, a story's, a cover's title and a cell's label.

Each says for itself where a line may break. Unicode's own rules would break inside a sum.
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from math import inf
from pathlib import Path as File
from typing import NamedTuple

from mazebook.core.fonts.catalog import has_property, invisible, width_em
from mazebook.core.fonts.lines import EMOJI_EM, set_line

LINE_EM = 1.22
_SIGN = "[-+−×÷·=<>*/]"
_IDEOGRAPH = "[\u3041-\u30fa\u3400-\u9fff]"
BREAK = re.compile(
    rf"(?<= )(?<!\s{_SIGN} )(?!{_SIGN}\s|[?!:;»%])"  # after a space, but not in a sum or before a French sign
    r"(?!(?<=[\d)€] : )[\d(])"  # nor after a colon that divides
    rf"|(?<=[^\W\d]{{3}}-)(?=[^\W\d]{{3}})"
    rf"|(?<={_IDEOGRAPH}|[、。，])(?={_IDEOGRAPH})"
    "|(?<=[\U0001f300-\U0001faff])(?=[\U0001f300-\U0001f3fa\U0001f400-\U0001faff])"
)
_WIDENED = re.compile("[\u2630-\u2637\u268a-\u268f\u4dc0-\u4dff\U0001d300-\U0001d376]")
"""Only the newer tables call these trigrams and the like wide."""


class Word(NamedTuple):
    """A word is a piece of text before which a line may break."""

    width: float
    """It needs this much of the line."""
    advance: float
    """The next word starts this much further on."""


def break_lines(words: Sequence[Word], room: float) -> list[slice]:
    """Return which words go on each line, filling every line in turn. There is always at least one."""
    starts, used = [0], 0.0
    for at, (width, advance) in enumerate(words):
        if used and used + width > room:
            starts.append(at)
            used = 0.0
        used += advance
    return [slice(*ends) for ends in pairwise([*starts, len(words)])]


@lru_cache(maxsize=4096)
def line_count(text: str, face: File, size_pt: float, width_pt: float) -> int:
    """Return how many lines a page's text takes. It breaks only at spaces, and so errs on the high side."""
    count, room, space = 0, width_pt / size_pt * 0.98, width_em(" ", face)
    for paragraph in text.split("\n"):
        widths = [width_em(word, face) for word in paragraph.split(" ")]
        # A word that is wider than the room fills whole lines, and its end starts the next.
        count += sum(int(width // room) for width in widths)
        count += len(break_lines([Word(width, width % room + space) for width in widths], room))
    return count


def balanced_lines(words: Sequence[str], face: File, count: int) -> list[str]:
    """Return at most `count` lines, of which the longest is as short as it can be."""
    widths = [width_em(word + " ", face) for word in words]
    measured, room = list(map(Word, widths, widths)), max(*widths, sum(widths) / count)
    while len(lines := break_lines(measured, room)) > count:
        room *= 1.02
    return [" ".join(words[line]) for line in lines]


class Wrapping(NamedTuple):
    """A wrapping is one way to break a label into lines."""

    lines: tuple[str, ...]
    width_em: float

    def size_pt(self, width_pt: float, height_pt: float) -> float:
        """Return the largest size at which it fits the room."""
        return min(width_pt / max(self.width_em, 0.1), height_pt / (len(self.lines) * LINE_EM))


def _rough_em(text: str) -> float:
    def of(letter: str) -> float:
        if invisible(letter) or has_property(letter, "Mn"):
            return 0.27 if letter.isspace() else 0
        is_wide = has_property(letter, "ea=W") and not _WIDENED.match(letter)
        return EMOJI_EM if letter > "\U0001f000" else 1 if is_wide else 0.56

    return sum(map(of, text))


def label_em(text: str, face: File | None) -> float:
    """Return the width of a label's text. With no face it is guessed, which is the same on every machine."""
    return set_line(text, face).width_em if face else _rough_em(text)


def narrowest(words: Sequence[Word]) -> list[tuple[list[slice], float]]:
    """Return the narrowest way to set the words on one line, on two lines, and so on, with its width."""
    found: dict[int, tuple[list[slice], float]] = {}
    room, longest = inf, max(word.width for word in words)
    while room >= longest:
        lines = break_lines(words, room)
        widest = max(_line_width(words[line]) for line in lines)
        found[len(lines)] = lines, widest
        room = widest - 0.01
    return list(found.values())


@lru_cache(maxsize=8192)
def wrappings(text: str, face: File | None) -> list[Wrapping]:
    """Return the narrowest way to set a label on one line, on two lines, and so on."""
    texts = list(filter(None, BREAK.split(text))) or [""]
    words = [Word(label_em(each.rstrip(), face), label_em(each, face)) for each in texts]
    return [
        Wrapping(tuple("".join(texts[line]).rstrip() for line in lines), width)
        for lines, width in narrowest(words)
    ]


def _line_width(words: Sequence[Word]) -> float:
    # Since Python 3.12 `sum` rounds otherwise than adding one by one, and a width can decide a maze's size.
    starts = accumulate((word.advance for word in words), initial=0.0)
    return max(start + word.width for start, word in zip(starts, words, strict=False))


def largest_size_pt(text: str, face: File | None, width_pt: float, height_pt: float) -> float:
    """Return the largest size at which the label fits the room, however it is broken."""
    return max(each.size_pt(width_pt, height_pt) for each in wrappings(text, face))
