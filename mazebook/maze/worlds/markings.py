"""Each sort of way has its own markings: dashes, ripples, rails, stones or footprints."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np
import shapely

from mazebook.core.geometry import DISC, Floats, Path, length, points_at, travelled, turned, unit
from mazebook.core.rng import Stream
from mazebook.maze.draw.colors import PALEST_GRAY, WHITE, blend
from mazebook.maze.draw.figure import Fill, Paint, Stroke
from mazebook.maze.draw.picture_parts import line_path
from mazebook.maze.shapes.shape import NAMED
from mazebook.maze.worlds.backdrop import RIPPLE
from mazebook.maze.worlds.things import Pen
from mazebook.maze.worlds.world import Way

LEAST_RAILED_PT = 16
"""On a narrower road the rails would run into the edges, so it has only sleepers."""
_FLAGSTONE = np.array(
    [(0.33, 0.1), (0.12, 0.36), (-0.22, 0.29), (-0.35, -0.04), (-0.14, -0.35), (0.24, -0.27)]
)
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


class Net(NamedTuple):
    """A net is the middles of the roads that are to be marked, as polylines."""

    stretches: list[Floats]
    """These stop short of the forks."""
    to_forks: list[Floats]
    lanes: list[Floats]
    """These take every way through every fork."""
    forks: Floats
    kept_clear: Floats
    """Nothing but rails is painted near these points."""


class Markings(NamedTuple):
    net: Net
    way: Way
    color: str
    pen: Pen
    road_pt: float
    random: Stream

    def layers(self) -> list[Paint]:
        return (
            [each for each in _MARKS[self.way.sort](self) if each.path.ops] if self.way.sort in _MARKS else []
        )

    def _along(self, apart: float, through_forks: bool = False, first: float = 0.5) -> tuple[Floats, Floats]:
        """Return points about so many widths of the road apart, and the heading at each.

        On each stretch they keep `first` of a step from both ends.
        """
        points, headings = [np.empty((0, 2))], [np.empty((0, 2))]
        for line in self.net.to_forks if through_forks else self.net.stretches:
            distances = travelled(line)
            count = max(1, round(distances[-1] / (apart * self.road_pt)))
            stops = np.arange(first, count + 0.25) * distances[-1] / count
            before, here, after = (points_at(stops + step, line, distances) for step in (-0.5, 0, 0.5))
            points.append(here)
            headings.append(unit(after - before))
        found, toward = np.concatenate(points), np.concatenate(headings)
        is_clear = (
            length(found[:, None] - self.net.kept_clear).min(axis=1, initial=np.inf) > self.road_pt * 0.72
        )
        return found[is_clear], toward[is_clear]

    def _through_forks(self, apart: float) -> tuple[Floats, Floats]:
        """Return points and headings that stop only where the lines across three roads would meet."""
        points, headings = self._along(apart, through_forks=True)
        is_apart = length(points[:, None] - self.net.forks).min(axis=1, initial=np.inf) > self.road_pt * 0.42
        return points[is_apart], headings[is_apart]

    def _scatter(self, count: int) -> Floats:
        return np.array([self.random() for _ in range(count)])

    def _thin(self, share: float) -> float:
        """Return the width of a line that is this share of the road's, if the printer can hold that."""
        return max(self.road_pt * share, self.pen.inner_pt)

    def _line_pt(self, share: float) -> float:
        """Return the width of a marking's line. The grey of black ink is faint, so it gets a broader one."""
        return self._thin(share * (1.8 if self.pen.is_line_art else 1))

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
            Path.segments(np.stack([points - half, points + half], axis=1)), self.color, self._line_pt(0.07)
        )

    def pebbles(self) -> Iterator[Paint]:
        points = self._strewn(0.4, 0.34)
        radii = np.maximum(self.road_pt * (0.025 + 0.045 * self._scatter(len(points))), self.pen.inner_pt)
        yield Fill(Path.join(_OVAL.moved(r, *at) for at, r in zip(points, radii, strict=True)), self.color)

    def ripples(self) -> Iterator[Paint]:
        points = self._strewn(0.8, 0.2)
        waves = (points[:, None] + RIPPLE.points * self.road_pt * 0.19).reshape(-1, 2)
        yield Stroke(Path(RIPPLE.ops * len(points), waves), self.color, self._line_pt(0.045))

    def rails(self) -> Iterator[Paint]:
        if (
            self.color == WHITE and self.pen.is_line_art
        ):  # on grey, more lines than the sleepers would shimmer
            yield from self.planks()
            return
        points, headings = self._through_forks(0.45 if self.pen.is_line_art else 0.3)
        across = turned(headings) * self.road_pt * 0.36
        sleepers = Path.segments(np.stack([points - across, points + across], axis=1))
        yield Stroke(sleepers, self.color, self._thin(0.14), "butt")
        if self.road_pt < LEAST_RAILED_PT:
            return
        lanes = shapely.line_merge(shapely.MultiLineString([each.round(3) for each in self.net.lanes]))
        track = shapely.get_parts(lanes.buffer(self.road_pt * 0.22, 4).simplify(0.05))
        # The small island within each set of points is left out, and so is the loop round each end.
        rings = [ring for ring in shapely.get_rings(track) if ring.length > self.road_pt * 2]
        tips, counts = np.unique(
            np.concatenate([each[[0, -1]] for each in self.net.lanes]).round(2), axis=0, return_counts=True
        )
        ends = shapely.MultiPoint(tips[counts == 1]).buffer(self.road_pt * 0.235)
        rails = line_path(shapely.difference(shapely.MultiLineString(rings), ends))
        width_pt = self._thin(0.03 if self.pen.is_line_art else 0.05)
        yield Stroke(rails, self.pen.line(self.way.edge), width_pt)

    def stones(self) -> Iterator[Paint]:
        points, headings = self._along(0.72, through_forks=True, first=0)  # so that no fork favours one arm
        stones, placed = [], np.empty((0, 2))
        for point, heading in zip(points, headings, strict=True):
            if length(placed - point).min(initial=np.inf) > self.road_pt * 0.56:
                placed = np.vstack([placed, point])
                corners = _FLAGSTONE * (0.78 + 0.3 * self._scatter(len(_FLAGSTONE)))[:, None] * self.road_pt
                turn = unit(heading + self._scatter(2) * 2 - 1)
                stones.append(_blunted(corners).pointing(turn).moved(0.85 + 0.25 * self.random(), *point))
        if not self.pen.is_line_art:
            side = self.pen.fill(blend(self.way.edge, self.color, 0.32))
            yield Fill(Path.join(stones).moved(1, 0, self.road_pt * 0.05), side)
        if self.color == PALEST_GRAY:  # they stay white, to be coloured in
            yield Stroke(Path.join(stones), self.color, self._line_pt(0.025))
        else:
            yield Fill(Path.join(stones), self.color)

    def stars(self) -> Iterator[Paint]:
        points, headings = self._along(0.8)
        radii = np.where(np.arange(len(points)) % 2, 0.14, 0.22) * self.road_pt
        stars = zip(points, headings, radii, strict=True)
        yield Fill(Path.join(_STAR.pointing(way).moved(r, *at) for at, way, r in stars), self.color)

    def bubbles(self) -> Iterator[Paint]:
        points = self._strewn(0.55, 0.22)
        radii = np.maximum(self.road_pt * (0.05 + 0.07 * self._scatter(len(points))), self.pen.inner_pt * 1.6)
        rings = Path.join(DISC.moved(r, *at) for at, r in zip(points, radii, strict=True))
        yield Stroke(rings, self.color, self._line_pt(0.035))

    def tracks(self) -> Iterator[Paint]:
        """Paint footprints. They point neither way, or they would give the route away."""
        points, headings = self._along(0.42)
        sides = np.where(np.arange(len(points)) % 2, 0.15, -0.15)[:, None] * self.road_pt
        prints = zip(points + turned(headings) * sides, headings, strict=True)
        yield Fill(
            Path.join(_OVAL.pointing(way).moved(self.road_pt * 0.11, *at) for at, way in prints), self.color
        )

    def claws(self) -> Iterator[Paint]:
        """Paint prints with three toes, which point up the page whichever way the road runs."""
        points, _ = self._along(0.95)
        leans = unit(np.column_stack([np.ones(len(points)), self._scatter(len(points)) - 0.5]))
        prints = zip(points, leans, strict=True)
        yield Fill(
            Path.join(_CLAW.pointing(way).moved(self.road_pt * 0.25, *at) for at, way in prints), self.color
        )

    def planks(self) -> Iterator[Paint]:
        """Paint the joints of the planks. They stop short of the edges, so that none looks like a wall."""
        points, headings = self._through_forks(0.36)
        across = turned(headings) * self.road_pt * 0.4
        yield Stroke(
            Path.segments(np.stack([points - across, points + across], axis=1)),
            self.color,
            self._line_pt(0.045),
        )


_MARKS: dict[str, Callable[[Markings], Iterator[Paint]]] = {
    "path": Markings.pebbles,
    "asphalt": Markings.dashes,
    "river": Markings.ripples,
    "tunnel": Markings.pebbles,
    "rails": Markings.rails,
    "stones": Markings.stones,
    "stars": Markings.stars,
    "planks": Markings.planks,
    "current": Markings.bubbles,
    "tracks": Markings.tracks,
    "claws": Markings.claws,
}


def _blunted(corners: Floats) -> Path:
    """Return a polygon with its corners rounded off."""
    a, b = (corners + (np.roll(corners, step, axis=0) - corners) * 0.3 for step in (1, -1))
    points = np.stack([a, (a + 2 * corners) / 3, (b + 2 * corners) / 3, b], axis=1).reshape(-1, 2)
    return Path("MC" + "LC" * (len(corners) - 1) + "Z", points)
