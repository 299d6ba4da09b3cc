"""Playing. The routes come from the stored mazes/*.json, which the player never sees."""

from itertools import pairwise

import numpy as np
import pytest

from tests.output.site.galleries import (
    EVERY_KIND,
    HEART,
    HEX,
    LARGE,
    OCTAGON,
    ORGANIC,
    PHONE,
    POLAR,
    SQUARE,
    TRIANGLE,
    WOVEN,
    arrow_keys,
    dot,
    is_at,
    is_solved,
    on_screen,
    press,
    red_count,
    stage_pixels,
)
from tests.output.site.gestures import drag, key_shown_at, line_ends, touch


def view_width(page):
    return float(page.get_attribute("#maze-layer", "viewBox").split()[2])


def test_the_woven_route_goes_both_under_and_over_a_bridge(gallery):
    data = gallery.data(WOVEN)
    steps = set(map(frozenset, pairwise(data["solution"])))
    assert any(frozenset(ends) in steps for _, *ends in data["crossings"])
    assert any(bridge in data["solution"] for bridge, _, _ in data["crossings"])


def test_squares_in_a_shape_are_solved_by_arrow_keys(gallery, visit):
    page = visit(gallery.address(HEART))
    *most, last = arrow_keys(gallery.data(HEART))
    press(page, most)
    assert not is_solved(page)
    press(page, [last])
    assert is_solved(page)


@pytest.mark.parametrize("kind", [HEX, TRIANGLE, POLAR, OCTAGON, ORGANIC])
def test_other_grids_are_solved_by_the_keys_that_they_show(gallery, visit, kind):
    page = visit(gallery.address(kind))
    named = {
        "arrowright": "ArrowRight",
        "arrowleft": "ArrowLeft",
        "arrowup": "ArrowUp",
        "arrowdown": "ArrowDown",
    }
    for cell in gallery.data(kind)["solution"][1:]:
        key = key_shown_at(page, cell)
        page.keyboard.press(named.get(key, key))
    assert is_solved(page)


@pytest.mark.parametrize("kind", EVERY_KIND)
def test_every_kind_is_solved_by_touch(gallery, visit, kind):
    page = visit(gallery.address(kind), **PHONE)
    touch(page, on_screen(page, gallery.data(kind)["solution"]))
    assert is_solved(page)
    assert page.evaluate("scrollY") == 0


def test_the_players_cells_lie_on_the_drawn_answer(gallery, visit):
    for kind in (HEX, POLAR, HEART):
        page = visit(gallery.address(kind))
        page.check("#show-answer")
        farthest = page.evaluate(
            """route => {
              const { centers, pitch } = pageData(), line = document.querySelector(".answer path");
              const step = line.getTotalLength() / 150;
              const drawn = Array.from({ length: 151 }, (_, at) => line.getPointAtLength(at * step));
              const gap = at => Math.min(
                ...drawn.map(({ x, y }) => Math.hypot(x - centers[2 * at], y - centers[2 * at + 1])));
              return Math.max(...route.map(gap)) / pitch;
            }""",
            gallery.data(kind)["solution"],
        )
        assert farthest < 0.35


def test_a_drag_straight_to_the_finish_stops_at_a_wall(gallery, visit):
    page, data = visit(gallery.address(WOVEN)), gallery.data(WOVEN)
    drag(page, np.linspace(*on_screen(page, [data["start"], data["finish"]]), 12).tolist())
    assert not is_solved(page)


def test_the_mouse_solves_in_several_strokes(gallery, visit):
    page, route = visit(gallery.address(SQUARE)), gallery.data(SQUARE)["solution"]
    places = on_screen(page, route)
    drag(page, places[:6])
    assert is_at(page, route[5])
    drag(page, places[5:])
    assert is_solved(page)


def test_taps_go_forward_and_back_along_the_trail(gallery, visit):
    page, route = visit(gallery.address(SQUARE), **PHONE), gallery.data(SQUARE)["solution"]
    places = on_screen(page, route)
    for place in places[1:-1]:
        page.touchscreen.tap(*place)
    assert is_at(page, route[-2])
    page.touchscreen.tap(*places[1])
    assert is_at(page, route[1])


def test_walls_stop_the_keys_and_the_clock_waits_for_a_real_move(gallery, visit):
    page = visit(gallery.address(SQUARE))
    page.keyboard.press("ArrowUp")
    assert is_at(page, gallery.data(SQUARE)["start"])
    assert page.get_attribute("#game", "data-state") == "ready"


def test_undo_and_restart_rub_out_the_trail(gallery, visit):
    page, data = visit(gallery.address(SQUARE)), gallery.data(SQUARE)
    trail_length = "document.getElementById('trail').getTotalLength() / pageData().pitch"
    press(page, arrow_keys(data)[:2])
    assert page.evaluate(trail_length) > 1.6
    page.keyboard.press("u")
    assert is_at(page, data["solution"][1])
    assert page.evaluate(trail_length) == pytest.approx(1, abs=0.01)
    page.keyboard.press("r")
    assert is_at(page, data["start"])
    assert page.evaluate(trail_length) == 0


def test_shift_runs_to_the_next_fork(gallery, visit):
    page, data = visit(gallery.address(WOVEN)), gallery.data(WOVEN)
    degree = np.bincount(np.ravel(data["passages"]))
    page.keyboard.press(f"Shift+{arrow_keys(data)[0]}")
    assert is_at(page, next(cell for cell in data["solution"][1:] if degree[cell] > 2))


def test_a_hint_ends_on_the_route_short_of_the_finish(gallery, visit):
    page, route = visit(gallery.address(HEART)), gallery.data(HEART)["solution"]
    page.click("#hint")
    _, end = line_ends(page, "#hint-line")
    assert any(np.allclose(end, place, atol=1) for place in on_screen(page, route[1:-1]))


def test_the_answer_toggle_works_without_javascript(gallery, visit):
    page = visit(gallery.address(SQUARE), java_script_enabled=False)
    assert red_count(stage_pixels(page)) == 0
    page.check("#show-answer")
    assert red_count(stage_pixels(page)) > 1000


def test_tiny_cells_zoom_and_the_view_follows_the_player(gallery, visit):
    page = visit(gallery.address(LARGE))
    whole = view_width(page)
    press(page, arrow_keys(gallery.data(LARGE))[:60])
    stage, (x, y) = page.locator("#stage").bounding_box(), dot(page)
    assert view_width(page) < whole / 2
    assert 0 < x - stage["x"] < stage["width"]
    assert 0 < y - stage["y"] < stage["height"]
    page.click("#zoom-fit")
    assert view_width(page) == whole


def test_a_pinch_zooms_and_a_swipe_away_from_the_dot_scrolls(gallery, visit):
    page = visit(gallery.address(HEART), **PHONE)
    whole, [(x, y)] = view_width(page), on_screen(page, [gallery.data(HEART)["finish"]])
    spread = range(20, 90, 10)
    touch(page, [(x - by, y - 60) for by in spread], [(x + by, y - 60) for by in spread])
    assert view_width(page) < whole / 2
    page.tap("#zoom-fit")
    touch(page, [(x, y - by) for by in spread])
    page.wait_for_function("scrollY > 0")
