"""Blind mode, judged on pixels."""

import numpy as np
import pytest

from tests.output.site.galleries import (
    HEX,
    LARGE,
    SQUARE,
    WOVEN,
    arrow_keys,
    dot,
    press,
    red_count,
    stage_pixels,
)

BLIND = {"mazebook.progress": '{"version": 1, "blind": true}'}


def lit(page):
    return stage_pixels(page).max(axis=2) > 128


def assert_lit_round_player(page):
    stage, (x, y) = page.locator("#stage").bounding_box(), dot(page)
    cell_px = page.evaluate("pageData().pitch * document.getElementById('maze-layer').getScreenCTM().a")
    rows, columns = np.nonzero(lit(page))
    reach = np.hypot(columns + 10 + stage["x"] - x, rows + 2 + stage["y"] - y).max()
    assert 2.8 < 2 * reach / cell_px < 3.6


@pytest.mark.parametrize("kind", [SQUARE, HEX, LARGE])
def test_the_first_load_lights_three_cells_across_at_any_size(gallery, visit, kind):
    assert_lit_round_player(visit(gallery.address(kind), stored=BLIND))


def test_nothing_shows_before_the_games_script_has_run(gallery, visit):
    def without_game(page):
        page.route("**/maze.js*", lambda route: route.fulfill(body="", content_type="text/javascript"))

    assert not lit(visit(gallery.address(SQUARE), without_game, BLIND)).any()


def test_the_light_follows_lifts_at_the_finish_and_returns(gallery, visit):
    page, keys = visit(gallery.address(WOVEN)), arrow_keys(gallery.data(WOVEN))
    assert lit(page).mean() > 0.7
    page.check("#blind")
    press(page, keys[:-1])
    assert_lit_round_player(page)
    press(page, keys[-1:])
    assert lit(page).mean() > 0.7
    assert page.inner_text("#best").startswith("Best blind")
    page.click("#next-maze")
    page.wait_for_url(gallery.address(WOVEN + 1))
    assert_lit_round_player(page)


def test_the_solution_lies_over_the_darkness_and_the_trail_under_it(gallery, visit):
    page = visit(gallery.address(WOVEN))
    press(page, arrow_keys(gallery.data(WOVEN))[:-1])
    page.check("#show-answer")
    in_the_light = red_count(stage_pixels(page))
    page.check("#blind")
    assert red_count(stage_pixels(page)) == pytest.approx(in_the_light, rel=0.15)
    page.uncheck("#show-answer")
    assert_lit_round_player(page)


def test_a_maze_made_in_the_browser_is_dark_and_so_is_the_next(gallery, visit):
    page = visit(gallery.address("make/index.html?seed=a"), stored=BLIND)
    for _ in range(2):
        page.wait_for_selector("#stage[aria-busy=false]")
        assert 0 < lit(page).mean() < 0.05
        page.click("#new-seed")
