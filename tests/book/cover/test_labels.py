"""The route that is begun on a cover leaves the labels readable."""

import pytest
import shapely

from mazebook import make_maze
from mazebook.book.cover import picks
from mazebook.book.cover.picks import hero_of
from mazebook.book.themes import Scheme
from mazebook.core.geometry import Box
from mazebook.maze.draw.figure import Fill, Stroke


@pytest.mark.parametrize("kind", ["rule", "quiz"])
def test_no_line_is_drawn_over_a_label(kind):
    (sheet,) = make_maze(kind=kind, size=5)._single.book.sheets
    look, scheme = picks.hero_look(sheet, sheet.look), Scheme(*["#123456"] * len(Scheme.__annotations__))
    layers = hero_of(sheet, look, Box(0, 0, 400, 400), scheme, True).layers
    marked = [each for each in layers if isinstance(each, Stroke) and each.color == look.palette.answer]
    assert marked
    letters = layers[-1]
    assert isinstance(letters, Fill)
    assert letters.color == (look.palette.letters or look.palette.wall)
    lines = shapely.MultiLineString([line for each in marked for line in each.path.flattened()])
    assert lines.envelope.intersects(shapely.MultiPoint(letters.path.points))
