"""Drags as a hand makes them: under bridges, from a marker, and on a maze that has to zoom."""

from itertools import pairwise

import numpy as np
import pytest

from tests.output.site.galleries import dot, is_at, is_solved, on_screen
from tests.output.site.gestures import Fingers, in_small_steps, touch
from tests.output.site.playground import ELEPHANT, MARKED, OVER_AND_UNDER, TINY, WEAVES, screen, tour

PHONE = screen(390, 844)


def view(page):
    return page.get_attribute("#maze-layer", "viewBox")


@pytest.mark.parametrize("maze", WEAVES)
def test_a_straight_drag_goes_through_every_tunnel_both_ways(playground, visit, maze):
    page, data = visit(playground.address(maze), **screen(560, 500)), playground.data(maze)
    tunnels = {way for _, a, b in data["crossings"] for way in ((a, b), (b, a))}
    cells = tour(data, {a for a, _ in tunnels})
    # A tunnel may lie beyond the finish, but none of these 11 does.
    assert len(tunnels & {*pairwise(cells)}) >= (22 if maze == OVER_AND_UNDER else 2)
    places = dict(zip(cells, on_screen(page, cells), strict=True))
    page.mouse.move(*places[cells[0]])
    page.mouse.down()
    for a, b in pairwise(cells):
        page.mouse.move(*places[b], steps=4 if (a, b) in tunnels else 1)
        if (a, b) in tunnels:
            assert np.allclose(dot(page), places[b], atol=1), (a, b)
    page.mouse.up()


def test_a_drag_from_the_starts_picture_draws_and_does_not_scroll(playground, visit):
    page, route = visit(playground.address(MARKED), **PHONE), playground.data(MARKED)["solution"]
    # The second marker is the start's picture, beside its arrow.
    far_corner = page.evaluate(
        """() => {
          const { markers, centers, start } = pageData(), [left, top, right] = markers[1];
          const corner = new DOMPoint(left < centers[2 * start] ? left : right, top);
          const { x, y } = corner.matrixTransform(document.getElementById("maze-layer").getScreenCTM());
          return [x, y];
        }"""
    )
    places = on_screen(page, route[:5])
    assert np.hypot(*np.subtract(far_corner, places[0])) > 1.5 * np.hypot(*np.subtract(*places[:2]))
    touch(page, in_small_steps([far_corner, places[0]], 12) + places)
    assert is_at(page, route[4])
    assert page.evaluate("scrollY") == 0


def test_the_first_drag_zooms_and_draws_and_the_view_waits_for_the_finger_to_lift(playground, visit):
    page, route = visit(playground.address(ELEPHANT), **PHONE), playground.data(ELEPHANT)["solution"]
    whole, finger, stage = view(page), Fingers(page), page.locator("#stage").bounding_box()
    middle = [stage["x"] + stage["width"] / 2, stage["y"] + stage["height"] / 2]
    finger.send("touchStart", dot(page))
    zoomed, places = view(page), on_screen(page, route)
    assert zoomed != whole
    outward = np.abs(np.subtract(places, middle) / [stage["width"], stage["height"]]).max(axis=1)
    last = next(step for step in range(8, len(route)) if 0.4 < outward[step] < 0.5)
    for place in in_small_steps(places[: last + 1], 14):
        finger.send("touchMove", place)
    for tremble in [1, -1] * 4:
        finger.send("touchMove", np.add(places[last], tremble).tolist())
    assert view(page) == zoomed
    finger.send("touchEnd")
    assert is_at(page, route[last])
    assert view(page) != zoomed


def test_a_maze_solved_by_one_tap_sets_no_time(playground, visit):
    page = visit(playground.address(TINY), **PHONE)
    page.touchscreen.tap(*on_screen(page, [playground.data(TINY)["finish"]])[0])
    assert is_solved(page)
    assert page.inner_text("#best") == "No best time yet"
