"""Labels stay in their rooms at the size that is promised, in any script."""

import numpy as np
import pytest
from PIL import ImageFont

from mazebook import make_maze
from mazebook.core.fonts import installed
from mazebook.core.fonts.catalog import FAMILIES
from mazebook.core.fonts.lines import set_line
from mazebook.core.fonts.wrapping import wrappings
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


@pytest.mark.parametrize(
    ("text", "narrowest"),
    [
        ("Is 7 × 8 odd ?", ("Is", "7 × 8", "odd ?")),
        ("twenty-seven", ("twenty-", "seven")),
        ("大きい。猫", ("大き", "い。", "猫")),
    ],
)
def test_lines_break_where_a_reader_would(text, narrowest):
    assert wrappings(text, None)[-1].lines == narrowest


def test_an_emoji_is_a_picture_in_both_inks():
    def colors(palette):
        layers = label_layers("🍎", ROOM, 30, "#000000", Look(palette=palette))
        return np.array([list(bytes.fromhex(each.color[1:])) for each in layers if isinstance(each, Fill)])

    assert np.ptp(colors(Palette()), axis=1).max() > 150
    assert np.ptp(colors(Palette(gray=True)), axis=1).max() == 0


def test_an_installed_font_supplies_a_script_and_joins_it():
    if not installed.installed_with("قطة"):
        pytest.skip("no installed font has Arabic letters")
    face = Look().label_face
    assert set_line("قطة", face).width_em < 0.9 * sum(set_line(each, face).width_em for each in "قطة")
    (_, first), (_, second) = sorted(set_line("🍎 قطة 🐶", face).emoji)
    assert first > 0 > second


def test_fonts_are_found_without_fontconfig(tmp_path, monkeypatch):
    (tmp_path / ".fonts").mkdir()
    (tmp_path / ".fonts/Sans-Bold.ttf").write_bytes(b"not a font")
    for name in ("HOME", "PATH"):
        monkeypatch.setenv(name, str(tmp_path))
    assert tmp_path / ".fonts/Sans-Bold.ttf" in installed._files.__wrapped__()
    assert ord("a") not in installed._code_points(tmp_path / ".fonts/Sans-Bold.ttf")


@pytest.mark.parametrize("family", ["andika", "young-serif"])
def test_the_measures_give_the_size_that_is_printed_in_the_books_font(family):
    rule = {"right": ["HHHHHH"], "wrong": ["EEEEEE"]}
    (sheet,) = make_maze(rule=rule, size=5, font=family)._single.book.sheets
    size_pt = sheet.printed_as(is_key=False)[1].label_size_pt(sheet.puzzle.labels)
    left, _, right, _ = ImageFont.truetype(FAMILIES[family].bold, 200).getmask("HHHHHH").getbbox()
    x = next(each for each in sheet.figure.layers if isinstance(each, Fill)).path.points[:, 0]
    widest_pt = np.ptp(x[x < sheet.figure.origin[0] + sheet.figure.scale])  # in the first column
    assert widest_pt == pytest.approx((right - left) / 200 * size_pt, rel=0.02)
