"""The stopwatch, on a fake clock, and what the browser remembers."""

import json

import pytest

from tests.output.site.galleries import SQUARE, arrow_keys, is_solved, press

KEY = "mazebook.progress"


def stopped_clock(page):
    page.clock.install(time=0)
    page.clock.pause_at(1)


def stored(page):
    return json.loads(page.evaluate("key => localStorage.getItem(key)", KEY))


def solve_in(page, gallery, milliseconds):
    first, *rest = arrow_keys(gallery.data(SQUARE))
    press(page, ["r", first])
    page.clock.fast_forward(milliseconds)
    press(page, rest)


def test_the_stopwatch_starts_with_a_move_rolls_over_and_stops_at_the_finish(gallery, visit):
    page = visit(gallery.address(SQUARE), stopped_clock)
    first, *rest = arrow_keys(gallery.data(SQUARE))
    page.clock.fast_forward(5000)
    assert page.inner_text("#stopwatch") == "0.00"
    press(page, [first])
    for wait, shown in [(59_950, "59.95"), (50, "1:00.00"), (3_539_950, "59:59.95"), (50, "1:00:00.00")]:
        page.clock.fast_forward(wait)
        assert page.inner_text("#stopwatch") == shown
    press(page, rest)
    page.clock.fast_forward(5000)
    assert page.inner_text("#stopwatch") == "1:00:00.00"


def test_only_a_faster_time_is_kept_and_the_index_shows_it(gallery, visit):
    page = visit(gallery.address(SQUARE), stopped_clock)
    for milliseconds in (9000, 4250, 7000):
        solve_in(page, gallery, milliseconds)
    solved = {gallery.mazes[SQUARE]["id"]: {"sighted": 4250}}
    assert stored(page) == {"version": 1, "blind": False, "theme": "auto", "solved": solved}
    page.reload()
    assert page.inner_text("#best") == "Best 4.25"
    page.goto(gallery.address("index.html"))
    assert page.locator(".solved").all_inner_texts() == ["Solved in 4.25"]


@pytest.mark.parametrize("aid", ["#hint", "#show-answer"])
def test_help_sets_no_best_time(gallery, visit, aid):
    page = visit(gallery.address(SQUARE))
    page.click(aid)
    press(page, arrow_keys(gallery.data(SQUARE)))
    assert stored(page)["solved"] == {gallery.mazes[SQUARE]["id"]: {}}


def test_a_peek_makes_a_blind_run_a_sighted_one(gallery, visit):
    page = visit(gallery.address(SQUARE))
    first, *rest = arrow_keys(gallery.data(SQUARE))
    press(page, ["b", first, "b", "b", *rest])
    assert list(stored(page)["solved"][gallery.mazes[SQUARE]["id"]]) == ["sighted"]


@pytest.mark.parametrize(
    ("text", "version"),
    [("{broken", 1), ('{"version": 1, "solved": 7}', 1), ('{"version": 2, "solved": {}}', 2)],
)
def test_damaged_progress_is_replaced_and_a_later_version_is_left_alone(gallery, visit, text, version):
    page = visit(gallery.address(SQUARE), stored={KEY: text})
    press(page, arrow_keys(gallery.data(SQUARE)))
    assert is_solved(page)
    assert stored(page)["version"] == version
    assert bool(stored(page)["solved"]) == (version == 1)


def test_the_game_works_where_storage_is_blocked(gallery, visit):
    block = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('blocked') }})"
    page = visit(gallery.address(SQUARE), lambda page: page.add_init_script(block))
    press(page, ["b", *arrow_keys(gallery.data(SQUARE))])
    assert page.inner_text("#best").startswith("Best blind")


def test_the_choice_of_dark_outlasts_the_page(gallery, visit):
    page = visit(gallery.address("index.html"))
    paper = "getComputedStyle(document.body).backgroundColor"
    light = page.evaluate(paper)
    page.click("#theme")
    page.goto(gallery.address(SQUARE))
    assert page.evaluate(paper) != light
