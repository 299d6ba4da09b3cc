"""The player knows states and moves, and no kind of puzzle. These boards are laid on a 6x6 maze's squares."""

import json
import re

import numpy as np
import pytest

from tests.output.site.galleries import PHONE, SQUARE, is_at, is_solved, on_screen, press
from tests.output.site.gestures import drag, in_small_steps, line_ends, touch

DATA = re.compile(r'(?<=id="page-data">).*?(?=</script>)')

#  0 - 1 > 2 - 3 > 4
#      |
#      7 - 8 > 9 - 10
ARROWS = {"passages": [0, 1, 2, 3, 1, 7, 7, 8, 9, 10], "oneWay": [1, 2, 3, 4, 8, 9], "finish": 10}
# The way in leads to a ring with no fork and no way out.
RING = {"passages": [0, 6], "oneWay": [0, 1, 1, 2, 2, 3, 3, 9, 9, 8, 8, 2], "finish": 6}
# A key at 2 opens the door from 1 to 7. States 36 and 37 are 2 and 1 with the key in hand.
KEY = {"passages": [0, 1, 36, 37, 37, 7], "oneWay": [1, 36], "finish": 7, "twins": [2, 1]}


@pytest.fixture
def play(gallery, visit):
    def open_board(moves, **device):
        html = (gallery.site / gallery.path(SQUARE)).read_text("utf-8")
        board = json.loads(DATA.search(html)[0]) | {"start": 0} | moves
        for cell in board.pop("twins", []):
            board["centers"] += board["centers"][2 * cell : 2 * cell + 2]
        body = DATA.sub(lambda _: json.dumps(board), html)

        def swap(page):
            page.route("**/index.html", lambda route: route.fulfill(body=body, content_type="text/html"))

        return visit(gallery.address(SQUARE), swap, **device)

    return open_board


def test_keys_and_drags_keep_to_the_arrows_but_undo_and_a_tap_go_back(play):
    page = play(ARROWS)
    press(page, ["ArrowRight", "ArrowRight", "ArrowLeft"])
    assert is_at(page, 2)
    drag(page, in_small_steps(on_screen(page, [2, 1, 7]), 30))
    assert is_at(page, 2)
    page.mouse.click(*on_screen(page, [1])[0])
    assert is_at(page, 1)
    press(page, ["Shift+ArrowRight"])
    assert is_at(page, 4)
    assert page.inner_text("#note").startswith("No move is left")
    press(page, ["u"])
    assert is_at(page, 1)
    assert page.inner_text("#note") == ""


def test_a_hint_leads_back_from_where_there_is_no_way_and_then_on(play):
    page = play(ARROWS, **PHONE)
    touch(page, in_small_steps(on_screen(page, [0, 3]), 20))
    page.tap("#hint")
    assert np.allclose(line_ends(page, "#hint-line"), on_screen(page, [1, 3]), atol=1)
    page.touchscreen.tap(*on_screen(page, [1])[0])
    page.tap("#hint")
    assert np.allclose(line_ends(page, "#hint-line"), on_screen(page, [1, 9]), atol=1)
    touch(page, in_small_steps(on_screen(page, [1, 7, 10]), 20))
    assert is_solved(page)


def test_a_run_into_a_one_way_ring_stops(play):
    page = play(RING)
    press(page, ["Shift+ArrowRight"])
    assert is_at(page, 8)


def test_a_tap_on_a_shared_place_goes_on_and_keeps_the_key(play):
    page = play(KEY)
    press(page, ["ArrowRight", "ArrowDown"])
    assert not is_solved(page)
    press(page, ["ArrowRight"])
    page.mouse.click(*on_screen(page, [1])[0])
    press(page, ["ArrowDown"])
    assert is_solved(page)
