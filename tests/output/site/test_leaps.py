"""A number maze, which the player knows only as leaps. What is legal comes from its stored numerals."""

import numpy as np

from tests.output.site.galleries import arrow_keys, is_at, is_solved, on_screen, press, stage_pixels
from tests.output.site.gestures import in_small_steps, touch
from tests.output.site.playground import JUMP, screen
from tests.output.site.test_pages import FINDINGS

PHONE = screen(390, 844)
RULE_COLOR = "getComputedStyle(document.querySelector('.story')).backgroundColor"


def landings(data, cell):
    cells, jump = np.array(data["cells"]), int(data["labels"][cell])
    offsets = np.sort(np.abs(cells - cells[cell])).round()
    return np.flatnonzero((offsets == [0, jump]).all(axis=1)).tolist()


def squares(page, data):
    """The pixels in the middle of each square, where its numeral or star is."""
    pixels, stage = stage_pixels(page), page.locator("#stage").bounding_box()
    places = np.subtract(on_screen(page, [*range(len(data["cells"]))]), [stage["x"] + 10, stage["y"] + 2])
    half = round(np.hypot(*(places[1] - places[0])) * 0.22)
    return [pixels[y - half : y + half, x - half : x + half] for x, y in places.round().astype(int)]


def test_keys_jump_to_the_star_and_nothing_printed_is_hidden(playground, visit):
    page, data = visit(playground.address(JUMP)), playground.data(JUMP)
    assert page.inner_text(".prompt") == "Tap a tinted square to jump there, or use the arrow keys."
    bare = page.add_style_tag(content="#player-layer { display: none }")
    printed = np.array(squares(page, data))
    bare.evaluate("style => style.remove()")
    *most, last = arrow_keys(data)
    for keys, solved in ((most, False), ([last], True)):
        press(page, keys)
        assert is_solved(page) == solved
        assert (abs(squares(page, data) - printed).max(axis=3) > 70).mean(axis=(1, 2)).max() < 0.02


def test_a_finger_taps_and_drags_one_jump_at_a_time(playground, visit, axe):
    page, data = visit(playground.address(JUMP), **PHONE), playground.data(JUMP)
    route = data["solution"]
    places, plain = on_screen(page, route), page.evaluate(RULE_COLOR)
    # Over one landing and on to the next, which is out of reach from the start.
    touch(page, in_small_steps(places[:3], 40))
    assert is_at(page, route[0])
    page.touchscreen.tap(*places[-1])
    assert is_at(page, route[0])
    assert page.is_visible("#refused")
    assert page.inner_text("#note").startswith("You can’t jump there.")
    assert page.evaluate(RULE_COLOR) != plain
    page.evaluate(axe)
    assert page.evaluate(FINDINGS) == []
    for step in range(1, len(route)):
        if step % 2:
            page.touchscreen.tap(*places[step])
        else:
            touch(page, in_small_steps(places[step - 1 : step + 1], 40))
        assert is_at(page, route[step])
    assert is_solved(page)


def test_blind_mode_lights_the_landings_and_no_other_far_square(playground, visit):
    page, data = visit(playground.address(JUMP)), playground.data(JUMP)
    cells, route = np.array(data["cells"]), data["solution"]
    step = max(range(len(route) - 1), key=lambda step: int(data["labels"][route[step]]))
    press(page, ["b", *arrow_keys(data)[:step]])
    far = set(np.flatnonzero(np.hypot(*(cells - cells[route[step]]).T) > 2.2).tolist())
    lit = {cell for cell, pixels in enumerate(squares(page, data)) if pixels.max() > 128}
    assert lit & far == far & {*landings(data, route[step])} != set()
