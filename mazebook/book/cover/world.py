"""A book of worlds has one for its cover, with the maze on the front and its scenery running all round."""

from dataclasses import replace

import shapely

from mazebook.book.cover import picks
from mazebook.book.cover.draft import Draft
from mazebook.book.cover.front import add_mascot, add_seal_in_a_gap, scatter, seal_side
from mazebook.book.cover.paper import covered
from mazebook.book.mascot import props_of, subject_of, subjects_of
from mazebook.book.sheets import Sheet
from mazebook.core.geometry import Box
from mazebook.maze.draw.figure import Backdrop
from mazebook.maze.worlds.world import Stage

FOOT, FOOT_WITH_A_MASCOT = 17, 27
"""Under the maze lie so many hundredths of the front's shorter side, for the seal and the stickers."""


def world_front(draft: Draft, sheet: Sheet, room: Box) -> Backdrop:
    """Add the maze, the seal and the other heroes. Return the scenery, which fills the whole sheet."""
    frame, whole, unit = draft.picture_frame(draft.wrap.front), draft.wrap.sheet, draft.unit
    mascot = None if isinstance(draft.cover.mascot, bool) else draft.cover.mascot
    across = seal_side(draft, room)
    foot_pt = max(across * 0.94, (FOOT_WITH_A_MASCOT if mascot else FOOT) * unit)
    spot = Box(frame.left, room.top - unit * 2, frame.right, min(room.bottom, frame.bottom - foot_pt))
    if draft.is_wide:
        spot = spot._replace(left=room.left)
    stage = Stage(spot.width, spot.height, whole.moved(-spot.left, -spot.top), bleeds=True)
    look = picks.look_for(sheet, draft.look)
    look = replace(look, setting=replace(look.setting, stage=stage))
    figure = picks.figure_of(sheet, look, spot.width, spot.height).reframed(stage.picture)
    assert figure.backdrop
    points = picks.begun_line(figure, spot)
    pencil = picks.pencil_at(points[-1], spot, unit * 30, look)
    draft.layers += [*figure.layers, picks.begun_stroke(figure, points)]
    draft.taken += [shapely.box(*spot.grown(-unit)), covered(pencil[0].path.flattened())]
    if mascot:
        add_mascot(draft, mascot, frame._replace(top=spot.bottom - unit * 8))
    if across:
        add_seal_in_a_gap(draft, draft.wrap.front.grown(-draft.wrap.margin_pt * 0.75), across, side=1)
    draft.layers += pencil
    hero = subject_of(sheet)
    others = [art for art in (*subjects_of(draft.book), *props_of(draft.book)) if art not in (hero, mascot)]
    draft.pictures_used += filter(None, [hero])
    scatter(draft, draft.wrap.front, others)
    return figure.backdrop.as_on_its_page()._replace(box=whole)
