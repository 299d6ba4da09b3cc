"""A landscape is a world's sky, ground and scenery. It fills the room that a puzzle leaves."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from mazebook.core.geometry import DISC, Bools, Box, Floats, Path
from mazebook.core.rng import Stream, shuffle, stream
from mazebook.maze.draw.colors import blend, shade
from mazebook.maze.draw.figure import Backdrop, Copy, Fill, Paint, Stroke
from mazebook.maze.worlds import backdrop, scenery, signs
from mazebook.maze.worlds.backdrop import Field
from mazebook.maze.worlds.scenery import Ground
from mazebook.maze.worlds.sprites import sprite_of
from mazebook.maze.worlds.things import Pen, Prop
from mazebook.maze.worlds.world import Ridge, Scenario, Stage, Thing

LEAST_WITH_A_FLOOR_PT = 46
SMALLEST_IN_A_KEY_PT, SMALLEST_TO_COLOR_PT = 9, 17
"""An answer key and line art leave out smaller props, which would only be blots."""


class Scale(NamedTuple):
    """A scale says how large a landscape's things are, and where its sky ends."""

    unit_pt: float
    """A small tree on the ground is this tall."""
    far_pt: float
    """On the horizon it is this tall, and the hills are a little taller."""
    horizon_pt: float
    aloft: float = 1
    """The sun and the clouds are this many times their usual size."""


class Landscape:
    """Whoever makes one bars part of its `ground`, and then calls its methods in the order below."""

    def __init__(
        self, scenario: Scenario, stage: Stage, scale: Scale, seed: str, reserved: Iterable[Thing | None] = ()
    ) -> None:
        """Nothing in it will look like one of the `reserved` things, such as the hero."""
        self.world, self.mood, self.stage, self.scale = scenario.world, scenario.mood, stage, scale
        self.seed, self._reserved = seed, tuple(reserved)
        self.ground = Ground(stage.picture, stage.room, scale.unit_pt, stage.bleeds, stream(seed, "scenery"))
        self.ridges: list[tuple[Ridge, Floats, list[Prop]]] = []
        self.in_the_sky: list[Prop] = []
        self.behind: list[Prop] = []
        self.floors: list[tuple[Ridge, Floats]] = []
        self.fields: list[Field] = []
        self.whole: list[Prop] = []
        """These are printed however small they are."""
        self._texture: list[Path] = []
        self._floor_texture: list[Path] = []
        sign = stage.sign and signs.sign_reach(self.world.sign, stage.sign)
        for box in filter(None, (*(each.box for each in stage.plaques), sign)):
            self.keep_clear(box)

    @property
    def land(self) -> Box:
        """Return the part of the picture that is not sky."""
        picture = self.stage.picture
        return picture._replace(top=self.scale.horizon_pt) if self.mood.sky else picture

    def others(self, things: Sequence[Thing]) -> tuple[Thing, ...]:
        """Return those that cannot be taken for a reserved thing."""
        return tuple(thing for thing in things if not any(map(thing.is_like, self._reserved)))

    def keep_clear(self, box: Box) -> None:
        """Keep everything out of a box, even what may lie behind a road."""
        inside = self.ground.within(box.grown(2))
        self.ground.barred |= inside
        self.ground.kept_clear |= inside

    def fill_the_distance(self, goal: Thing | None = None) -> None:
        """Place the sky, the horizon, the floor and the large things that lie behind all else."""
        ground, picture = self.ground, self.stage.picture
        self.fill_the_sky()
        floors = () if self.world.is_weightless and goal and goal.floats else self.mood.floor
        self.floors = [(each, backdrop.floor_line(each, picture, ground.random)) for each in floors]
        land = ground.within(self.land.grown(self.scale.far_pt)._replace(top=self.land.top + 12))
        things = self.others(self.world.behind)
        seen = 0.84 if self.world.is_weightless else 1  # a road may cross a planet, but not a whale
        self.behind = scenery.place_behind(ground, things, land & ~self.floor, self.scale.far_pt, seen)
        self._reserved += tuple(prop.thing for prop in self.behind)

    @property
    def floor(self) -> Bools:
        """Return the pixels of the ground that the floor covers."""
        floor = self.ground.within(Box(0, 0, 0, 0))
        for _, line in self.floors:
            floor |= self.ground.below(line)
        return floor

    def fill_the_sky(self) -> None:
        """Place the skyline, the ridges and what is in the air, if there is a sky."""
        if not self.mood.sky:
            return
        ground, (_, far_pt, horizon_pt, aloft) = self.ground, self.scale
        sky, rise_pt, random = ground.picture._replace(bottom=horizon_pt), far_pt * 1.24, ground.random
        scenery.place_in_a_row(ground, self.others(self.world.skyline), sky, far_pt)
        for at, ridge in enumerate(self.mood.horizon):
            line = backdrop.ridge_line(
                ridge, self.stage.picture, horizon_pt, rise_pt, stream(self.seed, "ridge", at)
            )
            far = scenery.along_a_ridge(ground, self.others(ridge.things), line, far_pt * 0.5)
            self.ridges.append((ridge, line, far))
        for prop in (prop for *_, far in self.ridges for prop in far):  # no cloud may come behind them
            ground.taken |= ground.within(prop.box)
        standing, ground.props = ground.props, []
        lowest = horizon_pt - rise_pt * max((each.height for each in self.mood.horizon), default=0.2) * 0.8
        open_sky = ground.within(sky.grown(-5)._replace(bottom=lowest)) & ~(
            ground.outside | ground.kept_clear
        )
        things = self.others(self.mood.in_the_sky)
        for at, thing in enumerate([*things[:1], *(things[1:] * 3)[:5]]):
            clearance = ground.clearance(open_sky)
            spots = ground.spots(clearance, max(clearance.max() * 0.6, 1))
            full_pt = thing.size * far_pt * aloft * (1 - 0.25 * random() if at else 1)
            sides = (full_pt * share for share in scenery.SHRINKING)
            any(ground.put_near(thing, spots, side, 0, True, ~open_sky) for side in sides)
        self.in_the_sky, ground.props = ground.props, standing
        ground.horizon_pt, ground.above_horizon = horizon_pt + 3, 0 if self.world.is_side_view else 0.6

    def place_landmarks(self, area: Bools, most: int, more: Sequence[Thing] = ()) -> None:
        """Place some of the world's landmarks and of these `more`, none of which then comes again."""
        standing = [prop.thing for prop in self.ground.props]
        unused = (
            each
            for each in self.others((*more, *self.world.landmarks))
            if not any(map(each.is_like, standing))
        )
        things = [*{each.art: each for each in unused}.values()]
        scenery.place_landmarks(self.ground, things, area & ~self.floor, most)
        self._reserved += tuple(prop.thing for prop in self.ground.props if prop.thing in things)

    def place_groups(self, area: Bools, share: float, is_on_floor: bool = False) -> None:
        """Cover this share of an area with the groups that belong on the floor, or with the others."""
        due = (each for each in (*self.world.groups, *self.mood.groups) if each.is_on_floor == is_on_floor)
        groups = [each._replace(things=things) for each in due if (things := self.others(each.things))]
        if groups and area.any():
            scenery.place_groups(self.ground, groups, area, share)

    def fill_the_ground(self, density: float = 1) -> None:
        """Place the patches, the foreground, the groups, the small things and the texture."""
        ground, world, mood, unit_pt = self.ground, self.world, self.mood, self.scale.unit_pt
        land, floor = ground.within(self.land), self.floor
        patches = [each for each in mood.patches if not (self.fields and each.is_water)]
        shuffle(ground.random, patches)
        # A patch runs out of the picture, where it would else have a flat side.
        wide = ground.within(self.land.grown(unit_pt * 0.7)._replace(top=self.land.top))
        for patch, area in zip(patches, backdrop.patch_areas(ground, wide, len(patches)), strict=False):
            self.fields.append(
                backdrop.field_in(area, patch._replace(things=self.others(patch.things)), ground)
            )
        for ridge, line in self.floors:
            scenery.place_on_a_line(ground, self.others(ridge.things), line)
        middle_pt = max(
            (np.median(line[:, 1]) for _, line in self.floors[:1]), default=self.stage.room.center[1]
        )
        scenery.place_foreground(ground, self.others(world.foreground), self.stage.picture, middle_pt)
        self.place_groups(land & floor, world.covered * 1.5, is_on_floor=True)
        self.place_groups(land & ~floor, world.covered * density)
        scenery.place_small(ground, self.others(world.small), land & ~floor, unit_pt * 1.2)
        self._texture = backdrop.texture(mood.texture, ground, land & ~floor)
        if self.floors:
            self._floor_texture = backdrop.texture(mood.floor_texture, ground, land & floor)

    def join(self, other: "Landscape") -> None:
        """Take over all that stands in another part of the same picture, to paint the two as one."""
        for (*_, far), (*_, more) in zip(self.ridges, other.ridges, strict=True):
            far += more
        self.in_the_sky += other.in_the_sky
        self.fields += other.fields
        self.ground.props += other.ground.props
        self._texture += other._texture

    def painted(self, pen: Pen, casting: Sequence[Prop] = (), is_alone: bool = False) -> Backdrop:
        """Paint it all, and the shadows of `casting` too. If it `is_alone`, it has no page's words on it."""
        world, stage, random = self.world, self.stage, stream(self.seed, "backdrop")
        pen = pen._replace(is_loose=pen.is_for_key)
        layers: list[Paint | Copy] = [*self._sky(pen), *self._ground_colors(pen, random)]
        layers += (layer for each in self.fields for layer in each.layers(pen))
        layers += self._textured(self._texture, self.mood.lines or shade(self.mood.ground[-1], 0.8), pen)
        layers += (each.painted(pen) for each in self.behind)
        # In line art a second edge of the floor is a stray line, and so is the first between narrow roads.
        edges = int(self.scale.unit_pt > LEAST_WITH_A_FLOOR_PT) if pen.is_line_art else None
        for ridge, line in self.floors[:edges]:
            layers += backdrop.floor_layers(ridge, line, stage.picture.bottom, pen)
        if self.floors:
            layers += self._textured(self._floor_texture, shade(self.floors[-1][0].fill, 0.74), pen)
        props = sorted(
            (each for each in self.ground.props if self._is_shown(each, pen)),
            key=lambda each: each.box.bottom,
        )
        if not (pen.is_line_art or pen.is_for_key or world.is_side_view):
            layers += self._shadows([*props, *casting], pen)
        layers += (each.painted(pen) for each in props)
        frame = (pen.outline, pen.line_pt * (1 if pen.is_for_key else 1.5)) if pen.is_line_art else None
        radius_pt = min(stage.width_pt, stage.height_pt) * 0.028
        if is_alone:
            return Backdrop(tuple(layers), stage.room, radius_pt, frame)
        if stage.sign:
            layers += signs.heading_sign(world.sign, stage.sign, world.sign_fill, pen, random)
        layers += (layer for each in stage.plaques for layer in signs.plaque(each, world.sign_fill, pen))
        return Backdrop(tuple(layers), stage.picture, radius_pt, frame, stage.bleeds)

    def _textured(self, marks: list[Path], color: str, pen: Pen) -> Iterator[Paint]:
        if pen.is_for_key or (pen.is_line_art and self.scale.unit_pt <= SMALLEST_TO_COLOR_PT * 1.5):
            return
        if pen.is_line_art:
            yield Stroke(Path.join(marks[::2]), pen.outline, pen.inner_pt)
        else:
            yield Stroke(Path.join(marks), pen.line(color), pen.line_pt)

    def _is_shown(self, prop: Prop, pen: Pen) -> bool:
        if pen.is_for_key:
            return prop.side_pt * pen.zoom >= SMALLEST_IN_A_KEY_PT
        return not pen.is_line_art or prop.side_pt * pen.zoom >= SMALLEST_TO_COLOR_PT or prop in self.whole

    def _ground_colors(self, pen: Pen, random: Stream) -> Iterator[Paint]:
        yield from backdrop.ground_layers(self.mood, self.land, pen, random)
        if self.world.has_rays and not (pen.is_line_art or pen.is_for_key):
            yield from backdrop.rays(self.mood, self.land, pen, random)

    def _sky_colors(self, pen: Pen) -> Iterator[Paint]:
        sky = self.stage.picture._replace(bottom=self.scale.horizon_pt + 12)
        yield Fill(Path.panel(sky.grown(2)), pen.fill(self.mood.sky[0]))
        yield from backdrop.bands(self.mood.sky, sky, pen, stream(self.seed, "sky"))

    def _sky(self, pen: Pen) -> Iterator[Paint | Copy]:
        if not self.mood.sky:
            return
        yield from self._sky_colors(pen)
        yield from (each.painted(pen) for each in self.in_the_sky if self._is_shown(each, pen))
        for ridge, line, props in self.ridges:
            if not (pen.is_line_art and ridge.shape == "roofs"):  # which would tangle with the houses
                yield from backdrop.ridge_layers(ridge, line, self.scale.horizon_pt, pen)
            hazy = pen._replace(strength=pen.strength * 0.85)
            yield from (each.painted(hazy) for each in props if not (pen.is_for_key or pen.is_line_art))

    def _shadows(self, props: Iterable[Prop], pen: Pen) -> Iterator[Paint]:
        """Paint an oval under each thing that stands, a little darker than the ground there."""
        by_color, land = dict[str, list[Path]](), self.land
        for prop in props:
            box, (left, right) = prop.box, sprite_of(prop.thing.art).foot
            across_pt = max((right - left) * prop.side_pt * 0.62, box.width * 0.34)
            x = prop.center[0] + (left + right) / 2 * prop.side_pt * (-1 if prop.is_mirrored else 1)
            is_on_a_field = any(each.outline.box.overlap(box) == box for each in self.fields)
            is_on_land = box.bottom > land.top + across_pt * 0.3
            if is_on_land and across_pt > 4 and not (prop.thing.floats or is_on_a_field):
                under = backdrop.ground_color(self.mood, land, box.bottom)
                points = DISC.points * (across_pt, min(across_pt * 0.26, 5)) + (x, box.bottom - 0.5)
                by_color.setdefault(blend(self.world.outline, under, 0.17), []).append(Path(DISC.ops, points))
        return (Fill(Path.join(ovals), pen.fill(color)) for color, ovals in by_color.items())
