"""Each sort of way is painted along the same curves: its verge, its edges, its surface and its marks."""

from collections.abc import Callable, Iterator
from functools import cached_property

import numpy as np
import shapely

from mazebook.core.geometry import DISC, Floats, Path, length, points_at, travelled, turned, unit
from mazebook.core.rng import stream
from mazebook.maze.draw.colors import BLACK, PALEST_GRAY, WHITE, blend, shade
from mazebook.maze.draw.figure import Fill, Paint, Stroke
from mazebook.maze.draw.picture_parts import area_path, filled_rings
from mazebook.maze.shapes.shape import NAMED
from mazebook.maze.worlds.backdrop import RIPPLE
from mazebook.maze.worlds.curves import RoadMap
from mazebook.maze.worlds.things import Pen
from mazebook.maze.worlds.world import Way

VERGE = 0.13
"""The verge on each side is this share of the road's width."""
LEAST_RAILED_PT = 16
"""On a narrower road the rails would run into the edges, so it has only sleepers."""
DECK = 0.98
"""A bridge reaches this many widths of the road each way from its middle."""
_STAR = Path.polyline(NAMED["star"]()[0], closed=True)
_OVAL = Path(DISC.ops, DISC.points * (1.1, 0.7))
_CLAW = Path.polyline(
    [
        (0, -1.1),
        (0.26, -0.1),
        (0.95, -0.6),
        (0.45, 0.6),
        (0, 0.95),
        (-0.45, 0.6),
        (-0.95, -0.6),
        (-0.26, -0.1),
    ],
    closed=True,
)


class Ways:
    """This paints the roads of one map. `road_pt` is the clear width between their edges."""

    def __init__(self, roads: RoadMap, way: Way, pen: Pen, edge_pt: float) -> None:
        self.roads, self.way, self.pen, self.edge_pt, self.edge = roads, way, pen, edge_pt, pen.line(way.edge)
        self.road_pt, self.surface = roads.plan.road_pt, pen.fill(way.fill)
        if pen.is_line_art and not pen.is_pale:
            self.surface = PALEST_GRAY  # or a road would look just like the ground between two roads
        self.random = stream(roads.puzzle.id, "way")
        self.marks: list[Paint] = []
        """`layers` has painted these on the surface. The proof allows no other ink there."""

    def layers(self, places: Path, kept_clear: Floats) -> list[Paint]:
        """Return the roads from the bottom up, widened to take in these `places`.

        No mark is painted near the points of `kept_clear`.
        """
        whole, pen = Path.curves(self.roads.bends()), self.pen
        coats = [(self.edge, self.edge_pt), (self.surface, 0.0)]
        if self.way.verge:
            coats.insert(0, (pen.fill(self.way.verge), self.edge_pt + self.road_pt * VERGE))
        layers: list[Paint] = []
        for color, beyond_pt in coats:
            layers.append(Stroke(whole, color, self.road_pt + 2 * beyond_pt))
            layers.append(Stroke(places, color, 2 * beyond_pt) if beyond_pt else Fill(places, color))
        self._places = places
        self._kept_clear = np.concatenate([kept_clear, self.roads.points[[*self.roads.under.values()]]])
        if not pen.is_pale and self.way.sort in _MARKS:
            self.marks = [*_MARKS[self.way.sort](self)]
            layers += self.marks
        for deck, *_ in self.roads.puzzle.maze.crossings:
            layers += self._bridge(deck)
        return [layer for layer in layers if isinstance(layer, Fill | Stroke) and layer.path.ops]

    def deck(self, place: int, more: float = 0) -> Floats:
        """Return the middle of the road over a bridge, as a polyline."""
        one, other = self.roads.links[place]
        nodes = [*self._beyond(one, place), one, place, other, *self._beyond(other, place)]
        (line,) = self.roads.line(nodes).flattened(12)
        distances = travelled(line)
        middle = distances[length(line - self.roads.middles[place]).argmin()]
        before, after = self._spans(place, line, middle)
        return points_at(np.linspace(middle - before - more, middle + after + more, 11), line, distances)

    def _spans(self, place: int, line: Floats, middle: float) -> Floats:
        """Return how far a bridge must reach each way, to clear a lower road that passes aslant."""
        roads = self.roads
        a, b = next(ends for deck, *ends in roads.puzzle.maze.crossings if deck == place)
        upper = shapely.LineString(line)
        lower = shapely.LineString(roads.line(roads.nodes_along([a, b])).flattened(8)[0])
        shared = upper.buffer(self.road_pt / 2 + self.edge_pt, 2) & lower.buffer(
            self.road_pt / 2 + self.edge_pt, 2
        )
        along = shapely.line_locate_point(upper, shapely.points(shapely.get_coordinates(shared))) - middle
        spans: Floats = np.array([-along.min(initial=0), along.max(initial=0)])
        return spans.clip(self.road_pt * DECK, self.road_pt * 1.5)

    def _beyond(self, node: int, behind: int) -> list[int]:
        return [other for other in self.roads.links[node] if other != behind][:1]

    def _bridge(self, place: int) -> Iterator[Paint]:
        """Paint the upper road again between two parapets, with its shadow on the lower one."""
        line, pen, wall_pt = self.deck(place), self.pen, max(self.road_pt * 0.13, self.pen.line_pt * 1.6)
        aside = turned(unit(np.gradient(line, axis=0)))
        if not (pen.is_line_art or self.edge == BLACK):
            width_pt = self.road_pt * 1.42 + 2 * wall_pt
            yield Stroke(Path.polyline(line[3:-3]), pen.fill(shade(self.way.fill, 0.72)), width_pt, "butt")
        yield Stroke(Path.polyline(line), self.edge, self.road_pt + 2 * self.edge_pt, "butt")
        yield Stroke(Path.polyline(self.deck(place, 0.4)), self.surface, self.road_pt, "butt")
        flare = 1 + 0.5 * np.maximum(np.abs(np.linspace(-1, 1, len(line))) - 0.7, 0)[:, None]
        offset = aside * flare * (self.road_pt / 2 + self.edge_pt + wall_pt / 2)
        parapets = Path.join(Path.polyline(line + offset * side) for side in (-1, 1))
        yield Stroke(parapets, self.edge, wall_pt + 2 * min(self.edge_pt, pen.line_pt * 1.3))
        yield Stroke(parapets, pen.fill(self.way.verge or WHITE), wall_pt)

    @cached_property
    def _lines(self) -> list[Floats]:
        """Return the middle of each stretch, short of its forks."""
        links = self.roads.links
        paths = (
            self.roads.line(nodes, len(links[nodes[0]]) == 1, len(links[nodes[-1]]) == 1)
            for nodes in self.roads.stretches()
        )
        return [line for path in paths if path.ops for line in path.flattened(8)]

    def _along(self, apart: float, through_forks: bool = False) -> tuple[Floats, Floats]:
        """Return points about so many widths of the road apart, and the heading at each."""
        lines = self._lines
        if through_forks:
            lines = [line for nodes in self.roads.stretches() for line in self._to_forks(nodes)]
        points, headings = [np.empty((0, 2))], [np.empty((0, 2))]
        for line in lines:
            distances = travelled(line)
            count = max(1, round(distances[-1] / (apart * self.road_pt)))
            stops = (np.arange(count) + 0.5) * distances[-1] / count
            points.append(points_at(stops, line, distances))
            headings.append(
                unit(points_at(stops + 0.5, line, distances) - points_at(stops - 0.5, line, distances))
            )
        found, toward = np.concatenate(points), np.concatenate(headings)
        nearest = length(found[:, None] - self._kept_clear).min(axis=1, initial=np.inf)
        return found[nearest > self.road_pt * 0.72], toward[nearest > self.road_pt * 0.72]

    def _to_forks(self, nodes: list[int]) -> list[Floats]:
        return self.roads.line(nodes).flattened(8)

    def _scatter(self, count: int) -> Floats:
        return np.array([self.random() for _ in range(count)])

    @property
    def _marks(self) -> str:
        """Return the colour of the marks along the way, which in black ink is the paper's."""
        return self.pen.fill(self.way.lines or blend(self.way.edge, self.way.fill, 0.3))

    def _thin(self, share: float) -> float:
        """Return the width of a line that is this share of the road's, if the printer can hold that."""
        return max(self.road_pt * share, self.pen.inner_pt)

    def _strewn(self, apart: float, aside: float) -> Floats:
        """Return points along the roads that stray up to so many widths from their middle."""
        points, headings = self._along(apart)
        return (
            points + turned(headings) * (self._scatter(len(points))[:, None] * 2 - 1) * aside * self.road_pt
        )

    def dashes(self) -> Iterator[Paint]:
        points, headings = self._along(0.72)
        half = headings * self.road_pt * 0.17
        yield Stroke(
            Path.segments(np.stack([points - half, points + half], axis=1)), self._marks, self._thin(0.07)
        )

    def pebbles(self) -> Iterator[Paint]:
        points = self._strewn(0.4, 0.34)
        radii = np.maximum(self.road_pt * (0.025 + 0.045 * self._scatter(len(points))), self.pen.inner_pt)
        yield Fill(Path.join(_OVAL.moved(r, *at) for at, r in zip(points, radii, strict=True)), self._marks)

    def ripples(self) -> Iterator[Paint]:
        points = self._strewn(0.8, 0.2)
        waves = (points[:, None] + RIPPLE.points * self.road_pt * 0.19).reshape(-1, 2)
        yield Stroke(Path(RIPPLE.ops * len(points), waves), self._marks, self._thin(0.045))

    def tunnel(self) -> Iterator[Paint]:
        if not self.pen.is_line_art:  # a darker rim makes it hollow
            whole, rim = (
                Path.curves(self.roads.bends()),
                self.pen.fill(blend(self.way.edge, self.way.fill, 0.16)),
            )
            yield from (Stroke(whole, rim, self.road_pt), Fill(self._places, rim))
            yield Stroke(whole, self.surface, self.road_pt * 0.74)
            yield Fill(_shrunk(self._places, self.road_pt * 0.13), self.surface)
        yield from self.pebbles()

    def rails(self) -> Iterator[Paint]:
        points, headings = self._along(0.3, through_forks=True)
        forks = self.roads.points[[node for node, around in enumerate(self.roads.links) if len(around) > 2]]
        is_apart = length(points[:, None] - forks).min(axis=1, initial=np.inf) > self.road_pt * 0.42
        across = turned(headings[is_apart]) * self.road_pt * 0.36
        sleepers = Path.segments(np.stack([points[is_apart] - across, points[is_apart] + across], axis=1))
        yield Stroke(sleepers, self._marks, self._thin(0.14), "butt")
        if self.road_pt < LEAST_RAILED_PT:
            return
        middles = shapely.line_merge(shapely.MultiLineString(Path.curves(self.roads.bends()).flattened(8)))
        track = shapely.get_parts(shapely.buffer(middles, self.road_pt * 0.22, quad_segs=4).simplify(0.05))
        # The small island within each set of points is left out.
        rings = [ring for ring in shapely.get_rings(track) if ring.length > self.road_pt * 2]
        rails = Path.join(Path.polyline(shapely.get_coordinates(ring), closed=True) for ring in rings)
        yield Stroke(rails, self.pen.line(self.way.edge), self._thin(0.03 if self.pen.is_line_art else 0.05))

    def stones(self) -> Iterator[Paint]:
        points, headings = self._along(0.7, through_forks=True)
        turns = np.arange(7) * 2 * np.pi / 7
        stones, placed, round_one = [], np.empty((0, 2)), np.column_stack([np.cos(turns), np.sin(turns)])
        for point, heading in zip(points, headings, strict=True):
            if length(placed - point).min(initial=np.inf) > self.road_pt * 0.6:
                placed = np.vstack([placed, point])
                corners = round_one * (0.92 + 0.26 * self._scatter(7))[:, None] * (0.3, 0.39) * self.road_pt
                stones.append(blob(corners).pointing(heading).moved(1, *point))
        if not self.pen.is_line_art:
            side = self.pen.fill(blend(self.way.edge, self._marks, 0.32))
            yield Fill(Path.join(stones).moved(1, 0, self.road_pt * 0.05), side)
        yield Fill(Path.join(stones), self._marks)

    def stars(self) -> Iterator[Paint]:
        points, headings = self._along(0.8)
        radii = np.where(np.arange(len(points)) % 2, 0.14, 0.22) * self.road_pt
        stars = zip(points, headings, radii, strict=True)
        yield Fill(Path.join(_STAR.pointing(way).moved(r, *at) for at, way, r in stars), self._marks)

    def bubbles(self) -> Iterator[Paint]:
        points = self._strewn(0.55, 0.22)
        radii = np.maximum(self.road_pt * (0.05 + 0.07 * self._scatter(len(points))), self.pen.inner_pt * 1.6)
        rings = Path.join(DISC.moved(r, *at) for at, r in zip(points, radii, strict=True))
        yield Stroke(rings, self._marks, self._thin(0.035))

    def tracks(self) -> Iterator[Paint]:
        """Paint footprints. They point neither way, or they would give the route away."""
        points, headings = self._along(0.42)
        sides = np.where(np.arange(len(points)) % 2, 0.15, -0.15)[:, None] * self.road_pt
        prints = zip(points + turned(headings) * sides, headings, strict=True)
        yield Fill(
            Path.join(_OVAL.pointing(way).moved(self.road_pt * 0.11, *at) for at, way in prints), self._marks
        )

    def claws(self) -> Iterator[Paint]:
        """Paint prints with three toes, which point up the page whichever way the road runs."""
        points, _ = self._along(0.95)
        leans = unit(np.column_stack([np.ones(len(points)), self._scatter(len(points)) - 0.5]))
        prints = zip(points, leans, strict=True)
        yield Fill(
            Path.join(_CLAW.pointing(way).moved(self.road_pt * 0.25, *at) for at, way in prints), self._marks
        )

    def planks(self) -> Iterator[Paint]:
        """Paint the joints of the planks. They stop short of the edges, so that none looks like a wall."""
        points, headings = self._along(0.36)
        across = turned(headings) * self.road_pt * 0.42
        yield Stroke(
            Path.segments(np.stack([points - across, points + across], axis=1)),
            self._marks,
            self._thin(0.045),
        )


_MARKS: dict[str, Callable[[Ways], Iterator[Paint]]] = {
    "path": Ways.pebbles,
    "asphalt": Ways.dashes,
    "river": Ways.ripples,
    "tunnel": Ways.tunnel,
    "rails": Ways.rails,
    "stones": Ways.stones,
    "stars": Ways.stars,
    "planks": Ways.planks,
    "current": Ways.bubbles,
    "tracks": Ways.tracks,
    "claws": Ways.claws,
}


def _shrunk(shapes: Path, by_pt: float) -> Path:
    return area_path(filled_rings(shapes.flattened(12)).buffer(-by_pt))


def blob(corners: Floats) -> Path:
    """Return a smooth closed curve within a polygon."""
    a, b = (corners + np.roll(corners, 1, axis=0)) / 2, (corners + np.roll(corners, -1, axis=0)) / 2
    controls = np.stack([(a + 2 * corners) / 3, (b + 2 * corners) / 3, b], axis=1).reshape(-1, 2)
    return Path("M" + "C" * len(corners) + "Z", np.vstack([a[:1], controls]))
