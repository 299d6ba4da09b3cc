"""This module draws a quiz's boxes and arrows, its lines for the working, and its answer."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from mazebook.core.geometry import Box, Floats, Path, turned, unit
from mazebook.core.notation import plain
from mazebook.core.notation.layout import is_picture
from mazebook.core.words import Phrase
from mazebook.kinds.ink import STAR, Barred, Panel, Play, Sign, Signpost
from mazebook.kinds.quiz.boxes import Boxes
from mazebook.kinds.quiz.measures import QuizMeasures, named_ends, spread_out
from mazebook.kinds.quiz.puzzle import Exit, QuizPuzzle
from mazebook.kinds.squares import SquareInk, layers_of
from mazebook.maze.draw.art import picture_layers
from mazebook.maze.draw.colors import PALEST_GRAY, blend
from mazebook.maze.draw.figure import Figure, Fill, Stroke
from mazebook.maze.draw.labels import extent_em, one_size_pt
from mazebook.maze.draw.look import Look
from mazebook.maze.draw.markers import markers
from mazebook.maze.draw.measures import LEAST_WORD_PT, Measures

STEM = 0.2
"""This share of an arrow's link lies before its tag, which so clings to the box that it answers."""


class Arrow(NamedTuple):
    """An arrow's parts are measured from the middle of the box that it leaves."""

    shaft: Path
    head: Path
    tag: Path
    center: Floats


@lru_cache(maxsize=64)
def _arrow(boxes: Boxes, across: int, down: int) -> Arrow:
    way, link_pt = np.array([across, down], dtype=float), boxes.link_pt
    radius_pt = min(boxes.tag[1] / 2, link_pt * 0.8)
    center = way * (boxes.pitch / 2 - link_pt * (0.5 - STEM) * (0.6 if across and down else 1))
    # The shaft joins the middles of the round corners of the box, the tag and the next box.
    corner, inner = (
        way * (np.divide(boxes.box, 2) - boxes.corner_pt),
        way * (np.divide(boxes.tag, 2) - radius_pt),
    )
    goal = way * boxes.pitch - corner
    foot = corner + unit(center - inner - corner) * boxes.corner_pt
    heading = unit(goal - center - inner)
    tip = goal - heading * (boxes.corner_pt + link_pt * 0.1)
    neck, wing = tip - heading * link_pt * 0.55, turned(heading) * link_pt * 0.36
    return Arrow(
        Path.polyline(np.array([foot, center - inner, center + inner, neck + heading * link_pt * 0.1])),
        Path.polyline(np.array([tip, neck + wing, neck - wing]), closed=True),
        Path.panel(Box.centered(center, *boxes.tag), radius_pt),
        center,
    )


def _in_layers(parts: Iterable[list[Sign]], shapes: int) -> list[Sign]:
    """Return each of the first few signs of all the parts in turn, and then their text, in few layers."""
    parts = list(parts)
    return [part[at] for at in range(shapes) for part in parts] + [
        sign for part in parts for sign in part[shapes:]
    ]


class QuizInk(SquareInk[QuizPuzzle]):
    sizes: QuizMeasures

    def __init__(self, puzzle: QuizPuzzle, look: Look, sizes: Measures) -> None:
        assert isinstance(sizes, QuizMeasures)
        self.boxes, grid = sizes.boxes, spread_out(puzzle.grid, sizes.boxes)
        # The marker of the start stands over the middle of its gate.
        half = np.array([-0.5, 0.5]) * self.boxes.box[0] / sizes.scale
        grid.points[grid.ends[puzzle.start.edge], 0] = grid.centers[puzzle.start.cell, 0] + half
        is_lowest = grid.points[:, 1] == grid.points[:, 1].max()
        grid.points[is_lowest, 1] += sizes.working.height_pt / sizes.scale  # the working is part of it
        super().__init__(replace(puzzle, grid=grid), named_ends(look), sizes)
        # The edges of a box and of its tag must not meet.
        line_pt = min(0.45 + float(min(self.boxes.pitch)) * 0.0085, self.boxes.link_pt * 0.07, 2.2)
        self.line_pt = max(line_pt, look.least_line_pt, 0.4)

    def figure(self) -> Figure:
        return self.drawing.figure(layers_of(self.of_puzzle()), layers_of(self.of_answer()), self.route())

    def play(self) -> Play:
        import shapely

        moves, barred, posts = self.puzzle.moves(), [], []
        for cell, (to, answer) in self.puzzle.arrows:
            if to not in moves[cell]:
                barred.append(Barred(cell, to, Phrase("refusal.answer", plain(answer))))
            shaft, head, tag, _ = self._arrow_to(cell, to)
            parts = [shapely.Polygon(each.flattened(3)[0]) for each in (head, tag)]
            parts.append(shapely.LineString(shaft.points).buffer(self.line_pt * 2, cap_style="flat"))
            outline = shapely.get_coordinates(shapely.union_all(parts).boundary)
            posts.append(Signpost(cell, to, outline + self.middles[cell]))
        return Play(barred=barred, panel=Panel(*self.boxes.box, self.sizes.label_pt), signposts=posts)

    def _at(self, cell: int, box: Box) -> Box:
        return box.moved(*self.middles[cell].tolist())

    def _arrow_to(self, cell: int, to: int) -> Arrow:
        columns = self.puzzle.grid.columns
        return _arrow(self.boxes, to % columns - cell % columns, to // columns - cell // columns)

    def _box(self, cell: int, fill: str, color: str, weight: float) -> list[Sign]:
        box = self._at(cell, Box.centered((0, 0), *self.boxes.box))
        shape = Path.panel(box, self.boxes.corner_pt)
        edge = Stroke(shape, color, self.line_pt * weight)
        return [
            Sign.painted(Fill(shape, fill)),
            Sign(f"the box in {self.place(cell)}", edge, box.grown(self.line_pt)),
        ]

    @cached_property
    def _question_room(self) -> Box:
        """The questions stand in the very middle of their boxes, if the badge leaves them all room there."""
        room, texts = self.boxes.question_room, self.puzzle.labels
        even = room._replace(right=-room.left, bottom=-room.top)
        if not self.boxes.letter_pt or min(even.width, even.height) <= 0 or any(map(is_picture, texts)):
            return room
        size_pt = one_size_pt(filter(None, texts), self.look.label_face, even.width, even.height)
        return even if size_pt >= (self.sizes.question_pt or 0) else room

    def _question(self, cell: int, text: str, color: str) -> list[Sign]:
        if not (text and (size_pt := self.sizes.question_pt)):
            return []
        room = self._at(cell, self._question_room)
        return self.label(f"the question in {self.place(cell)}", text, room, size_pt, color)

    def _letters(self, cells: Iterable[int], color: str) -> list[Sign]:
        """Return the secret's letters, each in a ring."""
        parts, trail = [], self.puzzle.trail
        for cell in (each for each in cells if each in trail and self.boxes.letter_pt):
            badge = self._at(cell, self.boxes.badge)
            disc = Path.panel(badge, badge.width / 2)
            ring = Stroke(disc, color, max(self.line_pt * 0.6, self.look.least_line_pt))
            what = f"the letter in {self.place(cell)}"
            letter = self.label(what, trail[cell], badge, self.boxes.letter_pt, color)
            parts.append([Sign.painted(Fill(disc, self.palette.floor)), Sign.painted(ring), *letter])
        return _in_layers(parts, 2)

    def _arrows(
        self, arrows: Iterable[tuple[int, Exit]], fill: str, color: str, letters: str, weight: float = 1
    ) -> list[Sign]:
        parts, type_pt = [], self.sizes.arrow_type_pt
        for cell, (to, answer) in arrows:
            *paths, center = self._arrow_to(cell, to)
            shaft, head, tag = (each.moved(1, *self.middles[cell].tolist()) for each in paths)
            what = f'"{answer}" of the box in {self.place(cell)}'
            signs = [
                Sign.painted(Stroke(shaft, color, self.line_pt * 2 * weight, "butt")),
                Sign(f"the arrow {what}", Fill(head, color), head.box),
            ]
            if type_pt:
                room = self._at(cell, self.boxes.answer_room.moved(*center.tolist()))
                signs += (
                    Sign.painted(Fill(tag, fill)),
                    Sign.painted(Stroke(tag, color, self.line_pt * weight)),
                )
                signs += self.label(f"the answer {what}", answer, room, type_pt, letters)
            parts.append(signs)
        return _in_layers(parts, 4 if type_pt else 2)

    def _finish(self) -> list[Sign]:
        cell, palette = self.puzzle.finish.cell, self.palette
        room = self._at(cell, self.boxes._replace(letter_pt=0).question_room)
        word, signs = self.look.words[1], list[Sign]()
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

    def _working(self) -> list[Sign]:
        """Return a heading, and a numbered line for each question of the route."""
        (most, rows, line_pt, type_pt), palette, word = (
            self.sizes.working,
            self.palette,
            self.look.working_word,
        )
        if not most:
            return []
        count, columns = len(self.puzzle.solution) - 1, -(-most // rows)
        rows, line_pt = -(-count // columns), line_pt * rows / -(-count // columns)
        (left, _), (right, bottom) = self.drawing.spots(np.reshape(self.puzzle.grid.box, (2, 2))).tolist()
        bottom += type_pt * 2 - self.sizes.working.height_pt
        width_pt = extent_em(word, self.look.label_face)[0] * type_pt
        head = Box(left, bottom - type_pt * 0.6, left + width_pt, bottom + type_pt * 0.7)
        heading = self.label("the heading of the working", word, head, type_pt, palette.wall)
        pitch_pt, parts = (right - left + type_pt * 1.5) / columns, []
        for at in range(count):
            x, y = left + at // rows * pitch_pt, bottom + (at % rows + 1) * line_pt
            line = Path.polyline([(x + type_pt * 1.5, y), (x + pitch_pt - type_pt * 1.5, y)])
            ruled = Stroke(line, palette.on_paper(PALEST_GRAY), max(0.75, self.look.least_line_pt), "butt")
            room = Box(x, y - type_pt * 1.1, x + type_pt * 1.3, y + type_pt * 0.15)
            number = self.label(f"line {at + 1} for the working", str(at + 1), room, type_pt, palette.wall)
            parts.append([Sign.painted(ruled), *number])
        return _in_layers(parts, 1) + heading

    def of_puzzle(self) -> list[Sign]:
        puzzle, palette, is_whole = self.puzzle, self.palette, bool(self.sizes.arrow_type_pt)
        is_bare = self.look.is_key or palette.gray
        tint = palette.floor if is_bare else blend(palette.ground or palette.floor, palette.floor, 0.6)
        ends, wall = (puzzle.start.cell, puzzle.finish.cell), palette.wall
        boxes = (
            self._box(
                cell,
                palette.floor if cell == ends[1] else tint,
                *(palette.accent, 2.6) if cell in ends else (wall, 1.5),
            )
            + self._question(cell, text if is_whole else "", wall)
            for cell, text in enumerate(puzzle.labels)
        )
        signs = self._arrows(puzzle.arrows if is_whole else (), palette.floor, wall, wall)
        signs += _in_layers(boxes, 2) + self._letters(range(len(puzzle.grid)), wall) + self._working()
        # The usual marker of the finish is left out, since it would overflow a box.
        square_finish = markers(puzzle, self.look, self.sizes)[-1].layers
        return signs + self._finish() + self.markers(self.drawing.markers[: -len(square_finish)])

    def route(self) -> Stroke:
        line = Path.polyline(self.middles[self.puzzle.solution])
        return Stroke(line, self.palette.answer, self.line_pt * 2.5)

    def of_answer(self) -> list[Sign]:
        """Return the route's boxes and arrows again, shaded and with a strong edge."""
        palette, puzzle, letters = self.palette, self.puzzle, self.palette.letters or self.palette.wall
        steps = [(cell, puzzle.exits[cell][0]) for cell in puzzle.solution.tolist()[:-1]]
        boxes = (
            self._box(cell, self.shading, palette.answer, 2.6)
            + self._question(cell, puzzle.labels[cell] if self.sizes.arrow_type_pt else exit.answer, letters)
            for cell, exit in steps
        )
        signs = self._arrows(steps, self.shading, palette.answer, letters, 1.4) + _in_layers(boxes, 2)
        return signs + self._letters(dict(steps), letters)
