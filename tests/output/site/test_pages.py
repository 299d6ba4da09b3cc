"""Browsing, printing, accessibility and the author's text, in the browser."""

from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from tests.output.site.galleries import (
    DESKTOP,
    HEART,
    HEX,
    HOSTILE,
    PHONE,
    POLAR,
    SQUARE,
    STANDING,
    WOVEN,
    arrow_keys,
    is_solved,
    pdf_pages,
    press,
    red_count,
)

FINDINGS = """async () => (await axe.run({ resultTypes: ["violations"], preload: false })).violations
  .map(({ id, impact, nodes }) => `${impact} ${id}: ${nodes[0].html}`)"""


@contextmanager
def served(folder):
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=folder))
    Thread(target=server.serve_forever, daemon=True).start()
    with server:
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def shown_ids(page):
    return page.eval_on_selector_all(".card:visible", "cards => cards.map(card => card.dataset.id)")


@pytest.mark.parametrize(
    ("device", "scheme"), [(DESKTOP, "light"), (PHONE, "dark")], ids=["desktop", "phone"]
)
def test_every_page_fits_keeps_text_as_text_and_has_no_axe_finding(gallery, visit, axe, device, scheme):
    page = visit("about:blank", color_scheme=scheme, **device)
    for path in [*STANDING, "make/index.html?seed=a", gallery.path(SQUARE)]:
        page.goto(gallery.address(path if "?" in path else f"{path}?samples=20"))
        assert page.title().endswith(HOSTILE)
        assert page.inner_text(".brand") == HOSTILE
        assert page.evaluate("document.documentElement.scrollWidth") <= device["viewport"]["width"], path
        page.evaluate(axe)
        assert page.evaluate(FINDINGS) == [], path
    assert page.inner_text("h1") == page.inner_text(".story") == HOSTILE
    assert page.get_attribute("meta[property='og:title']", "content") == HOSTILE


def test_filters_combine_and_last_through_a_reload(gallery, visit):
    page, ids = visit(gallery.address("index.html")), [maze["id"] for maze in gallery.mazes]
    assert shown_ids(page) == ids
    page.select_option("[name=generator]", "prim")
    assert shown_ids(page) == [maze["id"] for maze in gallery.mazes if maze["generator"] == "prim"]
    page.select_option("[name=shape]", "heart")
    page.reload()
    assert shown_ids(page) == [ids[HEART]]
    page.check("[value=expert]")
    assert page.is_visible("#nothing")
    page.click("#clear-filters")
    page.select_option("[name=grid]", "hex")
    assert shown_ids(page) == [ids[HEX]]


def test_start_playing_next_and_previous_keep_to_the_filter(gallery, visit):
    page = visit(gallery.address("index.html"))
    page.check("[value=easy]")
    page.click("text=Start playing")
    page.wait_for_url(f"{gallery.address(WOVEN)}?difficulty=easy")
    assert page.locator("[rel=prev]").count() == 0
    assert page.inner_text("[rel=next]") == gallery.mazes[HEART]["title"]
    assert page.get_attribute("#next-maze", "href") == page.get_attribute("[rel=next]", "href")
    page.click("[rel=next]")
    page.wait_for_url(f"{gallery.address(HEART)}?difficulty=easy")
    assert page.locator("[rel=next]").count() == 0
    assert page.inner_text("[rel=prev]") == gallery.mazes[WOVEN]["title"]
    page.dispatch_event("#next-maze", "click")
    page.wait_for_url(gallery.address("index.html?difficulty=easy"))
    assert shown_ids(page) == [gallery.mazes[index]["id"] for index in (WOVEN, HEART)]
    page.check("[name=difficulty][value='']")
    assert page.get_attribute(".hero .primary", "href") == gallery.path(SQUARE)


def test_a_link_to_a_difficulty_that_no_maze_has_shows_the_nearest(gallery, visit):
    page = visit(gallery.address("index.html?difficulty=hard&grid=square"))
    assert shown_ids(page) == [maze["id"] for maze in gallery.mazes if maze["stars"] == 5]
    assert page.inner_text("#problem") == "No maze here is hard; these are the nearest."
    page.goto(gallery.address("index.html?difficulty=any"))
    assert (len(shown_ids(page)), page.inner_text("#problem")) == (len(gallery.mazes), "")


def test_a_download_keeps_the_page_from_disk_as_from_a_server(gallery, visit):
    page = visit(gallery.address(SQUARE))
    with page.context.expect_page() as tab:
        page.click("a[href='maze.png']")
    tab.value.wait_for_url("**/maze.png")
    assert page.url == gallery.address(SQUARE)
    with served(gallery.site) as host:
        page.goto(f"{host}/{gallery.path(SQUARE)}")
        with page.expect_download() as download:
            page.click("a[href='maze.png']")
        assert download.value.suggested_filename == "maze-1.png"


def test_an_authors_long_words_do_not_widen_the_index(gallery, visit):
    page = visit(gallery.address("index.html"), **PHONE)
    changed = page.evaluate(
        """([old, word]) => [...document.querySelectorAll("body *")]
          .filter(each => !each.children.length && each.textContent.includes(old))
          .map(each => (each.textContent = word)).length""",
        [HOSTILE, "Anticonstitutionnellement" * 3],
    )
    assert changed == 6
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["viewport"]["width"]


def test_browsing_works_without_javascript(gallery, visit):
    page = visit(gallery.address("index.html"), java_script_enabled=False)
    assert page.locator("button:visible, select:visible").count() == 0
    page.locator(".card a").nth(POLAR).click()
    page.click("[rel=next]")
    assert page.url == gallery.address(POLAR + 1)
    assert page.is_visible("#maze-layer")
    assert page.locator("button:visible").count() == 0


@pytest.mark.parametrize(
    ("paper", "scripted"), [({"format": "A4"}, False), ({"format": "Letter", "landscape": True}, True)]
)
def test_a_maze_prints_on_one_clean_page_whatever_the_screen_shows(gallery, visit, paper, scripted):
    page = visit(gallery.address(HEART), java_script_enabled=scripted, color_scheme="dark")
    press(page, ["b", *arrow_keys(gallery.data(HEART))[:5], "+", "+"])
    [(text, pixels)] = pdf_pages(page.pdf(print_background=True, **paper))
    assert text.strip() == page.inner_text("h1")
    ink = pixels.max(axis=2) < 140
    assert 0.01 < ink.mean() < 0.12
    assert ink[len(ink) // 4 :].any(axis=0).sum() > min(ink.shape) * 0.55
    assert red_count(pixels) == 0
    page.check("#show-answer")
    assert red_count(pdf_pages(page.pdf(**paper))[0][1]) > 200


def test_the_site_works_from_a_sub_path_at_a_qr_codes_address(gallery, visit):
    with served(gallery.output) as host:
        page = visit(f"{host}/site/maze/{gallery.mazes[SQUARE]['id']}/")
        press(page, arrow_keys(gallery.data(SQUARE)))
        assert is_solved(page)
        page.click("text=Make your own")
        page.wait_for_selector("#preview svg")
        page.check("#modes [value=maze]")
        page.wait_for_selector("#stage[aria-busy=false]")
        page.evaluate("Promise.all([...document.fonts].map(font => font.load())).then(() => null)")
        assert page.evaluate("[...document.fonts].filter(font => font.status === 'loaded').length") == 6


def test_a_site_without_answers_is_played_without_hint_or_toggle(class_gallery, visit):
    page = visit(class_gallery.address(0))
    press(page, ["h"])
    assert page.locator("#hint, #show-answer, #solution-layer, #hint-line[d]").count() == 0
    press(page, arrow_keys(class_gallery.data(0)))
    assert is_solved(page)
