"""A teacher confirms a class list or questions in the table."""

import json

import mazebook
from mazebook.config.load import load_config
from tests.app.studio.editors import cell, choose, drop, expect, field, paste, saved, sheet

CONFIG = "version: 2\nseed: 1\nfront_matter: none\npages:\n  - size: 4\n"


def recipes_of(client):
    """Return those of a build without the studio, which must give no warning."""
    built = mazebook.build_book(client.config, client.folder / "own", only="svg")
    assert [*built.warnings] == []
    return [each["recipe"] for each in json.loads((built.folder / "manifest.json").read_bytes())["mazes"]]


def open_table(page, key="roster"):
    field(page, key).locator(".chooser").last.press("Enter")
    expect(page.locator("#table")).to_have_attribute("aria-busy", "false")


def test_a_list_is_pasted_and_used_by_keyboard(studio, tab):
    page = tab(client := studio(CONFIG + '    text: "{first_name}, help the monkey"\n'))
    open_table(page)
    paste(page, "Amelia Smith, Red\nNoah Jones, Green\nIsla Brown, Red")
    expect(page.get_by_role("button", name="Use 3 pupils")).to_be_focused()
    page.keyboard.press("Enter")
    expect(sheet(page, 1).get_by_text("Amelia, help the monkey")).to_be_attached()
    assert saved(page, client).endswith("roster: class.csv\n    levels: {Red: {}, Green: {}}\n")
    assert len(recipes_of(client)) == 3

    open_table(page)
    paste(page, "Amelia Smith, Oak\nNoah Jones, Elm")
    page.get_by_role("button", name="Split at the commas").click()
    page.keyboard.press("l")
    page.keyboard.press("Control+Enter")
    expect(field(page, "roster")).to_contain_text("2 pupils in class-2.csv")
    assert saved(page, client).endswith("levels: {Oak: {}, Elm: {}}\n")


def test_a_list_that_stops_the_build_is_mended_and_the_others_keep_their_mazes(studio, tab):
    own = "Name,Level,Spelling word\nAnn Lee,core,fern\nBo Ray,core,moss\nCy Doe,{},reed\n"
    entry = '    roster: 7b.csv\n    count: 2\n    reroll: [1, 4]\n    title: "{Spelling word}"\n'
    client = studio(CONFIG.replace("4", "9") + entry, {"7b.csv": own.format("core")})
    before = recipes_of(client)
    (client.folder / "7b.csv").write_text(own := own.format("Oak"))
    open_table(page := tab(client))
    page.get_by_role("button", name="1 row to mend").click()
    expect(cell(page, 3, 2)).to_be_focused()
    page.get_by_role("button", name="Add “Oak” as a level").click()
    page.get_by_label("Use row 1").uncheck()
    cell(page, 4, 1).focus()
    paste(page, "Di Fox\tcore\tvine\nEd Gray\t\tleaf")

    page.keyboard.press("Escape")
    expect(page.locator("#notices")).to_contain_text("not in the book yet")
    open_table(page)
    page.get_by_role("button", name="Start a new list").click()
    page.get_by_role("button", name="Bring back").click()
    page.get_by_role("button", name="Use 4 pupils").click()
    expect(sheet(page, 1).locator("h2")).to_contain_text("moss")
    assert "roster: 7b-2.csv" in saved(page, client)
    assert (client.folder / "7b.csv").read_text() == own
    assert recipes_of(client)[:2] == before[2:4]


def test_an_encoding_is_chosen(studio, tab):
    page = tab(client := studio(CONFIG))
    expect(field(page, "roster")).to_be_visible()
    drop(page.locator("#pages"), "a.csv", "Name\nJiří Dvořák\n".encode("cp1250"))
    expect(page.locator("#table-notes")).to_contain_text("choose its encoding")
    page.get_by_label("choose its encoding").select_option(label="Central European")
    expect(cell(page, 1, 1)).to_have_value("Jiří Dvořák")
    page.get_by_role("button", name="Use 1 pupil").click()
    expect(sheet(page, 1).locator(".name b")).to_have_text("Jiří Dvořák")
    assert saved(page, client).endswith("roster: a.csv\n")


def test_questions_are_typed_from_nothing_or_dropped(studio, tab):
    page = tab(client := studio(CONFIG.replace("size: 4", "kind: quiz")))
    open_table(page, "questions")
    for row in (
        ("3 - 8", "-5", "-5.0"),
        ("A formula?", "=1+1", "007"),
        ("Half?", "1/2", "2"),
        ("Is it?", "Yes"),
    ):
        for text in row:
            page.keyboard.insert_text(text)
            page.keyboard.press("Tab")
        page.keyboard.press("Enter")
    page.keyboard.press("Control+Enter")
    expect(cell(page, 1, 1)).to_be_focused()
    expect(page.locator("tr[data-severity=error]")).to_contain_text("both the right answer and a wrong one")
    cell(page, 1, 3).fill("5")
    page.keyboard.press("Control+Enter")
    expect(field(page, "questions")).to_contain_text("Edit questions.csv")
    (listed,) = load_config(client.config).settings.entries[0]["questions"]
    assert listed.questions[:2] == (("3 - 8", "-5", ("5",)), ("A formula?", "=1+1", ("007",)))

    drop(page.locator("#form"), "words.txt", b"perro\tdog\ngato\tcat\ncasa\thouse\nrojo\tred\n")
    choose(page, "Questions")
    page.get_by_role("button", name="Use 4 questions").click()
    expect(field(page, "questions")).to_contain_text("Edit words.csv")


def test_the_sites_switch_follows_the_book_and_a_build_says_what_is_new(studio, tab):
    page = tab(client := studio("site: true\noutputs: [svg]\nanswers: none\n" + CONFIG))
    page.locator("nav").get_by_role("button", name="The book").click()
    page.get_by_role("tab", name="Gallery").click()
    expect(page.locator("#extent")).to_contain_text("1 puzzle")
    expect(switch := page.get_by_role("switch", name="Show the answers")).not_to_be_checked()
    client.set(["answers"], "back")
    expect(switch).to_be_checked()
    client.set(["site"], "false")
    client.set(["pages", 0, "seed"], "pinned")
    client.built()
    expect(page.locator("#job-title")).to_have_text("Your files are ready")
    page.get_by_role("tab", name="Book").click()
    page.get_by_role("button", name="All new mazes").click()
    assert "pinned" not in saved(page, client)
    page.click("#build")
    expect(page.locator("#job-changes")).to_have_text("New since the last build: maze 1.")
