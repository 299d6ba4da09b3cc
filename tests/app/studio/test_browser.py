"""The editor, in Chromium at the size of a small laptop."""

import re
from textwrap import indent

import pytest

from tests.app.studio.editors import LAPTOP, choose, drop, expect, field, paste, saved, sheet
from tests.app.studio.studios import BOOK, blot


def test_typing_shows_on_the_page_and_a_problem_at_its_field(studio, tab):
    page = tab(client := studio())
    page.get_by_role("button", name="Page 2: edit Large").click()
    title = field(page, "title").get_by_role("textbox")
    title.fill("")
    title.press_sequentially("<b>Zoë</b>: #1")
    expect(sheet(page, 2).locator("h2")).to_contain_text("<b>Zoë</b>: #1")
    expect(title).to_be_focused()
    assert saved(page, client) == BOOK.replace("Large", '"<b>Zoë</b>: #1"')

    size = field(page, "size").get_by_role("textbox")
    size.fill("lots")
    expect(size).to_have_accessible_description(re.compile('"lots" is not a size'))
    page.get_by_role("button", name="The book").first.click()
    page.locator("#errors").get_by_role("button", name="Entry 2, size").click()
    expect(size).to_be_focused()
    for _ in range(2):
        page.keyboard.press("Control+z")
    expect(title).to_have_value("Large")
    expect(page.locator("#errors")).to_be_hidden()
    assert saved(page, client) == BOOK


def test_entries_are_added_copied_moved_and_removed_by_keyboard(studio, tab):
    page = tab(client := studio())
    rows = page.locator("#entries .label")
    page.locator("#entries button").first.press("Alt+ArrowDown")
    expect(rows).to_contain_text(["Large", "Small"])
    expect(page.locator("#entries button").last).to_be_focused()
    assert saved(page, client).endswith("rounded\n\n  # the small one\n  - title: Small\n    size: 4x4\n")
    for key in ("ArrowUp", "Enter", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#picker .tile").first).to_be_focused()
    for key in ("ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(rows).to_contain_text(["Large", "Number jump", "Small"])
    expect(field(page, "grid")).to_be_hidden()
    page.locator("#copy").press("Enter")
    expect(page.locator("#extent")).to_contain_text("4 puzzles")
    page.locator("#entries li").first.drag_to(page.locator("#entries li").last)
    expect(rows).to_contain_text(["Number jump", "Number jump", "Small", "Large"])
    page.locator("#remove").press("Enter")
    expect(rows).to_have_count(3)
    assert (
        saved(page, client).partition("pages:\n")[2].startswith("  - kind: jump\n\n  - kind: jump\n\n  # the")
    )


def test_values_are_chosen_from_pictures_lists_and_parts(studio, tab):
    page = tab(client := studio())
    field(page, "grid").get_by_role("button", name="Square").click()
    choose(page, "Hex")
    field(page, "markers").get_by_role("button", name="Start Choose").click()
    page.get_by_label("Find a picture").fill("mouse face")
    choose(page, "mouse face")
    field(page, "markers").get_by_role("button", name="Finish Choose").click()
    page.get_by_label("Find a picture").fill("barn")
    choose(page, "barn")
    expect(field(page, "markers").locator("img[src*=barn]")).to_have_js_property("complete", True)
    field(page, "count").get_by_role("textbox").fill("2")
    field(page, "difficulty").get_by_role("combobox").select_option("easy")
    field(page, "difficulty").get_by_label("at the end").select_option("hard")
    field(page, "style").get_by_role("button", name="add one").click()
    expect(field(page, "style").locator(".chooser")).to_have_count(2)
    markers = "markers: {start: 🐭, finish: drawn barn}"
    added = f"grid: hex\n{markers}\ncount: 2\ndifficulty: easy..hard\nstyle: [lines, rounded]\n"
    assert saved(page, client) == BOOK.replace("4x4\n", "4x4\n" + indent(added, "    "))

    field(page, "kind").locator(".chooser").click()
    choose(page, "Number jump")
    expect(page.locator("#notices")).to_contain_text("This kind has no “Grid”")
    page.get_by_role("button", name="The book").first.click()
    field(page, "theme").locator(".chooser").click()
    choose(page, "Kids")
    expect(sheet(page, 1).locator("body")).to_have_class("kids")
    assert client.settled()["preview"]["remarks"] == []


def test_one_click_gives_another_maze_or_its_answer(studio, tab):
    page = tab(client := studio())
    first = page.locator("[data-page='1']")
    walls, route = (
        sheet(page, 1).locator(".maze").last.locator("path").first,
        sheet(page, 1).locator(".answer"),
    )
    before = walls.get_attribute("d")
    first.get_by_role("button", name="Another maze").click()
    expect(walls).not_to_have_attribute("d", before)
    assert saved(page, client) == BOOK.replace("4x4\n", "4x4\n    reroll: [1]\n")
    first.get_by_role("button", name="Answer").click()
    expect(route).to_be_visible()
    first.get_by_role("button", name="Answer").click()
    expect(route).to_have_count(0)


def test_a_class_is_pasted_or_dropped_and_a_picture_dropped(studio, tab):
    page = tab(client := studio())
    field(page, "roster").locator(".chooser").click()
    paste(page, "First name\tSurname\tGroup\nZoë\tMarsh\tcore\n<i>Bo</i>\tLee\tsupport")
    expect(page.locator("td.read")).to_contain_text(["Zoë Marsh", "<i>Bo</i> Lee"])
    assert [file.name for file in client.folder.iterdir()] == ["book.yaml"]
    page.get_by_role("button", name="Use 2 pupils").click()
    expect(sheet(page, 2).locator(".name b")).to_have_text("<i>Bo</i> Lee")

    drop(page.locator("#pages"), "7b.csv", "Name\nRenée\n".encode("cp1252"))
    page.get_by_role("button", name="Use 1 pupil").click()
    expect(sheet(page, 1).locator(".name b")).to_have_text("Renée")
    drop(page.locator("#pages"), "cat.png", blot())
    choose(page, "Finish")
    drop(field(page, "shape").locator(".chooser"), "cat.png", blot(9))
    expect(field(page, "shape")).to_contain_text("cat-2.png")
    added = "roster: 7b.csv\nmarkers: {finish: pictures/cat.png}\nshape: pictures/cat-2.png\n"
    assert saved(page, client) == BOOK.replace("4x4\n", "4x4\n" + indent(added, "    "))


def test_another_tab_or_editor_is_followed_and_not_overwritten(studio, tab):
    client = studio()
    one, other = tab(client), tab(client)
    field(one, "title").get_by_role("textbox").fill("From one")
    expect(field(other, "title").get_by_role("textbox")).to_have_value("From one")
    other.close()

    client.config.write_text(theirs := "pages: [{size: 9, title: 'Theirs}]\n")
    one.get_by_role("button", name="Mend its text").click()
    expect(one.locator("#own-text")).to_have_value(theirs)
    one.locator("#own-text").fill(theirs.replace("'", ""))
    one.get_by_role("button", name="Save", exact=True).click()
    expect(one.locator("#entries")).to_contain_text("Theirs")


def test_a_finding_leads_to_its_page_and_the_book_is_downloaded(studio, tab):
    covered = ".page:nth-of-type(2) h2 { height: 500pt !important; background: #000 }"
    client = studio("templates: mine\n" + BOOK, {"mine/custom.css": covered})
    page = tab(client)
    page.get_by_role("button", name="Check").click()
    expect(page.locator("#job-title")).to_be_focused()
    page.locator("#findings").get_by_role("button", name="book.pdf, page 2").first.click()
    expect(page.locator("#form-title")).to_have_text("Entry 2 of 2")
    expect(page.get_by_role("button", name="Page 2: edit Large")).to_be_focused()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    assert download.value.suggested_filename == "First.pdf"
    assert download.value.path().read_bytes() == (client.folder / "output/book/book.pdf").read_bytes()
    field(page, "title").get_by_role("textbox").fill("Newer")
    expect(page.locator("#job-title")).to_contain_text("before your last change")


def test_a_template_runs_no_script_and_loads_nothing_in_the_preview(studio, tab):
    footer = "<script>parent.document.title = 'ran'</script><img id='far' src='{address}'>"
    client = studio("templates: mine\n" + BOOK, {"mine/footer.html": ""})
    elsewhere = client.address.replace("127.0.0.1", "localhost")  # this very server, as another origin
    (client.folder / "mine/footer.html").write_text(footer.format(address=elsewhere))
    page = tab(client)
    blocked = []
    page.on("requestfailed", lambda request: blocked.append(request.failure))
    page.reload()
    expect(sheet(page, 1).locator("#far")).to_be_attached()
    expect(page.locator("iframe.ready").first).to_be_attached()
    assert page.title() == "First · mazebook studio"
    assert "csp" in blocked


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_screen_passes_axe_and_fits(studio, tab, axe, scheme):
    page = tab(studio(None, {"mine.yaml": BOOK + "    wall: thick\n    markers: {start: 🐭}\n"}))
    page.emulate_media(color_scheme=scheme)

    def check():
        if not page.evaluate("'axe' in window"):
            page.evaluate(axe)
        found = page.evaluate("axe.run({ iframes: false }).then((result) => result.violations)")
        assert [(each["id"], [node["html"] for node in each["nodes"]]) for each in found] == []
        extent = page.evaluate("[document.body.scrollWidth, document.documentElement.scrollHeight]")
        assert extent == [*LAPTOP.values()]

    expect(page.locator(".starter")).to_have_count(2)
    expect(page.locator("#earlier")).to_be_visible()
    check()
    page.get_by_role("button", name="mine.yaml").click()
    page.locator("#errors button").click()
    check()
    field(page, "wall").get_by_role("textbox").fill("2pt")
    expect(sheet(page, 1).locator("h2")).to_be_visible()
    for scope in ("Large", "The book")[: 1 + (scheme == "light")]:
        page.locator("nav").get_by_role("button", name=scope).click()
        for section in page.get_by_role("tab").all():
            section.click()
            check()
    page.locator("nav").get_by_role("button", name="Large").click()
    page.get_by_role("tab", name="Puzzle").click()
    for opener in ("[data-key=shape] .chooser", "[data-key=roster] .chooser", "#show-text", "#add-chapter"):
        page.click(opener)
        expect(page.locator("dialog[open]")).to_be_visible()
        check()
        if "roster" in opener:
            paste(page, "Class 3B\nName,Level,Age\nAnn,suport,7\nMicha?,core,8")
            expect(page.get_by_role("button", name="1 row to mend")).to_be_visible()
            check()
        page.keyboard.press("Escape")
