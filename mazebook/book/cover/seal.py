"""The seal bears the number of mazes, or a few words of the author's."""

from math import inf

import numpy as np
import shapely

from mazebook.book.cover.artwork import Text
from mazebook.book.cover.draft import Draft, Gaps
from mazebook.book.cover.title import Line, title_lines
from mazebook.book.pages.metrics import SMALLEST_TYPE_PT, TITLE_LEADING
from mazebook.book.sheets import Sheet
from mazebook.book.themes import LETTERS, Scheme
from mazebook.core.errors import InputError
from mazebook.core.fonts.catalog import width_em
from mazebook.core.geometry import Box, Path, length
from mazebook.core.placeholders import filled
from mazebook.kinds.registry import kind_of
from mazebook.maze.draw.colors import WHITE
from mazebook.maze.draw.figure import Fill, Layer, Stroke

LEAST_PT = 66


def seal_side(draft: Draft, room: Box) -> float:
    """Return the width of the seal, or 0 if the cover has none."""
    badge = draft.cover.badge
    if not badge or (badge is True and (draft.is_plain or draft.cover.image or len(draft.book.sheets) == 1)):
        return 0
    usual_pt = max(min(draft.unit * 22, min(room.width, room.height) * 0.4), LEAST_PT)
    if not draft.book.settings.text_size:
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


def clear_of_seal(draft: Draft, sheet: Sheet, spot: Box, room: Box) -> Box:
    """Return the large maze's place. The seal may lie on its corner, unless it has words or numbers."""
    across, shape = seal_side(draft, room), sheet.puzzle.grid.box
    if not (across and kind_of(sheet.puzzle.recipe).is_lettered):
        return spot
    above = spot._replace(bottom=min(spot.bottom, room.bottom - across))
    beside = spot._replace(left=max(spot.left, room.left + across))
    return max(above, beside, key=lambda box: min(box.width / shape.width, box.height / shape.height))


def add_seal_in_a_gap(draft: Draft, room: Box) -> None:
    """Add the seal, if there is one, where it hides least. It prefers a place near the title."""
    if not (across := seal_side(draft, room)):
        return
    front = draft.wrap.front
    inside = front.grown(-max(draft.wrap.margin_pt * 0.6, draft.wrap.least_margin_pt - across * 0.15))
    gaps = Gaps(inside._replace(bottom=room.bottom).grown(-across / 2), draft.taken)
    guarded = shapely.union_all([each.simplify(2) for each in draft.guarded])
    hidden = np.nan_to_num(np.maximum(across / 2 - shapely.distance(guarded, shapely.points(gaps.places)), 0))
    away = length(gaps.places - (front.right, room.top))
    best = (np.minimum(gaps.to_others, across * 0.52) - 3 * hidden - away * 0.004).argmax()
    # It shrinks a little rather than hide anything, if its words can.
    if _least_type_pt(draft, across * 0.82) >= draft.least_pt:
        across = max(min(across, float(gaps.to_others[best]) * 2.05), across * 0.82, LEAST_PT)
    x, y = gaps.places[best].tolist()
    seal(draft, Box.centered((x, y), across, across))


def corner_seal(draft: Draft, room: Box) -> None:
    if across := seal_side(draft, room):
        seal(draft, Box(room.left, room.bottom - across, room.left + across, room.bottom))


def seal(draft: Draft, box: Box) -> None:
    """Add the seal, with the author's own words or the number of mazes."""
    across = box.width
    draft.layers += _disc(
        box, draft.scheme, LETTERS[0] if draft.theme.cover.is_playful else draft.scheme.highlight
    )
    draft.taken.append(shapely.Point(box.center).buffer(across * 0.53))
    if isinstance(draft.cover.badge, str):
        _own_words(draft, draft.cover.badge, box)
        return
    number, x, y = str(len(draft.book.sheets)), *box.center
    figures_pt = across * min(0.36, 0.95 / len(number))
    draft.line("seal display", number, Box.centered((x, y - across * 0.09), across, 0), figures_pt)
    draft.line("seal", _noun(draft), Box.centered((x, y + across * 0.19), across * 0.62, 0), across * 0.15)


def _own_lines(draft: Draft, text: str, across: float) -> list[Line]:
    """Set the author's words for the seal. A word with figures in it, such as "4–8", is the largest."""
    words = text.split()
    figures = [word for word in words if any(map(str.isdigit, word))]
    chief = figures[0] if len(figures) == 1 else None
    return title_lines(text, chief, draft.theme.display.bold, across * 0.6, across * 0.56)


def _own_words(draft: Draft, text: str, box: Box) -> None:
    lines = _own_lines(draft, text, box.width)
    if min(line.size_pt for line in lines) < SMALLEST_TYPE_PT:
        raise InputError(draft.problem("badge", "it does not fit on the seal; write fewer or shorter words"))
    y = box.center[1] - sum(line.size_pt for line in lines) * TITLE_LEADING / 2
    for line in lines:
        row = box._replace(top=y, bottom=(y := y + line.size_pt * TITLE_LEADING))
        draft.texts.append(Text("seal title display", line.text, row, line.size_pt))


def _disc(box: Box, scheme: Scheme, edge_color: str) -> list[Layer]:
    """Draw a disc with a scalloped edge."""
    turns = np.linspace(0, 2 * np.pi, 288, endpoint=False)
    radii = box.width / 2 * (0.965 + 0.035 * np.cos(turns * 18))
    edge = Path.polyline(np.stack([np.cos(turns), np.sin(turns)], axis=1) * radii[:, None] + box.center, True)
    ring = box.grown(-box.width * 0.085)
    disc, line_pt = Path.panel(ring, ring.width / 2), max(1, box.width * 0.014)
    return [
        Fill(edge.moved(1, box.width * 0.02, box.width * 0.028), scheme.shadow),
        *(Fill(edge, edge_color), Stroke(edge, scheme.ink, line_pt * 0.9 + 0.1)),
        *(Fill(disc, scheme.seal), Stroke(disc, WHITE, line_pt)),
    ]
