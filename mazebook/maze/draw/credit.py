"""The credit for a figure's pictures, written under it where it goes out with no page round it."""

from dataclasses import replace

from mazebook.core.fonts.catalog import WIDEST
from mazebook.core.fonts.lines import set_line
from mazebook.maze.draw.colors import BLACK, TRANSPARENT, WHITE, luminance_of
from mazebook.maze.draw.figure import Figure, Fill
from mazebook.maze.draw.look import DARK_BELOW

SIZE_PT = 7
LINE_EM = 2


def with_credit_line(figure: Figure) -> Figure:
    """The figure grows downward, so that nothing in it moves."""
    if not figure.credit:
        return figure
    line = set_line(figure.credit, WIDEST.regular)
    size_pt = min(SIZE_PT, figure.width_pt / line.width_em)
    height_pt = figure.height_pt + size_pt * LINE_EM
    letters = line.letters.moved(size_pt, figure.width_pt / 2, height_pt - size_pt * 0.6)
    is_on_dark = figure.paper != TRANSPARENT and luminance_of(figure.paper) < DARK_BELOW
    ink = Fill(letters, WHITE if is_on_dark else BLACK)
    return replace(figure, height_pt=height_pt, layers=(*figure.layers, ink))
