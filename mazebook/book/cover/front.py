"""The front cover: the title, the author and a showcase of mazes."""

from dataclasses import replace
from math import inf

import numpy as np
import shapely
from shapely.affinity import scale, translate

from mazebook.book.cover import picks
from mazebook.book.cover.artwork import Text
from mazebook.book.cover.draft import Draft, Gaps
from mazebook.book.cover.ground import HORIZON, can_outline, outline_title
from mazebook.book.cover.paper import card_layers, centered, covered, sticker
from mazebook.book.cover.picks import hero_of
from mazebook.book.cover.title import Line, title_lines
from mazebook.book.mascot import is_sharp, mascot_of, props_of, sharp_side, subject_of, subjects_of
from mazebook.book.pages.metrics import SMALLEST_TYPE_PT, TITLE_LEADING
from mazebook.book.review import too_coarse
from mazebook.book.sheets import Sheet
from mazebook.book.themes import Scheme
from mazebook.config.products import word_like
from mazebook.core.errors import InputError
from mazebook.core.fonts.catalog import width_em
from mazebook.core.fonts.wrapping import line_count
from mazebook.core.geometry import Box, Path, length
from mazebook.core.placeholders import filled
from mazebook.kinds.registry import kind_of
from mazebook.maze.draw.colors import WHITE, darkened
from mazebook.maze.draw.figure import Fill, Inset, Layer, Stroke, moved
from mazebook.maze.draw.look import Art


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
    if not (across and kind_of(star.puzzle.recipe).is_lettered):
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
    y = box.center[1] - sum(line.size_pt for line in lines) * TITLE_LEADING / 2
    for line in lines:
        row = box._replace(top=y, bottom=(y := y + line.size_pt * TITLE_LEADING))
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
        side = sharp_side(art, float(sides[best]) * (1 if isinstance(art, str) else 0.78))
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
    props, subjects, mascot = props_of(draft.book), subjects_of(draft.book), mascot_of(draft.book)
    if panel == draft.wrap.front:
        wanted = [art for art in props + subjects if art != mascot]
    else:
        wanted = [*filter(None, [mascot]), *subjects, *props]
    sharp = [art for art in dict.fromkeys(wanted) if is_sharp(art, LEAST_SIDE * draft.unit)]
    crowding = list(filter(_flies, sharp))[MOST_AIRBORNE:]
    return [art for art in sharp if art not in crowding]


def _flies(art: Art) -> bool:
    return isinstance(art, str) and art[0] in AIRBORNE


SHRINKING = [0.96**step for step in range(22)]


def tableau(draft: Draft, room: Box) -> None:
    frame, mascot = draft.picture_frame(draft.wrap.front), mascot_of(draft.book)
    spot = stage = room._replace(left=room.left if draft.is_wide else frame.left, right=frame.right)
    if mascot:
        # The maze takes the upper left, since most of the bundled animals look to the left.
        wide = min(stage.width * (0.74 if stage.height > stage.width * 1.3 else 0.66), stage.height * 1.15)
        spot = Box(0, 0, wide, min(stage.height, wide * 1.08)).moved(stage.left, stage.top)
    star = picks.star(draft, spot)
    spot = clear_of_seal(draft, star, spot, room)
    hero = hero_of(star, picks.hero_look(star, draft.look), spot, draft.scheme, not draft.is_plain)
    draft.layers += hero.layers
    draft.stuck += filter(None, [subject_of(star)])
    # Others may lie on the maze's paper rim.
    draft.taken.append(hero.cut.buffer(-draft.unit * 1.6))
    if mascot:
        _mascot(draft, mascot, stage._replace(bottom=frame.bottom))
    draft.taken += [hero.cut, *(covered(each.path.flattened()) for each in hero.pencil[:1])]
    if across := seal_side(draft, room):
        gaps = Gaps(room.grown(-across / 2), draft.taken)
        # Where no place is free it goes to the lower left, away from the start of the route.
        x, y = gaps.places[(gaps.to_others + gaps.places @ (-0.001, 0.001)).argmax()].tolist()
        seal(draft, Box.centered((x, y), across, across))
        draft.taken.append(shapely.Point(x, y).buffer(across * 0.53))
    draft.layers += hero.pencil
    scatter(draft, draft.wrap.front)


def _mascot(draft: Draft, mascot: Art, stage: Box) -> None:
    """At the lower right, as large as it can be without hiding anything."""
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


def headings(draft: Draft, over_art: bool) -> Box:
    """The title, the subtitle and the author. Returns the room that they leave on the front."""
    unit, author, face = draft.unit, draft.book.settings.author, draft.theme.display.bold
    live = draft.wrap.front.grown(-draft.wrap.margin_pt)
    beside = draft.is_wide and not over_art
    column = live._replace(right=live.left + live.width * 0.47) if beside else live
    pad = 0 if draft.is_plain and not over_art else unit * 4.2
    is_outlined = bool(draft.scheme.hills) and can_outline(draft, draft.book.title)
    pad *= 0.25 if is_outlined else 1
    width = column.width - 2.6 * pad
    share = 0.5 if beside else 0.17 if over_art else 0.26 if live.height > live.width * 1.1 else 0.21
    titles = _titles(draft, width, live.height * share * (1.2 if is_outlined else 1), 3 if beside else 2)
    height = titles[-1].box.bottom + 2 * pad
    author_pt = draft.fitted(author, face, unit * 3.9, width)
    foot = (line_count(author, face, author_pt, width) * author_pt * 1.2 + unit * 4.4) * bool(author)
    if draft.book.settings.text_size and height + foot > live.height * (0.95 if beside or over_art else 0.72):
        raise draft.too_large("the title, with the subtitle and the author,")
    top = column.top + max(0, column.height - height - foot - unit * 3) / 2 * (beside and not draft.is_plain)
    x, y = column.left + pad * 1.3, top + pad
    titles = [replace(each, box=each.box.moved(x, y)) for each in titles]
    if is_outlined:
        outline_title(draft, titles)
    else:
        draft.plate(column._replace(top=top, bottom=top + height))
        draft.texts += titles
    if author:
        pad = unit * 4.2 if is_outlined else pad
        wide = min(column.width, width_em(author, face) * author_pt * 1.04 + 2.6 * pad)
        # A mascot stands in the lower right corner.
        is_left = draft.is_plain or (not (beside or over_art) and mascot_of(draft.book))
        start = column.left if is_left else column.center[0] - wide / 2
        bottom = min(live.bottom, top + height + foot + unit * 3) if beside and pad else live.bottom
        tag = Box(start, bottom - foot, start + wide, bottom)
        draft.plate(tag)
        draft.line("author display", author, tag._replace(left=start + pad, right=tag.right - pad), author_pt)
    if beside:
        return live._replace(left=column.right + unit * 4)
    return live._replace(top=top + height + unit * 3.5, bottom=live.bottom - foot - unit * 3 * bool(author))


def _chief_word(draft: Draft) -> str | None:
    title, wanted = draft.book.title, draft.cover.highlight
    if not wanted:
        stem = draft.book.words["mazes"][:-1][:8]  # short enough to match the singular in each language
        return word_like(title, stem, whole=False)
    return word_like(title, wanted, whole=True)


def _title_lines(draft: Draft, width: float, height: float) -> list[Line]:
    """In large print a long title gives up its chief word, and then takes more of the front."""
    chief, least_pt = _chief_word(draft), draft.book.settings.text_size or 0
    for word, share in ((chief, 1), (None, 1), (None, 1.4), (None, 2)):
        lines = title_lines(draft.book.title, word, draft.theme.display.bold, width, height * share)
        if min(line.size_pt for line in lines) >= least_pt:
            return lines
    raise draft.too_large("the title")


def _titles(draft: Draft, width: float, title_height: float, subtitle_lines: int) -> list[Text]:
    """The title's lines and the subtitle, stacked from the origin down."""
    book, body, texts, y = draft.book, draft.theme.body.bold, [], 0.0
    lines = _title_lines(draft, width, title_height)
    has_chief = any(line.is_chief for line in lines)
    for line in lines:
        size_pt = max(line.size_pt, draft.least_pt)
        kind = "title display" + " chief" * (line.is_chief or not has_chief)
        texts.append(Text(kind, line.text, Box(0, y, width, y := y + size_pt * TITLE_LEADING), size_pt))
    if subtitle := book.settings.subtitle:
        size_pt = min(draft.unit * 3.7, min(line.size_pt for line in lines) * 0.7)
        size_pt = draft.fitted(subtitle, body, size_pt, width, subtitle_lines)
        if (one_line := draft.fitted(subtitle, body, size_pt, width)) > size_pt * 0.78:
            size_pt = one_line
        height = (line_count(subtitle, body, size_pt, width) * 1.2 + 0.5) * size_pt
        texts.append(Text("subtitle", subtitle, Box(0, y + size_pt * 0.4, width, y + height), size_pt))
    return texts


def showcase(draft: Draft, room: Box) -> None:
    """One large maze, with two more on sheets of paper behind it if there is room."""
    sheets, scheme = draft.book.sheets, draft.scheme
    side = min(room.width, room.height)
    spot = room if draft.is_plain else Box.centered(room.center, min(room.width, side * 1.05), room.height)
    star = picks.star(draft, spot)
    spot = clear_of_seal(draft, star, spot, room)
    paper = Box(0, 0, side * 0.5, side * 0.62)
    others = picks.legible(sheets, paper.grown(-side * 0.04), draft.look)
    if not (draft.is_plain or star.spec.has_labels) and room.width > side * 1.12 and len(others) > 2:
        reach = min(room.width / 2 - paper.width * 0.5, side * 0.6)
        for way in (-1, 1):
            draft.shown.append(sheet := picks.showiest(others, paper, 220, draft.shown))
            center = room.center[0] + way * reach, room.center[1] + side * 0.02
            inner = paper.grown(-side * 0.04)
            figure = picks.figure_of(sheet, picks.look_for(sheet, draft.look), inner.width, inner.height)
            draft.layers += card_layers(Box.centered(center, paper.width, paper.height), scheme, way * 9)
            draft.layers += centered(figure, center, way * 9)
    hero = hero_of(star, picks.hero_look(star, draft.look), spot, scheme, with_pencil=not draft.is_plain)
    draft.layers += [*hero.layers, *hero.pencil]
    corner_seal(draft, room)
