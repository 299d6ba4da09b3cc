"""This module draws a quiz's boxes and arrows, and its answer."""

from dataclasses import replace
from functools import cache

import numpy as np

from mazebook.core.geometry import Box, Floats, Path
from mazebook.core.words import Phrase
from mazebook.kinds.ink import STAR, Barred, Panel, Play, Sign, Signpost
from mazebook.kinds.quiz.boxes import Boxes, QuizMeasures, named_ends, trimmed
from mazebook.kinds.quiz.puzzle import Exit, QuizPuzzle
from mazebook.kinds.squares import SquareInk, layers_of
from mazebook.maze.draw.art import picture_layers
from mazebook.maze.draw.colors import blend
from mazebook.maze.draw.figure import Figure, Fill, Stroke
from mazebook.maze.draw.labels import one_size_pt
from mazebook.maze.draw.look import Look
from mazebook.maze.draw.markers import markers
from mazebook.maze.draw.measures import LEAST_WORD_PT, Measures

CORNER = 0.05


@cache
def _arrow_shape(boxes: Boxes, by: int, shares: bool) -> tuple[Floats, Box]:
    """Return the outline and the text's room of an arrow to the box whose number is greater `by` so much."""
    way = np.array((by, 0) if abs(by) == 1 else (0, np.sign(by)), dtype=float)
    return boxes.outline(way, shares), boxes.answer_room(way, shares)


def _fills_first(parts: list[list[Sign]]) -> list[Sign]:
    """Return all fills, then all edges, then all text of parts that lie apart, which takes few layers."""
    fills, edges = [part[0] for part in parts], [part[1] for part in parts]
    return fills + edges + [sign for part in parts for sign in part[2:]]


class QuizInk(SquareInk[QuizPuzzle]):
    def __init__(self, puzzle: QuizPuzzle, look: Look, sizes: Measures) -> None:
        assert isinstance(sizes, QuizMeasures)
        self.boxes, self.question_pt, self.arrow_type_pt = sizes.boxes, sizes.question_pt, sizes.arrow_type_pt
        self.counts_steps = sizes.counts_steps
        grid = puzzle.grid.derived(trimmed, sizes.boxes)
        # The marker of the start stands over the middle of its gate.
        points, ends = grid.points.copy(), grid.ends[puzzle.start.edge]
        points[ends, 0] = grid.centers[puzzle.start.cell, 0] + np.array([-0.5, 0.5]) * sizes.boxes.width
        super().__init__(replace(puzzle, grid=replace(grid, points=points)), named_ends(look), sizes)
        self.line_pt = max(min(0.45 + sizes.scale * 0.012, 2.4), look.least_line_pt)

    def figure(self) -> Figure:
        return self.drawing.figure(layers_of(self.of_puzzle()), layers_of(self.of_answer()), self.route())

    def play(self) -> Play:
        barred = [
            Barred(cell, to, Phrase("refusal.answer", answer))
            for cell, exits in enumerate(self.puzzle.exits)
            for to, answer in sorted(exits[1:])
        ]
        posts = [
            Signpost(cell, each.to, self.arrow_parts(cell, each)[0]) for cell, each in self.puzzle.arrows
        ]
        scale = self.sizes.scale
        panel = Panel(self.boxes.width * scale, self.boxes.height * scale, self.sizes.label_pt)
        return Play(barred=barred, panel=panel, signposts=posts)

    def _at(self, cell: int, box: Box) -> Box:
        x, y = self.middles[cell].tolist()
        return Box(*(side * self.sizes.scale for side in box)).moved(x, y)

    def _box(self, cell: int, fill: str, color: str, weight: float = 1) -> list[Sign]:
        box = self._at(cell, self.boxes.box)
        shape = Path.panel(box, CORNER * self.sizes.scale)
        edge = Stroke(shape, color, self.line_pt * weight)
        return [
            Sign.painted(Fill(shape, fill)),
            Sign(f"the box in {self.place(cell)}", edge, box.grown(self.line_pt)),
        ]

    def _question(self, cell: int, color: str, text: str | None = None) -> list[Sign]:
        what, room = f"the question in {self.place(cell)}", self._at(cell, self.boxes.question_room)
        return self.label(what, text or self.puzzle.labels[cell], room, self.question_pt, color)

    def arrow_parts(self, cell: int, exit: Exit) -> tuple[Floats, Box]:
        """Return an arrow's outline and the room for its text, where they are drawn."""
        shares = any(each.to == cell for each in self.puzzle.exits[exit.to])
        outline, room = _arrow_shape(self.boxes, exit.to - cell, shares)
        return outline * self.sizes.scale + self.middles[cell], self._at(cell, room)

    def _arrow(
        self, cell: int, exit: Exit, fill: str, edge: str, letters: str, weight: float = 1
    ) -> list[Sign]:
        outline, room = self.arrow_parts(cell, exit)
        shape = Path.polyline(outline, closed=True)
        what = f'"{exit.answer}" of the box in {self.place(cell)}'
        signs = [
            Sign.painted(Fill(shape, fill)),
            Sign(f"the arrow {what}", Stroke(shape, edge, self.line_pt * weight), Box.around(shape.points)),
        ]
        if self.arrow_type_pt:
            signs += self.label(f"the answer {what}", exit.answer, room, self.arrow_type_pt, letters)
        return signs

    def _finish(self) -> list[Sign]:
        cell, palette = self.puzzle.finish.cell, self.palette
        room, word, signs = self._at(cell, self.boxes.question_room), self.look.words[1], list[Sign]()
        if self.look.markers.kind == "labels":
            line_pt = min(max(room.height * 0.32, self.look.text_size_pt * 1.25), room.height * 0.55)
            under = room._replace(top=room.bottom - line_pt)
            size_pt = one_size_pt([word], self.look.label_face, under.width, under.height)
            if size_pt >= max(LEAST_WORD_PT, self.look.text_size_pt):
                size_pt = min(size_pt, self.sizes.markers.badge_pt)
                signs = self.label(f'the word "{word}"', word, under, size_pt, palette.accent)
                room = room._replace(bottom=under.top)
        if art := self.look.markers.finish:
            layers = picture_layers(art, room, self.look)[0]
        else:
            layers = [Fill(STAR.fitted(room), palette.accent)]
        return signs + [
            Sign(f"the finish in {self.place(cell)}", each, room if each is layers[-1] else None)
            for each in layers
        ]

    def of_puzzle(self) -> list[Sign]:
        puzzle, palette = self.puzzle, self.palette
        is_bare = self.look.is_key or palette.gray
        tint = palette.floor if is_bare else blend(palette.ground or palette.floor, palette.floor, 0.5)
        ends, wall = (puzzle.start.cell, puzzle.finish.cell), palette.wall
        arrows = [self._arrow(cell, each, tint, wall, wall) for cell, each in puzzle.arrows]
        boxes = [
            self._box(cell, palette.floor, *(palette.accent, 2.2) if cell in ends else (wall, 1.3))
            + (self._question(cell, wall) if text and self.arrow_type_pt else [])
            for cell, text in enumerate(puzzle.labels)
        ]
        signs = _fills_first(arrows) + _fills_first(boxes)
        # The usual marker of the finish is left out, since it would overflow a box.
        square_finish = markers(puzzle, self.look, self.sizes)[-1].layers
        return signs + self._finish() + self.markers(self.drawing.markers[: -len(square_finish)])

    def route(self) -> Stroke:
        line = Path.polyline(self.middles[self.puzzle.solution])
        return Stroke(line, self.palette.answer, self.line_pt * 2.5)

    def of_answer(self) -> list[Sign]:
        """Return the route's boxes and arrows again, shaded and with a strong edge."""
        palette, route, signs = self.palette, self.puzzle.solution.tolist(), list[Sign]()
        tint, letters = self.shading, palette.letters or palette.wall
        for cell in route[:-1]:
            fill = tint if self.arrow_type_pt else palette.answer
            signs += self._arrow(cell, self.puzzle.exits[cell][0], fill, palette.answer, letters, 1.5)
        for step, cell in enumerate(route[:-1], 1):
            brief = str(step) if self.counts_steps else self.puzzle.exits[cell][0].answer
            signs += self._box(cell, tint, palette.answer, 2.2)
            signs += self._question(cell, letters, None if self.arrow_type_pt else brief)
        return signs
