"""What a player can see without scrolling, and that the game hides nothing that is printed."""

from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from tests.output.site.galleries import HEX, arrow_keys, is_at, is_solved, on_screen, pdf_pages, press
from tests.output.site.gestures import drag, key_shown_at
from tests.output.site.playground import CENTRED, TRAIL, neighbors, screen
from tests.output.site.test_pages import FINDINGS


def out_of_sight(page, *selectors):
    return page.evaluate(
        """selectors => selectors.filter(selector => {
          const { left, top, right, bottom } = document.querySelector(selector).getBoundingClientRect();
          return left === right || left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
        })""",
        list(selectors),
    )


def collected(page):
    return "".join(page.locator("#collected li").all_inner_texts()) + page.inner_text("#surplus")


@pytest.mark.parametrize("size", [(390, 844), (360, 640), (800, 600), (1280, 720)], ids=str)
def test_the_whole_game_is_in_sight_and_keeps_still(playground, visit, size):
    page = visit(playground.address(TRAIL), **screen(*size))
    assert page.evaluate("document.documentElement.scrollWidth") <= size[0]
    assert out_of_sight(page, "h1", ".story", "#collected", "#stage", ".prompt", "#undo", "#stopwatch") == []
    stage = page.locator("#stage").bounding_box()
    assert stage["height"] > size[1] * 0.4
    press(page, arrow_keys(playground.data(TRAIL)))
    assert out_of_sight(page, "#verdict", "#next-maze") == []
    assert page.locator("#stage").bounding_box() == stage


def test_a_trail_collects_its_letters_and_gives_back_a_decoy(playground, visit, axe):
    page, data = visit(playground.address(TRAIL)), playground.data(TRAIL)
    labels, links, route = dict(data["trail"]), neighbors(data), data["solution"]
    ways = [[data["start"]]]
    for way in ways:
        ways += [[*way, other] for other in links[way[-1]] if other not in [*way, data["finish"]]]
    astray = next(way for way in ways if way[-1] in labels and way[-1] not in route)
    assert page.inner_text("#trail-prompt") == "Write down what you pass on the way."
    press(page, arrow_keys(data | {"solution": astray}))
    assert collected(page) == "".join(labels.get(cell, "") for cell in astray)
    page.mouse.click(*on_screen(page, route[:1])[0])
    press(page, arrow_keys(data))
    assert collected(page) == "OTTER"
    page.evaluate(axe)
    assert page.evaluate(FINDINGS) == []
    [(text, _)] = pdf_pages(page.pdf())
    assert text.strip().endswith("Write down what you pass on the way.")


def test_neither_the_goal_nor_the_player_hides_a_centre_marker(playground, visit):
    page, route = visit(playground.address(CENTRED)), playground.data(CENTRED)["solution"]
    left, top, right, bottom = page.evaluate(
        """() => {
          const matrix = document.getElementById("maze-layer").getScreenCTM();
          const [left, top, right, bottom] = pageData().markers.at(-1);
          return [new DOMPoint(left, top), new DOMPoint(right, bottom)]
            .map(corner => corner.matrixTransform(matrix)).flatMap(({ x, y }) => [x, y]);
        }"""
    )
    inside = {"x": left + 4, "y": top + 4, "width": right - left - 8, "height": bottom - top - 8}

    def without(selector):
        shot = page.screenshot(clip=inside, style=f"{selector} {{ display: none }}")
        return np.asarray(Image.open(BytesIO(shot)).convert("L")).astype(int)

    printed = without("#player-layer")
    assert (abs(without("#trail") - printed) > 60).mean() < 0.002
    drag(page, on_screen(page, route))
    assert is_solved(page)
    assert (abs(without("#trail") - printed) > 60).mean() < 0.002


def test_keys_are_shown_at_once_and_work_on_a_cyrillic_layout(gallery, visit):
    page, route = visit(gallery.address(HEX)), gallery.data(HEX)["solution"]
    assert page.locator("#key-labels g").first.is_visible()
    session = page.context.new_cdp_session(page)
    russian = {"q": "й", "e": "у", "z": "я", "c": "с", "w": "ц", "a": "ф", "s": "ы", "d": "в", "u": "г"}
    letters = {"arrowup": "w", "arrowleft": "a", "arrowdown": "s", "arrowright": "d"}

    def strike(letter):
        event = {"type": "keyDown", "key": russian[letter], "code": f"Key{letter.upper()}"}
        session.send("Input.dispatchKeyEvent", event)

    for cell in route[1:-1]:
        shown = key_shown_at(page, cell)
        strike(letters.get(shown, shown))
    strike("u")
    assert is_at(page, route[-3])
