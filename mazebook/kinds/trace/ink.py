"""This module measures a road and its pictures, and draws each part as a sign that the proof can look for."""

from dataclasses import replace
from functools import cached_property

import numpy as np

from mazebook.core.fonts.catalog import width_em
from mazebook.core.fonts.outlines import text_path
from mazebook.core.geometry import DISC, Box, Floats, Path, turned
from mazebook.kinds.ink import STAR, ExpectedInk, Ink, Play, Sign
from mazebook.kinds.trace.pairs import pair_for
from mazebook.kinds.trace.road import COURSES, Road, clearing_radius
from mazebook.maze.draw.art import picture_layers
from mazebook.maze.draw.colors import WHITE
from mazebook.maze.draw.decorations import decorations
from mazebook.maze.draw.figure import Figure, Fill, Inset, Layer, Stroke, moved
from mazebook.maze.draw.look import STARS, Look
from mazebook.maze.draw.markers import ARROW, Marker
from mazebook.maze.draw.measures import PANEL_MARGIN, MarkerSizes, Measures
from mazebook.maze.making.recipe import Recipe
from mazebook.maze.shapes.drawings import Art

PICTURE = 0.135
"""A picture takes this share of the room's width."""
WORD_PT = 12.0


def word_pt(look: Look) -> float:
    return max(WORD_PT, look.text_size_pt)


def _badge_pt(look: Look, room: Box) -> float:
    """Return the width of the picture or the word at each end."""
    if look.markers.kind == "none" or look.is_key:
        return 0
    if look.markers.kind == "labels":
        return max(width_em(word, look.face) for word in look.words) * word_pt(look)
    return min(look.markers.size_pt or room.width * PICTURE, room.width * 0.25, room.height)


def _margin_pt(look: Look, room: Box) -> float:
    return PANEL_MARGIN * min(room.width, room.height) if look.palette.panel else 0


def room_for_road(recipe: Recipe, look: Look, room: Box) -> tuple[float, float]:
    """Return the width and the height that the pictures leave to the road."""
    room = room.grown(-_margin_pt(look, room))
    ends = 1 if COURSES[recipe.option("path")].ends_within else 2
    return max(room.width - _badge_pt(look, room) * 1.08 * ends, 1), max(room.height, 1)


def edge_pt(look: Look, scale: float) -> float:
    """Return the width of a road's edge. It is lighter than a wall, since the road is to be coloured in."""
    natural = min(0.7 + scale * 0.035, 3) * min(look.weight, 1.2)
    return max(look.wall_pt * 0.6 if look.wall_pt else natural, look.least_line_pt)


def road_measures(band: Box, recipe: Recipe, look: Look, room: Box) -> Measures:
    across, down = room_for_road(recipe, look, room)
    scale = min(across / band.width, down / band.height)
    wall_pt, badge_pt = edge_pt(look, scale), _badge_pt(look, room.grown(-_margin_pt(look, room)))
    clear_pt = scale - 2 * wall_pt
    type_pt = word_pt(look) if look.markers.kind == "labels" else 0
    markers = MarkerSizes(0, badge_pt, badge_pt * 0.08, type_pt=type_pt)
    room_pt = room.width, room.height
    return Measures(scale, wall_pt, wall_pt, clear_pt, clear_pt, 1, markers, "left-right", 0, room_pt, False)


EDGE_OR_DOTS = "the road's edge or dotted line"
"""These share a colour, so the proof cannot tell which is at fault."""
BRIDGE = 1.0
"""A bridge reaches this many widths of the road each way from the middle of a crossing."""
SIGNPOST = 1.05
"""An arrow stands this many widths of the road beyond the middle of a crossing."""
POINTER = np.array([(0.2, 0), (-0.15, 0.19), (-0.07, 0), (-0.15, -0.19)])


def _discs(centers: Floats, radius: float) -> Path:
    return Path.join(DISC.moved(radius, *each) for each in centers)


def _mirrored(layer: Layer, box: Box) -> Layer:
    if isinstance(layer, Inset):
        return layer
    return replace(layer, path=Path(layer.path.ops, layer.path.points * (-1, 1) + (box.left + box.right, 0)))


class RoadInk(Ink[Road]):
    def __init__(self, road: Road, look: Look, sizes: Measures) -> None:
        super().__init__(road, look, sizes)
        self.line = road.line
        self.is_dotted = road.recipe.option("guide") == "dotted"
        self.ends_within = COURSES[road.recipe.option("path")].ends_within
        self.pair = pair_for(look.markers, road.recipe.seed)
        is_bare = self.palette.gray or self.palette.is_dark or look.is_key
        self.floor = self.palette.fill or (self.palette.paper if is_bare else self.pair.color)

        beside_pt, band = sizes.markers.badge_pt + sizes.markers.gap_pt, road.grid.box
        self.clearing = clearing_radius(band.width - 1, band.height - 1)
        width_pt = band.width * sizes.scale + beside_pt * (1 if self.ends_within else 2)
        self.inside = Box(0, 0, width_pt, max(band.height * sizes.scale, sizes.markers.badge_pt))
        self.whole = Box(0, 0, *sizes.room) if self.palette.panel or look.shown_decorations else self.inside
        self.inside = Box.centered(self.whole.center, self.inside.width, self.inside.height)
        self.origin = self.inside.left + beside_pt, self.inside.center[1] - band.height * sizes.scale / 2
        self.middle = Path.polyline(self._placed(self.line.points))

    def _placed(self, points: Floats) -> Floats:
        return points * self.sizes.scale + self.origin

    def _pointing(self, shape: Floats, distances: Floats) -> Path:
        places, headings = self.line.at(distances), self.line.heading(distances)
        outlines = (
            at + shape @ np.array([way, turned(way)]) for at, way in zip(places, headings, strict=True)
        )
        return Path.join(Path.polyline(self._placed(each), closed=True) for each in outlines)

    def _road(self) -> list[Sign]:
        """Return the road. Where it meets itself it takes a bridge, whose sides leave only straight on."""
        sizes, wall = self.sizes, self.palette.wall
        goal = self.middle.points[-1:] if self.ends_within else self.middle.points[:0]
        radius_pt = self.clearing * sizes.scale
        under: list[Layer] = [
            Fill(_discs(goal, radius_pt), wall),
            Stroke(self.middle, self.floor, sizes.corridor_pt),
            Fill(_discs(goal, radius_pt - sizes.wall_pt), self.floor),
        ]
        for _, over in self.line.crossings:
            for reach, color, width_pt in (
                (BRIDGE, wall, sizes.scale),
                (BRIDGE + 0.1, self.floor, sizes.corridor_pt),
            ):
                stretch = Path.polyline(self._placed(self.line.stretch(over - reach, over + reach)))
                under.append(Stroke(stretch, color, width_pt, "butt"))
        window = self.middle.box.grown(sizes.scale / 2)
        return [Sign(EDGE_OR_DOTS, Stroke(self.middle, wall, sizes.scale), window), *map(Sign.painted, under)]

    def _guide(self) -> list[Sign]:
        """Return dots from end to end, and an arrow beyond each crossing that says which way to go on."""
        line, scale, color = self.line, self.sizes.scale, self.palette.wall
        posts = np.ravel(line.crossings) + SIGNPOST
        window = self.middle.box.grown(scale / 2)
        signs = [Sign("an arrow", Fill(self._pointing(POINTER * 1.25, posts), self.palette.accent), window)]
        if not self.is_dotted or self.look.is_key:
            return signs
        radius_pt = max(min(0.6 + scale * 0.04, 2.8), self.look.least_line_pt)
        stops = line.stops(radius_pt * 4.6 / scale)
        is_clear = (stops > 0.5) & (stops < line.length - (self.clearing if self.ends_within else 0.45))
        for post in posts:
            is_clear &= np.abs(stops - post) > 0.34
        for under, _ in line.crossings:
            is_clear &= np.abs(stops - under) > 0.72
        dots = _discs(self._placed(line.at(stops[is_clear])), radius_pt)
        return [Sign(EDGE_OR_DOTS, Fill(dots, color), window), *signs]

    def _gates(self) -> list[Sign]:
        """Return the signs where the pencil goes down and where it stops."""
        first, last = self.middle.points[[0, -1]]
        radius_pt, accent = self.sizes.corridor_pt * 0.4, self.palette.accent
        disc = _discs(first[None], radius_pt)
        arrow = self._pointing(ARROW * radius_pt * 1.25 / self.sizes.scale, np.zeros(1))
        star = STAR.moved(radius_pt * 1.05, *last)
        signs = [
            Sign("the start", Fill(disc, accent), disc.box),
            Sign.painted(Fill(arrow, self.palette.paper)),
        ]
        return [*signs, Sign("the star", Fill(star, accent), star.box)] if self._has_star else signs

    @property
    def _has_star(self) -> bool:
        """A star marks the finish, unless a picture or a word stands in its place."""
        has_badge = self.sizes.markers.badge_pt and (self.pair.finish or self._has_words)
        return not (self.ends_within and has_badge and self._has_room(1))

    @property
    def _has_words(self) -> bool:
        return self.look.markers.kind == "labels"

    def _has_room(self, end: int) -> bool:
        """Say whether an end's word fits. In large print it could overflow a clearing onto the road."""
        if not (self._has_words and end and self.ends_within):
            return True
        needed_pt = width_em(self.look.words[end], self.look.face) * self.look.text_size_pt
        return needed_pt <= self._badge_box(end).width * 1.25

    def _badge_box(self, end: int) -> Box:
        (x, y), side_pt = self.middle.points[-end], self.sizes.markers.badge_pt
        if end and self.ends_within:
            return Box.centered((x, y), *[(self.clearing * self.sizes.scale - self.sizes.wall_pt) * 1.45] * 2)
        rim = self.middle.box.grown((self.sizes.scale + side_pt) / 2 + self.sizes.markers.gap_pt)
        y = min(max(y, self.inside.top + side_pt / 2), self.inside.bottom - side_pt / 2)
        return Box.centered((rim.right if end else rim.left, y), side_pt, side_pt)

    @cached_property
    def badges(self) -> list[tuple[list[Layer], Box]]:
        """These are the pictures or the words at the two ends."""
        found: list[tuple[list[Layer], Box]] = []
        for end, art in enumerate(self.pair[:2] if self.sizes.markers.badge_pt else ()):
            room = self._badge_box(end)
            if art:
                layers, box = picture_layers(art, room, self.look)
                is_mirrored = self.pair.faces_left and not end
                found.append(([_mirrored(each, box) for each in layers] if is_mirrored else layers, box))
            elif (
                self._has_words
                and self._has_room(end)
                and (full := text_path(self.look.words[end], self.look.face)).ops
            ):
                if self.look.text_size_pt:
                    word = full.moved(word_pt(self.look), *room.center)
                else:
                    word = full.fitted(Box.centered(room.center, room.width, WORD_PT * 0.75))
                found.append(([Fill(word, self.palette.accent)], word.box))
        return found

    @property
    def _extras(self) -> list[Art]:
        """A picture that the road has at either end is left out of the decorations."""
        return self.look.without([*self.pair[:2], *(STARS if self._has_star else ())]).shown_decorations

    @cached_property
    def decorations(self) -> list[list[Layer]]:
        x, y = self.origin
        marks = [Marker(layers, box.moved(-x, -y), not self._has_words) for layers, box in self.badges]
        found = decorations(self._extras, self.puzzle, self.look, self.sizes, self.whole.moved(-x, -y), marks)
        return [[moved(layer, x, y) for layer in each] for each in found]

    def scenario(self) -> list[Sign]:
        """Return the author's background, without which a white road could not be told from the paper."""
        if not (panel := self.palette.panel):
            return []
        return [Sign.painted(Fill(Path.panel(self.whole, min(self.sizes.room) * 0.025), panel))]

    def of_puzzle(self) -> list[Sign]:
        pictures = (Sign.painted(layer) for layers, _ in self.badges for layer in layers)
        scenery = (Sign.painted(layer) for layers in self.decorations for layer in layers)
        signs = [*scenery, *self._road(), *self._guide(), *self._gates(), *pictures]
        return [sign for sign in signs if isinstance(sign.shape, Inset) or sign.shape.path.ops]

    def of_answer(self) -> Sign:
        short = self.clearing * 0.8 if self.ends_within else 0.4
        path = Path.polyline(self._placed(self.line.stretch(0.4, self.line.length - short)))
        width_pt = max(min(self.sizes.corridor_pt * 0.28, 7), self.look.least_line_pt)
        return Sign("the line", Stroke(path, self.palette.answer, width_pt), path.box.grown(width_pt))

    def expected(self, is_answer: bool) -> ExpectedInk:
        return ExpectedInk(
            signs=self.scenario() + self.of_puzzle() + ([self.of_answer()] if is_answer else [])
        )

    def play(self) -> Play:
        return Play(road=True)

    def figure(self) -> Figure:
        panel, answer = self.palette.panel, self.of_answer().shape
        assert isinstance(answer, Stroke)
        return Figure(
            self.whole.width,
            self.whole.height,
            tuple(sign.shape for sign in self.scenario() + self.of_puzzle()),
            (answer,),
            self.sizes.scale,
            self.origin,
            tuple(box for _, box in self.badges),
            answer,
            floor_colors=(self.floor, *filter(None, [panel])),
            decorations=len(self.decorations),
            has_decorations=bool(self._extras),
            paper=self.palette.background or WHITE,
        )
