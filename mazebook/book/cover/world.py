"""A book of worlds has one for its cover, with the maze on the front and its scenery running all round."""

from collections.abc import Sequence
from dataclasses import replace

import shapely
from shapely.geometry.base import BaseGeometry as Geometry

from mazebook.book.cover import picks
from mazebook.book.cover.draft import Draft
from mazebook.book.cover.front import add_mascot, add_seal_in_a_gap, scatter, seal_side
from mazebook.book.cover.paper import covered, cut_round
from mazebook.book.mascot import mascot_of, props_of, subject_of, subjects_of
from mazebook.book.sheets import Sheet
from mazebook.core.geometry import Box
from mazebook.maze.draw.figure import Backdrop, Layer, Stroke
from mazebook.maze.worlds.world import Stage

FOOT = 16
"""Under the maze lie so many hundredths of the front's shorter side, for the seal and the stickers."""
MASCOT_ROOM = 44


def world_front(draft: Draft, sheet: Sheet, room: Box) -> Backdrop:
    """Add the maze, the seal and the other heroes. Return the scenery, which fills the whole sheet."""
    frame, whole, unit = draft.picture_frame(draft.wrap.front), draft.wrap.sheet, draft.unit
    hero, mascot = subject_of(sheet), mascot_of(draft.book)
    if mascot == hero and draft.cover.mascot is True:  # it stands at the start already
        mascot = None
    across = seal_side(draft, room)
    foot_pt = max(across * 0.94, FOOT * unit)
    spot = Box(frame.left, room.top - unit * 2, frame.right, min(room.bottom, frame.bottom - foot_pt))
    if draft.is_wide:
        spot = spot._replace(left=room.left)
    stage = Stage(spot.width, spot.height, whole.moved(-spot.left, -spot.top), bleeds=True)
    look = picks.look_for(sheet, draft.look)
    look = replace(look, scenario=replace(look.scenario, stage=stage))
    figure = picks.figure_of(sheet, look, spot.width, spot.height).reframed(stage.picture)
    assert figure.backdrop
    points = picks.begun_line(figure, spot)
    pencil = picks.pencil_at(points[-1], spot, unit * 30, look)
    draft.layers += [*figure.layers, picks.begun_stroke(figure, points)]
    draft.taken += [_covered_by(figure.layers, unit * 1.5), covered(pencil[0].path.flattened())]
    if mascot:
        add_mascot(draft, mascot, frame._replace(top=frame.bottom - unit * MASCOT_ROOM))
    if across:
        add_seal_in_a_gap(draft, draft.wrap.front.grown(-draft.wrap.margin_pt * 0.75), across, side=1)
    draft.layers += pencil
    others = [art for art in (*subjects_of(draft.book), *props_of(draft.book)) if art not in (hero, mascot)]
    draft.pictures_used += filter(None, [hero])
    scatter(draft, draft.wrap.front, others)
    return figure.backdrop.as_on_its_page()._replace(box=whole)


def _covered_by(layers: Sequence[Layer], margin_pt: float) -> Geometry:
    """Return the area of the roads and of all that stands on them, with the ground that they enclose."""
    lines = (
        shapely.MultiLineString(each.path.flattened(3)).buffer(each.width_pt / 2 + margin_pt, 2)
        for each in layers
        if isinstance(each, Stroke) and each.width_pt > margin_pt / 4
    )
    return cut_round(shapely.union_all([*lines]), margin_pt * 4).buffer(-margin_pt * 4)
