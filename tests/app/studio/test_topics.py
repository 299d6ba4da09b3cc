"""A book begins with topics, and gets further chapters on them."""

import pytest
import yaml

from mazebook.app.studio import studio as studio_module
from mazebook.app.topics.topic import TOPICS
from mazebook.core.workers import Workers
from tests.app.studio.editors import expect, sheet


def test_a_request_is_refused_by_its_value_and_can_name_no_file(studio):
    client = studio(None)
    assert [name for name in TOPICS if client.ask(f"pictures/topic-{name}.webp").status != 200] == []
    request = {"kind": "children", "topic": "sea", "print": "kdp"}
    least = client.ask("least", {"request": request}).json
    problems = client.ask("choose", {"request": request | {"mazes": str(least - 1)}}).json["problems"]
    assert [*problems] == ["mazes"]
    assert f"ask for {least} or more" in problems["mazes"]
    assert client.ask("choose", {"request": request | {"after": "manifest.json"}}).status == 400
    assert [*client.folder.iterdir()] == []


@pytest.mark.parametrize("wrong", [{"topic": "words"}, {"mazes": 0}, {"ages": [1, 5]}])
def test_a_chapter_that_the_dialog_does_not_offer_is_refused(studio, wrong):
    assert studio().ask("chapter", {"topic": "sea", "mazes": 1} | wrong).status == 400


def test_a_long_book_shows_its_opening_until_all_of_it_is_made(tmp_path, monkeypatch):
    monkeypatch.setattr(studio_module, "SHOWING_S", 0.01)
    config = tmp_path / "book.yaml"
    config.write_text("version: 2\ntitle: T\ncover: {maze: 12}\npages:\n" + "  - size: 4\n" * 12)
    project, seen = studio_module.Project(config), []
    project.refresh(Workers(1), lambda seconds: seen.append(project.preview))
    opening, whole = next(each for each in seen if each.book), project.preview
    first_pages = [page for page in whole.view["pages"] if page["kind"] == "puzzles"][:4]
    assert (opening.view["pages"], opening.revision) == (first_pages, "")
    assert [each.puzzle.id for each in opening.book.sheets] == [
        each.puzzle.id for each in whole.book.sheets[:4]
    ]
    assert (len(whole.book.sheets), whole.revision) == (12, project.config.revision)


def test_a_book_is_asked_for_by_keyboard_in_another_language_and_gets_a_chapter(studio, tab):
    page = tab(client := studio(None), "de-AT")
    page.get_by_role("checkbox", name="Bauernhof").press("Space")
    page.get_by_role("combobox", name="Sprache").select_option("fr")
    expect(farm := page.get_by_role("checkbox", name="Ferme")).to_be_checked()
    farm.press("Space")
    farm.press("Enter")
    expect(page.locator("#lead")).to_have_text("Choisissez au moins un thème.")
    farm.press("Space")
    page.get_by_role("combobox", name="Âge maximal").select_option("3")
    (mazes := page.locator("#book-mazes")).fill("2")
    page.get_by_role("radio", name="chez soi").press("ArrowLeft")
    expect(page.locator("#book-mazes-note")).to_contain_text("Amazon KDP en demande au moins")
    assert int(mazes.input_value()) > 2
    page.get_by_role("radio", name="livre imprimé").press("ArrowRight")
    expect(page.locator("#book-mazes-note")).to_be_empty()
    mazes.fill("2")
    page.locator("#new-title").fill("<b>Zoë</b>")
    page.keyboard.press("Enter")

    expect(page.locator("#extent")).to_contain_text("2 jeux")
    config = client.folder / "mazes-farm/children.yaml"
    book = yaml.safe_load(before := config.read_text("utf-8"))
    assert (book["title"], book["language"], book["pages"][-1]["age"]) == ("<b>Zoë</b>", "fr", 3)
    number = page.locator("#pages li:has(.spot.selected .tools)").get_attribute("data-page")
    expect(sheet(page, number).locator("body")).to_contain_text(book["pages"][0]["title"])

    page.get_by_role("button", name="Ajouter un chapitre").press("Enter")
    page.locator("#chapter [value=sea]").check()
    page.locator("#chapter-mazes").fill("2")
    page.keyboard.press("Enter")
    expect(page.locator("#form-title")).to_have_text("Bloc 3 sur 4")
    after = config.read_text("utf-8")
    assert after.startswith(before)
    expect(page.locator("#notices")).to_contain_text(yaml.safe_load(after)["pages"][2]["chapter"])
    page.keyboard.press("Control+z")
    expect(page.locator("#form-title")).to_have_text("Bloc 2 sur 2")
    assert config.read_text("utf-8") == before
