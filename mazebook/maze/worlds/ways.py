"""Every sort of way is painted along the same curves: its verge, edges, surface, markings and bridges."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain

import numpy as np
import shapely

from mazebook.core.geometry import DISC, PT_PER_MM, Floats, Path, length, points_at, travelled, turned, unit
from mazebook.core.rng import stream
from mazebook.maze.draw.colors import PALEST_GRAY, WHITE, blend
from mazebook.maze.draw.figure import Cap, Fill, Paint, Stroke
from mazebook.maze.draw.picture_parts import area_path, filled_rings
from mazebook.maze.worlds.curves import RoadMap
from mazebook.maze.worlds.markings import Markings, Net
from mazebook.maze.worlds.things import Pen
from mazebook.maze.worlds.world import Way

VERGE = 0.15
"""The verge on each side is this share of the road's width."""
DECK = 0.85
"""A bridge reaches this many widths of the road each way from its middle."""
PARAPET, SHADOW_ON_GRAY = "#c98f52", "#8c8c8c"
LEAST_WHITE_PT = 11.5 * PT_PER_MM
"""In line art a narrower road is grey, or the eye would follow the ground between two of them."""


class Ways:
    """This paints the roads of one map. `road_pt` is the clear width between their edges."""

    def __init__(self, roads: RoadMap, way: Way, pen: Pen, edge_pt: float) -> None:
        self.roads, self.way, self.pen, self.edge_pt, self.edge = roads, way, pen, edge_pt, pen.line(way.edge)
        self.road_pt, self.surface = roads.plan.road_pt, pen.fill(way.fill)
        self.mark_color = pen.fill(way.lines or blend(way.edge, way.fill, 0.3))
        if pen.is_line_art:
            tint = way.in_black or ("white" if self.road_pt >= LEAST_WHITE_PT else "gray")
            is_white = pen.is_for_key or tint == "white"
            self.surface, self.mark_color = (WHITE, PALEST_GRAY) if is_white else (PALEST_GRAY, WHITE)
        self.parapet_pt = max(self.road_pt * 0.17, pen.line_pt * 1.6)
        self._courses: dict[int, tuple[Floats, Floats, float, float]] = {}
        self.marks: list[Paint] = []
        """`layers` has painted these on the surface. The proof allows no other ink there."""

    def layers(self, places: Path, kept_clear: Floats) -> list[Paint]:
        """Return the roads from the bottom up, widened to take in these `places`.

        No mark is painted near the points of `kept_clear`.
        """
        whole, pen = Path.curves(self.roads.bends()), self.pen
        coats = [(self.edge, self.edge_pt), (self.surface, 0.0)]
        if self.way.verge and not pen.is_line_art:
            coats.insert(0, (pen.fill(self.way.verge), self.edge_pt + self.road_pt * VERGE))
        layers: list[Paint] = []
        for color, beyond_pt in coats:
            layers.append(Stroke(whole, color, self.road_pt + 2 * beyond_pt))
            layers.append(Stroke(places, color, 2 * beyond_pt) if beyond_pt else Fill(places, color))
        self.marks = []
        layers += self._marked(self._hollow(whole, places))
        for deck, *ends in self.roads.puzzle.maze.crossings:
            layers += [*self._marked(self._shadow(deck, ends)), *self._bridge(deck)]
        if not pen.is_for_key:
            random = stream(self.roads.puzzle.id, "way")
            markings = Markings(self._net(kept_clear), self.way, self.mark_color, pen, self.road_pt, random)
            layers += self._marked(markings.layers())
        return [layer for layer in layers if layer.path.ops]

    def _marked(self, layers: Iterable[Paint]) -> list[Paint]:
        """Return the layers, and count them among the marks. An answer key has none."""
        shown = [] if self.pen.is_for_key else [each for each in layers if each.path.ops]
        self.marks += shown
        return shown

    def seen(
        self, nodes: Sequence[int], clear_pt: float, first: bool = True, last: bool = True
    ) -> list[Floats]:
        """Return `RoadMap.line` as polylines, which stop so far short of each bridge that they go under."""
        roads, steps = self.roads, 24 if self._decks else 8
        if not (path := roads.line(nodes, first, last)).ops:
            return []
        (points,) = path.flattened(steps)
        is_hidden = np.zeros(len(points), dtype=bool)
        indices = np.arange(len(points)) // steps + (0 if first else 1)
        for at, node in enumerate(nodes):
            if deck := self._decks.get(node):  # the same line may pass over that bridge elsewhere
                gaps = shapely.distance(deck, shapely.points(points))
                is_hidden |= (gaps < self._bridge_pt + clear_pt) & (abs(indices - at) < 2)
        runs = np.split(np.arange(len(points)), np.flatnonzero(np.diff(is_hidden)) + 1)
        return [points[run] for run in runs if len(run) > 1 and not is_hidden[run[0]]]

    @cached_property
    def _decks(self) -> dict[int, shapely.LineString]:
        """Return the middle of each bridge, by the node under it."""
        crossings, under = self.roads.puzzle.maze.crossings, self.roads.under
        return {under[frozenset(ends)]: shapely.LineString(self.deck(deck)) for deck, *ends in crossings}

    @property
    def _bridge_pt(self) -> float:
        """Return how far a bridge reaches from the middle of its road."""
        return self.road_pt / 2 + self.edge_pt * 2 + self.parapet_pt

    def _net(self, kept_clear: Floats) -> Net:
        roads, clear_pt = self.roads, self.road_pt * 0.4
        degrees, stretches = np.array([*map(len, roads.links)]), list(roads.stretches())
        short = (self.seen(nodes, clear_pt, *(degrees[[nodes[0], nodes[-1]]] == 1)) for nodes in stretches)
        whole = (self.seen(nodes, clear_pt) for nodes in stretches)
        triples = roads.triples(range(len(degrees))).tolist() if self.way.sort == "rails" else []
        lanes = [line for nodes in triples for line in self.seen(nodes, self.road_pt * 0.1, False, False)]
        forks = roads.points[degrees > 2]
        return Net([*chain(*short)], [*chain(*whole)], lanes, forks, kept_clear)

    def _hollow(self, whole: Path, places: Path, cap: Cap = "round") -> Iterator[Paint]:
        """Give a tunnel a darker rim."""
        if self.way.sort == "tunnel" and not (self.pen.is_line_art or self.pen.is_for_key):
            rim = self.pen.fill(blend(self.way.edge, self.way.fill, 0.16))
            yield from (Stroke(whole, rim, self.road_pt, cap), Fill(places, rim))
            yield Stroke(whole, self.surface, self.road_pt * 0.74, cap)
            yield Fill(
                area_path(
                    filled_rings(places.flattened(12) if places.ops else []).buffer(-self.road_pt * 0.13)
                ),
                self.surface,
            )

    def deck(self, place: int, more: float = 0) -> Floats:
        """Return the middle of the road over a bridge, as a polyline."""
        if place not in self._courses:
            one, other = self.roads.links[place]
            nodes = [*self._beyond(one, place), one, place, other, *self._beyond(other, place)]
            (line,) = self.roads.line(nodes).flattened(12)
            distances = travelled(line)
            middle = distances[length(line - self.roads.middles[place]).argmin()]
            before, after = self._spans(place, line, middle)
            self._courses[place] = line, distances, middle - before, middle + after
        line, distances, first, last = self._courses[place]
        return points_at(np.linspace(first - more, last + more, 21), line, distances)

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

    def _shadow(self, place: int, ends: list[int]) -> Iterator[Paint]:
        """Darken the lower road where it goes under, in two steps if there are colours."""
        lower = shapely.LineString(self.roads.line(self.roads.nodes_along(ends)).flattened(8)[0])
        upper = shapely.LineString(self.deck(place))
        reach_pt = self.road_pt / 2 + self.edge_pt + self.parapet_pt
        shades = [(SHADOW_ON_GRAY if self.surface == PALEST_GRAY else PALEST_GRAY, 0.36)]
        if not (self.pen.is_line_art or self.surface == PALEST_GRAY):
            shades = [
                (self.pen.fill(blend(self.way.edge, self.way.fill, share)), far)
                for share, far in ((0.25, 0.5), (0.5, 0.26))
            ]
        for color, far in shades:
            area = lower.buffer(self.road_pt / 2, 4, cap_style="flat") & upper.buffer(
                reach_pt + self.road_pt * far, 4
            )
            yield Fill(area_path(area), color)

    def _sides(self, place: int) -> Iterator[tuple[Floats, Floats]]:
        """Yield for each side of a bridge the part of its middle that has a parapet, and the way there.

        A parapet stops where another road branches off.
        """
        roads, line = self.roads, self.deck(place)
        lanes = Path.curves(roads.bends(roads.links[place])).flattened(8)
        across = turned(unit(np.gradient(line, axis=0)))
        for out in (across, -across):
            edge = shapely.points(line + out * (self.road_pt + self.edge_pt) / 2)
            is_open = np.array(shapely.distance(shapely.MultiLineString(lanes), edge) < self.road_pt / 2)
            is_open[len(line) // 2 - 1 : len(line) // 2 + 2] = False
            runs = np.cumsum(is_open)
            has_parapet = ~is_open & (runs == runs[len(line) // 2])
            yield line[has_parapet], out[has_parapet]

    def _bridge(self, place: int) -> Iterator[Paint]:
        """Paint the upper road again, between two parapets with a post at each end."""
        deck, pen, wall_pt = Path.polyline(self.deck(place)), self.pen, self.parapet_pt
        yield Stroke(deck, self.surface, self.road_pt + self.edge_pt, "butt")
        yield from self._marked(self._hollow(Path.polyline(self.deck(place, 0.4)), Path.join([]), "butt"))
        sides, outline_pt = list(self._sides(place)), min(self.edge_pt, pen.line_pt * 1.3)
        edges = Path.join(
            Path.polyline(line + out * (self.road_pt + self.edge_pt) / 2) for line, out in sides
        )
        yield Stroke(edges, self.edge, self.edge_pt)
        out_pt = self.road_pt / 2 + self.edge_pt + wall_pt / 2
        parapets = Path.join(Path.polyline(line + out * out_pt) for line, out in sides)
        color = pen.fill(PARAPET) if self.way.verge or self.way.sort == "tunnel" else WHITE
        yield from (Stroke(parapets, self.edge, wall_pt + 2 * outline_pt), Stroke(parapets, color, wall_pt))
        if not pen.is_for_key:
            middles = [line[at] + out[at] * out_pt * 1.06 for line, out in sides for at in (0, -1)]
            posts = Path.join(DISC.moved(wall_pt * 0.72, *each) for each in middles)
            yield from (Stroke(posts, self.edge, 2 * outline_pt), Fill(posts, color))
