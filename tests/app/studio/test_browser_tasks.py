"""What an author or a teacher sets out to do, and the slips that they make on the way."""

from tests.app.studio.editors import choose, drop, expect, field, saved, sheet
from tests.app.studio.studios import BOOK


def go(page, part, section):
    page.locator("nav").get_by_role("button", name=part).click()
    page.get_by_role("tab", name=section, exact=True).click()


def test_a_double_click_is_one_click_and_quick_changes_add_up(studio, tab):
    page = tab(client := studio("pages:\n" + "".join(f"  - {{title: {each}, size: 3}}\n" for each in "ABCD")))
    rows = page.locator("#entries .label")
    expect(rows).to_have_count(4)
    page.locator("#move-down").evaluate("button => { button.click(); button.click() }")
    expect(rows).to_contain_text(["B", "C", "A", "D"])
    page.locator("#remove").dblclick()
    before = saved(page, client)
    assert before == "pages:\n" + "".join(f"  - {{title: {each}, size: 3}}\n" for each in "BCD")

    # A field that ends as empty as it began sends no "change".
    age = field(page, "age").get_by_role("textbox")
    age.press("9")
    assert "age: 9" in saved(page, client)
    age.press("Backspace")
    age.press("Tab")
    assert saved(page, client) == before

    client.config.rename(client.folder / "moved.yaml")
    expect(page.locator("#saved")).to_have_text("book.yaml cannot be opened")
    page.get_by_role("button", name="Open a book").click()
    expect(page.get_by_role("button", name="moved.yaml")).to_be_visible()


def test_a_choice_takes_away_what_cannot_stand_beside_it(studio, tab):
    printed = "print: kdp\nbleed: true\n"
    config = (
        f"title: T\n{printed}cover: {{barcode: true}}\npages:\n  - rule: {{multiples_of: 3, up_to: 60}}\n"
    )
    page = tab(client := studio(config))
    page.get_by_role("textbox", name="Sums that equal").fill("12")
    assert "rule: {up_to: 60, equals: 12}" in saved(page, client)
    field(page, "rule").get_by_role("combobox").first.select_option("odd")
    assert "rule: {up_to: 60, numbers: odd}" in saved(page, client)

    page.locator("#errors").get_by_role("button", name="fill in “ISBN”").click()
    expect(page.locator("[aria-invalid=true]")).to_have_accessible_name("Barcode of the ISBN")
    page.get_by_role("tab", name="Book").click()
    # Both before the first is saved.
    field(page, "paper").evaluate("""(field) => {
      field.querySelector("select").value = "a5";
      field.querySelector("select").dispatchEvent(new Event("change"));
      field.querySelector(".more").click();
    }""")
    assert "paper: [a5, letter]" in saved(page, client)
    page.get_by_role("tab", name="Print").click()
    field(page, "print").get_by_role("combobox").select_option("home")
    assert saved(page, client).startswith("title: T\nprint: home\ncover:")


def test_a_shared_list_shows_whole_and_a_story_is_written(studio, tab):
    page = tab(
        client := studio(
            config := "defaults: {count: 2, size: [3, 4, 5]}\n" + BOOK.replace("size: 4x4", "age: 4")
        )
    )
    sizes = field(page, "size").get_by_role("textbox")
    expect(sizes.last).to_have_attribute("placeholder", "5")
    sizes.nth(1).fill("6")
    field(page, "age").get_by_role("textbox").focus()
    page.keyboard.press("Tab")
    expect(field(page, "age").get_by_role("button", name="add one")).to_be_focused()
    assert saved(page, client) == config.replace("age: 4\n", "age: 4\n    size: [3, 6, 5]\n")

    page.locator("#add").click()
    page.locator("#picker").get_by_role("button", name="Your own page").click()
    page.get_by_label("Write a story").fill("# Zoë sets out")
    choose(page, "Use this story")
    field(page, "page").locator(".chooser").click()
    expect(story := page.get_by_label("Change the story")).to_have_value("# Zoë sets out")
    story.fill("# Zoë sets out at dawn")
    choose(page, "Use this story")
    expect(sheet(page, 3).get_by_text("Zoë sets out at dawn")).to_be_attached()
    assert sorted(each.read_text("utf-8") for each in client.folder.glob("*.md")) == [
        "# Zoë sets out",
        "# Zoë sets out at dawn",
    ]


def test_a_list_brings_its_own_levels_to_the_whole_week(studio, tab):
    config = "defaults:\n  roster: old.csv\n  size: 5\npages:\n  - title: Monday\n  - title: Tuesday\n"
    page = tab(client := studio(config, {"old.csv": "Name\nOld Name\n"}))
    expect(field(page, "roster")).to_contain_text("1 pupil")
    drop(page.locator("#pages"), "new.csv", b"Name,House\nAnn Lee,Red\nBo Ray,Dark Blue\n")
    expect(page.locator("#table-source")).to_have_text("new.csv")
    page.get_by_label("Role of column 2").select_option("level")
    expect(page.locator("#table-tally .count")).to_have_text(["Red 1", "Dark Blue 1"])
    page.get_by_role("button", name="Use 2 pupils").click()
    expect(page.locator("#extent")).to_contain_text("4 puzzles")
    go(page, "Tuesday", "Class")
    page.get_by_role("button", name="Own work for Dark Blue").click()
    expect(page.locator("#form-title")).to_have_text("Level: Dark Blue")
    expect(page.locator("#form-title")).to_be_focused()
    page.get_by_role("button", name="Back to the whole class").press("Enter")
    expect(page.get_by_role("button", name="Work for Dark Blue", exact=True)).to_be_focused()
    assert "roster: new.csv\n  size" in saved(page, client)
    assert [each for each in client.settled()["preview"]["remarks"] if each["severity"] == "error"] == []


def test_a_column_gives_large_print_and_a_button_reprints_one_pupil(studio, tab):
    config = "version: 2\npages:\n  - {size: 5, roster: old.csv}\n"
    page = tab(client := studio(config, {"old.csv": "Name\nOld Name\n"}))
    expect(field(page, "roster")).to_contain_text("1 pupil")
    drop(page.locator("#pages"), "new.csv", b"Name,Font size\nAnn Lee,24 pt\nBo Ray,\n")
    expect(page.get_by_label("Role of column 2")).to_have_value("text size")
    page.get_by_role("button", name="Use 2 pupils").click()
    expect(page.locator("#extent")).to_contain_text("2 puzzles")
    assert "text_size_column: Font size" in saved(page, client)
    page.locator('.spot[data-maze="1"]').first.hover()
    with page.expect_download(timeout=60_000) as download:
        page.get_by_title("Download only the sheets of Ann Lee").click()
    assert download.value.suggested_filename == "pupil-ann-lee.pdf"
    assert (
        download.value.path().read_bytes() == (client.folder / "output/book/pupil-ann-lee.pdf").read_bytes()
    )
    expect(page.locator("#job-title")).to_have_text("The sheets of Ann Lee are ready")
