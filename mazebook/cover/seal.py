"""The seal on the front: the author's own words, or the number of mazes."""

from mazebook.cover import art
from mazebook.cover.draft import Draft, Text
from mazebook.cover.title import LEADING, title_lines
from mazebook.draw.figure import darkened
from mazebook.errors import InputError
from mazebook.geometry import Box
from mazebook.pages.fitting import SMALLEST_TYPE_PT
from mazebook.placeholders import filled


def seal_side(draft: Draft, room: Box) -> float:
    """0 if the cover has no seal."""
    badge = draft.cover.badge
    if badge is True and (draft.is_plain or draft.cover.image or len(draft.book.sheets) == 1):
        return 0
    return max(min(draft.unit * 21, min(room.width, room.height) * 0.4), 66) * bool(badge)


def corner_seal(draft: Draft, room: Box) -> None:
    if across := seal_side(draft, room):
        seal(draft, Box(room.left, room.bottom - across, room.left + across, room.bottom))


def seal(draft: Draft, box: Box) -> None:
    across = box.width
    draft.layers += art.seal(box, draft.scheme, darkened(draft.theme.palette.answer, 0.46))
    if isinstance(draft.cover.badge, str):
        _own_words(draft, draft.cover.badge, box)
        return
    number, x, y = str(len(draft.book.sheets)), *box.center
    noun = " ".join(filled(draft.book.words["maze_count"], count="").split())
    figures_pt = across * min(0.36, 0.95 / len(number))
    draft.line("seal display", number, Box.centered((x, y - across * 0.09), across, 0), figures_pt)
    draft.line("seal", noun, Box.centered((x, y + across * 0.19), across * 0.62, 0), across * 0.15)


def _own_words(draft: Draft, text: str, box: Box) -> None:
    """A word with figures in it, such as "4–8", is set largest."""
    words = text.split()
    figures = [word for word in words if any(map(str.isdigit, word))]
    chief = figures[0] if len(figures) == 1 else None
    lines = title_lines(text, chief, draft.theme.display.bold, box.width * 0.6, box.width * 0.56)
    if min(line.size_pt for line in lines) < SMALLEST_TYPE_PT:
        raise InputError(draft.problem("badge", "it does not fit on the seal; write fewer or shorter words"))
    y = box.center[1] - sum(line.size_pt for line in lines) * LEADING / 2
    for line in lines:
        row = box._replace(top=y, bottom=(y := y + line.size_pt * LEADING))
        draft.texts.append(Text("seal title display", line.text, row, line.size_pt))
