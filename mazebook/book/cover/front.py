"""Under its title the front has one large maze, and with it sheets of paper or stickers, and a seal."""

from collections.abc import Sequence
from math import inf

import numpy as np
import shapely
from shapely.affinity import scale, translate

from mazebook.book.cover import picks
from mazebook.book.cover.artwork import Text
from mazebook.book.cover.draft import Draft, Gaps
from mazebook.book.cover.ground import HORIZON
from mazebook.book.cover.paper import card_layers, centered, covered, sticker
from mazebook.book.cover.picks import hero_of
from mazebook.book.cover.title import Line, title_lines
from mazebook.book.mascot import is_sharp, mascot_of, props_of, sharp_side, subject_of, subjects_of
from mazebook.book.pages.metrics import SMALLEST_TYPE_PT, TITLE_LEADING
from mazebook.book.review import too_coarse
from mazebook.book.sheets import Sheet
from mazebook.book.themes import Scheme
from mazebook.core.errors import InputError
from mazebook.core.fonts.catalog import width_em
from mazebook.core.geometry import Box, Path, length
from mazebook.core.images import Picture
from mazebook.core.placeholders import filled
from mazebook.kinds.registry import kind_of
from mazebook.maze.draw.colors import WHITE, darkened
from mazebook.maze.draw.figure import Fill, Inset, Layer, Stroke, moved
from mazebook.maze.shapes.drawings import Art

SKYLINE = HORIZON - 0.07
"""A sticker whose middle is above this share of the height is clear of the hills."""
FEWEST = 2
"""To have this many stickers, things that cannot fly are stuck in the sky too."""
MOST_WHEN_PLAIN = 3
MOST_AIRBORNE = 3
# In hundredths of the front's shorter side.
LEAST_SIDE = 9.5
MOST_SIDE = 21
APART = 45
TILTS = (-8, 7, -4, 10, -11, 5)
"""Each sticker that a panel may have is turned by one of these, in degrees."""
AIRBORNE = frozenset("🌞☀🌙🌛🌜⭐🌟✨🪐☄☁⛅🌤🌈❄⚡🦋🐝🐦🦅🦉🦜🕊🦇🚀🛸🛰✈🛩🚁🎈🪁🧚👻")
"""These belong in the sky, and the rest on the ground."""
SHRINKING = [0.96**step for step in range(22)]
"""The mascot tries these shares of its largest size in turn."""


def maze_front(draft: Draft, room: Box) -> None:
    """Add the large maze, with two more on sheets of paper behind it if there is room."""
    sheets, scheme = draft.book.sheets, draft.scheme
    side = min(room.width, room.height)
    spot = room if draft.is_plain else Box.centered(room.center, min(room.width, side * 1.05), room.height)
    sheet = picks.hero_sheet(draft, spot)
    spot = clear_of_seal(draft, sheet, spot, room)
    paper = Box(0, 0, side * 0.5, side * 0.62)
    others = picks.legible(sheets, paper.grown(-side * 0.04), draft.look)
    if not (draft.is_plain or sheet.spec.has_labels) and room.width > side * 1.12 and len(others) > 2:
        reach = min(room.width / 2 - paper.width * 0.5, side * 0.6)
        for way in (-1, 1):
            draft.shown.append(other := picks.showiest(others, paper, 220, draft.shown))
            center = room.center[0] + way * reach, room.center[1] + side * 0.02
            inner = paper.grown(-side * 0.04)
            figure = picks.figure_of(other, picks.look_for(other, draft.look), inner.width, inner.height)
            draft.layers += card_layers(Box.centered(center, paper.width, paper.height), scheme, way * 9)
            draft.layers += centered(figure, center, way * 9)
    hero = hero_of(sheet, picks.hero_look(sheet, draft.look), spot, scheme, with_pencil=not draft.is_plain)
    draft.layers += [*hero.layers, *hero.pencil]
    corner_seal(draft, room)


def picture_front(draft: Draft, room: Box) -> None:
    """Add the large maze of a book with pictures, with the mascot beside it and stickers round them."""
    frame, mascot = draft.picture_frame(draft.wrap.front), mascot_of(draft.book)
    spot = stage = room._replace(left=room.left if draft.is_wide else frame.left, right=frame.right)
    if mascot:
        # The maze takes the upper left, since most of the bundled animals look to the left.
        wide = min(stage.width * (0.74 if stage.height > stage.width * 1.3 else 0.66), stage.height * 1.15)
        spot = Box(0, 0, wide, min(stage.height, wide * 1.08)).moved(stage.left, stage.top)
    sheet = picks.hero_sheet(draft, spot)
    spot = clear_of_seal(draft, sheet, spot, room)
    hero = hero_of(sheet, picks.hero_look(sheet, draft.look), spot, draft.scheme, not draft.is_plain)
    draft.layers += hero.layers
    draft.pictures_used += filter(None, [subject_of(sheet)])
    # Others may lie on the maze's paper rim.
    draft.taken.append(hero.cut.buffer(-draft.unit * 1.6))
    if mascot:
        add_mascot(draft, mascot, stage._replace(bottom=frame.bottom))
    draft.taken += [hero.cut, *(covered(each.path.flattened()) for each in hero.pencil[:1])]
    if across := seal_side(draft, room):
        add_seal_in_a_gap(draft, room, across)
    draft.layers += hero.pencil
    scatter(draft, draft.wrap.front)


def add_seal_in_a_gap(draft: Draft, room: Box, across: float, side: int = -1) -> None:
    """Add the seal where it hides least. Of equal places it takes the lower left (-1) or right (1)."""
    gaps = Gaps(room.grown(-across / 2), draft.taken)
    x, y = gaps.places[(gaps.to_others + gaps.places @ (0.001 * side, 0.001)).argmax()].tolist()
    seal(draft, Box.centered((x, y), across, across))
    draft.taken.append(shapely.Point(x, y).buffer(across * 0.53))


def add_mascot(draft: Draft, mascot: Art, stage: Box) -> None:
    """Add the mascot at the lower right, as large as it can be without hiding anything."""
    side = min(stage.width * 0.62, stage.height * 0.8)
    if draft.cover.mascot is True:  # our own choice must not be refused
        side = sharp_side(mascot, side)
    _, cut = sticker(mascot, Box(0, 0, side, side), draft.look, draft.scheme)
    cut, taken = translate(cut, -cut.bounds[2], -cut.bounds[3]), shapely.union_all(draft.taken)
    # A long name may take the foot of the page, and the mascot then stands above it.
    floors = stage.bottom, stage.bottom - draft.unit * 8, stage.bottom - draft.unit * 16
    free = (
        (share, floor)
        for share in SHRINKING
        for floor in floors
        if not translate(scale(cut, share, share, origin=(0, 0)), stage.right, floor).intersects(taken)
    )
    share, floor = next(free, (SHRINKING[-1], floors[-1]))
    layers, cut = sticker(mascot, Box(0, 0, side * share, side * share), draft.look, draft.scheme)
    image = layers[-1]
    fault = isinstance(image, Inset) and too_coarse(image.picture, image.box)
    if fault and draft.book.settings.printer:
        raise InputError(draft.problem("mascot", fault))
    x, y = stage.right - cut.bounds[2], floor - cut.bounds[3]
    draft.layers += [moved(layer, x, y) for layer in layers]
    draft.taken.append(translate(cut, x, y))


def scatter(draft: Draft, panel: Box, wanted: Sequence[Art] | None = None) -> None:
    """Put pictures in a panel's gaps. Those that are not yet on the cover come first."""
    unit, waiting = draft.unit, _fit_to_stick(draft, _pictures(draft, panel) if wanted is None else wanted)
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
        waiting.remove(art := min(suited or waiting, key=draft.pictures_used.count))
        # An image may fill its corners, which a drawing seldom does.
        side = sharp_side(art, float(sides[best]) * (0.78 if isinstance(art, Picture) else 1))
        x, y = gaps.places[best].tolist()
        box = Box.centered((x, y), side, side)
        layers, cut = sticker(art, box, draft.look, draft.scheme, 0 if draft.is_plain else tilt)
        draft.layers += layers
        draft.pictures_used.append(art)
        draft.taken.append(cut)
        gaps.take(cut.buffer(unit * 2))
        to_stickers = np.minimum(to_stickers, length(gaps.places - (x, y)))


def _pictures(draft: Draft, panel: Box) -> list[Art]:
    """Return a panel's pictures. Markers and decorations lead on the front, and the subjects on the back."""
    props, subjects, mascot = props_of(draft.book), subjects_of(draft.book), mascot_of(draft.book)
    if panel == draft.wrap.front:
        return [art for art in props + subjects if art != mascot]
    return [*filter(None, [mascot]), *subjects, *props]


def _fit_to_stick(draft: Draft, wanted: Sequence[Art]) -> list[Art]:
    """Return those that are sharp enough, and no more that fly than the sky can hold."""
    sharp = [art for art in dict.fromkeys(wanted) if is_sharp(art, LEAST_SIDE * draft.unit)]
    crowding = list(filter(_flies, sharp))[MOST_AIRBORNE:]
    return [art for art in sharp if art not in crowding]


def _flies(art: Art) -> bool:
    return isinstance(art, str) and art[0] in AIRBORNE


def seal_side(draft: Draft, room: Box) -> float:
    """Return the width of the seal, or 0 if the cover has none."""
    badge = draft.cover.badge
    if not badge or (badge is True and (draft.is_plain or draft.cover.image or len(draft.book.sheets) == 1)):
        return 0
    usual_pt = max(min(draft.unit * 21, min(room.width, room.height) * 0.4), 66)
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


def corner_seal(draft: Draft, room: Box) -> None:
    if across := seal_side(draft, room):
        seal(draft, Box(room.left, room.bottom - across, room.left + across, room.bottom))


def seal(draft: Draft, box: Box) -> None:
    """Add the seal, with the author's own words or the number of mazes."""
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


def _disc(box: Box, scheme: Scheme, color: str) -> list[Layer]:
    """Draw a disc with a scalloped edge."""
    turns = np.linspace(0, 2 * np.pi, 288, endpoint=False)
    radii = box.width / 2 * (0.965 + 0.035 * np.cos(turns * 18))
    edge = Path.polyline(np.stack([np.cos(turns), np.sin(turns)], axis=1) * radii[:, None] + box.center, True)
    ring = box.grown(-box.width * 0.085)
    return [
        Fill(edge.moved(1, box.width * 0.025, box.width * 0.03), scheme.shadow),
        Fill(edge, color),
        Stroke(Path.panel(ring, ring.width / 2), WHITE, max(1, box.width * 0.012)),
    ]
