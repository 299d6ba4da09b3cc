"""Every sort of way is painted along the same curves: its verge, edges, surface, markings and bridges."""

from collections.abc import Iterator

import numpy as np
import shapely

from mazebook.core.geometry import DISC, Floats, Path, length, points_at, travelled, turned, unit
from mazebook.core.rng import stream
from mazebook.maze.draw.colors import PALEST_GRAY, WHITE, blend
from mazebook.maze.draw.figure import Fill, Paint, Stroke
from mazebook.maze.draw.picture_parts import area_path, filled_rings
from mazebook.maze.worlds.curves import RoadMap
from mazebook.maze.worlds.markings import Markings, Net
from mazebook.maze.worlds.things import Pen
from mazebook.maze.worlds.world import Way

VERGE = 0.15
"""The verge on each side is this share of the road's width."""
DECK = 0.98
"""A bridge reaches this many widths of the road each way from its middle."""
PARAPET = "#c98f52"
NOWHERE = np.empty((0, 2))


class Ways:
    """This paints the roads of one map. `road_pt` is the clear width between their edges."""

    def __init__(self, roads: RoadMap, way: Way, pen: Pen, edge_pt: float) -> None:
        self.roads, self.way, self.pen, self.edge_pt, self.edge = roads, way, pen, edge_pt, pen.line(way.edge)
        self.road_pt, self.surface = roads.plan.road_pt, pen.fill(way.fill)
        self.parapet_pt = max(self.road_pt * 0.17, pen.line_pt * 1.6)
        self.random = stream(roads.puzzle.id, "way")
        self.marks: list[Paint] = []
        """`layers` has painted these on the surface. The proof allows no other ink there."""

    def layers(self, places: Path, kept_clear: Floats) -> list[Paint]:
        """Return the roads from the bottom up, widened to take in these `places`.

        No mark is painted near the points of `kept_clear`.
        """
        whole, pen = Path.curves(self.roads.bends()), self.pen
        coats = [(self.edge, self.edge_pt), (self.surface, 0.0)]
        verge = self.way.verge and pen.fill(self.way.verge)
        if pen.is_line_art:  # where only this tells a road from the ground between two roads
            verge = WHITE if pen.is_pale else PALEST_GRAY
        if verge:
            coats.insert(0, (verge, self.edge_pt + self.road_pt * VERGE))
        layers: list[Paint] = []
        for color, beyond_pt in coats:
            layers.append(Stroke(whole, color, self.road_pt + 2 * beyond_pt))
            layers.append(Stroke(places, color, 2 * beyond_pt) if beyond_pt else Fill(places, color))
        self.marks = []
        layers += self._marked([*self._hollow(whole, places), *self._markings(self._net(whole, kept_clear))])
        for deck, *ends in self.roads.puzzle.maze.crossings:
            layers += self._marked([*self._shadow(deck, ends)])
            layers += self._bridge(deck, kept_clear)
        return [layer for layer in layers if layer.path.ops]

    def _marked(self, layers: list[Paint]) -> list[Paint]:
        """Return the layers, and count them among the marks. An answer key has none."""
        layers = [] if self.pen.is_pale else [each for each in layers if each.path.ops]
        self.marks += layers
        return layers

    def _markings(self, net: Net) -> list[Paint]:
        return (
            [] if self.pen.is_pale else Markings(net, self.way, self.pen, self.road_pt, self.random).layers()
        )

    def _net(self, whole: Path, kept_clear: Floats) -> Net:
        """Return every road's middle, with the last one led on under the goal."""
        roads, degrees = self.roads, np.array([*map(len, self.roads.links)])
        last = roads.points[roads.finish[-1]]
        lead_in = last + np.outer([0, 1], roads.end_at(roads.finish[-1]).heading) * self.road_pt * 0.9
        stretches = list(roads.stretches())
        short = [roads.line(nodes, degrees[nodes[0]] == 1, degrees[nodes[-1]] == 1) for nodes in stretches]
        degrees[roads.finish[-1]] = 2
        return Net(
            [line for path in short if path.ops for line in path.flattened(8)],
            [*(line for nodes in stretches for line in roads.line(nodes).flattened(8)), lead_in],
            [*whole.flattened(8), lead_in],
            roads.points[degrees > 2],
            np.vstack([roads.points[degrees == 1], lead_in[1]]),
            kept_clear,
        )

    def _hollow(self, whole: Path, places: Path) -> Iterator[Paint]:
        """Give a tunnel a darker rim."""
        if self.way.sort == "tunnel" and not (self.pen.is_line_art or self.pen.is_pale):
            rim = self.pen.fill(blend(self.way.edge, self.way.fill, 0.16))
            yield from (Stroke(whole, rim, self.road_pt), Fill(places, rim))
            yield Stroke(whole, self.surface, self.road_pt * 0.74)
            yield Fill(
                area_path(filled_rings(places.flattened(12)).buffer(-self.road_pt * 0.13)), self.surface
            )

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

    def _shadow(self, place: int, ends: list[int]) -> Iterator[Paint]:
        """Darken the lower road where it goes under, in two steps if there are colours."""
        lower = shapely.LineString(self.roads.line(self.roads.nodes_along(ends)).flattened(8)[0])
        upper = shapely.LineString(self.deck(place))
        reach_pt = self.road_pt / 2 + self.edge_pt + self.parapet_pt
        shades = [(PALEST_GRAY, 0.42)]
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

    def _bridge(self, place: int, kept_clear: Floats) -> Iterator[Paint]:
        """Paint the upper road again, between two parapets with a post at each end."""
        line, pen, wall_pt = self.deck(place), self.pen, self.parapet_pt
        yield Stroke(Path.polyline(line), self.edge, self.road_pt + 2 * self.edge_pt, "butt")
        yield Stroke(Path.polyline(self.deck(place, 0.4)), self.surface, self.road_pt, "butt")
        longer = self.deck(place, self.road_pt * 0.2)
        yield from self._marked(
            self._markings(Net([line], [line], [longer], NOWHERE, longer[[0, -1]], kept_clear))
        )
        offset = turned(unit(np.gradient(line, axis=0))) * (self.road_pt / 2 + self.edge_pt + wall_pt / 2)
        sides, outline_pt = (line + offset, line - offset), min(self.edge_pt, pen.line_pt * 1.3)
        parapets, color = (
            Path.join(map(Path.polyline, sides)),
            pen.fill(PARAPET) if self.way.verge or self.way.sort == "tunnel" else WHITE,
        )
        yield from (Stroke(parapets, self.edge, wall_pt + 2 * outline_pt), Stroke(parapets, color, wall_pt))
        if not pen.is_pale:
            middles = [(line + offset * side * 1.06)[at] for side in (1, -1) for at in (0, -1)]
            posts = Path.join(DISC.moved(wall_pt * 0.72, *each) for each in middles)
            yield from (Stroke(posts, self.edge, 2 * outline_pt), Fill(posts, color))
