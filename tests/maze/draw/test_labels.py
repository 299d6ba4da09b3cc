"""Labels stay in their rooms at the size that is promised, in any script."""

import io
import json

import numpy as np
import pytest
from PIL import Image, ImageFont
from scipy import ndimage

from mazebook import make_maze
from mazebook.core.fonts.catalog import FAMILIES
from mazebook.core.geometry import Box
from mazebook.kinds.making import maze_json
from mazebook.maze.draw.export import png, svg
from mazebook.maze.draw.figure import Figure, Fill
from mazebook.maze.draw.labels import label_layers, one_size_pt, words_size_pt
from mazebook.maze.draw.look import Look, Palette
from tests.kinds.labelled import stored

ROOM = Box(10, 20, 90, 80)


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.parametrize(
    "text",
    [
        *("47 + 18", "Which is the longest river?", "кошка", "🍎🍎🍎🍎🍎🍎 + 2", "🇫🇷"),
        r"What is $\left(\frac{2}{3}\right)^2$ of $\sqrt[3]{27}$?",
        "$3(x+2)^2 + 4x - 7 = 5x^2 + 22$",
        *("What time is it? [clock 3:30]", "[bar 5/4]", "[sum 7 + 2 🍎]", "[bar 1/2] + [bar 1/3]"),
    ],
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


def printed(label, size_pt=14, px_per_pt=4, **look):
    """Return the grey levels of a label in a room of 100 pt each way."""
    layers = label_layers(label, Box(0, 0, 100, 100), size_pt, "#000000", Look(**look))
    image = Image.open(io.BytesIO(png(svg(Figure(100, 100, tuple(layers))).plain, 100 * px_per_pt)))
    return np.asarray(image.convert("L"))


def blots(label, **look):
    """Return the rows and columns of each separate piece of ink, from the top down."""
    return ndimage.find_objects(ndimage.label(printed(label, **look) < 128)[0])


def height(blot):
    return blot[0].stop - blot[0].start


def test_a_fraction_is_stacked_in_digits_of_full_size():
    three, bar, four = blots(r"$\frac{3}{4}$")
    assert three[0].stop < bar[0].start < bar[0].stop < four[0].start
    assert bar[1].start <= four[1].start and four[1].stop <= bar[1].stop
    assert height(three) == pytest.approx(height(*blots("3")), abs=1)


def test_a_power_is_raised_and_smaller_except_in_large_print():
    power, base = blots("$2^2$")
    assert power[0].stop < base[0].stop - height(base) / 3 and height(power) < height(base) * 0.8
    power, base = blots("$2^2$", text_size_pt=14)
    assert height(power) == pytest.approx(height(base), abs=1)


def test_only_a_long_formula_is_broken():
    def lines(label):
        size_pt = one_size_pt([label], Look().label_face, 100, 100)
        return ndimage.label((printed(label, size_pt) < 128).any(axis=1))[1]

    assert lines("$2x + 3 = 11$") == 1
    assert lines("$12x + 30 - 4x = 11 + 2x$") > 1


@pytest.mark.parametrize(("hour", "minute"), [(3, 30), (9, 0), (11, 20), (4, 47), (6, 5)])
def test_a_clock_shows_its_time(hour, minute):
    ink = printed(f"[clock {hour}:{minute:02}]") < 128

    def hands(radius):
        turns = np.arange(720) / 720
        x, y = 200 + 200 * radius * np.array([np.sin(2 * np.pi * turns), -np.cos(2 * np.pi * turns)])
        start = int(np.argmin(ring := ink[y.astype(int), x.astype(int)]))
        found = ndimage.find_objects(ndimage.label(np.roll(ring, -start))[0])
        runs = sorted((each.stop - each.start, (each.start + each.stop) / 2 + start) for (each,) in found)
        return [(width, (middle + 5) % 720 - 5) for width, middle in runs]

    ((_, long),), ((thin, _), (thick, short)) = hands(0.48), hands(0.22)
    assert long / 12 == pytest.approx(minute, abs=0.3)
    assert short / 60 == pytest.approx(hour + minute / 60, abs=0.05)
    assert thick > 1.8 * thin


@pytest.mark.parametrize(("shaded", "parts"), [(3, 4), (0, 3), (7, 12), (5, 3)])
def test_a_bar_has_its_parts_shaded(shaded, parts):
    gray = printed(f"[bar {shaded}/{parts}]", palette=Palette(gray=True))
    cells = ndimage.label(ndimage.binary_fill_holes(gray < 100) & (gray >= 100))[0]
    tones = ndimage.median(gray, cells, range(1, cells.max() + 1))
    assert (len(tones), sum(tone < 220 for tone in tones)) == (parts * max(-(-shaded // parts), 1), shaded)


@pytest.mark.parametrize(("label", "count"), [("🔴" * 7, 7), ("[sum 3 + 2 🔴]", 5), ("How many? 🔴🔴🔴", 3)])
def test_pictures_can_be_counted_and_fill_the_room_at_any_size_of_type(label, count):
    discs = [each for each in blots(label, size_pt=6) if height(each) > 60]
    assert len(discs) == count


def test_a_picture_does_not_hold_down_the_words():
    room = Look().label_face, 60, 60
    assert words_size_pt(["[clock 3:30]", "3:30"], *room) == one_size_pt(["3:30"], *room)
    assert one_size_pt(["[clock 3:30]", "3:30"], *room) < one_size_pt(["3:30"], *room) / 2


def test_the_guessed_size_of_a_formula_is_pinned_and_near_the_true_one():
    label = r"$1\frac{3}{4} + \sqrt{x^2}$"
    guess = one_size_pt([label], None, 100, 100)
    assert guess == pytest.approx(22.7278, abs=1e-4)
    assert guess == pytest.approx(one_size_pt([label], Look().label_face, 100, 100), rel=0.1)


def test_the_json_of_a_rule_and_of_a_trail_is_plain():
    items = [r"$\frac{a}{b}$", "[bar 1/2]"]
    rule = stored(1, rule={"right": items, "wrong": ["$x^2$", "7"]}, size=4)[0]
    assert set(rule["labels"]) == {"a/b", "1/2", "x^2", "7"}
    (sheet,) = make_maze(trail={"items": " ".join(items)}, size=6)._single.book.sheets
    trail = json.loads(maze_json(sheet.puzzle))["trail"]
    assert {text for _, text in trail} == {"a/b", "1/2"}
