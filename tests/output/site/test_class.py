"""Named sheets for a class, from the make page to the paper."""

import json
import re
from io import BytesIO
from itertools import product
from xml.etree.ElementTree import fromstring

import numpy as np
import pytest
from PIL import Image
from pypdfium2 import PdfDocument
from scipy import ndimage

from mazebook.config.ages import AGES
from mazebook.core.rng import stream
from mazebook.kinds.making import make_puzzle, maze_json
from mazebook.maze.draw.export import png
from mazebook.maze.grids.registry import Size
from mazebook.maze.making.recipe import Recipe
from mazebook.output.site import sprite
from mazebook.output.site.worksheets import PAIRS
from tests.output.site.galleries import HOSTILE, PHONE, build, pdf_pages, press
from tests.output.site.test_pages import FINDINGS, served

LONG = "María de los Ángeles Fernández-Montenegro y Rodríguez de la Santísima Trinidad"
FORTY = [LONG, *map(" ".join, product(("Zoë", "Ben", "Инна"), (f"{c}ove" for c in "BCDGHJKLMNPRT")))]


def filled_in(page, names, age=8):
    page.evaluate("() => { window.print = () => (window.printed = true) }")
    page.check(f"[name=age][value='{age}']")
    page.fill("#names", "\n".join(names))
    return page


@pytest.fixture
def desk(gallery, visit):
    return lambda *form, **device: filled_in(visit(gallery.address("make/index.html"), **device), *form)


def printed(page):
    """The walls of each sheet, and of each answer."""
    page.evaluate("window.printed = false")
    page.click("#print-class")
    page.wait_for_function("window.printed")
    return [
        page.eval_on_selector_all(
            f"#worksheets {part} .walls", "all => all.map(each => each.getAttribute('d'))"
        )
        for part in (".puzzle", ".answers")
    ]


def passages_in(walls, columns, rows):
    """Those where the drawn walls leave the middle of an edge white."""
    path = f'<path d="{walls}" fill="none" stroke="#000" stroke-width=".3"/>'
    picture = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {columns} {rows}">{{}}</svg>'
    drawn = png(picture.format(f'<rect width="99" height="99" fill="#fff"/>{path}'), columns * 10)
    ink = np.asarray(Image.open(BytesIO(drawn)).convert("L")) < 128
    cells = [(y * columns + x, x, y) for y in range(rows) for x in range(columns)]
    across = [
        [cell, cell + 1] for cell, x, y in cells if x + 1 < columns and not ink[y * 10 + 5, x * 10 + 10]
    ]
    down = [
        [cell, cell + columns] for cell, x, y in cells if y + 1 < rows and not ink[y * 10 + 10, x * 10 + 5]
    ]
    return sorted(across + down)


@pytest.mark.parametrize(("paper", "age"), [("A4", 3), ("Letter", 8)])
def test_forty_pupils_get_a_page_each_and_then_their_key(desk, paper, age):
    page = desk(FORTY, age)
    page.fill("#heading", "Friday fun")
    page.check("[value=rabbit]")
    page.uncheck("#color")
    sheets, answers = printed(page)
    assert len(set(sheets)) == 40
    assert answers == sheets

    document = PdfDocument(page.pdf(format=paper))
    texts = [" ".join(each.get_textpage().get_text_range().split()) for each in document]
    assert len(texts) == 40 + 4
    for name, text in zip(FORTY, texts, strict=False):
        assert f"Name {name}" in text
        assert f"Friday fun {name.split()[0]}, help the rabbit find the carrot." in text
        assert "Fluent Emoji" in text
    marking = re.sub(r"\W", "", "".join(texts[40:]))
    assert all(re.sub(r"\W", "", name) in marking for name in FORTY)

    sheet, key = (np.asarray(document[at].render(2).to_pil().convert("RGB")) for at in (1, 40))
    assert np.ptp(sheet, axis=2).max() == np.ptp(key, axis=2).max() == 0, "black ink has no colour"
    for pixels, count in ((sheet, 1), (key, 12)):
        boxes = ndimage.find_objects(ndimage.label(pixels[..., 0] < 200, np.ones((3, 3)))[0])
        tall = [box for box in boxes if box[0].stop - box[0].start > len(pixels) / 7]
        assert len(tall) >= count
        assert max(box[0].stop for box in tall) > len(pixels) * 0.78, "the mazes reach down the page"


@pytest.mark.parametrize("age", [3, 8, 14])
def test_an_age_gives_the_mazes_of_a_book_and_all_are_equally_hard(desk, age, tmp_path):
    (tmp_path / "class.txt").write_text("Name\nAnna\n")
    config = f"version: 2\npages: [{{roster: class.txt, age: {age}}}]"
    [model] = build(tmp_path, config, "svg").mazes
    columns, rows = map(int, model["size"].split("x"))
    page = desk(FORTY[:3], age)
    sheets, _ = printed(page)
    seed = page.inner_text("#preview .set").split()[-1]
    generator = "kruskal" if age == 3 else "dfs"
    for name, walls in zip(FORTY, sheets, strict=False):
        number = int(stream(" ".join(sorted(re.findall(r"\w+", name.lower()))))() * 2**48)
        effort, own = model["recipe"]["effort"], f"{seed}-{number}"
        puzzle = make_puzzle(Recipe(Size(columns, rows), generator, effort=effort, fair=True, seed=own))
        assert passages_in(walls, columns, rows) == json.loads(maze_json(puzzle))["passages"]
        assert abs(puzzle.grade.effort - effort) <= max(1, effort / 40)

    page.emulate_media(media="print")
    page.set_viewport_size({"width": round(182 / 25.4 * 96), "height": round(269 / 25.4 * 96)})
    cell_pt, wall = page.eval_on_selector(
        "#worksheets .walls", "walls => [walls.getScreenCTM().a * 0.75, +walls.getAttribute('stroke-width')]"
    )
    assert wall * cell_pt == pytest.approx(AGES[age].wall_pt, rel=0.07)
    assert (1 - wall) * cell_pt * 25.4 / 72 >= AGES[age].corridor_mm


def test_a_pupils_maze_follows_from_the_set_the_age_and_the_name_alone(desk):
    page = desk(["Anna Smith", "Ben", "Cara"])
    (anna, ben, cara), _ = printed(page)
    name = page.inner_text("#preview .set").split()[-1]
    page.fill("#names", "Dev\nCara\nBenn\nSMITH, Anna\nCara")
    for age in (5, 8):
        page.check(f"[name=age][value='{age}']")
        printed(page)
    page.get_by_label("Row 3, column 1").fill("Ben")
    dev, *others = printed(page)[0]
    assert others == [cara, ben, anna, cara] and dev not in others
    assert "with the same maze each time: Cara." in page.inner_text("#doubts")
    page.click("#new-mazes")
    assert not set(printed(page)[0]) & {dev, *others}

    page.reload()
    filled_in(page, ["Ben"]).fill("#set-name", f"{name.upper()} ")
    assert printed(page)[0] == [ben]


def test_a_level_chooses_the_age_and_an_id_tells_namesakes_apart(desk):
    page = desk(["ID,Name,Level", "71,Sam,Support", "72,Sam,Red", "73,Cara,Challenge", "74,Dev,"])
    page.get_by_role("combobox", name="Red").select_option("5")
    sheets, answers = printed(page)
    *texts, key = (" ".join(text.split()) for text, _ in pdf_pages(page.pdf()))
    assert answers == sheets
    assert "Sam 71" in texts[0] and "Sam 72" in texts[1]
    assert not re.search("73|74|Support|Red|Challenge|Age", "".join(texts))
    assert "Cara 73 · Challenge" in key
    assert "Age 8 · Support: age 7 · Red: age 5 · Challenge: age 9" in key
    for name, age, walls in zip(("Sam", "Sam", "Cara", "Dev"), (7, 5, 9, 8), sheets, strict=True):
        assert printed(filled_in(page, [name], age))[0] == [walls]


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_accents_are_whole_and_on_their_own_sheet(desk, paper):
    """Chromium cuts what passes the top of a page, and prints it at the foot of the page before."""
    page = desk(["Ben", "Élodie Åberg Ễ Ǻ", f"Ễ Ǻ {LONG}"])
    printed(page)
    page.evaluate("document.fonts.ready")
    document = PdfDocument(page.pdf(format=paper))
    for sheet in [*document][:3]:
        ink = np.flatnonzero((np.asarray(sheet.render(3).to_pil().convert("L")) < 200).any(axis=1)) / 3
        margin_pt = 14 / 25.4 * 72
        assert ink[0] > margin_pt + 1
        assert ink[-1] < sheet.get_height() - margin_pt - 5


def test_names_and_the_title_go_nowhere_and_stay_text(gallery, visit):
    sent, addresses = [], []

    def watch(page):
        page.context.on("request", lambda each: sent.append((each.url, each.post_data, each.headers)))
        page.on("framenavigated", lambda frame: addresses.append(frame.url))
        page.add_init_script(
            """const post = Worker.prototype.postMessage;
            window.jobs = [];
            Worker.prototype.postMessage = function (job) { jobs.push(job); post.call(this, job); };"""
        )

    with served(gallery.site) as host:
        page = filled_in(visit(f"{host}/make/", watch), ["Quillon Marsh", "Ysolde <b>Finch &amp"])
        page.fill("#heading", f"Wyvern {HOSTILE}")
        page.press("#heading", "Enter")
        printed(page)
        [(_, _), (text, _), _] = pdf_pages(pdf := page.pdf())
        assert "Ysolde <b>Finch &amp" in text and "Wyvern </script><b>" in text
        assert page.locator("body b").count() == 0
        assert page.url == f"{host}/make/"

        page.check("#modes [value=maze]")
        page.wait_for_selector("#stage[aria-busy=false]")
        with page.expect_download() as download:
            page.click("#save-svg")
        kept = page.evaluate(
            """async () => [localStorage, sessionStorage, document.cookie, await indexedDB.databases(),
              history.state, document.title, window.name, jobs, document.querySelector("pre").textContent]"""
        )
        traces = [kept, download.value.suggested_filename, download.value.path().read_text()]
        traces += [PdfDocument(pdf).get_metadata_dict(), pdf_pages(page.pdf())[0][0]]
        page.check("#modes [value=class]")
        assert (page.url, page.inner_text("#pupil-count")) == (f"{host}/make/", "2 pupils")
        page.click(".brand")
        page.go_back()
        assert page.input_value("#names") == page.input_value("#heading") == ""
        page.goto("about:blank")  # or it would ask a closed server for the preview's fonts
    assert "pupilPuzzles" in repr(kept) and len(sent) > 5 and len(addresses) > 3
    assert not re.search("quillon|marsh|ysolde|finch|wyvern", repr([sent, addresses, traces]), re.IGNORECASE)


def test_it_works_by_keyboard_and_has_no_axe_finding(desk, axe):
    page = desk(["Name", f"{LONG}{'x' * 30}", "Sam", "Sam (easy)"], color_scheme="dark", **PHONE)
    button = page.locator("#print-class").bounding_box()
    assert 0 < button["y"] < PHONE["viewport"]["height"] - button["height"], "Print is in sight after a paste"
    page.evaluate(axe)
    assert page.evaluate(FINDINGS) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["viewport"]["width"]
    untick = "Tab Tab Tab Tab Tab ArrowDown ArrowDown ArrowDown Space"
    press(page, untick.split())
    page.press("#confirm", "Enter")
    looks = "Tab ArrowRight Tab A Tab ArrowRight Tab ArrowRight Tab Space"
    press(page, f"{looks} Tab Tab Tab Tab Enter".split())
    page.wait_for_function("window.printed")
    assert page.locator("#worksheets .black .puzzle").count() == 2
    assert page.inner_text("#preview .task") == "María, help the mouse find the carrot."
    assert page.inner_text("#preview .title") == "A"
    assert page.is_checked("[name=age][value='9']")
    for key in ("Tab", "Enter"):
        page.keyboard.press(key)
    assert page.inner_text("#page-number") == "Page 3 of 3"
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["viewport"]["width"]
    assert page.evaluate(FINDINGS) == []


def test_the_kept_pictures_are_those_that_a_book_draws_and_are_light(monkeypatch):
    kept = sprite.FILE.read_text("utf-8")
    names = [each.get("id") for each in fromstring(kept)]
    assert names == [f"picture-{name}" for pair in PAIRS for name in (pair.start, pair.finish)]
    assert len(kept) < 100_000
    monkeypatch.setattr(sprite, "PAIRS", PAIRS[1:2])
    fresh = sprite.sprite()

    def drawn(text, name):
        plain = re.sub(r"var\(--\w+,(#?\w+)\)", r"\1", text).replace('class="sprite"', 'viewBox="0 0 9 9"')
        used = plain.replace("</svg>", f'<use href="#picture-{name}"/></svg>')
        return np.asarray(Image.open(BytesIO(png(used, 100))).convert("RGBA")).astype(int)

    for name in PAIRS[1][:2]:
        assert drawn(kept, name).std() > 50
        assert np.abs(drawn(kept, name) - drawn(fresh, name)).mean() < 1
