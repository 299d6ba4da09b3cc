"""The ways to break a label into lines, and the size at which it then fits a room."""

import re
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from pathlib import Path as File
from typing import NamedTuple

from mazebook.core.fonts.catalog import has_property, invisible, width_em
from mazebook.core.fonts.lines import EMOJI_EM, set_line

LINE_EM = 1.22
_SIGN = "[-+−×÷=<>*/]"
_IDEOGRAPH = "[\u3041-\u30fa\u3400-\u9fff]"
_BREAK = re.compile(
    rf"(?<= )(?<!\s{_SIGN} )(?!{_SIGN}\s|[?!:;»%])"  # after a space, but not in a sum or before a French sign
    rf"|(?<=[^\W\d]{{3}}-)(?=[^\W\d]{{3}})"
    rf"|(?<={_IDEOGRAPH}|[、。，])(?={_IDEOGRAPH})"
    "|(?<=[\U0001f300-\U0001faff])(?=[\U0001f300-\U0001f3fa\U0001f400-\U0001faff])"
)
_WIDENED = re.compile("[\u2630-\u2637\u268a-\u268f\u4dc0-\u4dff\U0001d300-\U0001d376]")
"""Trigrams and the like, which only the newer tables call wide."""


class Wrapping(NamedTuple):
    lines: tuple[str, ...]
    width_em: float

    def size_pt(self, width_pt: float, height_pt: float) -> float:
        """The largest at which it fits."""
        return min(width_pt / max(self.width_em, 0.1), height_pt / (len(self.lines) * LINE_EM))


def _rough_em(text: str) -> float:
    def of(letter: str) -> float:
        if invisible(letter) or has_property(letter, "Mn"):
            return 0.27 * letter.isspace()
        is_wide = has_property(letter, "ea=W") and not _WIDENED.match(letter)
        return EMOJI_EM if letter > "\U0001f000" else 1 if is_wide else 0.56

    return sum(map(of, text))


def _narrowing(words: list[str], width_em: Callable[[str], float]) -> list[Wrapping]:
    """From one line to as many as there can be, each narrower than the one before."""
    spaced, bare = ([width_em(each) for each in texts] for texts in (words, map(str.rstrip, words)))
    found: list[Wrapping] = []
    limit = float("inf")
    while limit >= max(bare):
        lines, used, widest = [""], 0.0, 0.0
        for word, with_space, alone in zip(words, spaced, bare, strict=True):
            if used + alone > limit:
                lines, used = [*lines, ""], 0.0
            lines[-1], widest, used = lines[-1] + word, max(widest, used + alone), used + with_space
        if found and len(found[-1].lines) == len(lines):
            found.pop()
        found.append(Wrapping(tuple(map(str.rstrip, lines)), widest))
        limit = widest - 0.01
    return found


@lru_cache(maxsize=8192)
def wrappings(text: str, face: File | None) -> list[Wrapping]:
    """With no face the widths are guessed from the letters, which is the same on every machine."""
    words = list(filter(None, _BREAK.split(text))) or [""]
    return _narrowing(words, (lambda word: set_line(word, face).width_em) if face else _rough_em)


def largest_size_pt(text: str, face: File | None, width_pt: float, height_pt: float) -> float:
    return max(each.size_pt(width_pt, height_pt) for each in wrappings(text, face))


SMALLEST_TYPE_PT = 7.5


def line_count(text: str, face: Path, size_pt: float, width_pt: float) -> int:
    """How many lines the text wraps to. It errs on the high side."""
    lines, room = 0, width_pt / size_pt * 0.98
    for paragraph in text.split("\n"):
        lines, used = lines + 1, 0.0
        for word in paragraph.split(" "):
            width = width_em(word, face)
            if used and used + width > room:
                lines, used = lines + 1, 0.0
            lines += int(width // room)
            used += width % room + width_em(" ", face)
    return lines


def fitted_size(text: str, face: Path, size_pt: float, width_pt: float, most_lines: int = 1) -> float:
    """The largest size up to `size_pt` at which no word breaks and the text takes so many lines."""
    longest = max((width_em(word, face) for word in text.split()), default=1) or 1
    size_pt = min(size_pt, max(width_pt * 0.97 / longest, size_pt * 0.4))
    while size_pt > SMALLEST_TYPE_PT and line_count(text, face, size_pt, width_pt) > most_lines:
        size_pt *= 0.96
    return round(max(size_pt, SMALLEST_TYPE_PT), 1)
