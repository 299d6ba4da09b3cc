"""The book's own pictures, as stickers in the gaps that are left on a panel."""

import numpy as np

from mazebook.book.cover.draft import Draft
from mazebook.book.cover.gaps import Gaps
from mazebook.book.cover.scenery import HORIZON
from mazebook.book.cover.stickers import sticker
from mazebook.book.pages import cast
from mazebook.core.geometry import Box, length
from mazebook.maze.draw.look import Art

SKYLINE = HORIZON - 0.07
"""A sticker whose middle is above this share of the height is clear of the hills."""
FEWEST = 2
"""To have so many, things that cannot fly are stuck in the sky too."""
MOST_WHEN_PLAIN = 3
MOST_AIRBORNE = 3
# In hundredths of the front's shorter side.
LEAST_SIDE = 9.5
MOST_SIDE = 21
APART = 45
TILTS = (-8, 7, -4, 10, -11, 5)
"""In degrees, one for each sticker that a panel may have."""
AIRBORNE = frozenset("🌞☀🌙🌛🌜⭐🌟✨🪐☄☁⛅🌤🌈❄⚡🦋🐝🐦🦅🦉🦜🕊🦇🚀🛸🛰✈🛩🚁🎈🪁🧚👻")
"""These belong in the sky, and the rest on the ground."""


def scatter(draft: Draft, panel: Box) -> None:
    """Pictures that are not yet on the cover come first."""
    unit, waiting = draft.unit, _pictures(draft, panel)
    gaps = Gaps(draft.picture_frame(panel), draft.taken)
    in_sky = (gaps.places[:, 1] < draft.wrap.sheet.height * SKYLINE) & bool(draft.scheme.hills)
    to_stickers = np.full(len(gaps.places), APART * unit)
    for at, tilt in enumerate(TILTS[: min(len(waiting), MOST_WHEN_PLAIN if draft.is_plain else len(TILTS))]):
        sides = np.minimum((gaps.radii - unit * 0.9) * 1.8, MOST_SIDE * unit)
        free = sides >= LEAST_SIDE * unit
        if not any(map(_flies, waiting)) and (at >= FEWEST or (free & ~in_sky).any()):
            free &= ~in_sky
        if not free.any():
            return
        best = np.where(free, sides + to_stickers * 0.3 + gaps.radii * 0.1, 0).argmax()
        suited = [art for art in waiting if _flies(art) == in_sky[best] or not draft.scheme.hills]
        waiting.remove(art := min(suited or waiting, key=draft.stuck.count))
        # An image may fill its corners, which a drawing seldom does.
        side = cast.sharp_side(art, float(sides[best]) * (1 if isinstance(art, str) else 0.78))
        x, y = gaps.places[best].tolist()
        box = Box.centered((x, y), side, side)
        layers, cut = sticker(art, box, draft.look, draft.scheme, tilt * (not draft.is_plain))
        draft.layers += layers
        draft.stuck.append(art)
        draft.taken.append(cut)
        gaps.take(cut.buffer(unit * 2))
        to_stickers = np.minimum(to_stickers, length(gaps.places - (x, y)))


def _pictures(draft: Draft, panel: Box) -> list[Art]:
    """Round the front's maze go its markers and decorations, and on the back the book's subjects lead."""
    props, subjects, mascot = cast.props(draft.book), cast.subjects(draft.book), cast.mascot_of(draft.book)
    if panel == draft.wrap.front:
        wanted = [art for art in props + subjects if art != mascot]
    else:
        wanted = [*filter(None, [mascot]), *subjects, *props]
    sharp = [art for art in dict.fromkeys(wanted) if cast.holds(art, LEAST_SIDE * draft.unit)]
    crowding = list(filter(_flies, sharp))[MOST_AIRBORNE:]
    return [art for art in sharp if art not in crowding]


def _flies(art: Art) -> bool:
    return isinstance(art, str) and art[0] in AIRBORNE
