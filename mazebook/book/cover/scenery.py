"""A world's scenery is laid out for a cover: few things, large, and the nearer the larger.

It is placed last, in the room that the words and the pictures leave.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry as Geometry

from mazebook.book.cover.draft import Draft
from mazebook.book.cover.paper import covered
from mazebook.book.mascot import turn_of
from mazebook.config.worlds import thing_of
from mazebook.core.geometry import DISC, Bools, Box, Floats, Path
from mazebook.core.images import Picture
from mazebook.core.rng import Stream, stream
from mazebook.maze.draw.colors import WHITE, blend, luminance_of, printable, shade
from mazebook.maze.draw.figure import Backdrop, Copy, Fill, Paint, Stroke
from mazebook.maze.draw.picture_parts import area_path
from mazebook.maze.shapes import raster
from mazebook.maze.worlds import backdrop, scenery
from mazebook.maze.worlds.scenery import Ground
from mazebook.maze.worlds.things import Pen, Prop
from mazebook.maze.worlds.world import Mood, Thing, World

# In hundredths of the front's shorter side.
FAR, NEAR = 9.5, 14.5
"""A small tree is so tall at the horizon, and at the foot."""
RISE = 15
"""The hills rise so far above the horizon."""
DEPTHS = 3
RAYS = 14
MOST_COVERED = 0.34


def scenery_of(draft: Draft, panels: Sequence[Box], strength: float = 1) -> Backdrop:
    """Paint the whole sheet, with things in these panels. Each panel is the same whichever others there are."""
    world, mood, sheet, unit = draft.world, draft.mood, draft.wrap.sheet, draft.unit
    assert world
    line_pt = round(max(unit * 0.22, 1.2), 1)
    pen = Pen(world.outline, line_pt, max(line_pt * 0.72, 0.9), strength=strength)
    random, land = stream("cover", world.name, str(turn_of(draft.book))), sheet._replace(top=draft.horizon_pt)
    lines = [backdrop.ridge_line(each, sheet, land.top, unit * RISE, random) for each in mood.horizon]
    plots = [_Plot(draft, world, panel, lines) for panel in panels]
    layers: list[Paint | Copy] = []
    if mood.sky:
        sky = sheet._replace(bottom=land.top + 12)
        bands = [
            Fill(Path.panel(sky.grown(2)), pen.fill(mood.sky[0])),
            *backdrop.bands(mood.sky, sky, pen, random),
        ]
        layers += _with_rays(draft, bands)
        layers += (prop.painted(pen) for plot in plots for prop in plot.in_the_sky)
        for at, (ridge, line) in enumerate(zip(mood.horizon, lines, strict=True)):
            layers += backdrop.ridge_layers(ridge, line, land.top, pen)
            layers += (
                prop.painted(pen._replace(strength=strength * 0.85))
                for plot in plots
                for prop in plot.far[at]
            )
        layers += backdrop.ground_layers(mood, land, pen, random)
    else:
        layers += _with_rays(
            draft, backdrop.ground_layers(replace(mood, floor=None), land.grown(2), pen, random)
        )
        layers += _sea_bed(draft, pen, random)
    layers += (layer for plot in plots if plot.sea for layer in plot.sea.layers(pen))
    marks = Path.join(mark for plot in plots for mark in plot.texture)
    layers.append(Stroke(marks, pen.line(mood.lines or shade(mood.ground[-1], 0.8)), line_pt))
    props = sorted((prop for plot in plots for prop in plot.ground.props), key=lambda prop: prop.box.bottom)
    if not world.is_side_view:
        layers += _shadows(draft, props, land, pen)
    layers += (prop.painted(pen) for prop in props)
    return Backdrop(tuple(layers), sheet, bleeds=True)


def _sea_bed(draft: Draft, pen: Pen, random: Stream) -> Iterable[Paint]:
    """Paint the mood's floor, which is lower than on a page."""
    if not (color := draft.mood.floor):
        return ()
    sheet = draft.wrap.sheet
    bed = Mood(sky=(color,), ground=(color, shade(color, 0.94)))
    return backdrop.ground_layers(bed, sheet._replace(top=sheet.height * 0.7), pen, random)


def _with_rays(draft: Draft, bands: Iterable[Paint]) -> Iterator[Paint]:
    """Yield each band of colour, and then its share of the light that spreads from the front's middle."""
    front = draft.wrap.front
    middle = np.array([front.center[0], draft.horizon_pt or front.center[1]])
    turns = (np.arange(2 * RAYS) + 0.5) * np.pi / RAYS
    ends = middle + np.column_stack([np.sin(turns), -np.cos(turns)]) * (front.width + front.height) * 2
    rays = shapely.union_all([shapely.Polygon([middle, *pair]) for pair in ends.reshape(-1, 2, 2)])
    for band in bands:
        yield band
        lit = blend(WHITE, band.color, 0.05 + 0.17 * luminance_of(band.color) ** 2)
        yield Fill(area_path(covered(band.path.flattened()) & rays), printable(lit))


def _shadows(draft: Draft, props: Iterable[Prop], land: Box, pen: Pen) -> Iterator[Fill]:
    for box in (prop.box for prop in props if not prop.thing.floats):
        if box.bottom > land.top + box.width * 0.12:
            oval = DISC.points * (box.width * 0.42, box.width * 0.075) + (box.center[0], box.bottom - 1)
            under = backdrop.ground_color(draft.mood, land, box.bottom)
            yield Fill(Path(DISC.ops, oval), pen.fill(blend(pen.outline, under, 0.15)))


class _Plot:
    """A plot is one panel of the cover, with all that stands in it."""

    def __init__(self, draft: Draft, world: World, panel: Box, ridges: Sequence[Floats]) -> None:
        sheet, unit, mood = draft.wrap.sheet, draft.unit, draft.mood
        self.draft, self.world = draft, world
        self.is_front = panel == draft.wrap.front
        whole = sheet._replace(left=panel.left) if self.is_front else sheet._replace(right=panel.right)
        random = stream("cover", world.name, f"{turn_of(draft.book)} {self.is_front}")
        self.ground = ground = Ground(whole, panel, unit * NEAR, True, random)
        ground.outside = ~ground.within(draft.picture_frame(panel))
        taken = shapely.union_all(
            [each.simplify(1) for each in draft.taken if each.intersects(shapely.box(*panel))]
        )
        beyond = ~ground.within(
            whole.grown(unit * 30)._replace(
                **{"left" if self.is_front else "right": whole[0 if self.is_front else 2]}
            )
        )
        self.strict = self._mask(taken.buffer(unit * 3.6, 2).buffer(-unit * 3, 2)) | beyond
        """Nothing that should be seen whole may touch these pixels."""
        self.loose = self._mask(shapely.union_all([taken.buffer(-unit * 7, 2), *draft.roads])) | beyond
        """Woods and buildings may stand partly behind what is on the cover, but not behind a road."""
        self.in_the_sky: list[Prop] = []
        self.far: list[list[Prop]] = []
        ground.barred = self.loose.copy()
        if mood.sky:
            self._fill_the_sky(whole._replace(bottom=draft.horizon_pt), ridges)
            ground.horizon_pt, ground.above_horizon = draft.horizon_pt + 3, 0 if world.is_side_view else 0.6
        boat = draft.sea_round if self.is_front else None
        self.sea = boat and backdrop.sea(ground, boat)
        land = whole._replace(top=draft.horizon_pt, bottom=draft.floor_pt(panel))
        scenery.place_foreground(ground, self._others(world.foreground), land, land.center[1])
        ground.barred |= self.strict
        self._fill_the_land(land)
        self.texture = backdrop.texture(mood.texture, ground, ground.within(land))

    def _mask(self, shape: Geometry) -> Bools:
        rings = shapely.get_rings(shapely.get_parts(shapely.orient_polygons(shape)))
        polygons = [self.ground.pixels(shapely.get_coordinates(ring)) for ring in rings]
        return (
            raster.winding(polygons, self.ground.barred.shape) != 0
            if polygons
            else np.zeros_like(self.ground.barred)
        )

    def _others(self, things: Iterable[Thing]) -> tuple[Thing, ...]:
        """Return those that are not twins of the front's own pictures."""
        shown = [thing_of(art) for art in self.draft.pictures_used if not isinstance(art, Picture)]
        return tuple(thing for thing in things if not any(map(thing.is_like, shown)))

    def _fill_the_sky(self, sky: Box, ridges: Sequence[Floats]) -> None:
        ground, mood, unit = self.ground, self.draft.mood, self.draft.unit
        scenery.place_in_a_row(ground, self._others(self.world.skyline), sky, unit * 11)
        for ridge, line in zip(mood.horizon, ridges, strict=True):
            things = self._others(ridge.things)
            self.far.append(scenery.along_a_ridge(ground, things, line, unit * 4.5))
        standing, ground.props = ground.props, []
        highest = min((float(line[:, 1].min()) for line in ridges), default=sky.bottom)
        is_open = ground.within(sky._replace(bottom=highest + unit * 3)) & ~ground.outside & ~self.strict
        first, others = self._others(mood.in_the_sky[:1]), self._others(mood.in_the_sky[1:])
        for thing in (*(first if self.is_front else ()), *(others * 4)[:7]):
            clearance = ground.clearance(is_open)
            spots = ground.spots(clearance, max(clearance.max() * 0.7, 1))
            sides = (thing.size * unit * 15 * share for share in (1, 0.8, 0.62))
            any(ground.put_near(thing, spots, side, 0, True, ~is_open) for side in sides)
        self.in_the_sky, ground.props = ground.props, standing

    def _fill_the_land(self, land: Box) -> None:
        ground, world, unit = self.ground, self.world, self.draft.unit
        standing = [prop.thing for prop in ground.props]
        landmarks = [each for each in self._others(world.landmarks) if not any(map(each.is_like, standing))]
        ground.unit_pt = unit * (FAR + NEAR) / 2
        scenery.place_landmarks(ground, landmarks, ground.within(land) & ~ground.outside, 3)
        groups = [
            each._replace(things=self._others(each.things))
            for each in (*world.groups, *self.draft.mood.groups)
        ]
        edges = np.linspace(land.top, land.bottom, DEPTHS + 1)
        for top, bottom, size in reversed(
            [*zip(edges, edges[1:], np.linspace(FAR, NEAR, DEPTHS), strict=False)]
        ):
            ground.unit_pt = unit * ((FAR + NEAR) / 2 if world.is_side_view else size)
            depth = ground.within(land._replace(top=max(top - unit * 4, land.top), bottom=bottom + unit * 4))
            scenery.place_groups(
                ground, [each for each in groups if each.things], depth, min(world.covered, MOST_COVERED)
            )
        scenery.place_small(ground, self._others(world.small), ground.within(land), unit * 17)
