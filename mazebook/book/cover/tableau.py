"""The front of a book with pictures: its large maze, the mascot beside it, and stickers round them."""

import shapely
from shapely.affinity import scale, translate

from mazebook.book.cover import picks, stickers
from mazebook.book.cover.draft import Draft
from mazebook.book.cover.gaps import Gaps
from mazebook.book.cover.hero import hero_of
from mazebook.book.cover.scatter import scatter
from mazebook.book.cover.seal import clear_of_seal, seal, seal_side
from mazebook.book.pages import cast
from mazebook.book.pages.review import too_coarse
from mazebook.core.errors import InputError
from mazebook.core.geometry import Box
from mazebook.maze.draw.figure import Inset, moved
from mazebook.maze.draw.look import Art

SHRINKING = [0.96**step for step in range(22)]


def tableau(draft: Draft, room: Box) -> None:
    frame, mascot = draft.picture_frame(draft.wrap.front), cast.mascot_of(draft.book)
    spot = stage = room._replace(left=room.left if draft.is_wide else frame.left, right=frame.right)
    if mascot:
        # The maze takes the upper left, since most of the bundled animals look to the left.
        wide = min(stage.width * (0.74 if stage.height > stage.width * 1.3 else 0.66), stage.height * 1.15)
        spot = Box(0, 0, wide, min(stage.height, wide * 1.08)).moved(stage.left, stage.top)
    star = picks.star(draft, spot)
    spot = clear_of_seal(draft, star, spot, room)
    hero = hero_of(star, picks.hero_look(star, draft.look), spot, draft.scheme, not draft.is_plain)
    draft.layers += hero.layers
    draft.stuck += filter(None, [cast.subject_of(star)])
    # Others may lie on the maze's paper rim.
    draft.taken.append(hero.cut.buffer(-draft.unit * 1.6))
    if mascot:
        _mascot(draft, mascot, stage._replace(bottom=frame.bottom))
    draft.taken += [hero.cut, *(stickers.covered(each.path.flattened()) for each in hero.pencil[:1])]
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
        side = cast.sharp_side(mascot, side)
    _, cut = stickers.sticker(mascot, Box(0, 0, side, side), draft.look, draft.scheme)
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
    layers, cut = stickers.sticker(mascot, Box(0, 0, side * share, side * share), draft.look, draft.scheme)
    image = layers[-1]
    fault = isinstance(image, Inset) and too_coarse(image.picture, image.box)
    if fault and draft.book.settings.printer:
        raise InputError(draft.problem("mascot", fault))
    x, y = stage.right - cut.bounds[2], floor - cut.bounds[3]
    draft.layers += [moved(layer, x, y) for layer in layers]
    draft.taken.append(translate(cut, x, y))
