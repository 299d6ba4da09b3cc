"""Each kind's rules in the player. Routes, doors and answers come from mazes/*.json, which it never sees."""

import json
from io import BytesIO
from itertools import pairwise
from math import dist

import numpy as np
import pytest
from PIL import Image

from tests.kinds.ways import ways_through
from tests.output.site.galleries import (
    ARROWS,
    dot,
    is_solved,
    on_screen,
    pdf_pages,
    press,
    shared,
    stage_pixels,
)
from tests.output.site.gestures import drag, in_small_steps, key_shown_at, line_ends, touch
from tests.output.site.playground import neighbors, screen
from tests.output.site.test_pages import FINDINGS

CONFIG = """
title: Kinds
seed: kinds
site: true
front_matter: []
pages:
  - {kind: keys, size: 6x7, keys: 2, scene: {image: scene.png, box: [30%, 20%, 60%, 70%]}}
  - {kind: one-way, size: 6x6}
  - {kind: floors, size: 7x4, floors: 2}
  - {kind: which, size: 7x7, seed: b}
  - {kind: reveal, size: 13, picture: heart}
  - {kind: rule, size: 5, rule: even}
  - {kind: quiz, size: 4, questions: {add: 1..9}}
  - {size: 8x8, gates: {start: center, chamber: 4}}
  - {size: 8x8, gates: {start: [2, 2], finish: center, chamber: 2}}
  - {kind: collect, size: 7x7, items: 2, hazards: 1}
  - {kind: trace, path: loops, size: 14x5}
  - {kind: trace, path: zigzag, size: 10x4}
"""
KEYS, ONE_WAY, FLOORS, WHICH, REVEAL, RULE, QUIZ, FROM_CHAMBER, TO_CHAMBER = range(9)
COLLECT, LOOPS, ZIGZAG = range(9, 12)
PHONE = screen(390, 844)
SLANTS = {(1, 1): "c", (-1, 1): "z", (-1, -1): "q", (1, -1): "e"}


@pytest.fixture(scope="module")
def kinds(tmp_path_factory):
    Image.new("RGB", (900, 1200), "ivory").save(scene := BytesIO(), "PNG")
    return shared(tmp_path_factory, "kinds", CONFIG, {"scene.png": scene.getvalue()})


class Player:
    """One who sees the maze's cells on the screen, and knows nothing of states."""

    def __init__(self, page, data):
        self.page, self.data, self.route = page, data, data["solution"]
        self.cells = np.array(data["cells"])

    def places(self, cells):
        """Measured from two that are known: the first state's cell, and the finish."""
        if "exits" in self.data:  # a quiz is stretched to fill its room
            near, far = np.array(on_screen(self.page, [0, len(self.cells) - 1]))
            return (
                near + (self.cells[cells] - self.cells[0]) * (far - near) / np.ptp(self.cells, axis=0)
            ).tolist()
        first, finish = self.cells[[self.data["start"] if "keys" in self.data else 0, self.data["finish"]]]
        near, far = np.array(on_screen(self.page, [0, self.page.evaluate("pageData().finish")]))
        return (near + (self.cells[cells] - first) * dist(near, far) / dist(first, finish)).tolist()

    def colors(self, places):
        """Of the stage at these places on the screen."""
        stage = self.page.locator("#stage").bounding_box()
        x, y = np.subtract(places, (stage["x"] + 10, stage["y"] + 2)).round().astype(int).T
        return stage_pixels(self.page)[y, x]

    def is_at(self, cell):
        return np.allclose(dot(self.page), self.places([cell])[0], atol=1.5)

    def is_climb(self, a, b):
        return "floor" in self.data and self.data["floor"][a] != self.data["floor"][b]

    def walk(self, cells):
        for a, b in pairwise(cells):
            way = self.cells[b] - self.cells[a]
            heading = tuple(np.sign(way) * (abs(way) == abs(way).max()))
            self.page.keyboard.press("l" if self.is_climb(a, b) else (ARROWS | SLANTS)[heading])

    def tap(self, cell):
        self.page.touchscreen.tap(*self.places([cell])[0])

    def way_to(self, cell, start=None):
        """Through doors and against arrows."""
        links, ways = neighbors(self.data), [[self.data["start"] if start is None else start]]
        for way in ways:
            ways += [[*way, other] for other in links[way[-1]] if other not in way]
            if way[-1] == cell:
                return way
        raise AssertionError(f"no way to {cell}")

    @property
    def note(self):
        return self.page.inner_text("#note[role=status]")


@pytest.fixture
def play(kinds, visit):
    return lambda maze, **device: Player(visit(kinds.address(maze), **device), kinds.data(maze))


@pytest.mark.parametrize("maze", range(LOOPS))
def test_each_is_solved_by_keys_with_a_reload_on_the_way_and_then_by_a_finger(play, maze):
    player = play(maze, **PHONE)
    page, route, half = player.page, player.route, len(player.route) // 2
    if starts := player.data.get("starts"):
        press(page, [str(starts.index(route[0]) + 1)])
    player.walk(route[: half + 1])
    page.reload()
    assert player.is_at(route[half])
    player.walk(route[half:-1])
    assert not is_solved(page)
    player.walk(route[-2:])
    assert is_solved(page)

    page.tap("#restart")
    assert not is_solved(page)
    climbs = [step for step, pair in enumerate(pairwise(player.route), 1) if player.is_climb(*pair)]
    for count, leg in enumerate(np.split(player.route, climbs)):
        if count:  # by the ladder's far end, and by its near one
            player.tap(leg[0] if count % 2 else player.route[climbs[count - 1] - 1])
            assert player.is_at(leg[0])
        places = player.places(leg)
        touch(page, [*places[: -1 : 2 if maze == REVEAL else 1], places[-1]])
    assert is_solved(page)


def test_a_door_says_which_key_it_needs_and_a_key_is_held_until_undo(play, axe):
    player = play(KEYS, **PHONE)
    page, data = player.page, player.data
    before, behind, name = min(data["doors"], key=lambda door: player.route.index(door[1]))
    [key] = [cell for cell, shape in data["keys"] if shape == name]
    touch(page, player.places(player.way_to(behind)))
    assert player.is_at(before)
    assert player.note == f"This door needs the {name} key."

    def ink_at_key():
        hidden = page.add_style_tag(content="#player-layer { display: none }")
        colors = player.colors(np.add(player.places([key]), np.mgrid[-5:6, -5:6].reshape(2, -1).T))
        hidden.evaluate("style => style.remove()")
        return (colors.min(axis=1) < 150).sum()

    paper, held = pdf_pages(page.pdf())[0][1], page.get_by_role("img", name=f"the {name} key: held")
    assert ink_at_key() > 15
    player.walk(fetch := player.way_to(key, before))
    assert (player.note, held.count(), ink_at_key()) == (f"You have the {name} key.", 1, 0)
    assert np.array_equal(pdf_pages(page.pdf())[0][1], paper)
    page.evaluate(axe)
    assert page.evaluate(FINDINGS) == []
    press(page, "u")
    assert (held.count(), ink_at_key() > 15) == (0, True)

    # The way there and the way back lie side by side, and a tap far back on the trail keeps the key.
    player.walk([*fetch[-2:], fetch[-2]])
    middle = np.mean(player.places(fetch[-2:]), axis=0).tolist()
    aside = np.subtract(*player.places(fetch[-2:]))[::-1] * 0.17
    assert page.eval_on_selector(
        "#trail",
        """(line, places) => places.map(place => line.isPointInStroke(
          new DOMPoint(...place).matrixTransform(line.getScreenCTM().inverse())))""",
        [(middle + aside * side).tolist() for side in (-1, 0, 1)],
    ) == [True, False, True]
    player.tap(data["start"])
    assert player.is_at(data["start"])
    assert held.count() == 1


def test_an_arrow_is_not_crossed_backward(play):
    player = play(ONE_WAY)
    step = next(at for at, pair in enumerate(pairwise(player.route)) if list(pair) in player.data["arrows"])
    behind, ahead = player.route[step : step + 2]
    player.walk(player.route[: step + 2])
    assert player.note == ""
    player.walk([ahead, behind])
    assert (player.is_at(ahead), player.note) == (True, "That is against the arrow.")
    press(player.page, "uy")
    drag(player.page, in_small_steps(player.places([ahead, behind]), 20))
    assert (player.is_at(ahead), player.note) == (True, "That is against the arrow.")


def test_only_a_ladder_is_climbed_and_the_view_follows(play):
    player = play(FLOORS, **screen(800, 400))
    page, route = player.page, player.route
    step = next(at for at, pair in enumerate(pairwise(route)) if player.is_climb(*pair))
    press(page, "l")
    assert player.note.startswith("There is no ladder here.")
    player.walk(route[: step + 1])
    assert player.note == "A ladder! Tap it, or press L, to climb up."
    page.mouse.dblclick(*player.places(route[step : step + 1])[0])
    assert player.is_at(route[step + 1])
    press(page, "u++++")
    stage = page.locator("#stage").bounding_box()

    def is_in_sight(cell):
        return 0 < player.places([cell])[0][1] - stage["y"] < stage["height"]

    foot, top = route[step : step + 2]
    assert not is_in_sight(top)
    press(page, ["Space"])
    assert (player.is_at(top), is_in_sight(top), is_in_sight(foot)) == (True, True, False)
    page.click("text=Climb down")
    assert (player.is_at(foot), is_in_sight(foot)) == (True, True)


def test_a_start_is_chosen_and_changed_and_nothing_but_a_hint_tells_the_right_one(play, axe):
    player = play(WHICH, **PHONE)
    page, starts, right = player.page, player.data["starts"], player.data["start"]
    chosen, wrong = page.locator("#kit [aria-pressed=true]"), starts[1 if right == starts[2] else 2]
    assert right != starts[0]
    assert (chosen.count(), page.is_visible("#dot"), page.get_attribute("#trail", "d")) == (0, False, None)
    assert page.evaluate("pageData().starts") == [list(each) for each in zip(starts, "ABC", strict=True)]
    page.evaluate(axe)
    assert page.evaluate(FINDINGS) == []
    press(page, ["ArrowDown"])
    assert (player.is_at(starts[0]), chosen.inner_text()) == (True, "A")
    player.tap(wrong)
    assert player.is_at(wrong)
    press(page, "h")
    assert player.note == "This start does not lead to the finish. Try another."
    page.locator("#kit button").nth(starts.index(right)).tap()
    assert player.is_at(right)
    press(page, "u")
    assert player.is_at(wrong)
    press(page, "rhb")
    assert np.allclose(line_ends(page, "#hint-line")[0], player.places([right])[0], atol=1)
    lit = player.colors(player.places([*starts, player.data["finish"]])).max(axis=1) > 128
    assert lit.tolist() == [True, True, True, False]


def test_everything_must_be_collected_past_no_hazard_by_a_line_that_never_meets_itself(play):
    player = play(COLLECT, **PHONE)
    page, data, route = player.page, player.data, player.route
    ways, (hazard,) = ways_through(data), data["hazards"]
    to_hazard = next(way[: way.index(hazard) + 1] for way in ways if hazard in way)
    player.walk(to_hazard)
    assert player.is_at(to_hazard[-2])
    assert player.note.startswith("Danger!")

    press(page, "r")
    player.walk(wrong := next(way for way in ways if hazard not in way and way != route))
    assert not is_solved(page)
    assert "left something behind" in player.note
    assert page.locator("#held .taken").count() == len({*data["items"]} & {*wrong}) < 2
    press(page, "h")
    parting = next(at for at, (a, b) in enumerate(zip(route, wrong, strict=False)) if a != b) - 1
    assert np.allclose(line_ends(page, "#hint-line")[0], player.places([route[parting]])[0], atol=1)
    player.tap(route[parting])
    assert player.is_at(route[parting])

    # Out along the route to where the wrong way joins it again, and back along that.
    joining = next(cell for cell in wrong[parting + 1 :] if cell in route)
    player.walk([*route[parting : route.index(joining)], *wrong[parting : wrong.index(joining) + 1][::-1]])
    assert player.is_at(wrong[parting + 1])
    assert "been there already" in player.note


def test_the_picture_is_shaded_as_it_is_walked_and_named_nowhere(play, kinds):
    player = play(REVEAL)
    walked = player.route[:20]
    player.walk(walked)
    places = np.array(player.places([*range(len(player.cells))]))
    corners = places + (places[1, 0] - places[0, 0]) * 0.33
    shaded = {*np.flatnonzero(np.ptp(player.colors(corners), axis=1) > 60)}
    assert shaded - {player.data["finish"]} == set(walked)
    folder = (kinds.site / kinds.path(REVEAL)).parent
    assert "heart" not in (folder / "index.html").read_text() + (kinds.site / "index.html").read_text()
    assert "answer" not in (folder / "thumbnail.svg").read_text()


@pytest.mark.parametrize("maze", [RULE, QUIZ])
def test_each_step_must_be_chosen_a_wrong_one_is_explained_and_the_text_stays_clear(play, maze):
    player = play(maze, **PHONE)
    page, data, route = player.page, player.data, player.route
    printed = stage_pixels(page).max(axis=2) < 60
    player.tap(route[-1])
    assert player.is_at(route[0])
    way = player.cells[route[1]] - player.cells[route[0]]
    press(page, [f"Shift+{(ARROWS | SLANTS)[tuple(np.sign(way))]}"])
    assert player.is_at(route[1])
    if maze == QUIZ:
        wrong, said = next((to, text) for at, to, text in data["exits"] if at == route[1] and to != route[2])
        page.touchscreen.tap(*np.mean(player.places([route[1], wrong]), axis=0))
    else:
        beside = np.flatnonzero(np.hypot(*(player.cells - player.cells[route[1]]).T).round(2) == 1)
        wrong = next(cell for cell in beside if int(data["labels"][cell]) % 2)
        said = data["labels"][wrong]
        player.tap(wrong)
    assert player.is_at(route[1])
    assert player.note.startswith(f"{said} ")
    assert page.is_visible("#refused")
    for cell in route[2:-1]:
        player.tap(cell)
    assert player.is_at(route[-2])
    assert (stage_pixels(page)[printed].max(axis=1) < 110).mean() > 0.95


@pytest.mark.parametrize("maze", [LOOPS, ZIGZAG])
def test_a_road_is_followed_by_a_wobbly_finger_or_by_keys_but_not_skipped(play, maze):
    player = play(maze, **PHONE)
    page, places = player.page, np.array(player.places(player.route))
    player.tap(player.route[-1])
    assert player.is_at(0)
    touch(page, in_small_steps([places[0], places[0] + (0, 160), places[-1] + (0, 160), places[-1]], 40))
    assert (is_solved(page), player.note[:4]) == (False, "Oops")
    press(page, "r")
    road_px = np.hypot(*(places[1] - places[0])) / 0.7
    wobble = np.random.default_rng(1).uniform(-0.5, 0.5, places.shape) * road_px
    touch(page, [*(places + wobble)[::2].tolist(), places[-1].tolist()])
    assert is_solved(page)
    press(page, "r")
    for cell in player.route[1:]:
        key = key_shown_at(page, cell)
        page.keyboard.press(f"Arrow{key[5:].title()}" if key.startswith("arrow") else key)
    assert is_solved(page)


def test_a_road_is_not_said_to_have_cells_or_a_grid(kinds):
    road, maze = ((kinds.site / kinds.path(each)).read_text() for each in (LOOPS, KEYS))
    assert [(f"<dt>{fact}" in road, f"<dt>{fact}" in maze) for fact in ("Size", "Grid")] == [
        (False, True)
    ] * 2


def test_a_run_that_version_1_stored_is_taken_up(play, kinds):
    run = {
        "trail": kinds.data(TO_CHAMBER)["solution"][:3],
        "elapsedMs": 3000,
        "helped": False,
        "blind": False,
    }
    runs = {"version": 1, "mazes": [{"id": kinds.mazes[TO_CHAMBER]["id"], "abandoned": None, "run": run}]}
    player = play(TO_CHAMBER, stored={"mazebook.runs": json.dumps(runs)})
    assert player.is_at(player.route[2])


def test_without_answers_a_start_is_still_chosen_and_no_hint_tells_it(class_gallery, visit):
    player = Player(visit(class_gallery.address(2)), class_gallery.data(2))
    press(player.page, ["h", str(player.data["starts"].index(player.route[0]) + 1)])
    assert player.page.locator("#hint, #hint-line[d]").count() == 0
    player.walk(player.route)
    assert is_solved(player.page)
