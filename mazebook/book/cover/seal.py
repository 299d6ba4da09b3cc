"""The seal on the front: the author's own words, or the number of mazes."""

from math import inf

import numpy as np

from mazebook.book.cover.draft import Draft
from mazebook.book.cover.title import LEADING, Line, title_lines
from mazebook.book.pages.artwork import Text
from mazebook.book.pages.fitting import SMALLEST_TYPE_PT
from mazebook.book.pages.themes.theme import Scheme
from mazebook.book.sheets import Sheet
from mazebook.core.errors import InputError
from mazebook.core.fonts.catalog import width_em
from mazebook.core.geometry import Box, Path
from mazebook.core.placeholders import filled
from mazebook.kinds.registry import kind_of
from mazebook.maze.draw.colors import WHITE, darkened
from mazebook.maze.draw.figure import Fill, Layer, Stroke


def seal_side(draft: Draft, room: Box) -> float:
    """0 if the cover has no seal."""
    badge = draft.cover.badge
    if badge is True and (draft.is_plain or draft.cover.image or len(draft.book.sheets) == 1):
        return 0
    usual_pt = max(min(draft.unit * 21, min(room.width, room.height) * 0.4), 66) * bool(badge)
    if not (badge and draft.book.settings.text_size):
        return usual_pt
    # In large print it grows to hold its words.
    sides = (usual_pt * 1.05**step for step in range(40))
    across = next((each for each in sides if _least_type_pt(draft, each) >= draft.least_pt), inf)
    if across <= min(room.width, room.height) * 0.5:
        return across
    if badge is True:
        return 0
    raise draft.too_large("the badge")


def _noun(draft: Draft) -> str:
    return " ".join(filled(draft.book.words["maze_count"], count="").split())


def _least_type_pt(draft: Draft, across: float) -> float:
    if isinstance(draft.cover.badge, str):
        return min(line.size_pt for line in _own_lines(draft, draft.cover.badge, across))
    return across * min(0.15, 0.6 / (width_em(_noun(draft), draft.theme.body.bold) or 1))


def clear_of_seal(draft: Draft, star: Sheet, spot: Box, room: Box) -> Box:
    """The seal may lie on the corner of a maze, but not on a puzzle that has words or numbers."""
    across, shape = seal_side(draft, room), star.puzzle.grid.box
    if not (across and kind_of(star.puzzle.recipe).has_labels):
        return spot
    above = spot._replace(bottom=min(spot.bottom, room.bottom - across))
    beside = spot._replace(left=max(spot.left, room.left + across))
    return max(above, beside, key=lambda box: min(box.width / shape.width, box.height / shape.height))


def corner_seal(draft: Draft, room: Box) -> None:
    if across := seal_side(draft, room):
        seal(draft, Box(room.left, room.bottom - across, room.left + across, room.bottom))


def seal(draft: Draft, box: Box) -> None:
    across = box.width
    draft.layers += _disc(box, draft.scheme, darkened(draft.theme.palette.answer, 0.46))
    if isinstance(draft.cover.badge, str):
        _own_words(draft, draft.cover.badge, box)
        return
    number, x, y = str(len(draft.book.sheets)), *box.center
    figures_pt = across * min(0.36, 0.95 / len(number))
    draft.line("seal display", number, Box.centered((x, y - across * 0.09), across, 0), figures_pt)
    draft.line("seal", _noun(draft), Box.centered((x, y + across * 0.19), across * 0.62, 0), across * 0.15)


def _own_lines(draft: Draft, text: str, across: float) -> list[Line]:
    """A word with figures in it, such as "4–8", is set largest."""
    words = text.split()
    figures = [word for word in words if any(map(str.isdigit, word))]
    chief = figures[0] if len(figures) == 1 else None
    return title_lines(text, chief, draft.theme.display.bold, across * 0.6, across * 0.56)


def _own_words(draft: Draft, text: str, box: Box) -> None:
    lines = _own_lines(draft, text, box.width)
    if min(line.size_pt for line in lines) < SMALLEST_TYPE_PT:
        raise InputError(draft.problem("badge", "it does not fit on the seal; write fewer or shorter words"))
    y = box.center[1] - sum(line.size_pt for line in lines) * LEADING / 2
    for line in lines:
        row = box._replace(top=y, bottom=(y := y + line.size_pt * LEADING))
        draft.texts.append(Text("seal title display", line.text, row, line.size_pt))


def _disc(box: Box, scheme: Scheme, color: str) -> list[Layer]:
    """A disc with a scalloped edge."""
    turns = np.linspace(0, 2 * np.pi, 288, endpoint=False)
    radii = box.width / 2 * (0.965 + 0.035 * np.cos(turns * 18))
    edge = Path.polyline(np.stack([np.cos(turns), np.sin(turns)], axis=1) * radii[:, None] + box.center, True)
    ring = box.grown(-box.width * 0.085)
    return [
        Fill(edge.moved(1, box.width * 0.025, box.width * 0.03), scheme.shadow),
        Fill(edge, color),
        Stroke(Path.panel(ring, ring.width / 2), WHITE, max(1, box.width * 0.012)),
    ]
