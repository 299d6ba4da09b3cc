"""Letters and emoji become paths, so that a drawing needs no font wherever it goes."""

from functools import cache
from pathlib import Path as File
from typing import Any
from unicodedata import normalize

import numpy as np

from mazebook.core.errors import InputError
from mazebook.core.fonts.catalog import EMOJI, WIDEST, advances, face_with, has_property, invisible, opened
from mazebook.core.geometry import Path, recorded

BASELINE_EM = 0.35
"""The baseline is this far below the middle of a line, which centres its capitals and numerals."""


@cache
def _glyph_set(face: File) -> Any:
    return opened(face).getGlyphSet()


@cache
def glyph_path(face: File, glyph: str) -> Path:
    """Return the glyph's outline in ems, with the baseline at y = 0."""
    path, em = recorded(_glyph_set(face)[glyph].draw, _glyph_set(face)), opened(face)["head"].unitsPerEm
    return Path(path.ops, path.points / (em, -em))


@cache
def glyph_names(face: File) -> dict[int, str]:
    return dict(opened(face).getBestCmap())


def undrawable(text: str) -> str:
    """Return the characters that `letter_paths` would refuse."""
    faces = (WIDEST.bold, EMOJI.regular)
    return "".join(each for each in normalize("NFC", text) if not (invisible(each) or face_with(each, faces)))


def letter_paths(text: str, face: File = WIDEST.bold) -> list[tuple[Path, float]]:
    """Return each letter's outline, with its accents, and its advance in ems. A space has an empty path."""
    faces = (face, WIDEST.bold, EMOJI.regular)
    letters: list[tuple[Path, float]] = []
    for character in normalize("NFC", text):
        if invisible(character):
            if character.isspace():
                letters.append((Path.join([]), 0.3))
            continue
        found = face_with(character, faces)
        if found is None:
            raise InputError(
                f'"{character}" (U+{ord(character):04X}) in "{text}" cannot be drawn: the bundled fonts '
                "have Latin and Cyrillic letters and emoji; spell it with those"
            )
        path = glyph_path(found, glyph_names(found)[ord(character)])
        if letters and not (character.isascii() or has_property(character, "ccc=0")):
            base, advance = letters[-1]
            letters[-1] = Path.join([base, path.moved(1, advance, 0)]), advance
        else:
            letters.append((path, advances(found)[character]))
    return letters


@cache
def text_path(text: str, face: File = WIDEST.bold) -> Path:
    """Return one line in ems, centred on x = 0, with its capitals centred on y = 0."""
    letters = letter_paths(text, face)
    starts = np.cumsum([0, *(advance for _, advance in letters)])
    line = Path.join(path.moved(1, x, 0) for (path, _), x in zip(letters, starts, strict=False))
    return line.moved(1, -starts[-1] / 2, BASELINE_EM)
