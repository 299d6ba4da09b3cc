"""What the films show of each generator's thinking, against the maze as it stands at that step."""

import json
from base64 import b64decode
from io import BytesIO
from itertools import islice, pairwise

import numpy as np
import pytest
from PIL import Image

from mazebook.maze.generators.steps import CLOSE, OPEN, applied
from mazebook.maze.grids.registry import Size, make_grid
from mazebook.output.site.lessons import FILM_COLUMNS, FILM_ROWS
from tests.output.site.galleries import DESKTOP

NEIGHBORS = make_grid("square", Size(FILM_COLUMNS, FILM_ROWS)).neighbors
CELLS = range(len(NEIGHBORS))
CELL_PX = 50


@pytest.fixture(scope="module")
def how(gallery, browser):
    page = browser.new_page(**DESKTOP)
    page.add_init_script("crypto.getRandomValues = bytes => bytes.fill(3)")
    page.goto(gallery.address("how/index.html"))
    yield page
    page.close()


def story(page, name):
    """Each scene, with the passages that are open once its step has been taken."""
    links = [[] for _ in CELLS]
    for scene in json.loads(
        page.evaluate("name => JSON.stringify(generatorFilm(pageData(), name).scenes)", name)
    ):
        yield scene, applied([scene["step"]], links)


def frame(page, name, caption, after=0):
    """The first such scene, and a way to read its picture's colour at a cell, or a little off its middle."""
    scene, picture = page.evaluate(
        """([name, caption, after, width]) => {
          const film = generatorFilm(pageData(), name), canvas = document.querySelector("canvas");
          const index = film.scenes.findIndex((scene, at) => at >= after && scene.caption.includes(caption));
          canvas.style.width = `${width}px`;
          drawFrame(canvas, film, index + 1);
          return [film.scenes[index], canvas.toDataURL()];
        }""",
        [name, caption, after, FILM_COLUMNS * CELL_PX],
    )
    pixels = np.asarray(Image.open(BytesIO(b64decode(picture.partition(",")[2]))).convert("RGB"))

    def color(cell, offset=(0, 0)):
        return tuple(pixels[tuple(((place(cell) + offset + 0.5) * CELL_PX).astype(int))])

    return scene, color


def place(cell):
    return np.array(divmod(cell, FILM_COLUMNS))


@pytest.mark.parametrize("name", ["dfs", "solution-first", "multi-head"])
def test_a_digger_backs_up_along_its_thread_and_only_when_stuck(how, name):
    backed = 0
    for scene, links in story(how, name):
        thread, (_, left, reached) = scene.get("thread", []), scene["step"]
        assert all(b in links[a] for a, b in pairwise(thread))
        if "backing up" in scene["caption"]:
            backed += 1
            assert all(links[other] for other in NEIGHBORS[left])
            assert thread[-1] == reached in links[left]
    assert backed == len(CELLS) - 1 if name == "dfs" else backed > 10


def test_the_hunt_looks_at_every_room_up_to_the_first_unseen_one_beside_the_maze(how):
    looked_at, hunts = [], 0
    for scene, links in story(how, "hunt-and-kill"):
        if "sweep" in scene:
            looked_at += range(scene["sweep"][0], scene["sweep"][1] + 1)
        if "goal" in scene:
            first = min(c for c in CELLS if not links[c] and any(links[other] for other in NEIGHBORS[c]))
            assert scene["goal"] == first
            assert looked_at == list(range(first + 1))
            looked_at, hunts = [], hunts + 1
    assert hunts > 3


def test_what_is_left_of_wilsons_walk_is_what_he_carves(how):
    thread, loops = [], 0
    for scene, _ in story(how, "wilson"):
        if scene["step"][0] == OPEN:
            assert scene["step"][1:] == thread[:2]
        thread = scene["thread"]
        assert len(set(thread)) == len(thread)
        if loop := scene.get("loop"):
            loops += 1
            assert loop[0] == loop[-1] == thread[-1]
            assert set(loop) & set(thread) == {loop[0]}
    assert loops > 5


def test_origin_shifts_arrows_are_its_passages_and_only_the_origin_has_none(how):
    checked = 0
    for scene, links in islice(story(how, "origin-shift"), len(CELLS), 600):
        if scene["step"][0] != OPEN:
            checked += scene["step"][0] == CLOSE
            arrows = scene["arrows"]
            assert [cell for cell in CELLS if arrows[cell] < 0] == [scene["head"]]
            pointed = {frozenset(pair) for pair in enumerate(arrows) if pair[1] >= 0}
            assert pointed == {frozenset((a, b)) for a in CELLS for b in links[a]}
    assert checked > 50


def test_the_thread_the_hunt_the_loop_and_the_arrows_are_drawn(how):
    white, red, gold, dark = (255, 255, 255), (255, 92, 92), (255, 226, 122), (20, 24, 41)
    scene, color = frame(how, "dfs", "backing up")
    assert {color(cell) for cell in scene["thread"][:-1]} == {white}
    assert color(scene["step"][1]) != white

    scene, color = frame(how, "hunt-and-kill", "Found")
    assert color(scene["goal"], (0.38, 0)) == gold

    scene, color = frame(how, "wilson", "made a loop")
    assert {color(cell) for cell in scene["loop"][1:-1]} == {red}

    scene, color = frame(how, "origin-shift", "is the origin", 400)
    for cell, other in enumerate(scene["arrows"]):
        if other >= 0:
            ahead = place(other) - place(cell)
            barb = ahead[::-1] * 0.13
            assert color(cell, ahead * 0.08 + barb) == dark != color(cell, ahead * -0.12 + barb)
