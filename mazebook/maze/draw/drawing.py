"""Every kind's figure starts from a drawing: the grid at its size on paper, its markers and its setting."""

from collections.abc import Iterable, Sequence
from typing import Generic, TypeVar

import numpy as np

from mazebook.core.geometry import Box, Floats, Path
from mazebook.maze.draw.colors import WHITE
from mazebook.maze.draw.decorations import decorations
from mazebook.maze.draw.figure import Backdrop, Figure, Fill, Inset, Layer, Stroke, moved
from mazebook.maze.draw.look import STARS, Look, Scene
from mazebook.maze.draw.markers import markers
from mazebook.maze.draw.measures import LARGEST_MARK_PT, Measures, radius_in
from mazebook.maze.draw.styles import STYLES
from mazebook.maze.grids.rim import clearance, outline, room_in
from mazebook.maze.making.puzzle import Puzzle

P = TypeVar("P", bound=Puzzle, covariant=True)


class Drawing(Generic[P]):
    """A drawing's `puzzle` is the one that was given, on its side if that is how it is drawn."""

    def __init__(self, puzzle: P, look: Look, sizes: Measures) -> None:
        self.puzzle = puzzle = puzzle.quarter_turned() if sizes.turned else puzzle
        self.look, self.sizes, self.style = look, sizes, STYLES[look.style]
        marks = markers(puzzle, look, sizes)
        rim = Box(*np.multiply(puzzle.grid.box.grown(self.style.sway), sizes.scale).tolist())
        self._marker_boxes = [mark.box for mark in marks]
        arrows = [mark.box for mark in marks if mark.is_arrow]
        has_one_way_in = len(puzzle.starts) == 1 and puzzle.start.edge is not None
        self._labelled = arrows if has_one_way_in and look.markers.kind != "labels" else []
        """In scenery START and FINISH stand by these arrows, unless the gates have words or letters."""
        self._box = rim.grown(sizes.rim_pt / 2).union(*self._marker_boxes)
        room = Box.centered(self._box.center, *sizes.room).union(self._box)
        ends_in_star = puzzle.finish.edge is None and not look.markers.finish
        self._extras = (look.without(STARS) if ends_in_star else look).shown_decorations
        self._decorations = decorations(self._extras, puzzle, look, sizes, room, marks)
        if look.palette.panel or self._decorations or look.scenery:
            self._box = room  # so that the maze stays in the middle
        self._origin = x, y = -self._box.left, -self._box.top
        self.markers = [moved(layer, x, y) for mark in marks for layer in mark.layers]

    def placed(self, path: Path) -> Path:
        """Move a path from the grid's units to the figure's points, bent as the style bends the sheet."""
        bend = self.style.bend
        return (bend(path, self.puzzle.id) if bend else path).moved(self.sizes.scale, *self._origin)

    def spots(self, points: Floats) -> Floats:
        """Return where these points of the grid are drawn."""
        return self.placed(Path("", points)).points

    def in_cell(self, cell: int) -> tuple[Floats, float]:
        """Return the centre and the radius of a mark that stands in one of the puzzle's `stops`."""
        grid = self.puzzle.grid
        return self.spots(grid.centers[[cell]])[0], radius_in(room_in(grid, cell), self.look, self.sizes)

    def in_passage(self, a: int, b: int) -> tuple[Floats, float, Floats]:
        """Return the centre and the radius of a mark between two cells, and the way from `a` to `b`."""
        grid, sizes = self.puzzle.grid, self.sizes
        edge = grid.edges_between(np.array([(a, b)]))
        radius_pt = sizes.corridor_pt / 2
        if not sizes.tube:
            bounds = np.flatnonzero(np.isin(grid.sides, (a, b)).sum(axis=1) == 1)
            room = min(clearance(grid, grid.middles(edge)[0], bounds), 0.5) - self.style.sway * 0.3
            radius_pt = (room * sizes.scale - sizes.rim_pt / 2) * 0.94
        radius_pt = min(radius_pt, LARGEST_MARK_PT)
        return self.spots(grid.middles(edge))[0], radius_pt, grid.normals(edge)[0] * (1 if a < b else -1)

    def figure(
        self,
        layers: Iterable[Layer],
        answer: Iterable[Layer],
        route: Stroke,
        floor_colors: Iterable[str] = (),
    ) -> Figure:
        """Return the figure of these layers. Its size is the box round its ink."""
        palette, (x, y) = self.look.palette, self._origin
        setting = [moved(layer, x, y) for each in self._decorations for layer in each]
        if palette.panel:
            setting.insert(
                0, Fill(Path.panel(self._box.moved(x, y), min(self.sizes.room) * 0.025), palette.panel)
            )
        painted = (*setting, *layers)
        return Figure(
            self._box.width,
            self._box.height,
            painted,
            tuple(answer),
            self.sizes.scale,
            self._origin,
            tuple(box.moved(x, y) for box in self._marker_boxes),
            route,
            turned=self.sizes.turned,
            floor_colors=(*floor_colors, *filter(None, [palette.panel])),
            decorations=len(self._decorations),
            has_decorations=bool(self._extras),
            paper=palette.background or WHITE,
            backdrop=self._surround(painted),
        )

    def _surround(self, layers: Sequence[Layer]) -> Backdrop | None:
        """Return the scenery round the maze, if it has any."""
        if not (scenery := self.look.scenery):
            return None
        from mazebook.maze.worlds.surround import surround

        rings = self.placed(outline(self.puzzle.grid)).flattened(4)
        markers = set(map(id, self.markers))
        fills = (each for each in layers if isinstance(each, Fill) and id(each) not in markers)
        rings += (ring for each in fills for ring in each.path.flattened(2))  # which may lie beyond the cells
        room = Box(0, 0, self._box.width, self._box.height)
        gates = [box.moved(*self._origin) for box in self._labelled]
        return surround(scenery, self.look, room, rings, self.markers, gates, self.puzzle)


def in_scene(figure: Figure, scene: Scene, gray: bool) -> Figure:
    """Return the picture with the maze in it, for a file or a screen. A page draws the two apart."""
    image = Box(0, 0, scene.image.width, scene.image.height)
    room = scene.room_on(image)
    scale = max(figure.width_pt / room.width, figure.height_pt / room.height)
    x, y = np.array([figure.width_pt, figure.height_pt]) / 2 - np.array(room.center) * scale
    whole = Box(0, 0, image.width * scale, image.height * scale).moved(float(x), float(y))
    return figure.reframed(whole, [Inset(scene.image, whole, gray)])
