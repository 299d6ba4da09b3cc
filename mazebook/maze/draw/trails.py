"""A trail's labels in their cells."""

from collections.abc import Iterable, Sequence

from mazebook.core.fonts.lines import set_line
from mazebook.core.geometry import Box, Path
from mazebook.maze.draw.drawing import Drawing
from mazebook.maze.draw.figure import Fill, Layer, Stroke
from mazebook.maze.draw.labels import label_layers
from mazebook.maze.draw.look import Look
from mazebook.maze.draw.measures import Measures
from mazebook.maze.draw.routes import label_spots
from mazebook.maze.making.puzzle import WalledPuzzle

WIDEST_SHARE = 0.82
"""Of the corridor."""


def trail_size_pt(labels: Iterable[str], look: Look, sizes: Measures) -> float:
    """One size for all, at which the widest fits its corridor."""
    widest_em = max(set_line(label, look.label_face).width_em for label in set(labels))
    return min(sizes.label_pt, sizes.corridor_pt * WIDEST_SHARE / max(widest_em, 1))


def trail_layers(drawing: Drawing[WalledPuzzle]) -> tuple[list[Layer], list[Layer]]:
    """All of its labels, and those that an answer shows again over its line."""
    puzzle, look, sizes, trail = drawing.puzzle, drawing.look, drawing.sizes, drawing.puzzle.trail
    middles = drawing.spots(label_spots(puzzle, sweeping=drawing.style.walls is None))
    size_pt, palette = trail_size_pt(trail.values(), look, sizes), look.palette

    def written(cells: Sequence[int], color: str) -> list[Layer]:
        rooms = ((trail[cell], Box.centered(middles[cell], 1e3, 1e3)) for cell in cells)
        layers = [layer for text, room in rooms for layer in label_layers(text, room, size_pt, color, look)]
        if all(isinstance(each, Fill) and each.color == color for each in layers):
            return [Fill(Path.join(each.path for each in layers if isinstance(each, Fill)), color)]
        return layers

    def cleared(cells: Sequence[int]) -> Stroke:
        """A disc under a letter, and a bar under a word."""
        height_pt = min(size_pt * 1.25, sizes.corridor_pt * 0.92)
        spare = [
            max(set_line(trail[cell], look.label_face).width_em * size_pt - height_pt * 0.85, 0.02)
            for cell in cells
        ]
        ends = middles[cells, None] + [[(-each / 2, 0), (each / 2, 0)] for each in spare]
        return Stroke(Path.segments(ends), palette.paper if sizes.tube else palette.floor, height_pt)

    every, found = list(trail), [cell for cell in puzzle.solution.tolist() if cell in trail]
    return (
        [*[cleared(every)] * drawing.style.centered, *written(every, palette.wall)],
        [cleared(found), *written(found, palette.letters or palette.wall)],
    )
