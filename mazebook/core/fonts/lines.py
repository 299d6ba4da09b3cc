"""A line of a label is set in whichever fonts have its letters, with room left for its emoji."""

import re
from functools import cache, lru_cache
from pathlib import Path as File
from typing import NamedTuple

from mazebook.core.errors import InputError
from mazebook.core.fonts.catalog import cure, described, invisible, script_of
from mazebook.core.fonts.directions import levels
from mazebook.core.fonts.emoji import find_emoji, is_emoji
from mazebook.core.fonts.installed import installed_with
from mazebook.core.fonts.outlines import BASELINE_EM
from mazebook.core.fonts.shaping import STAND_IN, Glyph, Typeface, draws, shaped, typeface
from mazebook.core.geometry import Path

EMOJI_EM = 1.3
_PICTURE = (
    "[\u2190-\u2bff\u3030-\u3299\U0001f000-\U0001faff][\ufe0f\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]*"
)
_MAY_BE_EMOJI = re.compile(f"([\U0001f1e6-\U0001f1ff]{{2}}|.\ufe0f?\u20e3|{_PICTURE}(?:\u200d{_PICTURE})*)")


class SetLine(NamedTuple):
    """A set line is measured in ems from its own middle."""

    glyphs: tuple[Glyph, ...]
    emoji: tuple[tuple[str, float], ...]
    """Each emoji comes with the x of its middle."""
    width_em: float

    @property
    def letters(self) -> Path:
        return Path.join(outline.moved(1, x, y) for outline, x, y in self.glyphs)


@cache
def _typeface(file: File) -> Typeface:
    return typeface(file.name, file)


def _face_for(letters: str, face: Typeface) -> Typeface | None:
    own = (each for each in (face, STAND_IN) if all(draws(each, letter) for letter in letters))
    return next(own, None) or installed_with(letters)


def _faces(text: str, face: Typeface) -> dict[str, Typeface]:
    """Choose each letter's font.

    A script's letters share one if any has them all, so that words look whole.
    """
    letters = sorted({each for each in text if not invisible(each)})
    scripts = {each: None if each.isascii() and not each.isalpha() else script_of(each) for each in letters}
    chosen = {}
    for letter, script in scripts.items():
        alike = "".join(each for each in letters if scripts[each] == script) if script else letter
        if not (found := _face_for(alike, face) or _face_for(letter, face)):
            raise InputError(f'no font has {described(letter)} in "{text}"; {cure(letter)}')
        chosen[letter] = found
    return chosen


def emoji_in(text: str) -> list[str]:
    """Return the emoji that a line would draw as pictures."""
    return [find_emoji(each) for each in _MAY_BE_EMOJI.findall(text) if is_emoji(each)]


def only_emoji(text: str) -> tuple[str, ...]:
    """Return the emoji of a text that has nothing else, unless spaces gather them into groups."""
    parts = _MAY_BE_EMOJI.split(text.strip())
    is_even = {*parts[2:-1:2]} in ({""}, {" "}, set()) and not parts[0] + parts[-1]
    return tuple(map(find_emoji, parts[1::2])) if is_even and all(map(is_emoji, parts[1::2])) else ()


def _pieces(line: str) -> list[tuple[str, bool]]:
    """Split the line into text and emoji, from left to right. Each piece says whether it is an emoji."""
    pieces: list[tuple[str, bool]] = []
    for at, piece in enumerate(_MAY_BE_EMOJI.split(line)):
        if at % 2 and is_emoji(piece):
            pieces.append((find_emoji(piece), True))
        elif pieces and not pieces[-1][1]:
            pieces[-1] = pieces[-1][0] + piece, False
        elif piece:
            pieces.append((piece, False))
    return pieces[::-1] if len(pieces) > 1 and min(levels(line)) else pieces


@lru_cache(maxsize=8192)
def set_line(line: str, file: File) -> SetLine:
    """Set the line in the font of this file, or else in a bundled one, or else in an installed one."""
    face, glyphs, emoji, x = _typeface(file), list[Glyph](), [], 0.0
    for piece, is_picture in _pieces(line):
        if is_picture:
            emoji.append((piece, x + EMOJI_EM / 2))
            x += EMOJI_EM
        else:
            clusters, width_em = shaped(piece, face, _faces(piece, face), lining=True)
            glyphs += ((path, x + a, BASELINE_EM + b) for each in clusters for path, a, b in each.glyphs)
            x += width_em
    centered = tuple((path, at - x / 2, y) for path, at, y in glyphs if path.ops)
    return SetLine(centered, tuple((each, at - x / 2) for each, at in emoji), x)
