"""In the layout `portrait`, a very large mascot stands beside a maze, with its friends round them."""

from shapely.affinity import rotate

from mazebook.book.cover import picks
from mazebook.book.cover.draft import Draft
from mazebook.book.cover.paper import covered, turned_layers
from mazebook.book.cover.seal import add_seal_in_a_gap, clear_of_seal
from mazebook.book.cover.stickers import add_mascot, scatter
from mazebook.book.mascot import subject_of
from mazebook.core.geometry import Box
from mazebook.kinds.registry import kind_of

TILT = -5


def portrait_front(draft: Draft, room: Box) -> None:
    frame, unit = draft.picture_frame(draft.wrap.front), draft.unit
    spot = stage = room._replace(left=room.left if draft.is_wide else frame.left, right=frame.right)
    if draft.mascot:
        # The maze takes the upper left, since most of the bundled animals look to the left.
        share = (0.58 if draft.world else 0.66) + (0.1 if stage.height > stage.width * 1.05 else 0)
        wide = min(stage.width * share, stage.height * (0.9 if draft.world else 1.15))
        spot = Box(0, 0, wide, min(stage.height, wide * 1.08)).moved(stage.left, stage.top)
    sheet = picks.hero_sheet(draft, spot)
    tilt = TILT if draft.world else 0
    spot = clear_of_seal(draft, sheet, spot, room).grown(-unit * 1.2 if tilt else 0)
    look = picks.hero_look(sheet, draft.look)
    hero = picks.hero_of(sheet, look, spot, draft.scheme, not draft.is_plain, to_left=bool(draft.mascot))
    draft.layers += turned_layers(hero.layers, spot.center, tilt, spot.center)
    cut, pencil = (
        rotate(hero.cut, tilt, spot.center),
        turned_layers(hero.pencil, spot.center, tilt, spot.center),
    )
    draft.pictures_used += filter(None, [subject_of(sheet)])
    if kind_of(sheet.puzzle.recipe).is_lettered:  # only its paper rim may be hidden
        draft.taken.append(cut.buffer(-unit * 1.6))
        draft.guarded.append(draft.taken[-1])
    corner = stage._replace(left=stage.right - stage.width * 0.72, top=stage.top + stage.height * 0.06)
    add_mascot(draft, corner._replace(bottom=min(draft.floor_pt(draft.wrap.front), frame.bottom)), cut)
    draft.taken += [cut, *(covered(each.path.flattened()) for each in pencil[:1])]
    add_seal_in_a_gap(draft, room)
    draft.layers += pencil
    scatter(draft, draft.wrap.front)
