"""Labels stay in their rooms at the size that is promised, in any script."""

import numpy as np
import pytest
from PIL import ImageFont

from mazebook import make_maze
from mazebook.core.fonts.catalog import FAMILIES
from mazebook.core.geometry import Box
from mazebook.maze.draw.figure import Fill
from mazebook.maze.draw.labels import label_layers, one_size_pt
from mazebook.maze.draw.look import Look, Palette

ROOM = Box(10, 20, 90, 80)


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.parametrize(
    "text", ["47 + 18", "Which is the longest river?", "кошка", "🍎🍎🍎🍎🍎🍎 + 2", "🇫🇷"]
)
def test_a_label_fills_its_room_and_stays_inside(family, text):
    look = Look(label_face=FAMILIES[family].bold)
    size_pt = one_size_pt([text], look.label_face, ROOM.width, ROOM.height)
    first, *others = (layer.path.box for layer in label_layers(text, ROOM, size_pt, "#000000", look))
    ink = first.union(*others)
    assert ink.union(ROOM.grown(0.5)) == ROOM.grown(0.5)
    assert max(ink.width / ROOM.width, ink.height / ROOM.height) > 0.65


def test_an_emoji_is_a_picture_in_both_inks():
    def colors(palette):
        layers = label_layers("🍎", ROOM, 30, "#000000", Look(palette=palette))
        return np.array([list(bytes.fromhex(each.color[1:])) for each in layers if isinstance(each, Fill)])

    assert np.ptp(colors(Palette()), axis=1).max() > 150
    assert np.ptp(colors(Palette(gray=True)), axis=1).max() == 0


@pytest.mark.parametrize("family", ["andika", "young-serif"])
def test_the_measures_give_the_size_that_is_printed_in_the_books_font(family):
    rule = {"right": ["HHHHHH"], "wrong": ["EEEEEE"]}
    (sheet,) = make_maze(rule=rule, size=5, font=family)._single.book.sheets
    size_pt = sheet.printed_as(is_answer=False)[1].label_size_pt(sheet.puzzle.labels)
    left, _, right, _ = ImageFont.truetype(FAMILIES[family].bold, 200).getmask("HHHHHH").getbbox()
    x = next(each for each in sheet.figure.layers if isinstance(each, Fill)).path.points[:, 0]
    widest_pt = np.ptp(x[x < sheet.figure.origin[0] + sheet.figure.scale])  # in the first column
    assert widest_pt == pytest.approx((right - left) / 200 * size_pt, rel=0.02)
