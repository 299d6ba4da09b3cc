"""Browsing, playing, making and printing in Firefox and WebKit. Each is one test, so that it starts once."""

import json
import subprocess
from pathlib import Path

import numpy as np

from mazebook.kinds.making import make_puzzle, maze_json
from mazebook.maze.grids.registry import Size
from mazebook.maze.making.recipe import Recipe
from tests.output.site.conftest import unavailable
from tests.output.site.engines import desktop, firefox, firefox_pdf, webkit
from tests.output.site.galleries import HEART, SQUARE, WOVEN, arrow_keys, ink_span, pdf_pages, red_count
from tests.output.site.legible import WIDE
from tests.waiting import PATIENCE_S

MAKE = "make/index.html?columns=14&rows=5&generator=prim&difficulty=hard"
ORDER_A_SET = """
  window.print = () => (window.printed = true);
  document.querySelector("#pupils").value = 2;
  document.querySelector("#class-set button").click();
"""
NAME_A_CLASS = """
  window.print = () => (window.printed = true);
  document.querySelector("#names").value = "Smith, Anna\\nJones, Ben";
  document.querySelector("#names").dispatchEvent(new Event("input", { bubbles: true }));
  document.querySelector("#print-class").click();
"""
IS_SOLVED = "document.querySelector('#verdict').textContent.startsWith('Solved in ')"
SYSTEM_PYTHON = "/usr/bin/python3"


def browse_play_and_make(window, gallery):
    window.open(gallery.address("index.html"))
    window.find("[value=easy]").click()
    assert window.find("#shown").text == "2 of 9 mazes"
    assert window.follow(".hero .primary") == f"{gallery.address(WOVEN)}?difficulty=easy"
    assert window.follow("[rel=next]") == f"{gallery.address(HEART)}?difficulty=easy"

    window.open(gallery.address(SQUARE))
    window.press(arrow_keys(gallery.data(SQUARE)))
    assert window.value(IS_SOLVED)

    window.open(gallery.address(MAKE))
    window.find("#seed").clear()
    window.find("#seed").send_keys("Class  4B")
    window.wait_for("""document.querySelector("#yaml").textContent.includes('"Class 4B"')""")
    puzzle = make_puzzle(Recipe(Size(14, 5), "prim", difficulty="hard", seed="Class 4B", fair=True))
    window.press(arrow_keys(json.loads(maze_json(puzzle))))
    assert window.value(IS_SOLVED)
    window.run(ORDER_A_SET)
    window.wait_for("window.printed")


def assert_is_a_set_of_two_that_fills_its_pages(pdf):
    pages = pdf_pages(pdf)
    assert [red_count(pixels) > 0 for _, pixels in pages] == [False, False, True]
    for _, pixels in pages[:2]:
        assert ink_span(pixels)[1] > 0.85
        assert longest_rule(pixels.swapaxes(0, 1)) > 0.5, "the wide maze is turned, and its rim runs down"


def assert_is_two_named_sheets_and_their_key(pdf):
    (anna, pixels), (ben, _), (key, _) = pdf_pages(pdf)
    assert "Anna Smith" in anna and "Ben Jones" in ben and "Anna Smith" in key and "Ben Jones" in key
    assert longest_rule(pixels.swapaxes(0, 1)) > 0.5, "the maze's rim runs down most of the page"
    assert (np.ptp(pixels[len(pixels) * 3 // 4 :], axis=2) > 100).sum() > 300, "the banana is on its page"


def longest_rule(pixels):
    """The greatest share of a row of pixels that is ink."""
    return np.max((pixels.max(axis=2) < 140).mean(axis=1))


def assert_is_one_maze_across_one_page(pdf):
    [(_, pixels)] = pdf_pages(pdf)
    assert ink_span(pixels)[0] > 0.8


def assert_is_one_turned_maze(pdf):
    [(_, pixels)] = pdf_pages(pdf)
    assert longest_rule(pixels.swapaxes(0, 1)) > 0.6, "its long rim runs down the page"


def test_firefox(gallery, legible, tmp_path):
    with firefox(tmp_path) as window:
        browse_play_and_make(window, gallery)
        assert_is_a_set_of_two_that_fills_its_pages(firefox_pdf(window))
        window.open(gallery.address(SQUARE))
        assert_is_one_maze_across_one_page(firefox_pdf(window))
        window.open(legible.address(WIDE))
        assert_is_one_turned_maze(firefox_pdf(window))
        window.open(gallery.address("make/index.html"))
        window.run(NAME_A_CLASS)
        window.wait_for("window.printed")
        assert_is_two_named_sheets_and_their_key(firefox_pdf(window))


def test_webkit(gallery, tmp_path):
    with webkit(tmp_path) as window:
        browse_play_and_make(window, gallery)


def test_webkit_prints_to_the_height_of_the_paper_and_not_of_the_window(gallery, legible, tmp_path):
    bindings = "import gi; gi.require_version('WebKit2', '4.1')"
    if not Path(SYSTEM_PYTHON).exists() or subprocess.run([SYSTEM_PYTHON, "-c", bindings]).returncode:
        unavailable("python3-gi or gir1.2-webkit2-4.1 is not installed")
    make_a_set = f"""
      if (!window.ordered && document.querySelector("#yaml").textContent) {{
        window.ordered = true;
        {ORDER_A_SET}
      }}
      window.printed === true"""
    command = [SYSTEM_PYTHON, "-I", Path(__file__).with_name("webkit_print.py")]
    command += [gallery.address(SQUARE), "true", tmp_path / "maze.pdf"]
    command += [legible.address(WIDE), "true", tmp_path / "wide.pdf"]
    command += [gallery.address(f"{MAKE}&seed=a"), make_a_set, tmp_path / "set.pdf"]
    name_a_class = f"""
      if (!window.ordered) {{ {NAME_A_CLASS} }}
      window.ordered = true;
      window.printed === true && document.fonts.status === 'loaded'"""
    command += [gallery.address("make/index.html"), name_a_class, tmp_path / "class.pdf"]
    with desktop(tmp_path) as environment:
        subprocess.run(command, env=environment, check=True, timeout=PATIENCE_S)
    assert_is_one_maze_across_one_page(tmp_path / "maze.pdf")
    assert_is_one_turned_maze(tmp_path / "wide.pdf")
    assert_is_a_set_of_two_that_fills_its_pages(tmp_path / "set.pdf")
    assert_is_two_named_sheets_and_their_key(tmp_path / "class.pdf")
