"""No slip costs a run: Undo, Redo, Restart and a reload."""

import json

import numpy as np

from tests.output.site.galleries import HEART, SQUARE, arrow_keys, is_at, is_solved, on_screen, press
from tests.output.site.gestures import drag
from tests.output.site.test_progress import stopped_clock, stored

KEY = "mazebook.runs"


def test_undo_takes_a_stroke_back_fork_by_fork_and_redo_restores_it(gallery, visit):
    page, data = visit(gallery.address(HEART)), gallery.data(HEART)
    degree, stroke = np.bincount(np.ravel(data["passages"])), data["solution"][:10]
    stops = [stroke[0], *(cell for cell in stroke[1:-1] if degree[cell] > 2), stroke[-1]]
    assert 3 < len(stops) < len(stroke)
    drag(page, on_screen(page, stroke))
    for cell in stops[-2::-1]:
        press(page, ["u"])
        assert is_at(page, cell)
    assert page.is_disabled("#undo")
    page.click("#redo")
    assert is_at(page, stops[1])
    press(page, "y" * len(stops))
    assert is_at(page, stroke[-1])
    assert page.is_disabled("#redo")


def test_a_run_and_its_time_outlast_a_reload_and_a_restart(gallery, visit):
    page, data = visit(gallery.address(SQUARE), stopped_clock), gallery.data(SQUARE)
    keys = arrow_keys(data)
    press(page, keys[:4])
    page.clock.fast_forward(3000)
    page.reload()
    assert is_at(page, data["solution"][4])
    assert page.inner_text("#stopwatch") == "3.00"
    press(page, ["r", "r", keys[0]])
    page.reload()
    press(page, ["u", "u"])
    assert is_at(page, data["solution"][4])
    press(page, keys[4:5])
    page.clock.fast_forward(2000)
    press(page, keys[5:])
    assert stored(page)["solved"] == {gallery.mazes[SQUARE]["id"]: {"sighted": 5000}}
    page.reload()
    assert is_at(page, data["start"])


def test_neither_restarts_nor_a_reload_hide_a_hint(gallery, visit):
    page, keys = visit(gallery.address(SQUARE)), arrow_keys(gallery.data(SQUARE))
    press(page, [*keys[:2], "r", "h", "r"])
    page.reload()
    press(page, ["u"])
    press(page, keys[2:])
    assert page.inner_text("#verdict").endswith("with a little help.")


def test_a_damaged_run_is_dropped_and_a_later_version_is_left_alone(gallery, visit):
    page, data = visit(gallery.address(SQUARE)), gallery.data(SQUARE)
    route, maze = data["solution"], gallery.mazes[SQUARE]["id"]
    for version, trail in [(1, [route[0], route[-2]]), (1, route), (1, "x"), (2, route[:3])]:
        run = {"trail": trail, "elapsedMs": 50}
        text = json.dumps({"version": version, "mazes": [None, {"id": maze, "run": run}]})
        page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, text])
        page.reload()
        assert is_at(page, data["start"])
    press(page, arrow_keys(data))
    assert is_solved(page)
    assert page.evaluate("key => localStorage.getItem(key)", KEY) == text


def test_a_stored_best_of_no_time_does_not_count(gallery, visit):
    progress = json.dumps({"version": 1, "solved": {gallery.mazes[SQUARE]["id"]: {"sighted": 0}}})
    page = visit(gallery.address(SQUARE), stored={"mazebook.progress": progress})
    assert page.inner_text("#best") == "No best time yet"


def test_a_second_tab_shares_the_run_and_loses_none_of_it(gallery, visit):
    first, data = visit(gallery.address(SQUARE)), gallery.data(SQUARE)
    keys, route = arrow_keys(data), data["solution"]
    press(first, keys[:2])
    (second := first.context.new_page()).goto(first.url)
    assert is_at(second, route[2])
    press(first, keys[2:5])
    second.wait_for_function("document.getElementById('note').textContent.includes('another tab')")
    first.reload()
    second.goto("about:blank")
    first.reload()
    assert is_at(first, route[5])


def test_redo_brings_back_the_run_that_one_undo_too_many_left(gallery, visit):
    page, data = visit(gallery.address(SQUARE), stopped_clock), gallery.data(SQUARE)
    keys, route = arrow_keys(data), data["solution"]
    press(page, [*keys[:2], "u", "r", *keys[:4]])
    page.clock.fast_forward(3000)
    press(page, "uuuuu")
    assert is_at(page, route[1])
    assert page.inner_text("#note").startswith("This is your run from before the restart.")
    press(page, "uhyyyyyy")
    assert (is_at(page, route[4]), page.inner_text("#stopwatch")) == (True, "3.00")
    press(page, keys[4:])
    assert page.inner_text("#verdict").endswith("with a little help.")
