"""A world's scenery is laid out for a cover: few things, large, and the nearer the larger.

It is placed last, in the room that the words and the pictures leave. Unlike a page's landscape, it has one
sky and one ground for two panels.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry as Geometry

from mazebook.book.cover.draft import Draft
from mazebook.book.cover.paper import covered
from mazebook.book.mascot import turn_of
from mazebook.core.geometry import DISC, Bools, Box, Floats, Path
from mazebook.core.rng import stream
from mazebook.maze.draw.colors import WHITE, blend, luminance_of, printable, shade
from mazebook.maze.draw.figure import Backdrop, Copy, Fill, Paint, Stroke
from mazebook.maze.draw.picture_parts import area_path
from mazebook.maze.shapes import raster
from mazebook.maze.worlds import backdrop, scenery
from mazebook.maze.worlds.scenery import Ground
from mazebook.maze.worlds.things import Pen, Prop
from mazebook.maze.worlds.world import Thing, World, thing_for

# In hundredths of the front's shorter side.
FAR, MIDDLE, NEAR = 9.5, 12, 14.5
"""A small tree is so tall at the horizon, half way down and at the foot."""
BETWEEN_ROADS = 7.5
RISE = 15
"""The hills rise so far above the horizon."""
TUCKED = 7
"""Woods and buildings may reach so far behind what is on the cover."""

LARGEST = 2.2
"""No landmark is larger than so many small trees."""
RAYS = 14
MOST_COVERED = 0.34


def scenery_of(draft: Draft, panels: Sequence[Box], strength: float = 1) -> Backdrop:
    """Paint the whole sheet, with things in these panels. The front is the same with or without the back."""
    world, mood, sheet, unit = draft.world, draft.mood, draft.wrap.sheet, draft.unit
    assert world
    line_pt = round(max(unit * 0.22, 1.2), 1)
    pen = Pen(world.outline, line_pt, max(line_pt * 0.72, 0.9), strength=strength)
    random, land = stream("cover", world.name, str(turn_of(draft.book))), sheet._replace(top=draft.horizon_pt)
    ridges = [backdrop.ridge_line(each, sheet, land.top, unit * RISE, random) for each in mood.horizon]
    floors = [backdrop.floor_line(each, sheet.moved(0, -unit * 8), random) for each in mood.floor]
    plots = [_Plot(draft, world, panel, ridges, floors) for panel in panels]
    layers: list[Paint | Copy] = []
    if mood.sky:
        sky, hazy = sheet._replace(bottom=land.top + 12), pen._replace(strength=strength * 0.85)
        top = Fill(Path.panel(sky.grown(2)), pen.fill(mood.sky[0]))
        layers += _with_rays(draft, [top, *backdrop.bands(mood.sky, sky, pen, random)])
        layers += (prop.painted(pen) for plot in plots for prop in plot.in_the_sky)
        for at, (ridge, line) in enumerate(zip(mood.horizon, ridges, strict=True)):
            layers += backdrop.ridge_layers(ridge, line, land.top, pen)
            layers += (prop.painted(hazy) for plot in plots for prop in plot.far[at])
        layers += backdrop.ground_layers(mood, land, pen, random)
    else:
        layers += _with_rays(draft, backdrop.ground_layers(mood, land.grown(2), pen, random))
    layers += (layer for plot in plots if plot.sea for layer in plot.sea.layers(pen))
    marks = Path.join(mark for plot in plots for mark in plot.texture)
    layers.append(Stroke(marks, pen.line(mood.lines or shade(mood.ground[-1], 0.8)), line_pt))
    for ridge, line in zip(mood.floor, floors, strict=True):
        layers += backdrop.floor_layers(ridge, line, sheet.bottom, pen)
    props = sorted((prop for plot in plots for prop in plot.ground.props), key=lambda prop: prop.box.bottom)
    if not world.is_side_view:
        layers += _shadows(draft, props, land, pen)
    layers += (prop.painted(pen) for prop in props)
    return Backdrop(tuple(layers), sheet, bleeds=True)


def _with_rays(draft: Draft, bands: Iterable[Paint]) -> Iterator[Paint]:
    """Yield each band of colour, and then its share of the light that spreads from the front's middle."""
    front = draft.wrap.front
    middle = np.array([front.center[0], draft.horizon_pt or front.center[1]])
    turns = (np.arange(2 * RAYS) + 0.5) * np.pi / RAYS
    ends = middle + np.column_stack([np.sin(turns), -np.cos(turns)]) * (front.width + front.height) * 2
    rays = shapely.union_all([shapely.Polygon([middle, *pair]) for pair in ends.reshape(-1, 2, 2)])
    for band in bands:
        yield band
        if isinstance(band, Fill):
            lit = blend(WHITE, band.color, 0.05 + 0.17 * luminance_of(band.color) ** 2)
            yield Fill(area_path(covered(band.path.flattened()) & rays), printable(lit))


def _shadows(draft: Draft, props: Iterable[Prop], land: Box, pen: Pen) -> Iterator[Fill]:
    for box in (prop.box for prop in props if not prop.thing.floats):
        if box.bottom > land.top + box.width * 0.12 and box.width > draft.unit * 2 + 8:
            oval = DISC.points * (box.width * 0.42, box.width * 0.075) + (box.center[0], box.bottom - 1)
            under = backdrop.ground_color(draft.mood, land, box.bottom)
            yield Fill(Path(DISC.ops, oval), pen.fill(blend(pen.outline, under, 0.15)))


class _Plot:
    """A plot is one panel of the cover, with all that stands in it."""

    def __init__(
        self, draft: Draft, world: World, panel: Box, ridges: Sequence[Floats], floors: Sequence[Floats]
    ) -> None:
        sheet, unit, mood = draft.wrap.sheet, draft.unit, draft.mood
        self.draft, self.world, self.is_front = draft, world, panel == draft.wrap.front
        self._shown = [*map(thing_for, draft.pictures_used)]
        whole = sheet._replace(left=panel.left) if self.is_front else sheet._replace(right=panel.right)
        random = stream("cover", world.name, f"{turn_of(draft.book)} {self.is_front}")
        self.ground = ground = Ground(whole, panel, unit * NEAR, True, random)
        ground.outside = ~ground.within(
            draft.picture_frame(panel)._replace(top=panel.top + draft.wrap.margin_pt * 0.9)
        )
        own = [each for each in draft.taken if panel.left < each.centroid.x < panel.right]
        taken, wide = (
            shapely.union_all([each.simplify(1) for each in own if each not in draft.roads]),
            whole.grown(panel.width),
        )
        # Things may run off the sheet, but not over the spine.
        beyond = ~ground.within(
            wide._replace(left=whole.left) if self.is_front else wide._replace(right=whole.right)
        )
        on_roads = self._mask(shapely.union_all(draft.roads)) | beyond
        self._is_hidden = self._mask(taken.buffer(unit * 3.6, 2).buffer(-unit * 3, 2)) | on_roads
        ground.barred = self._mask(taken.buffer(-unit * TUCKED, 2)) | on_roads
        self.in_the_sky: list[Prop] = []
        self.far: list[list[Prop]] = []
        if mood.sky:
            self._fill_the_sky(whole._replace(bottom=draft.horizon_pt), ridges)
            ground.horizon_pt, ground.above_horizon = draft.horizon_pt + 3, 0 if world.is_side_view else 0.6
        self.sea = backdrop.sea(ground, draft.sea_round) if draft.sea_round and self.is_front else None
        self._land = land = whole._replace(top=draft.horizon_pt, bottom=draft.floor_pt(panel))
        self._floor = np.any([np.zeros_like(beyond), *map(ground.below, floors)], axis=0)
        foot = min((float(np.median(line[:, 1])) for line in floors), default=land.center[1])
        scenery.place_foreground(ground, self._others(world.foreground), land, foot)
        ground.barred |= self._is_hidden
        ground.unit_pt = unit * MIDDLE
        for ridge, line in zip(mood.floor, floors, strict=True):
            scenery.place_on_a_line(ground, self._others(ridge.things), line)
        self._fill_the_land()
        self.texture = backdrop.texture(mood.texture, ground, ground.within(land) & ~self._floor)

    def _mask(self, shape: Geometry) -> Bools:
        ground, rings = self.ground, area_path(shape).flattened() if shape.area else []
        if not rings:
            return np.zeros_like(ground.barred)
        return np.asarray(raster.winding([*map(ground.pixels, rings)], ground.barred.shape) != 0)

    def _others(self, things: Iterable[Thing]) -> tuple[Thing, ...]:
        """Return those that are not twins of the mascot, the stickers or the largest things."""
        return tuple(thing for thing in things if not any(map(thing.is_like, self._shown)))

    def _fill_the_sky(self, sky: Box, ridges: Sequence[Floats]) -> None:
        ground, mood, unit = self.ground, self.draft.mood, self.draft.unit
        scenery.place_in_a_row(ground, self._others(self.world.skyline), sky, unit * 11)
        for ridge, line in zip(mood.horizon, ridges, strict=True):
            self.far.append(scenery.along_a_ridge(ground, self._others(ridge.things), line, unit * 4.5))
        standing, ground.props = ground.props, []
        highest = min((float(line[:, 1].min()) for line in ridges), default=sky.bottom)
        is_open = ground.within(sky._replace(bottom=highest + unit * 3)) & ~ground.outside & ~self._is_hidden
        first, others = self._others(mood.in_the_sky[:1]), self._others(mood.in_the_sky[1:])
        for thing in (*(first if self.is_front else ()), *(others * 4)[:6]):
            clearance = ground.clearance(is_open)
            spots = ground.spots(clearance, max(clearance.max() * 0.7, 1))
            sides = (thing.size * unit * 15 * share for share in (1, 0.8, 0.62))
            any(ground.put_near(thing, spots, side, 0, True, ~is_open) for side in sides)
        self.in_the_sky, ground.props = ground.props, standing

    def _fill_the_land(self) -> None:
        ground, world, unit, land = self.ground, self.world, self.draft.unit, self._land
        above = ground.within(land) & ~self._floor
        landmarks = (
            *(replace(each, size=min(each.size, LARGEST)) for each in world.behind),
            *world.landmarks,
        )
        standing = [prop.thing for prop in ground.props]
        things = {each.art: each for each in self._others(landmarks) if not any(map(each.is_like, standing))}
        scenery.place_landmarks(ground, [*things.values()], above & ~ground.outside, 3)
        self._shown += (prop.thing for prop in ground.props if prop.thing in landmarks)
        if world.is_side_view:
            self._gather(ground.within(land) & self._floor, is_on_floor=True)
            self._gather(above, share=MOST_COVERED * 0.7)
        for at, size in () if world.is_side_view else ((2, NEAR), (1, MIDDLE), (0, FAR)):
            ground.unit_pt, top = unit * size, land.top + land.height * at / 3
            self._gather(
                above
                & ground.within(land._replace(top=top - unit * 4, bottom=top + land.height / 3 + unit * 4))
            )
        if self.is_front and self.draft.roads:  # the gaps between roads take only small things
            ground.unit_pt = unit * BETWEEN_ROADS
            self._gather(above & ground.within(Box(*self.draft.roads[0].bounds)), share=0.42)
        scenery.place_small(ground, self._others(world.small), above, unit * 17)

    def _gather(self, area: Bools, is_on_floor: bool = False, share: float = MOST_COVERED) -> None:
        due = [
            each for each in (*self.world.groups, *self.draft.mood.groups) if each.is_on_floor == is_on_floor
        ]
        groups = [each._replace(things=self._others(each.things)) for each in due]
        if (groups := [each for each in groups if each.things]) and area.any():
            scenery.place_groups(self.ground, groups, area, min(self.world.covered, share))
