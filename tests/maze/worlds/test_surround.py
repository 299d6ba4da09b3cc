"""Scenery round a maze with walls is judged by the page's pixels."""

import numpy as np
import pytest
from PIL import ImageColor

from mazebook.core.errors import InputError
from mazebook.maze.worlds.signs import FINISH_COLOR, START_COLOR
from tests.books import built, is_colored

HEAD = "version: 2\ntheme: kids\nfront_matter: []\npages:\n"
MARKERS = "markers: {start: drawn hen, finish: henhouse, size: 2.5cm}"


def test_scenery_fills_the_page_but_not_the_maze_nor_its_key_and_moves_no_wall(tmp_path):
    entries = (f"- {{size: 8x7, seed: a, {MARKERS}{more}}}\n" for more in ("", ", scenery: farm"))
    plain, scenic = (built(tmp_path / str(at), HEAD + each, "pdf") for at, each in enumerate(entries))
    assert plain.mazes[0]["id"] == scenic.mazes[0]["id"]
    page = scenic.pixels(1, scale=1)
    left, top, right, bottom = np.rint(scenic.mazes[0]["puzzle"]["box"]).astype(int)
    assert is_colored(page[top + 150 : bottom, left + 2 : left + 14]).mean() > 0.7
    x, y = (left + right) // 2, (top + bottom) // 2
    assert (page[y - 120 : y + 120, x - 150 : x + 150].min(axis=-1) > 250).mean() > 0.85
    assert (plain.pixels(2) == scenic.pixels(2)).all()


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("decorate: 🌼", "remove decorate, or the scenery"),
        ("colors: {background: pink}", "remove the background, or the scenery"),
        ("world: town", 'roads have no use for "scenery"'),
        ("kind: quiz", "scenery"),
        ("frame: drawn hen", "a drawing cannot be a frame"),
        ("markers: {start: drawn hem}", 'no drawing is called "hem"; did you mean "hen"'),
    ],
)
def test_what_cannot_go_with_it_is_refused_by_name(tmp_path, keys, said):
    with pytest.raises(InputError, match=said):
        built(tmp_path, f"{HEAD}- {{scenery: farm, {keys}}}")


def test_a_name_that_an_emoji_has_means_the_drawing_only_if_it_says_so(tmp_path):
    names = ("tractor", "🚜", "drawn tractor")
    pages = [
        built(tmp_path, f"{HEAD}- {{size: 4, markers: {{start: {name}}}}}").text("mazes/001.svg")
        for name in names
    ]
    assert pages[0] == pages[1] != pages[2]


def test_a_gate_with_no_room_beside_it_still_has_its_label(tmp_path):
    markers = "{start: drawn butterfly, finish: drawn big-leaves, size: 2.4cm}"
    entry = f"scenery: jungle, shape: 🐼, markers: {markers}, difficulty: medium, age: 7, size: 18"
    head = "title: T\nink: color\nprint: kdp\npaper: 8.5x11in\nbleed: true\n" + HEAD
    page = built(tmp_path, f"{head}- {{{entry}, seed: mswgmvd}}\n- {{size: 6, count: 23}}", "pdf").pixels(1)
    for color in (START_COLOR, FINISH_COLOR):
        assert (np.abs(page - ImageColor.getrgb(color)).max(axis=-1) < 3).sum() > 1500
