"""No work is lost or put in the wrong place, whatever happens between two clicks."""

import yaml

from tests.app.studio.editors import choose, drop, expect, field, saved, sheet
from tests.app.studio.studios import BOOK, blot, unzipped


def test_a_picture_goes_to_the_page_or_the_entry_that_it_is_dropped_on(studio, tab):
    page = tab(client := studio(config := BOOK + "    count: 2\n    frame: [🌸, 🌻]\n"))
    drop(page.locator("[data-file='book.pdf'][data-page='3'] .whole"), "cat.png", blot())
    expect(page.locator("#picker-title")).to_have_text("Use cat.png in entry 2 as…")
    choose(page, "Frame")
    assert saved(page, client) == (config := config.replace("🌻", "pictures/cat.png"))
    drop(page.locator("#entries button").first, "cat.png", blot())
    choose(page, "Shape")
    assert saved(page, client) == config.replace("4x4\n", "4x4\n    shape: pictures/cat.png\n")


def test_typed_text_outlasts_escape_and_an_outside_edit_and_can_be_saved(studio, tab):
    page = tab(client := studio())
    page.locator("#show-text").click()
    page.locator("#own-text").fill(mine := BOOK.replace("First", "Mine"))
    page.keyboard.press("Escape")
    client.config.write_text(theirs := BOOK.replace("Large", "Theirs"))
    expect(page.locator("#entries")).to_contain_text("Theirs")
    page.get_by_role("button", name="Text (not saved)").click()
    expect(page.locator("#own-text")).to_have_value(mine)
    expect(page.get_by_label("The file has changed")).to_have_value(theirs)
    page.get_by_role("button", name="Replace the file with my text").click()
    assert saved(page, client) == mine
    page.locator("#undo").click()
    assert saved(page, client) == theirs

    page.locator("#show-text").click()
    page.locator("#own-text").fill("a slip")
    page.get_by_role("button", name="Discard my text").click()
    expect(page.locator("#own-text")).to_have_value(theirs)


def test_a_story_outlasts_escape_and_an_outside_edit(studio, tab):
    page = tab(client := studio(config := BOOK + "  - page: old.md\n", {"old.md": "Once"}))
    page.locator("#entries button").last.click()
    chooser, story = field(page, "page").locator(".chooser"), page.get_by_label("Change the story")
    chooser.click()
    expect(story).to_have_value("Once")
    story.fill("Twice")
    page.keyboard.press("Escape")
    expect(page.locator("#notices")).to_contain_text("kept as Twice.md")
    assert (client.folder / "Twice.md").read_text() == "Twice"

    chooser.click()
    client.config.write_text(config := config.replace("old.md", "old.md\n    chapter: Theirs"))
    expect(page.locator("#entries")).to_contain_text("Theirs")
    choose(page, "Use this story")
    expect(page.locator("#notices")).to_contain_text("changed elsewhere")

    chooser.click()
    expect(story).to_have_value("Twice")
    client.config.write_text(config := config.replace("Small", "Elsewhere"))
    expect(page.locator("#entries")).to_contain_text("Elsewhere")
    choose(page, "Use this story")
    assert saved(page, client) == config.replace("old.md", "Twice.md")


def test_a_lower_count_or_another_class_does_not_stop_the_book(studio, tab):
    page = tab(client := studio("version: 2\nfront_matter: none\npages: [{size: 4, count: 2}]\n"))
    page.locator("[data-page='2']").get_by_role("button", name="Another maze").click()
    expect(page.locator("[data-key=reroll] input")).to_have_value("2")
    field(page, "count").get_by_role("textbox").fill("1")
    expect(page.locator("#extent")).to_contain_text("1 puzzle ")
    for groups in (["Red", "Blue", "Red"], ["Red", "Oak"], [""]):
        rows = "".join(f"\n{name},{group}" for name, group in zip(("Ann", "Bo", "Cy"), groups, strict=False))
        drop(page.locator("#pages"), "class.csv", f"Name,Group{rows}".encode())
        page.get_by_role("button", name=f"Use {len(groups)} pupil").click()
        expect(page.locator("#extent")).to_contain_text(f"{len(groups)} puzzle")
        (entry,) = yaml.safe_load(saved(page, client))["pages"]
        assert {*entry.get("levels", [""])} == {*groups}
    expect(page.locator("#errors")).to_be_hidden()


def test_a_heading_stays_at_the_head_of_its_chapter(studio, tab):
    entries = ["A, chapter: One", "B", "C, chapter: Two", "D", "E"]
    config = "version: 2\npages:\n" + "".join(f"  - {{size: 3, title: {each}}}\n" for each in entries)
    page = tab(client := studio(config))
    for at, tool, after in (
        (2, "#move-down", "One A B Two D C E"),
        (3, "#move-up", "One A B Two C D E"),
        (2, "#move-up", "One A C B Two D E"),
        (0, "#remove", "One C B Two D E"),
        (2, "#remove", "One C B Two E"),
        (2, "#remove", "One C B"),
    ):
        page.locator("#entries button").nth(at).click()
        page.locator(tool).press("Enter")
        listed = yaml.safe_load(saved(page, client))["pages"]
        assert [each[key] for each in listed for key in ("chapter", "title") if key in each] == after.split()


def test_two_tabs_have_two_books(studio, tab):
    client = studio(None, {"a.yaml": BOOK, "b.yaml": BOOK.replace("First", "Second")})
    one, other = tab(client), tab(client)
    one.get_by_role("button", name="First a.yaml").click()
    expect(sheet(one, 1).locator("h2")).to_contain_text("Small")
    other.get_by_role("button", name="Second b.yaml").click()
    for page, name in ((other, "b.yaml"), (one, "a.yaml")):
        field(page, "title").get_by_role("textbox").fill(f"For {name}")
        expect(sheet(page, 1).locator("h2")).to_contain_text(f"For {name}")
        assert f"title: For {name}" in (client.folder / name).read_text()
    other.locator("#leave").click()
    expect(other.locator(".starter").first).to_be_visible()
    one.reload()
    expect(one.locator("#book-title")).to_have_text("First")


def test_a_finding_leads_to_its_field_and_download_has_the_cover(studio, tab):
    book = "title: T\nseed: 1\nauthor: Your Name Here\nprint: lulu\nbinding: coil\npaper: a5\n"
    page = tab(
        client := studio(f"version: 2\n{book}cover: {{blurb: By Your Name Here}}\npages: [{{size: 3}}]")
    )
    page.get_by_role("button", name="Check").click()
    for words, typed in (("author still", "Your Name Here"), ("blurb still", "By Your Name Here")):
        page.locator("#findings").get_by_role("button", name=words).click()
        expect(page.locator("#fields :focus")).to_have_value(typed)
    with page.expect_download() as download:
        page.locator("#download").click()
    output = client.folder / "output/book"
    assert (download.value.suggested_filename, unzipped(download.value.path().read_bytes())) == (
        "T.zip",
        {"T.pdf": (output / "book.pdf").read_bytes(), "T - cover.pdf": (output / "cover.pdf").read_bytes()},
    )
