"""Make your own."""

import json
import re
from urllib.parse import parse_qs, urlencode, urlsplit
from xml.etree.ElementTree import parse

import numpy as np
import pytest
from PIL import Image

from mazebook.kinds.making import make_puzzle, maze_json
from mazebook.maze.grids.registry import Size
from mazebook.maze.making.recipe import Recipe
from tests.output.site.galleries import (
    HOSTILE,
    arrow_keys,
    build,
    ink_span,
    is_solved,
    pdf_pages,
    press,
    red_count,
    stage_pixels,
)


@pytest.fixture
def maker(gallery, visit):
    def opened(**settings):
        address = gallery.address(f"make/index.html?{urlencode(settings)}")
        page = visit(address)
        page.evaluate("() => { window.print = () => (window.printed = true) }")
        page.wait_for_selector("#stage[aria-busy=false]")
        return page

    return opened


def saved(page, button):
    with page.expect_download() as download:
        page.click(button)
    return download.value.path()


def passages_in(path_data, columns, rows):
    """Those that a picture's walls leave open."""
    closed = set()
    for x, y, way, run in re.findall(r"M(\d+) (\d+)([hv])(\d+)", path_data):
        for step in range(int(run)):
            cell = int(y) * columns + int(x) + step * (1 if way == "h" else columns)
            closed.add((cell - (columns if way == "h" else 1), cell))
    cells = range(columns * rows)
    edges = [(a, a + 1) for a in cells if (a + 1) % columns] + [(a, a + columns) for a in cells[:-columns]]
    return sorted(list(edge) for edge in edges if edge not in closed)


def saved_passages(page, columns, rows):
    return passages_in(parse(saved(page, "#save-svg")).find("*[@class='walls']").get("d"), columns, rows)


def pythons_passages(columns, rows, **settings):
    return json.loads(maze_json(make_puzzle(Recipe(Size(columns, rows), **settings))))["passages"]


def test_the_yaml_builds_the_maze_that_is_played_and_saved(maker, tmp_path):
    page = maker(columns=9, rows=7, generator="hunt-and-kill", difficulty="hard", seed=f"010 {HOSTILE} é🐭")
    data = build(tmp_path, page.inner_text("#yaml"), "svg").data(0)
    assert saved_passages(page, 9, 7) == data["passages"]
    assert page.locator("main b").count() == 0
    press(page, arrow_keys(data))
    assert is_solved(page)


def test_a_links_untidy_seed_keeps_its_maze_and_a_typed_one_is_tidied_as_in_a_book(maker):
    page = maker(columns=6, rows=6, seed="Class  4B")
    assert saved_passages(page, 6, 6) == pythons_passages(6, 6, seed="Class  4B")
    assert parse_qs(urlsplit(page.url).query)["seed"] == ["Class  4B"]
    assert page.text_content("#yaml") == ""
    assert page.is_disabled("#copy")
    page.click("#tidy-seed")
    page.wait_for_selector("""#yaml:has-text('seed: "Class 4B"')""")

    page.fill("#seed", "“hello”")
    assert saved_passages(page, 6, 6) == pythons_passages(6, 6, seed="hello")
    assert 'seed: "hello"' in page.inner_text("#yaml")
    assert parse_qs(urlsplit(page.url).query)["seed"] == [page.input_value("#seed")] == ["hello"]
    page.fill("#seed", "“ ”")
    assert page.inner_text("#problem") == "Seed: type a word or a number."


def test_a_new_visitor_gets_fair_mazes_and_a_link_that_does_not_say_so_keeps_its_own(maker, tmp_path):
    page = maker(columns=4, rows=5, difficulty="beginner")
    page.fill("#seed", "a")
    fair, plain = (
        pythons_passages(4, 5, difficulty="beginner", seed="a", fair=each) for each in (True, False)
    )
    assert saved_passages(page, 4, 5) == fair != plain
    assert build(tmp_path, page.inner_text("#yaml"), "svg").data(0)["passages"] == fair
    page.reload()
    assert saved_passages(page, 4, 5) == fair
    page.fill("#size", "2")
    page.wait_for_selector("#problem:has-text('No maze that was tried is fair')")

    page = maker(columns=4, rows=5, difficulty="beginner", seed="a")
    assert saved_passages(page, 4, 5) == plain
    assert "fair: false" in page.inner_text("#yaml")
    page.check("#fair")
    assert saved_passages(page, 4, 5) == fair


def test_nothing_is_given_out_while_the_form_asks_for_another_maze(maker):
    page = maker(seed="a", columns=4, rows=4)
    page.evaluate("Worker.prototype.postMessage = () => {}")  # so that no maze is ever ready
    buttons = ["#print", "#save-png", "#save-svg", "#copy", "#class-set button"]
    for field, value, note, on_paper in (
        ("#size", "450", "Making a 450 × 450 maze…", "The maze is still being made."),
        ("#rows", "1", "Change the settings to get a maze.", "Rows must be a whole number from 2 to 450."),
    ):
        page.fill(field, value)
        assert page.inner_text("#waiting") == note
        assert not any(map(page.is_enabled, buttons))
        assert [text.strip() for text, _ in pdf_pages(page.pdf())] == [on_paper]
    page.fill("#size", "4")
    assert page.inner_text("#waiting") == page.inner_text("#problem") == ""
    assert all(map(page.is_enabled, buttons))


def test_a_wide_maze_lies_as_the_paper_does(maker):
    page = maker(seed="a", columns=30, rows=10)
    for landscape in (False, True):
        [(_, pixels)] = pdf_pages(page.pdf(format="A4", landscape=landscape))
        below_the_name = pixels[round(len(pixels) * 0.14) : round(len(pixels) * 0.89)]
        across, down = ink_span(below_the_name)
        assert (across > 0.8 and down < 0.7) if landscape else (down > 0.95 and across < 0.5)


def test_a_fresh_seed_goes_into_the_address_and_survives_a_reload(maker):
    page = maker(columns=20)
    first = page.inner_text("#yaml")
    page.click("#new-seed")
    page.wait_for_function("first => document.getElementById('yaml').innerText !== first", arg=first)
    second = page.inner_text("#yaml")
    assert f'seed: "{parse_qs(urlsplit(page.url).query)["seed"][0]}"' in second
    page.reload()
    page.wait_for_selector("#stage[aria-busy=false]")
    assert page.inner_text("#yaml") == second


def test_the_slider_reaches_450_and_a_new_request_ends_a_long_one(maker):
    page = maker(seed="a", difficulty="expert", generator="origin-shift", columns=4, rows=4)
    page.fill("#size", "450")
    page.wait_for_selector("#stage[aria-busy=true]")
    page.select_option("#generator", "dfs")
    page.check("[value=any]")
    page.wait_for_function(
        "/450x450\\s+generator: dfs\\s+difficulty: any/.test(document.getElementById('yaml').innerText)"
    )
    assert page.inner_text("#fact-cells") == "202,500"
    assert 0.1 < (stage_pixels(page).max(axis=2) < 230).mean() < 0.9


def test_bad_settings_are_named(maker):
    page = maker(columns=9999, generator="krushkal")
    assert "columns “9999” or generator “krushkal”" in page.inner_text("#problem")
    page.fill("#rows", "1")
    page.wait_for_selector("#problem:has-text('Rows must be a whole number from 2 to 450')")


def test_the_answer_goes_on_screen_into_the_png_and_onto_paper_only_when_shown(maker):
    page = maker(seed="a")
    for shown in (False, True):
        page.set_checked("#show-answer", shown)
        [(text, paper)] = pdf_pages(page.pdf())
        pictures = stage_pixels(page), np.asarray(Image.open(saved(page, "#save-png"))), paper
        assert [red_count(picture) > 0 for picture in pictures] == [shown] * 3
        assert "Name" in text
        assert "Generator" not in text


def test_a_class_set_is_different_equally_hard_mazes_and_then_their_key(maker):
    page = maker(seed="a", columns=12, rows=12, difficulty="hard")
    page.fill("#pupils", "7")
    page.click("#class-set button")
    page.wait_for_function("window.printed")
    walls = page.eval_on_selector_all("#sheets .walls", "paths => paths.map(path => path.getAttribute('d'))")
    assert len(set(walls)) == 7
    assert walls[:7] == walls[7:]
    pages = pdf_pages(page.pdf())
    assert [red_count(pixels) > 0 for _, pixels in pages] == [False] * 7 + [True] * 2
    assert len({re.search(r"Set a · 12x12 · Depth-first · effort \d+", text)[0] for text, _ in pages}) == 1
    assert all(text.startswith("Answer key for set a") for text, _ in pages[7:])
    for (text, _), drawn in zip(pages[:7], walls, strict=False):
        effort, seed = re.search(r"effort (\d+) · seed (\S+)", text).groups()
        puzzle = make_puzzle(Recipe(Size(12, 12), effort=int(effort), seed=seed))
        assert passages_in(drawn, 12, 12) == json.loads(maze_json(puzzle))["passages"]
        assert puzzle.grade.effort == pytest.approx(int(effort), rel=0.025)


def test_a_class_set_outlasts_printing_and_ends_with_a_change_of_settings_or_cancel(maker):
    page = maker(seed="a", columns=6, rows=6)
    page.fill("#pupils", "2")
    page.click("#class-set button")
    page.wait_for_function("window.printed")
    # iOS draws the pages after this event.
    page.evaluate("dispatchEvent(new Event('afterprint'))")
    assert page.locator("#sheets .sheet").count() == 3
    assert "ready" in page.inner_text("#class-status")

    page.click("#new-seed")
    page.wait_for_selector("#stage[aria-busy=false]")
    assert "ready" not in page.inner_text("#class-status")
    assert len(pdf_pages(page.pdf())) == 1

    page.evaluate("Worker.prototype.postMessage = () => {}")  # so that the set is never ready
    page.click("#class-set button")
    with page.workers[-1].expect_event("close"):
        page.click("#cancel-set")
    assert page.inner_text("#class-status") == "The class set was cancelled."
    assert page.is_hidden("#cancel-set")


def test_a_grid_with_too_few_mazes_for_the_class_says_so(maker):
    page = maker(seed="a", columns=2, rows=2)
    page.click("#class-set button")
    page.wait_for_selector("#class-status:has-text('choose a larger size')")
    assert not page.evaluate("window.printed")
