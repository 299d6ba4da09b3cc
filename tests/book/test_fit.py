"""`fit`, and the versions that it tells apart."""

import re

import numpy as np
import pytest

from mazebook import make_maze
from tests.books import built

CRAMPED = [
    "age: 7, per_page: 4",
    "age: 4, per_page: 2",
    "age: 4, shape: heart, outline: cells, per_page: 2",
    "age: 3, grid: organic",
    "age: 4, grid: polar, style: tubes",
]


@pytest.mark.parametrize("entry", CRAMPED)
def test_version_1_advises_it_and_version_2_has_it(tmp_path, entry):
    config = f"pages: [{{{entry}}}]"
    before = built(tmp_path, f"version: 1\n{config}")
    (warning,), size = before.warnings, before.mazes[0]["size"]
    assert '"fit: true"' in warning
    assert "smaller size" not in warning
    after = built(tmp_path, f"version: 1\ndefaults: {{fit: true}}\n{config}")
    assert after.warnings == ()
    (maze,) = after.mazes
    assert np.prod([*map(int, maze["size"].split("x"))]) < np.prod([*map(int, size.split("x"))])
    assert make_maze(**maze["recipe"]).id == maze["id"]
    assert built(tmp_path, f"version: 2\ndefaults: {{fair: false}}\n{config}").warnings == ()


def test_the_corridors_are_as_wide_as_the_age_needs_and_no_size_is_lost(tmp_path):
    output = built(tmp_path, "version: 2\npages: [{age: 4, per_page: 4, markers: none}]")
    columns, rows = map(int, output.mazes[0]["size"].split("x"))
    width_mm = float(re.search(r'width="([\d.]+)mm"', output.text("mazes/001.svg"))[1]) - 4
    wall_mm = 4.5 / 72 * 25.4
    assert 15 <= (width_mm - wall_mm) / columns - wall_mm < 15 * (rows + 1) / rows + wall_mm


def test_it_leaves_alone_what_suits_and_what_has_a_size_and_can_be_turned_off(tmp_path):
    pages = "pages: [{age: 9}, {age: 4, size: 20}, {age: 4, per_page: 4, fit: false}]"
    old = built(tmp_path, f"defaults: {{fair: true}}\n{pages}").mazes
    assert built(tmp_path, f"version: 2\n{pages}").mazes == old


def test_where_nothing_smaller_will_do_it_says_what_will(tmp_path):
    (warning,) = built(tmp_path, "version: 2\npaper: a5\npages: [{age: 3, per_page: 9, kind: jump}]").warnings
    assert "fewer mazes a page or larger paper" in warning
