"""Markdown's inline text, wrapped by the fonts' own widths. Any run of its lines is well-formed HTML."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import Any

from markupsafe import escape

from mazebook.core.fonts.catalog import Family, width_em
from mazebook.core.fonts.directions import with_sums_isolated

SLACK = 0.97
"""Lines are wrapped a little early, so that the real ones are never more."""
STYLE_TAGS = ("em", "strong", "s")


@dataclass(frozen=True)
class Run:
    """A word, a space, a line break or a picture."""

    html: str
    width_pt: float = 0
    styles: tuple[str, ...] = ()
    picture_pt: float = 0
    """The height of a picture."""


BREAK = Run("<br>")
Line = list[Run]


def runs(
    tokens: Iterable[Any], family: Family, size_pt: float, width_pt: float, picture: Callable[[Any], Run]
) -> Iterator[Run]:
    """Links become plain text: they would be annotations, which printers refuse."""
    styles: tuple[str, ...] = ()
    for token in tokens:
        if token.tag in STYLE_TAGS:
            styles = (*styles, token.tag) if token.nesting > 0 else styles[:-1]
        elif token.type == "image":
            yield picture(token)
        elif token.type == "hardbreak":
            yield BREAK
        else:
            face = family.bold if "strong" in styles else family.italic if "em" in styles else family.regular
            text = " " if token.type == "softbreak" else with_sums_isolated(token.content)
            yield from words(text, face, size_pt, width_pt, styles)


def words(
    text: str, face: Path, size_pt: float, width_pt: float, styles: tuple[str, ...] = ()
) -> Iterator[Run]:
    """A word wider than the line comes a letter at a time."""
    for word in re.findall(r" |[^ ]+", text.replace("\t", " ")):
        for piece in word if width_em(word, face) * size_pt > width_pt * SLACK else [word]:
            yield Run(str(escape(piece)), width_em(piece, face) * size_pt, styles)


def wrapped(text: Iterable[Run], width_pt: float) -> list[Line]:
    lines: list[Line] = [[]]
    room, used = width_pt * SLACK, 0.0
    for is_word, group in groupby(text, lambda run: run.html != " " and run.width_pt > 0):
        pieces = list(group)
        needs = sum(run.width_pt for run in pieces) * is_word
        for run in pieces:
            is_full = used > 0 and is_word and used + max(needs, run.width_pt) > room
            if lines[-1] and (
                is_full or run.picture_pt or lines[-1][-1].picture_pt or lines[-1][-1] is BREAK
            ):
                if run.html == " " or (run is BREAK and lines[-1][-1].picture_pt):
                    continue
                lines.append([])
                used = 0
            lines[-1].append(run)
            used, needs = used + run.width_pt, 0
    return lines


def html_of(text: Sequence[Run]) -> str:
    return "".join(
        "".join(f"<{tag}>" for tag in styles)
        + "".join(run.html for run in group)
        + "".join(f"</{tag}>" for tag in reversed(styles))
        for styles, group in groupby(text, lambda run: run.styles)
    )
