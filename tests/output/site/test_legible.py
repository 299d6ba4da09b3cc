"""What must stay plain to see: on a phone, in the dark and on paper."""

from io import BytesIO

import numpy as np
import pytest
import zxingcpp
from PIL import Image
from pypdfium2 import PdfDocument

from tests.output.site.galleries import (
    dot,
    ink_span,
    is_solved,
    on_screen,
    pdf_pages,
    press,
    red_count,
    stage_pixels,
)
from tests.output.site.gestures import drag, in_small_steps, touch
from tests.output.site.legible import BANANA, DARK, FLOORS, KEYS, LOOPS, STRAIGHT, WIDE, WORDS
from tests.output.site.playground import neighbors, screen
from tests.output.site.test_blind import BLIND, lit
from tests.output.site.test_kinds import Player
from tests.output.site.test_pages import FINDINGS
from tests.output.site.test_screen import out_of_sight

PHONE = screen(390, 844)
CREDIT = "Fluent Emoji, © Microsoft Corporation"


def yellow_share(pixels):
    red, green, blue = np.moveaxis(np.asarray(pixels).astype(int), -1, 0)
    return ((red > 185) & (green > 170) & (green - blue > 35)).mean()


def test_a_banana_is_yellow_in_the_dark_and_a_plain_maze_is_dark(legible, visit):
    page = visit(legible.address(BANANA), color_scheme="dark", **PHONE)
    assert yellow_share(stage_pixels(page)) > 0.15
    page.goto(legible.address("index.html"))
    page.eval_on_selector(".picture img", "image => (image.loading = 'eager') && image.decode()")
    assert yellow_share(Image.open(BytesIO(page.locator(".picture").first.screenshot())).convert("RGB")) > 0.1
    page.goto(legible.address(WIDE))
    assert lit(page).mean() < 0.15


def test_the_dot_of_a_picture_maze_is_large_enough_to_find(legible, visit):
    page = visit(legible.address(BANANA), **PHONE)
    assert page.locator("#dot").bounding_box()["width"] > 9.9


def test_a_trails_words_can_be_read_before_the_first_move(legible, visit):
    page, data = visit(legible.address(WORDS), **PHONE), legible.data(WORDS)
    cell = next(cell for cell, word in data["trail"] if word == "elephant")
    x, y = on_screen(page, [cell])[0]
    page.add_style_tag(content="#player-layer { display: none }")
    stage = page.locator("#stage").bounding_box()
    # Look round until the word is in sight.
    corner = np.array([stage["x"] + 20, stage["y"] + stage["height"] - 20])
    drag(page, [corner.tolist(), (corner + np.subtract((195, stage["y"] + 200), (x, y))).tolist()])
    x, y = on_screen(page, [cell])[0]
    word = page.screenshot(clip={"x": x - 22, "y": y - 14, "width": 44, "height": 28})
    rows = np.flatnonzero((np.asarray(Image.open(BytesIO(word)).convert("L")) < 160).any(axis=1))
    assert 10 <= np.ptp(rows) + 1 < 20


def test_blind_mode_says_that_it_is_on_and_is_left_by_a_button_in_sight(legible, visit, axe):
    page = visit(legible.address(WIDE), stored=BLIND, **PHONE)
    assert page.inner_text("#in-the-dark").startswith("Blind mode is on")
    assert out_of_sight(page, "#in-the-dark", "#lights-on", "#undo") == []
    page.evaluate(axe)
    assert page.evaluate(FINDINGS) == []
    page.tap("#lights-on")
    assert (page.is_visible("#in-the-dark"), page.is_checked("#blind")) == (False, False)
    assert lit(page).mean() > 0.7


def test_the_make_pages_messages_are_on_a_phones_screen(legible, visit):
    page = visit(legible.address("make/index.html?columns=2&rows=2&fair=true&seed=a"), **screen(390, 664))
    page.wait_for_selector("#problem:not(:empty)")
    assert out_of_sight(page, "#problem") == []
    page.fill("#columns", "999")
    assert page.inner_text("#problem").startswith("Columns")
    assert out_of_sight(page, "#problem", "#columns") == []
    page.evaluate("Worker.prototype.postMessage = () => {}")  # so that the maze is never ready
    page.fill("#columns", "9")
    assert page.inner_text("#waiting").startswith("Making")
    assert out_of_sight(page, "#waiting") == []
    page.check("#modes [value=class]")
    page.fill("#names", "Ann Lee\n" * 201)
    page.wait_for_selector("#class-problem:not(:empty)")
    assert out_of_sight(page, "#class-problem") == []


@pytest.mark.parametrize("maze", [FLOORS, KEYS])
def test_a_keys_label_hides_no_ladder_and_no_key(legible, visit, maze):
    player = Player(visit(legible.address(maze)), legible.data(maze))
    page, route = player.page, player.route
    signs = [cell for cell, _ in player.data.get("keys", [])]
    step = next(at for at, cell in enumerate(route) if cell in signs or player.is_climb(cell, route[at + 1]))
    drag(page, in_small_steps(player.places(route[:step]), 20))
    assert player.is_at(route[step - 1])
    page.evaluate("document.getElementById('stage').dataset.input = 'keys'")
    here, sign = np.array(player.places(route[step - 1 : step + 1]))
    side = np.hypot(*(sign - here)) * 0.8
    clip = {"x": sign[0] - side / 2, "y": sign[1] - side / 2, "width": side, "height": side}

    def without(selector):
        shot = page.screenshot(clip=clip, style=f"{selector} {{ display: none }}")
        return np.asarray(Image.open(BytesIO(shot)).convert("RGB")).astype(int)

    printed = without("#player-layer")
    colored = np.ptp(printed, axis=2) > 80
    assert page.locator("#key-labels g").first.is_visible()
    assert colored.sum() > 100
    assert (abs(without("#trail") - printed).max(axis=2)[colored] > 40).mean() < 0.01


def test_a_wrong_letter_is_named_and_a_route_without_the_word_is_no_solution(legible, visit):
    player = Player(visit(legible.address(LOOPS)), legible.data(LOOPS))
    page, route, labels = player.page, player.route, dict(player.data["trail"])

    def spelled(way):
        return "".join(labels.get(cell, "") for cell in way)

    ways = (player.way_to(cell) for cell in labels)
    astray = next(way for way in ways if route[-1] not in way and not "OTTER".startswith(spelled(way)))
    wrong = next(at for at, letter in enumerate(spelled(astray)) if letter != "OTTER"[at : at + 1])
    player.walk(astray)
    assert player.note.startswith(f"“{spelled(astray)[wrong]}” is not what comes next.")
    assert "".join(page.locator("#collected .wrong").all_inner_texts()) == spelled(astray)[wrong:5]
    press(page, "r")

    links, ways = neighbors(player.data), [route[:1]]
    for way in ways:
        ways += [[*way, other] for other in links[way[-1]] if other not in way and way[-1] != route[-1]]
    player.walk(next(way for way in ways if way[-1] == route[-1] and spelled(way) != "OTTER"))
    assert (player.is_at(route[-1]), is_solved(page)) == (True, False)
    assert player.note.startswith("This is the finish, but not by the right way.")
    press(page, "h")
    assert player.note.startswith("The finish is out of reach from here.")
    press(page, "r")
    player.walk(route)
    assert (is_solved(page), player.note) == (True, "")


def test_a_road_is_not_won_by_taps(legible, visit):
    player = Player(visit(legible.address(STRAIGHT), **PHONE), legible.data(STRAIGHT))
    start = dot(player.page)
    for cell in player.route[1:]:
        player.tap(cell)
    assert (dot(player.page), player.note[:16]) == (start, "Keep your finger")
    touch(player.page, in_small_steps(player.places(player.route), 20))
    assert is_solved(player.page)


@pytest.mark.parametrize("landscape", [False, True])
def test_print_lays_a_wide_maze_along_the_paper_with_its_code(legible, visit, landscape):
    page = visit(legible.address(WIDE))
    pdf = page.pdf(format="A4", landscape=landscape)
    [(_, pixels)] = pdf_pages(pdf)
    across, down = ink_span(pixels[len(pixels) // 7 : -len(pixels) // 5])
    assert across > 0.85 if landscape else (across < 0.5 and down > 0.95)
    [code] = zxingcpp.read_barcodes(PdfDocument(pdf)[0].render(scale=3).to_pil())
    assert code.text == f"https://example.org/mazes/maze/{legible.mazes[WIDE]['id']}/"
    page.check("#show-answer")
    assert red_count(pixels) == 0
    assert red_count(pdf_pages(page.pdf(landscape=landscape))[0][1]) > 200


def test_a_code_on_dark_paper_has_four_modules_of_white_round_it(legible):
    image = PdfDocument((legible.site / legible.path(DARK)).with_name("maze.pdf"))[0].render(scale=8).to_pil()
    corner = image.crop((image.width * 0.8, image.height * 0.85, image.width, image.height)).convert("L")
    [code] = zxingcpp.read_barcodes(corner)
    first, last = code.position.top_left, code.position.bottom_right
    is_white = np.asarray(corner) > 200
    module = is_white[first.y + 3, first.x + 3 :].argmax() / 7  # the side of a finder pattern
    reach = round(module * 3.8)
    is_white[first.y - 1 : last.y + 2, first.x - 1 : last.x + 2] = True
    assert is_white[first.y - reach : last.y + reach, first.x - reach : last.x + reach].all()


@pytest.mark.parametrize(("maze", "is_credited"), [(BANANA, True), (STRAIGHT, True), (WIDE, False)])
def test_a_mazes_page_its_print_and_its_downloads_credit_its_pictures(legible, visit, maze, is_credited):
    page, folder = visit(legible.address(maze)), (legible.site / legible.path(maze)).parent
    with Image.open(folder / "maze.png") as picture:
        texts = [page.inner_text("body"), picture.info.get("Copyright", "")]
    texts += [pdf_pages(each)[0][0] for each in (page.pdf(), folder / "maze.pdf")]
    texts += [(folder / name).read_text("utf-8") for name in ("maze.svg", "answer.svg")]
    assert [CREDIT in text for text in texts] == [is_credited] * 6
    assert CREDIT in (legible.site / "index.html").read_text("utf-8")
