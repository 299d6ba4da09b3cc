"""A composition says what stands where in a picture. Both inks and the answer key share it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import product
from pathlib import Path as File
from typing import NamedTuple

import numpy as np

from mazebook.core.geometry import DISC, Bools, Box, Floats, Path, length, turned
from mazebook.core.rng import shuffle, stream
from mazebook.maze.making.puzzle import WalledPuzzle
from mazebook.maze.shapes import raster
from mazebook.maze.worlds import backdrop, signs
from mazebook.maze.worlds.curves import RoadMap, Stand
from mazebook.maze.worlds.landscape import Landscape, Scale
from mazebook.maze.worlds.plan import Plan
from mazebook.maze.worlds.scenery import Ground
from mazebook.maze.worlds.sprites import sprite_of
from mazebook.maze.worlds.things import Prop, fitted
from mazebook.maze.worlds.ways import VERGE
from mazebook.maze.worlds.world import Scenario, Stage, Thing

LETTERS = "ABCDEFGH"
MOST_HIDDEN = 5
CHAMBER_RIM = 0.08
"""An underground goal's chamber is wider than its square by this share on each side."""


class Label(NamedTuple):
    word: str
    box: Box
    points: int = 0
    """It points to the left (-1) or to the right (1), which is always the way that the road sets out."""
    has_post: bool = False


class Composition:
    """Its parts are placed in the order of their importance, each where the earlier ones left room."""

    def __init__(
        self, puzzle: WalledPuzzle, plan: Plan, scenario: Scenario, words: tuple[str, str], face: File
    ) -> None:
        self.puzzle, self.plan, self.scenario, self.face = puzzle, plan, scenario, face
        self.world, self.mood = scenario.world, scenario.mood
        self.stage = scenario.stage or Stage.alone(plan.room.width, plan.room.height)
        self.blocker_pt = (
            min(max(plan.unit_pt * 0.85, plan.road_pt * 1.4), plan.road_pt * 2.2)
            if self.world.dead_ends
            else 0
        )
        self.roads = RoadMap(puzzle, plan, self.blocker_pt, self._is_underground)
        self.heroes: list[Prop] = []
        self.goal: Prop | None = None
        self.labels: list[Label] = []
        """There is one for each start, and then that of the finish."""
        self.places = Path.join(
            [*self._starts(words[0].upper()), self._finish(words[1].upper()), *self._stops()]
        )
        """The road widens to these shapes at its ends and round whatever lies on it."""
        self.blockers: list[Prop] = []
        self.hidden: list[list[Prop]] = []
        self.landscape = self._landscape() if self.world.name else None

    @property
    def _is_underground(self) -> bool:
        return self.world.way.sort == "tunnel"

    @property
    def _has_posts(self) -> bool:
        """Say whether there is ground at the start for a sign to stand on."""
        return bool(self.mood.sky) or not self.world.is_side_view

    def _starts(self, word: str) -> Iterator[Path]:
        """Stand the heroes with their labels, and yield the shapes that the road has under them."""
        roads = self.roads
        for letter, nodes, stand in zip(LETTERS, roads.starts, roads.stands, strict=False):
            if stand.is_on_the_road:
                yield self._start_on_the_road(word, stand, float(roads.points[nodes[0], 0]))
            else:
                yield from self._start_above(word if len(roads.starts) == 1 else letter, stand)

    def _start_on_the_road(self, word: str, stand: Stand, nose_x: float) -> Path:
        plan, hero, (_, y, facing, _) = self.plan, self.scenario.story.hero, stand
        box = Box.centered((nose_x, y), plan.road_pt, plan.road_pt)
        if hero:
            room = Box(0, 2, plan.hero_pt * 1.08, y + plan.road_pt * 0.26)
            prop = fitted(hero, room._replace(top=max(2, room.bottom - room.width)), facing > 0)
            self.heroes.append(prop._replace(center=(nose_x - facing * prop.box.width / 2, prop.center[1])))
            box = self.heroes[-1].box
        tail_x = box.center[0] - facing * max(box.width * 0.5 - plan.road_pt * 0.45, 0)
        tail_x = min(max(tail_x, plan.land.left), plan.land.right)
        sign_y = y - plan.road_pt * 0.5 - plan.word_pt * 2.3
        sign = signs.label_box(word, self.face, plan.word_pt, (box.center[0], sign_y))
        aside_pt = facing * ((box.width + sign.width) / 2 + plan.word_pt * 1.1)
        behind = sign.moved(-aside_pt, 0)
        has_room = behind.left > 7 and behind.right < plan.room.right - 7
        # A sign that drifts ahead of the hero would seem to point at whatever drifts beside it.
        points = facing if has_room or self._has_posts or not hero else 0
        if hero:
            sign = behind if has_room else sign.moved(aside_pt, 0)
        self.labels.append(Label(word, sign, points, self._has_posts))
        (left, right), half_pt = sorted((tail_x, nose_x)), plan.road_pt / 2
        return Path.panel(
            Box(left, y, right, y).grown(half_pt), half_pt * 0.99
        )  # or its outline may cross itself

    def _start_above(self, word: str, stand: Stand) -> Iterator[Path]:
        """Stand a hero at the top of its shaft. One of several has its letter over its head."""
        plan, hero, (x, y, facing, _) = self.plan, self.scenario.story.hero, stand
        width_pt, is_tunnel = self.roads.start_pt, self._is_underground
        is_alone = len(self.roads.starts) == 1
        foot_pt = y - plan.road_pt * (0.35 if self.world.is_side_view else 0.1)
        if self.world.is_side_view and is_tunnel:
            foot_pt = plan.horizon_pt + plan.hero_pt * 0.05
        room = Box(x - width_pt / 2, 2 if is_alone else 2 + plan.word_pt * 1.8, x + width_pt / 2, foot_pt)
        if hero:
            self.heroes.append(fitted(hero, room, facing > 0))
        beside = self.heroes[-1].box if hero else Box.centered((x, foot_pt), plan.road_pt * 1.4, 0)
        if is_alone:
            box = signs.label_box(word, self.face, plan.word_pt, (x, foot_pt - plan.word_pt * 2.5))
            aside_pt = facing * ((beside.width + box.width) / 2 + plan.word_pt * 1.1)
            self.labels.append(Label(word, box.moved(aside_pt, 0), 0, self._has_posts))
        else:
            center = x, (beside.top if hero else y - plan.road_pt * 0.7) - plan.word_pt * 0.95
            self.labels.append(Label(word, signs.label_box(word, self.face, plan.word_pt, center)))
        if is_tunnel:
            top_pt, half_pt = plan.horizon_pt + plan.road_pt * 0.1, plan.road_pt / 2
            yield Path.panel(Box(x - half_pt, top_pt, x + half_pt, y))
            yield _oval((x, plan.horizon_pt + plan.road_pt * 0.14), plan.road_pt * 0.85, plan.road_pt * 0.3)
        else:
            across_pt = min(max(beside.width * 0.56, plan.road_pt * 0.8), width_pt * 0.56)
            yield _oval((x, y - plan.road_pt * 0.14), across_pt, self.roads.pad_pt)

    def _goal_room(self) -> Box:
        """Return the goal's square, drawn in towards the end of its road if another squeezes past it."""
        roads, plan, box = self.roads, self.plan, self.roads.goal_box
        others = [node for node in range(len(roads.links)) if node not in roads.finish]
        points = np.concatenate(Path.curves(roads.bends(others)).flattened())
        x = box.left if roads.grid.goal_side(self.puzzle.finish.cell) > 0 else box.right
        foot = np.tile((x, box.bottom), 2)
        clear_pt = plan.road_pt * 0.75 + (plan.goal_pt * CHAMBER_RIM if self._is_underground else 0)
        for share in np.linspace(1, 0.6, 9):
            room = Box(*(foot + (box - foot) * share).tolist())
            core = room.grown(-(corner_pt := room.height * 0.3))
            if length(points - points.clip(core[:2], core[2:])).min() > corner_pt + clear_pt:
                break
        return room

    def _finish(self, word: str) -> Path:
        plan, goal, room = self.plan, self.scenario.story.goal, self._goal_room()
        end, side = (
            self.roads.points[self.roads.finish[-1]],
            self.roads.grid.goal_side(self.puzzle.finish.cell),
        )
        x, down_pt = room.center[0], self.roads.pad_pt
        place, label_pt = DISC.moved(plan.road_pt / 2, x, end[1]), down_pt + plan.word_pt * 0.3
        if not goal:
            x = end[0] + side * plan.road_pt * 0.5
            place = _oval((x, end[1]), plan.road_pt * 0.9, down_pt)
        elif self._is_underground:  # the goal has a chamber
            chamber = Box(
                room.left - plan.goal_pt * CHAMBER_RIM,
                room.top + down_pt * 0.3,
                room.right + plan.goal_pt * CHAMBER_RIM,
                end[1] + down_pt,
            )
            place = Path.panel(chamber, chamber.height * 0.46)
            room = Box.centered(
                (x, chamber.center[1] - plan.word_pt * 0.15), chamber.width * 0.76, chamber.height * 0.74
            )
        else:  # it stands before the end of the road, and hides that
            room, label_pt = room.moved(0, plan.road_pt * 0.42), plan.road_pt * 0.57 + plan.word_pt * 0.85
        if goal:
            self.goal = fitted(goal, room, side < 0)
            if self._is_underground:
                self.goal = self.goal._replace(center=room.center)
        center = x, end[1] + max(label_pt, plan.road_pt * 0.3 + plan.word_pt)
        self.labels.append(Label(word, signs.label_box(word, self.face, plan.word_pt, center)))
        low, high = sorted((end[0], x))
        return Path.join(
            [place, Path.panel(Box(low, end[1] - plan.road_pt / 2, high, end[1] + plan.road_pt / 2))]
        )

    def _stops(self) -> Iterator[Path]:
        return (DISC.moved(self.plan.stop_pt, *self.roads.middles[place]) for place in self.puzzle.stops)

    def _landscape(self) -> Landscape:
        plan, story = self.plan, self.scenario.story
        errand = (story.errand.item, story.errand.hazard) if story.errand and self.puzzle.stops else ()
        scale = Scale(plan.unit_pt, plan.hero_pt * 0.5, plan.horizon_pt)
        reserved = story.hero, story.goal, *errand, *self._sought
        landscape = Landscape(self.scenario, self.stage, scale, self.puzzle.id, reserved)
        ground, foot_pt = landscape.ground, plan.strip.top if plan.strip else plan.room.bottom
        in_room = ground.within(plan.room.grown(-2)._replace(bottom=foot_pt - 2))
        self._bar(landscape)
        self._block_dead_ends(ground, landscape.others(self.world.dead_ends), in_room)
        ground.props.clear()
        landscape.fill_the_distance(story.goal)
        if self.goal and self.goal.thing.sails and not self.world.is_side_view:
            landscape.fields.append(backdrop.sea(ground, self.goal.box))
        land = ground.within(landscape.land) & in_room
        landscape.place_landmarks(land, 2 + len(self.puzzle.grid) // 45)
        self._hide(ground, raster.shrunk(land, round(plan.unit_pt * 0.25 / ground.px_pt)), landscape.floor)
        landscape.whole = [prop for found in self.hidden for prop in found]
        landscape.fill_the_ground()
        ground.settle()
        return landscape

    @cached_property
    def _sought(self) -> list[Thing]:
        """Return the things to find, each only in the colours that the strip shows."""
        story = self.scenario.story
        taken = [story.hero, story.goal, *((story.errand.item, story.errand.hazard) if story.errand else ())]
        things = [replace(each, swaps=()) for each in self.world.to_spot if not any(map(each.is_like, taken))]
        shuffle(stream(self.puzzle.id, "sought"), things)
        return things[: self.scenario.spot]

    def _bar(self, landscape: Landscape) -> None:
        """Keep clear the roads, the hero, the goal and all that bears words."""
        plan, ground = self.plan, landscape.ground
        ground.bar_roads(self.roads.samples, plan.road_pt * (0.5 + VERGE / 2) + plan.edge_pt)
        if decks := [deck for deck, *_ in self.puzzle.maze.crossings]:  # whose parapets stand beside the road
            over = np.concatenate(Path.curves(self.roads.bends(decks)).flattened(10))
            ground.bar_roads(over, plan.road_pt * 0.72 + plan.edge_pt * 2)
        inside = ground.inside(self.places)
        ground.barred |= raster.grown(inside, round((plan.edge_pt + plan.road_pt * VERGE) / ground.px_pt) + 1)
        for prop in filter(None, (*self.heroes, self.goal)):
            ground.put(prop, is_whole=True, spread=1.2)
            ground.kept_clear |= ground.within(prop.box.grown(prop.side_pt * 0.18))
        boxes = [each.box.grown(plan.word_pt * 0.9) for each in self.labels]
        boxes += [each.box._replace(bottom=plan.hero_pt) for each in self.labels if each.has_post]
        for box in filter(None, (*boxes, plan.strip)):
            landscape.keep_clear(box)

    def _block_dead_ends(self, ground: Ground, blockers: Sequence[Thing], in_room: Bools) -> None:
        """Stand something just beyond each dead end, as large as the other roads allow."""
        things, plan, outside = list(blockers), self.plan, ~in_room
        shuffle(ground.random, things)
        ends = [self.roads.end_at(place) for place in self.roads.dead_ends if place not in self.puzzle.stops]
        reach_px = round((plan.road_pt * (0.5 + VERGE) + plan.edge_pt) / ground.px_pt) + 2
        rows, columns = np.ogrid[-reach_px : reach_px + 1, -reach_px : reach_px + 1]
        for at, end in enumerate(ends if things else ()):
            # It may touch the round end of its own road, and nothing else.
            x, y = ground.pixels(end.point).astype(int) - reach_px
            window = ground.barred[y : y + len(rows), x : x + len(rows)]
            is_ahead, before = columns * end.heading[0] + rows * end.heading[1] > -reach_px / 6, window.copy()
            window &= ~(is_ahead & (columns**2 + rows**2 < reach_px**2))
            turn = (things * 2)[at % len(things) :][: len(things)]
            props = self._beyond(end.point, end.heading, turn, ground)
            prop = next((each for each in props if ground.fits(each, 0, outside)), None)
            window[:] = before
            if prop:
                self.blockers.append(ground.put(prop, is_whole=True, spread=1.15))
                around = ground.within(prop.box.grown(plan.road_pt * 0.3))
                outside |= around  # or two of them would seem to join their roads
                ground.kept_clear |= around

    def _beyond(self, point: Floats, heading: Floats, things: list[Thing], ground: Ground) -> Iterator[Prop]:
        """Yield things in front of the end of a road, ever smaller. The first is tried before the others."""
        plump = sorted(things, key=lambda each: -sprite_of(each.art).silhouette.area)[:2]
        for choices, shares in ((things[:3], (1, 0.88)), (plump, (0.78, 0.68, 0.58, 0.5))):
            for thing, share, aside in product(choices, shares, (0, 0.12, -0.12)):
                sprite = sprite_of(thing.art)
                longer = min((sprite.width * sprite.height) ** -0.4, 1.4)  # a long, thin one would be a blot
                side_pt = self.blocker_pt * min(max(thing.size / 0.8, 0.85), 1.25) * share * longer
                reach_pt = side_pt * 0.46 / float(length(heading / (sprite.width, sprite.height)))
                for gap in (0.1, 0.3):
                    ahead = heading * (reach_pt + gap * self.plan.road_pt)
                    x, y = point + ahead + turned(heading) * aside * side_pt
                    yield ground.prop(thing, (x, y), side_pt, heading[0] < 0)

    def _hide(self, ground: Ground, land: Bools, floor: Bools) -> None:
        """Hide a few of each thing that is to be found, far apart and each whole.

        What does not float lies on the floor, if there is one with room for it.
        """
        sought, plan = self._sought, self.plan
        if not sought:
            return
        anywhere = ground.clearance(land)
        sunk = (
            np.where(floor[::2, ::2], anywhere, 0)
            if floor.any() and not self.world.is_weightless
            else anywhere
        )
        most = (
            3 if plan.unit_pt > plan.room.width / 10 else MOST_HIDDEN - 1 if len(sought) > 3 else MOST_HIDDEN
        )
        counts = list(range(1 if len(sought) > 3 else 2, most + 1)) * 2
        shuffle(ground.random, counts)
        hidden: list[list[Prop]] = [[] for _ in sought]
        shunned = ~land | raster.grown(ground.barred, round(plan.road_pt * 0.12 / ground.px_pt) + 1)
        for turn in range(MOST_HIDDEN):
            for thing, count, found in zip(sought, counts, hidden, strict=False):
                full_pt = max(ground.side_pt(thing) * 0.9, plan.room.width * 0.046)
                for share in (1, 0.85, 0.7, 0.55, 0.4)[: 3 if found else 5] if turn < count else ():
                    clearance = anywhere if thing.floats or share < 0.7 else sunk
                    spots = ground.spots(clearance, full_pt * share * 0.36)
                    for mark in self.roads.middles[self.puzzle.stops]:  # a ring must not cover its mark
                        spots = spots[length(spots - mark) > plan.stop_pt + full_pt]
                    for other in (each for sort in hidden for each in sort):  # their rings must not meet
                        apart_pt = plan.room.width * 0.2 if other in found else 0
                        spots = spots[length(spots - other.center) > max(apart_pt, full_pt + other.side_pt)]
                    if prop := ground.put_near(thing, spots, full_pt * share, 0, True, shunned, 40):
                        found.append(prop)
                        break
        self.hidden = [found for found in hidden if found]


def _oval(center: tuple[float, float], across_pt: float, down_pt: float) -> Path:
    return Path(DISC.ops, DISC.points * (across_pt, down_pt) + center)


composition_of = lru_cache(maxsize=512)(Composition)
