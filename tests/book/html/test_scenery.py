"""A document stores each piece of scenery once, and still shows every picture as its own file does."""

import re
from dataclasses import replace
from io import BytesIO

import numpy as np
from PIL import Image

from mazebook.book.html.embedding import with_scenery_shared
from mazebook.core.geometry import DISC, Box, Path
from mazebook.maze.draw.export import png, svg, with_credit_line
from mazebook.maze.draw.figure import Backdrop, Copy, Figure, Fill, Stroke, Symbol

RING = Stroke(DISC.moved(8, 0, 0), "#ff0000", 2)
FLAG = Fill(Path.polyline([(0, 0), (9, -3), (0, -7)], closed=True), "#0000ff")
BOX = Box(0, 0, 60, 40)


def scenic(*copies):
    return Figure(60, 40, (), backdrop=Backdrop(copies, BOX))


def pixels(text):
    return np.asarray(Image.open(BytesIO(png(text, 600))).convert("RGB")).astype(int)


def test_scenery_is_drawn_where_its_plain_shapes_would_be():
    symbol = Symbol((RING, FLAG), BOX)
    copies = Copy(symbol, (15, 20)), Copy(symbol, (42.5, 18), 1.5, is_mirrored=True)
    plain = Figure(60, 40, tuple(layer for each in copies for layer in each.layers))
    assert np.abs(pixels(svg(scenic(*copies)).plain) - pixels(svg(plain).plain)).max() < 200


def test_a_credit_line_stands_below_the_scenery():
    figure = replace(scenic(Fill(Path.panel(BOX.grown(30)), "#00ff00")), credit="Someone")
    alone, credited = (
        (pixels(svg(each).plain) == (0, 255, 0)).all(axis=2).any(axis=1).sum()
        for each in (figure, with_credit_line(figure))
    )
    assert abs(credited - alone) <= 2


def test_two_drawings_share_what_is_alike_and_nothing_else():
    figures = (scenic(Copy(Symbol(layers, BOX), (20, 20))) for layers in ((RING,), (RING,), (FLAG,)))
    html = with_scenery_shared(f"<body>{''.join(svg(each, inline=True).plain for each in figures)}</body>")
    first, second, third = re.findall(r'href="#([^"]+)"', html)
    assert first == second != third
    assert sorted(re.findall(r' id="([^"]+)"', html)) == sorted(
        {first, third, *re.findall(r"url\(#(.*?)\)", html)}
    )
