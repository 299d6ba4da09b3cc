"""Things are placed on the ground that the roads leave: the largest first, and the rest in their groups."""

from collections.abc import Iterator, Sequence
from itertools import cycle, islice, product
from math import ceil

import numpy as np

from mazebook.core.geometry import Bools, Box, Floats, Ints, Path, Point, length
from mazebook.core.rng import Stream, pick, shuffle
from mazebook.maze.shapes import raster
from mazebook.maze.worlds.sprites import PROBES, footprint, probes, sprite_of
from mazebook.maze.worlds.things import Prop, stock_size_pt
from mazebook.maze.worlds.world import Group, Thing

PIXELS_ACROSS = 250
"""The room's shorter side has this many pixels in the map of what is taken."""
SHRINKING = (1, 0.9, 0.8, 0.7)
TRIMMED_PT = 18
"""A printer may cut this much from the edge of a page with bleed."""
MOST_BEHIND = 3
TRIES = 14
GATHERING_TRIES = 75
OVERLAP = 0.15
"""So much of a thing may be covered in a group that overlaps."""
HERD_SPREAD = 1.3
"""An animal takes room for this much of its size, so that none stands on another's head."""
ROUNDS, MOST_GROUPS = 8, 70
SMALL_THINGS = 0.78
"""A size below 1 is raised to this power, since a mouse in true proportion would be a speck."""


class Ground:
    """The ground knows which of its pixels are taken, and finds room for one thing after another."""

    def __init__(self, picture: Box, room: Box, unit_pt: float, bleeds: bool, random: Stream) -> None:
        self.picture, self.unit_pt, self.random = picture, unit_pt, random
        self.px_pt = min(room.width, room.height) / PIXELS_ACROSS
        self.margin_px = ceil(unit_pt * 2.2 / self.px_pt)
        shape = tuple(
            ceil(side / self.px_pt) + 2 * self.margin_px for side in (picture.height, picture.width)
        )
        self.barred: Bools = np.zeros(shape, dtype=bool)
        """Nothing may touch these pixels: the roads, the signs, and things that must be seen whole."""
        self.taken: Bools = self.barred.copy()
        """Things stand here. Those of a group that overlaps may cover a little of it."""
        self.kept_clear: Bools = self.barred.copy()
        """Not even a thing that lies behind the roads may touch these."""
        self.props: list[Prop] = []
        self.outside = ~self.within(picture.grown(-TRIMMED_PT if bleeds else -2))
        """Only woods and the like run out of the picture, since half a sheep looks like a mistake."""
        self.horizon_pt = -np.inf
        self.above_horizon = 0.0
        """At most this share of a thing's height may rise above the horizon."""

    def settle(self) -> None:
        """Drop the maps, which take a megabyte, once nothing more will be placed."""
        del self.barred, self.taken, self.kept_clear, self.outside

    def side_pt(self, thing: Thing) -> float:
        return float(max(thing.size, thing.size**SMALL_THINGS) * self.unit_pt)

    def core_pt(self, thing: Thing) -> float:
        """Return a clearance without which a thing is not worth trying."""
        sprite = sprite_of(thing.art)
        return self.side_pt(thing) * min(sprite.width, sprite.height) * 0.36

    def pixels(self, points: Floats | Sequence[float]) -> Floats:
        return np.asarray((np.asarray(points) - self.picture[:2]) / self.px_pt + self.margin_px)

    def points(self, pixels: Floats) -> Floats:
        return np.asarray((pixels - self.margin_px) * self.px_pt + self.picture[:2])

    def within(self, box: Box) -> Bools:
        (left, top), (right, bottom) = self.pixels(np.reshape(box, (2, 2))).round().clip(0).astype(int)
        inside = np.zeros_like(self.barred)
        inside[top:bottom, left:right] = True
        return inside

    def below(self, line: Floats) -> Bools:
        """Return the pixels under a line that runs across the picture."""
        rows, columns = np.ogrid[: len(self.barred), : self.barred.shape[1]]
        return np.asarray(rows > np.interp(columns, *self.pixels(line).T))

    def inside(self, outline: Path) -> Bools:
        """Return the pixels that a closed path fills."""
        if not outline.ops:
            return np.zeros_like(self.barred)
        return np.asarray(raster.winding([*map(self.pixels, outline.flattened())], self.barred.shape) != 0)

    def bar_roads(self, samples: Floats, reach_pt: float) -> None:
        middles = np.zeros_like(self.barred)
        x, y = self.pixels(samples).astype(int).T
        middles[y, x] = True
        reach_px = reach_pt / self.px_pt + 1.2
        window = tuple(
            slice(max(each.min() - ceil(reach_px), 0), each.max() + ceil(reach_px) + 1) for each in (y, x)
        )
        self.barred[window] |= raster.within(middles[window], reach_px)

    def prop(self, thing: Thing, center: Point, side_pt: float, faces_right: bool | None = None) -> Prop:
        """Return a thing at a place, facing this way or either, and in one of its colourings."""
        wanted = self.random() < 0.5 if faces_right is None else faces_right
        turn = self.random()
        swaps = tuple((old, (old, *new)[int(turn * (len(new) + 1))]) for old, new in thing.swaps)
        return Prop(
            thing, center, stock_size_pt(side_pt), thing.mirrors and wanted != thing.faces_right, swaps
        )

    def _side_px(self, prop: Prop) -> int:
        return max(2, round(prop.side_pt / self.px_pt))

    def probed(self, prop: Prop, centers: Floats) -> Ints:
        """Return for each centre a few of the pixels that a prop would cover there, as indices for `take`.

        They rule out most places at once, which `fits` would have to try one by one.
        """
        key = prop.thing.art, self._side_px(prop), prop.is_mirrored
        corners = (self.pixels(centers) - np.divide(footprint(*key).shape[::-1], 2)).round().astype(int)
        strides = 1, self.barred.shape[1]
        return np.asarray(((corners @ strides)[:, None] + strides @ probes(*key)) % self.barred.size)

    def _cover(self, prop: Prop) -> tuple[tuple[slice, slice], Bools] | None:
        """Return the window of pixels that a prop covers and its footprint, or None if it is off the map."""
        covered = footprint(prop.thing.art, self._side_px(prop), prop.is_mirrored)
        height, width = covered.shape
        left = round((prop.center[0] - self.picture.left) / self.px_pt + self.margin_px - width / 2)
        top = round((prop.center[1] - self.picture.top) / self.px_pt + self.margin_px - height / 2)
        if min(left, top) < 0 or top + height > len(self.barred) or left + width > self.barred.shape[1]:
            return None
        return (slice(top, top + height), slice(left, left + width)), covered

    def fits(self, prop: Prop, overlap: float = 0, also_barred: Bools | None = None) -> bool:
        if not (found := self._cover(prop)):
            return False
        window, covered = found
        if prop.center[1] + len(covered) * self.px_pt * (self.above_horizon - 0.5) < self.horizon_pt:
            return False
        if np.count_nonzero(self.barred[window] & covered):
            return False
        if also_barred is not None and np.count_nonzero(also_barred[window] & covered):
            return False
        return bool(np.count_nonzero(self.taken[window] & covered) <= overlap * np.count_nonzero(covered))

    def share_seen(self, prop: Prop, shunned: Bools, hidden: Bools) -> float:
        """Return how much of a prop would not be hidden, or 0 if it would touch what it must shun."""
        if not (found := self._cover(prop)):
            return 0
        window, covered = found
        if np.count_nonzero(shunned[window] & covered):
            return 0
        return float(1 - np.count_nonzero(hidden[window] & covered) / np.count_nonzero(covered))

    def put(self, prop: Prop, is_whole: bool = False, spread: float = 1) -> Prop:
        """Stand a prop on the ground, and take room for so many times its size.

        With `is_whole`, nothing else will touch it.
        """
        if found := self._cover(prop._replace(side_pt=prop.side_pt * spread)) or self._cover(prop):
            window, covered = found
            wide = tuple(slice(max(each.start - 2, 0), each.stop + 2) for each in window)
            grown = np.zeros_like(self.taken[wide])
            top, left = (inner.start - outer.start for inner, outer in zip(window, wide, strict=True))
            grown[top : top + covered.shape[0], left : left + covered.shape[1]] = covered
            (self.barred if is_whole else self.taken)[wide] |= raster.grown(grown, 2)
        self.props.append(prop)
        return prop

    def clearance(self, allowed: Bools, most_pt: float = 0) -> Floats:
        """Return how far each pixel is from anything that is taken or not allowed, in points.

        It is quicker if it need be right only up to `most_pt`.
        """
        free, step_pt = (allowed & ~self.barred & ~self.taken)[::2, ::2].copy(), 2 * self.px_pt
        depths = np.zeros(free.shape)
        if free.any():  # most of the map is margin
            rows, columns = (np.flatnonzero(free.any(axis=axis)) for axis in (1, 0))
            window = np.s_[max(rows[0] - 1, 0) : rows[-1] + 2, max(columns[0] - 1, 0) : columns[-1] + 2]
            part = free[window]
            steps = raster.depth_up_to(part, most_pt / step_pt) if most_pt else raster.depth(part)
            depths[window] = steps * step_pt
        return depths

    def spots(self, clearance: Floats, least_pt: float) -> Floats:
        """Return the points that have this much clearance."""
        rows, columns = raster.where(clearance >= least_pt)
        return np.asarray(self.points(np.stack([columns, rows]).T * 2.0 + 0.5))

    def put_near(
        self,
        thing: Thing,
        spots: Floats,
        side_pt: float,
        overlap: float = 0,
        is_whole: bool = False,
        also_barred: Bools | None = None,
        tries: int = TRIES,
    ) -> Prop | None:
        """Stand a thing at one of these spots, chosen by chance, if it fits there."""
        for _ in range(min(tries, len(spots))):
            x, y = spots[int(self.random() * len(spots))].tolist()
            if self.fits(prop := self.prop(thing, (x, y), side_pt), overlap, also_barred):
                return self.put(prop, is_whole)
        return None


def place_behind(
    ground: Ground, things: Sequence[Thing], allowed: Bools, unit_pt: float, least_seen: float
) -> list[Prop]:
    """Lay a few very large things where the roads hide least of them, if that share of each is seen."""
    waiting, laid, picture = list(things), list[Prop](), ground.picture
    shuffle(ground.random, waiting)
    xs, ys = (np.arange(picture[axis], picture[axis + 2], unit_pt * 0.5) + 9 for axis in (0, 1))
    centers = np.array([*product(xs, ys)])
    for thing in [*{each.art: each for each in waiting}.values()][:MOST_BEHIND]:
        shunned, hidden = ground.kept_clear | ground.taken | ~allowed, ground.barred | ground.outside
        for share in SHRINKING[::2]:
            prop = ground.prop(thing, (0, 0), thing.size * unit_pt * share)
            probed = ground.probed(prop, centers)
            is_likely = ~shunned.take(probed).any(axis=1)
            is_likely &= hidden.take(probed).mean(axis=1) <= (1 - least_seen) * 1.5
            apart = [*map(prop.at, centers[is_likely].tolist())]
            seen = [ground.share_seen(each, shunned, hidden) for each in apart]
            if max(seen, default=0) >= least_seen:
                laid.append(ground.put(apart[int(np.argmax(seen))], is_whole=True))
                centers = centers[length(centers - laid[-1].center) > unit_pt * 4]
                ground.props.pop()
                break
    return laid


def place_landmarks(ground: Ground, things: Sequence[Thing], land: Bools, most: int) -> None:
    """Give each of the widest clearings a landmark of its own."""
    waiting, outside = list(things), ~land
    shuffle(ground.random, waiting)
    clearance = ground.clearance(land)
    for thing in waiting:
        full_pt = ground.side_pt(thing)
        spots = ground.spots(clearance, max(clearance.max() * 0.62, ground.px_pt))
        sides = (full_pt * share for share in SHRINKING if full_pt * share * 0.3 < clearance.max())
        if most and any(ground.put_near(thing, spots, side, 0, True, outside, 40) for side in sides):
            most -= 1
            clearance = ground.clearance(land)


def place_groups(ground: Ground, groups: Sequence[Group], land: Bools, share: float) -> None:
    """Fill the widest gaps with one group each, until things cover this share of the free ground."""
    # Each group gets a turn before any comes again, and only those of some weight come often.
    deck: list[Group] = []
    for turn in range(ROUNDS):
        due = [group for group in groups for _ in range(group.times_in(turn))]
        shuffle(ground.random, due)
        deck += due
    room, clearance = np.count_nonzero(land & ~ground.barred), ground.clearance(land)
    untried, (rows, columns) = clearance.copy(), np.ogrid[: len(clearance), : clearance.shape[1]]
    for group in deck[:MOST_GROUPS]:
        widest_pt = float(untried.max())
        if widest_pt < ground.unit_pt * 0.2 or np.count_nonzero(land & ground.taken) > share * room:
            break
        if widest_pt < min(map(ground.core_pt, group.things)):
            continue
        middles = ground.spots(untried, widest_pt * 0.85)
        middle = middles[int(ground.random() * len(middles))]
        _gather(ground, group, middle, clearance)
        x, y = (ground.pixels(middle) / 2).tolist()
        reach = int((widest_pt + ground.unit_pt) / ground.px_pt / 2)
        near = np.s_[max(int(y) - reach, 0) : int(y) + reach]
        away_pt = np.sqrt((columns - x) ** 2 + (rows[near] - y) ** 2) * (ground.px_pt * 2)
        untried[near] = np.minimum(untried[near], away_pt - ground.unit_pt * 0.7)


def _gather(ground: Ground, group: Group, middle: Floats, clearance: Floats) -> None:
    """Stand a group's things as near to a point as they fit."""
    wanted = group.least + int(ground.random() * (group.most - group.least + 1))
    reach_pt = max(map(ground.side_pt, group.things)) * (0.7 + 0.55 * wanted**0.5)
    reach, (x, y) = int(reach_pt / ground.px_pt / 2), (ground.pixels(middle) / 2).astype(int)
    top, left = max(y - reach, 0), max(x - reach, 0)
    near = clearance[top : y + reach, left : x + reach]
    rows, columns = raster.where(near >= min(map(ground.core_pt, group.things)))
    away = (columns + left - x) ** 2 + ((rows + top - y) * 1.25) ** 2
    order = np.argsort(away, kind="stable")[: np.count_nonzero(away < reach**2)]
    order = order[:: max(1, len(order) // GATHERING_TRIES)]
    pixels = np.column_stack([columns[order] + left, rows[order] + top]) * 2
    for thing in islice(cycle(group.things), wanted):
        prop = ground.prop(thing, (0, 0), ground.side_pt(thing) * (0.88 + 0.24 * ground.random()))
        if (at := _put_at_first(ground, prop, pixels, group.overlaps)) is None:
            return
        pixels = pixels[at + 1 :]


def _put_at_first(ground: Ground, prop: Prop, pixels: Ints, overlaps: bool) -> int | None:
    """Stand a prop at the first of these pixels where it fits, and return which that was."""
    centers, (x, y) = ground.points(pixels.astype(float) + 0.5), pixels.T
    probed, overlap = ground.probed(prop, centers), OVERLAP if overlaps else 0
    is_likely = ~(ground.taken[y, x] | ground.barred[y, x] | ground.barred.take(probed).any(axis=1))
    is_likely &= ground.taken.take(probed).sum(axis=1) <= PROBES * overlap * 1.5
    for at in np.flatnonzero(is_likely).tolist():
        if ground.fits(
            placed := prop.at(centers[at].tolist()), overlap, None if overlaps else ground.outside
        ):
            ground.put(placed, not overlaps, 1 if overlaps else HERD_SPREAD)
            return int(at)
    return None


def place_small(ground: Ground, things: Sequence[Thing], land: Bools, apart_pt: float) -> None:
    """Drop small things into the gaps that are still wide, alone or in twos."""
    for middle in scattered(ground, land, ground.unit_pt * 0.24, apart_pt) if things else ():
        thing = pick(ground.random, things)
        side_pt, (x, y) = ground.side_pt(thing), middle
        for share in (1, 0.82) if ground.random() < 0.5 else (1,):
            if ground.fits(prop := ground.prop(thing, (x, y), side_pt * share), 0, ground.outside):
                ground.put(prop)
            x, y = x + side_pt * pick(ground.random, (-0.9, 0.9)), y + side_pt * (ground.random() - 0.5)


def scattered(ground: Ground, land: Bools, clear_pt: float, apart_pt: float) -> Iterator[Point]:
    """Yield points about this far apart that have some clearance: at most one in each square of a lattice."""
    spots = ground.spots(ground.clearance(land, clear_pt), clear_pt)
    rows = (spots[:, 1] // apart_pt).astype(int)
    squares = (spots[:, 0] / apart_pt + rows % 2 / 2).astype(int) + rows * 10_000
    order = np.argsort(squares, kind="stable")
    _, firsts, counts = np.unique(squares[order], return_index=True, return_counts=True)
    picks = firsts + (counts * [ground.random() for _ in counts]).astype(int)
    points = spots[order[picks]]
    x, y = (np.abs(each[:, None] - each) <= apart_pt / 2 for each in points.T)
    is_crowded = np.zeros(len(points), dtype=bool)
    for at, (point, is_near) in enumerate(zip(points.tolist(), x & y, strict=True)):
        if not is_crowded[at]:
            is_crowded |= is_near
            yield point


def place_foreground(ground: Ground, things: Sequence[Thing], frame: Box, top_pt: float) -> None:
    """Stand large things along the foot and up the sides, partly outside the picture, where there is room."""
    if not things:
        return
    step_pt = ground.unit_pt * 0.55
    places = [(x, frame.bottom) for x in np.arange(frame.left, frame.right + step_pt, step_pt)]
    sides = frame.left + step_pt * 0.5, frame.right - step_pt * 0.5
    places += [(x, y) for y in np.arange(frame.bottom, top_pt, -step_pt * 2.6) for x in sides]
    for x, y in places:
        thing = pick(ground.random, things)
        for share in SHRINKING[::2]:
            side_pt = ground.side_pt(thing) * share * (0.9 + 0.2 * ground.random())
            lift_pt = sprite_of(thing.art).height * side_pt * (0.18 + 0.14 * ground.random())
            if ground.fits(prop := ground.prop(thing, (x, y - lift_pt), side_pt), 0.34):
                ground.put(prop)
                break


def place_in_a_row(ground: Ground, things: Sequence[Thing], sky: Box, unit_pt: float) -> None:
    """Stand things along the foot of the sky, in a few huddles with a view between them."""
    outside = ~ground.within(sky.grown(unit_pt * 0.4)._replace(top=sky.top + 2))
    # A thing that is listed once is one of a kind. The others come again if there is room.
    waiting, again = list(things), [thing for thing in things if sum(map(thing.is_like, things)) > 1] * 2
    shuffle(ground.random, waiting)
    shuffle(ground.random, again)
    waiting, x = waiting + again, sky.left + unit_pt * (ground.random() - 0.4) * 0.6
    while waiting and x < sky.right:
        for thing in waiting[:3]:
            prop = ground.prop(thing, (0, 0), thing.size * unit_pt * (0.92 + 0.2 * ground.random()))
            foot_pt = sky.bottom + unit_pt * (0.06 + 0.12 * ground.random())
            prop = prop.at((x + prop.box.right, foot_pt - prop.box.bottom))
            is_alone = thing.size < 1.05 and sum(map(thing.is_like, things)) == 1
            if ground.fits(prop, 0 if is_alone else 0.1, outside):
                ground.put(prop, is_whole=is_alone)
                waiting.remove(thing)
                x += prop.box.width * 0.88 + unit_pt * pick(ground.random, (-0.2, -0.2, -0.2, 0.5))
                break
        x += unit_pt * 0.2


def place_on_a_line(ground: Ground, things: Sequence[Thing], line: Floats) -> None:
    """Stand things with their feet on a line, wherever they fit."""
    x = line[0, 0]
    while things and (x := x + ground.unit_pt * 0.16) < line[-1, 0]:
        thing = pick(ground.random, things)
        prop = ground.prop(thing, (0, 0), ground.side_pt(thing) * (0.85 + 0.3 * ground.random()))
        foot_pt = np.interp(x + np.array([-0.2, 0, 0.2]) * prop.box.width, *line.T).max()
        if ground.fits(prop := prop.at((x, foot_pt - prop.box.height * 0.42)), 0.06):
            ground.put(prop)
            x += prop.box.width * pick(ground.random, (0.5, 0.6, 2.2))


def along_a_ridge(ground: Ground, things: Sequence[Thing], line: Floats, unit_pt: float) -> list[Prop]:
    """Return small, far things on a ridge, wherever nothing stands in front of them."""
    props, x = [], line[0, 0]
    while things and (x := x + unit_pt * pick(ground.random, (0.55, 0.7, 0.7, 3.2))) < line[-1, 0]:
        thing = pick(ground.random, things)
        side_pt = thing.size * unit_pt * (0.8 + 0.3 * ground.random())
        y = float(np.interp(x, *line.T)) - sprite_of(thing.art).height * side_pt * 0.32
        if ground.fits(prop := ground.prop(thing, (x, y), side_pt)):
            props.append(prop)
    return props
