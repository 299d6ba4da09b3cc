"""Make your own."""

import json
import re
from urllib.parse import parse_qs, urlencode, urlsplit
from xml.etree.ElementTree import parse

import numpy as np
import pytest
from PIL import Image

from mazebook.grids.registry import Size
from mazebook.kinds.making import make_puzzle
from mazebook.kinds.stored import maze_json
from mazebook.puzzles.recipe import Recipe
from tests.site.galleries import (
    HOSTILE,
    arrow_keys,
    build,
    is_solved,
    pdf_pages,
    press,
    red_count,
    stage_pixels,
)


@pytest.fixture
def maker(gallery, visit):
    def opened(**settings):
        address = gallery.address(f"make/index.html?{urlencode(settings)}")
        page = visit(address, lambda page: page.add_init_script("window.print = () => window.printed = true"))
        page.wait_for_selector("#stage[aria-busy=false]")
        return page

    return opened


def saved(page, button):
    with page.expect_download() as download:
        page.click(button)
    return download.value.path()


def passages_in(path_data, columns, rows):
    """Those that a picture's walls leave open."""
    closed = set()
    for x, y, way, run in re.findall(r"M(\d+) (\d+)([hv])(\d+)", path_data):
        for step in range(int(run)):
            cell = int(y) * columns + int(x) + step * (1 if way == "h" else columns)
            closed.add((cell - (columns if way == "h" else 1), cell))
    cells = range(columns * rows)
    edges = [(a, a + 1) for a in cells if (a + 1) % columns] + [(a, a + columns) for a in cells[:-columns]]
    return sorted(list(edge) for edge in edges if edge not in closed)


def test_the_yaml_builds_the_maze_that_is_played_and_saved(maker, tmp_path):
    page = maker(columns=9, rows=7, generator="hunt-and-kill", difficulty="hard", seed=f"010 {HOSTILE} é🐭")
    data = build(tmp_path, page.inner_text("#yaml"), "svg").data(0)
    walls = parse(saved(page, "#save-svg")).find("*[@class='walls']").get("d")
    assert passages_in(walls, 9, 7) == data["passages"]
    assert page.locator("main b").count() == 0
    press(page, arrow_keys(data))
    assert is_solved(page)


def test_a_fresh_seed_goes_into_the_address_and_survives_a_reload(maker):
    page = maker()
    first = page.inner_text("#yaml")
    page.click("#new-seed")
    page.wait_for_function("first => document.getElementById('yaml').innerText !== first", arg=first)
    second = page.inner_text("#yaml")
    assert f'seed: "{parse_qs(urlsplit(page.url).query)["seed"][0]}"' in second
    page.reload()
    page.wait_for_selector("#stage[aria-busy=false]")
    assert page.inner_text("#yaml") == second


def test_the_slider_reaches_450_and_a_new_request_ends_a_long_one(maker):
    page = maker(seed="a", difficulty="expert", generator="origin-shift", columns=4, rows=4)
    page.fill("#size", "450")
    page.wait_for_selector("#stage[aria-busy=true]")
    page.select_option("#generator", "dfs")
    page.check("[value=any]")
    page.wait_for_function(
        "/450x450\\s+generator: dfs\\s+difficulty: any/.test(document.getElementById('yaml').innerText)"
    )
    assert page.inner_text("#fact-cells") == "202,500"
    assert 0.1 < (stage_pixels(page).max(axis=2) < 230).mean() < 0.9


def test_bad_settings_are_named(maker):
    page = maker(columns=9999, generator="krushkal")
    assert "columns “9999” or generator “krushkal”" in page.inner_text("#problem")
    page.fill("#rows", "1")
    page.wait_for_selector("#problem:has-text('Rows must be a whole number from 2 to 450')")


def test_the_answer_goes_on_screen_into_the_png_and_onto_paper_only_when_shown(maker):
    page = maker(seed="a")
    for shown in (False, True):
        page.set_checked("#show-answer", shown)
        [(text, paper)] = pdf_pages(page.pdf())
        pictures = stage_pixels(page), np.asarray(Image.open(saved(page, "#save-png"))), paper
        assert [red_count(picture) > 0 for picture in pictures] == [shown] * 3
        assert "Name" in text
        assert "Generator" not in text


def test_a_class_set_is_different_equally_hard_mazes_and_then_their_key(maker):
    page = maker(seed="a", columns=12, rows=12, difficulty="hard")
    page.fill("#pupils", "7")
    page.click("#class-set button")
    page.wait_for_function("window.printed")
    walls = page.eval_on_selector_all("#sheets .walls", "paths => paths.map(path => path.getAttribute('d'))")
    assert len(set(walls)) == 7
    assert walls[:7] == walls[7:]
    pages = pdf_pages(page.pdf())
    assert [red_count(pixels) > 0 for _, pixels in pages] == [False] * 7 + [True] * 2
    for (text, _), drawn in zip(pages[:7], walls, strict=False):
        effort, seed = re.search(r"effort (\d+) · seed (\S+)", text).groups()
        puzzle = make_puzzle(Recipe(Size(12, 12), effort=int(effort), seed=seed))
        assert passages_in(drawn, 12, 12) == json.loads(maze_json(puzzle))["passages"]
        assert puzzle.grade.effort == pytest.approx(int(effort), rel=0.025)


def test_a_grid_with_too_few_mazes_for_the_class_says_so(maker):
    page = maker(seed="a", columns=2, rows=2)
    page.click("#class-set button")
    page.wait_for_selector("#class-status:has-text('choose a larger size')")
    assert not page.evaluate("window.printed")
