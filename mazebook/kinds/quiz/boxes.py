"""Where a box, its arrows and their text stand, in heights of a row and about the box's middle."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path as File
from typing import NamedTuple

import numpy as np

from mazebook.core.geometry import Box, Floats
from mazebook.maze.draw.labels import one_size_pt
from mazebook.maze.grids.grid import Grid
from mazebook.maze.making.questions import Question

PITCH = np.array([1.2, 1])
"""From box to box, across and down. Text needs more width than height."""
TIP = 0.085
"""The length of an arrow's point."""
LANE_GAP = 0.014
PADDING = 0.026
SIDEWAYS_ARROW = 0.25
"""Its thickness."""
LARGEST_QUESTION, LARGEST_ANSWER = 0.19, 0.15


class Boxes(NamedTuple):
    width: float
    height: float
    upright_arrow: float
    """The width of one that points up or down. For long words, two of them are wider than a box."""

    @property
    def extent(self) -> tuple[float, float]:
        """With the arrows that stand out at its sides."""
        return max(self.width, 2 * (self.upright_arrow + 2 * LANE_GAP)), self.height

    @property
    def box(self) -> Box:
        return Box.centered((0, 0), self.width, self.height)

    @property
    def question_room(self) -> Box:
        return self.box.grown(-1.5 * PADDING)

    def _arrow(self, way: Floats, shares: bool) -> tuple[Floats, float, float, float, float]:
        """Its axes, where it begins and ends, and its middle line and half width.

        Two between the same boxes each keep to their right.
        """
        axis = int(way[1] != 0)
        along, half = self[axis], (SIDEWAYS_ARROW, self.upright_arrow)[axis] / 2
        axes = np.array([way, (-way[1], way[0])])
        return axes, along / 2, PITCH[axis] - along / 2 - 1.6 * LANE_GAP, (half + LANE_GAP) * shares, half

    def outline(self, way: Floats, shares: bool) -> Floats:
        """A signpost that grows out of its box, and whose point meets the next."""
        axes, base, tip, middle, half = self._arrow(way, shares)
        aside = min(self.width / 2 - 0.1 - middle, 0)  # it must point at the box, not past it
        points = [(base, -half), (tip - TIP, -half), (tip, aside), (tip - TIP, half), (base, half)]
        return np.asarray(np.add(points, (0, middle)) @ axes)

    def answer_room(self, way: Floats, shares: bool = True) -> Box:
        axes, base, tip, middle, half = self._arrow(way, shares)
        corners = np.array([(base, middle - half), (tip - TIP * 0.75, middle + half)])
        return Box.around(corners @ axes).grown(-PADDING * 0.7)


USUAL = Boxes(0.76, 0.58, 0.3)
_PROPORTIONS = (
    USUAL,
    Boxes(0.74, 0.62, 0.34),
    Boxes(0.74, 0.7, 0.34),
    Boxes(0.82, 0.68, 0.38),
    Boxes(0.88, 0.72, 0.4),
    Boxes(0.62, 0.64, 0.48),
)
LARGE_PRINT = (*_PROPORTIONS, Boxes(0.59, 0.7, 0.52), Boxes(0.56, 0.7, 0.555))
"""Those to try when `text_size` is not met. The last give the arrows all the width there is."""


def widened(grid: Grid) -> Grid:
    return replace(grid, centers=grid.centers * PITCH, points=grid.points * PITCH)


class Setting(NamedTuple):
    boxes: Boxes
    question: float
    answer: float
    """The sizes of their type."""

    @property
    def smallest(self) -> float:
        return min(self.question, self.answer)


@lru_cache(maxsize=512)
def roomiest_in(boxes: Boxes, questions: tuple[Question, ...], face: File | None) -> Setting:
    """The largest type that fits."""
    room = boxes.question_room
    question = one_size_pt((each.text for each in questions), face, room.width, room.height)
    answers = [answer for each in questions for answer in (each.right, *each.wrong)]
    rooms = (boxes.answer_room(way) for way in np.eye(2))
    answer = min(one_size_pt(answers, face, each.width, each.height) for each in rooms)
    return Setting(boxes, question, answer)


def set_in(boxes: Boxes, questions: Sequence[Question], face: File | None) -> Setting:
    _, question, answer = roomiest_in(boxes, tuple(questions), face)
    return Setting(boxes, min(question, LARGEST_QUESTION), min(answer, LARGEST_ANSWER, question * 1.25))


@lru_cache(maxsize=64)
def setting_of(questions: tuple[Question, ...], face: File | None) -> Setting:
    """The boxes that leave the smaller type largest. With no face, by a guess that is the same everywhere."""
    settings = (set_in(boxes, questions, face) for boxes in _PROPORTIONS)
    return max(settings, key=lambda each: each.smallest * (1.1 if each.boxes == USUAL else 1))
