"""Mazes of roads and their worlds. The player's line must lie on the answer's, which Python draws."""

import re
from collections import Counter

import numpy as np
import pytest
from PIL import Image
from scipy.spatial import KDTree

from tests.output.site.galleries import BRIDGES, FARM, PHONE, RULED, dot, stage_pixels
from tests.output.site.gestures import Fingers, key_shown_at

ANSWER = "#solution-layer .answer > path"
ARROWS = {"arrowright": (1, 0), "arrowleft": (-1, 0), "arrowdown": (0, 1), "arrowup": (0, -1)}


def points_of(page, selector, step_px):
    """The places on the screen that a line passes."""
    return np.array(
        page.eval_on_selector(
            selector,
            """(line, step) => {
              const matrix = document.getElementById("maze-layer").getScreenCTM();
              const length = line.getTotalLength(), count = Math.ceil(length * matrix.a / step);
              return Array.from({ length: count + 1 }, (_, at) => line.getPointAtLength(length * at / count))
                .map(point => point.matrixTransform(matrix)).map(({ x, y }) => [x, y]);
            }""",
            step_px,
        )
    )


def road_px(page):
    return page.evaluate("pageData().doorway * document.getElementById('maze-layer').getScreenCTM().a")


def state(page):
    return page.get_attribute("#game", "data-state")


def test_a_wobbling_finger_leads_the_line_along_the_road_and_under_its_bridges(roads, visit):
    page = visit(roads.address(BRIDGES), **{**PHONE, "viewport": {"width": 700, "height": 1100}})
    way, width, finger = points_of(page, ANSWER, 14), road_px(page), Fingers(page)
    assert np.allclose(dot(page), way[0], atol=1)
    wobbles = np.random.default_rng(1).uniform(-0.25, 0.25, way.shape) * width
    finger.send("touchStart", way[0].tolist())
    for step, place in enumerate(way[1:], 1):
        finger.send("touchMove", (place + wobbles[step]).tolist())
        if step % 7 == 0 and state(page) != "solved":
            page.evaluate("new Promise(requestAnimationFrame)")
            assert np.hypot(*(dot(page) - place)) < width * 0.8, step
    finger.send("touchEnd")
    assert state(page) == "solved"
    assert page.inner_text("#collected").split() == list("EULE")
    drawn, answer = points_of(page, "#trail", 3), points_of(page, ANSWER, 3)
    for one, other in ((drawn, answer), (answer, drawn)):
        assert KDTree(one).query(other)[0].max() < width * 0.3
    assert page.get_attribute("#trail", "d").count("M") == page.get_attribute(ANSWER, "d").count("M")


def test_the_line_breaks_in_every_tunnel_and_is_whole_on_every_bridge(roads, visit):
    page, data = visit(roads.address(BRIDGES)), roads.data(BRIDGES)
    assert data["crossings"]
    for deck, *ends in data["crossings"]:
        one, other = (sum(each) - deck for each in data["passages"] if deck in each)
        paths = page.evaluate(
            "ways => ways.map(way => roadsPath(boardFromData(pageData()), way))", [ends, [one, deck, other]]
        )
        assert [path.count("M") for path in paths] == [2, 1]


def test_a_finger_that_cuts_across_the_ground_leaves_the_dot_behind(roads, visit):
    page = visit(roads.address(BRIDGES))
    start, goal = dot(page), points_of(page, ANSWER, 50)[-1]
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*goal)
    page.mouse.up()
    assert state(page) != "solved"
    assert page.get_attribute("#game", "data-note") == "offRoad"


@pytest.mark.parametrize("maze", [FARM, BRIDGES, *RULED])
def test_each_road_has_an_arrow_key_that_points_along_it_and_runs_to_the_next_fork(roads, visit, maze):
    page, data = visit(roads.address(maze)), roads.data(maze)
    board = page.evaluate("pageData()")
    places, centers = board["roads"]["places"], np.reshape(board["centers"], (-1, 2))
    degree = Counter(place for passage in data["passages"] for place in passage)
    if board.get("starts"):
        page.click(f"[data-start='{data['solution'][0]}']")
    onward = """() => {
      const board = boardFromData(pageData()), cells = savedRuns()[0]?.run.trail ?? [board.start];
      return wayToFinish(board, cells.reduce((before, cell) => ({ cell, before }), null));
    }"""
    route, presses = page.evaluate(onward), 0
    stops = [cell for cell in route if degree[places[cell]] != 2]
    while state(page) != "solved":
        here, ahead, *_ = left = page.evaluate(onward)
        key = key_shown_at(page, ahead)
        if places[here] != places[route[0]] and places[ahead] != data["finish"]:
            assert np.dot(ARROWS[key], centers[ahead] - centers[here]) > 0
        page.keyboard.press(f"Arrow{key[5:].title()}")
        presses += 1
        assert state(page) == "solved" or len(page.evaluate(onward)) < len(left)
    assert presses <= len(stops) + len(board.get("finds", ())) + 1


def test_a_run_on_roads_is_undone_and_taken_up_again(roads, visit):
    page = visit(roads.address(BRIDGES))
    start = dot(page)
    page.keyboard.press(f"Arrow{page.get_attribute('#key-labels g', 'data-key')[5:].title()}")
    fork, line = dot(page), page.get_attribute("#trail", "d")
    assert not np.allclose(fork, start, atol=5)
    page.reload()
    assert page.get_attribute("#trail", "d") == line
    page.keyboard.press("u")
    assert np.allclose(dot(page), start, atol=1)


def test_a_tap_rings_each_thing_that_the_answer_rings(roads, visit):
    page = visit(roads.address(FARM), color_scheme="dark")
    red, green, blue = np.moveaxis(stage_pixels(page), -1, 0)
    assert ((green > red) & (green > blue + 30)).mean() > 0.1, "the grass is green in the dark too"
    total = page.evaluate("pageData().hidden.length")
    assert total >= 2
    page.check("#show-answer")
    boxes = [each.bounding_box() for each in page.locator("#solution-layer path").all()[-total:]]
    for count, box in enumerate(boxes, 1):
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        assert page.get_attribute("#spotted", "d").count("M") == count
    assert page.inner_text("#note") == "Du hast alles entdeckt!"


def test_a_worlds_page_has_its_scenery_once_and_its_card_is_light(roads, visit):
    folder = (roads.site / roads.path(FARM)).parent
    html = (folder / "index.html").read_text("utf-8")
    ids = re.findall(r' id="([^"]+)"', html)
    assert html.count('class="scenery"') == 1
    assert len(ids) == len({*ids})
    assert {*re.findall(r'href="#([^"]+)"', html)} <= {*ids}
    assert html.index('<clipPath id="edge') > html.index("</main>"), "or a turned copy is printed uncut"
    assert len(html) < 500_000
    assert (folder / "thumbnail.webp").stat().st_size < 60_000
    assert re.search(r'og:image" content=".*/preview.jpg"', html)
    assert Image.open(folder / "preview.jpg").size == (1200, 630)

    page = visit(roads.address("index.html"))
    assert "Auf dem Bauernhof" in page.inner_text(".card small")
    page.select_option("[name=world]", label="Auf dem Bauernhof")
    assert page.locator(".card:visible").count() == 1
