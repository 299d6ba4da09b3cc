"""Problems as the form shows them."""

import pytest

from mazebook.app.studio.form_words import in_form_words
from mazebook.config.load import load_config
from mazebook.core.errors import InputError
from tests.app.studio.studios import blot


@pytest.mark.parametrize(
    ("book", "entry", "ending"),
    [
        ("cover: {barcode: true}", "", "a barcode shows the ISBN; fill in “ISBN”"),
        ("", "count: fill", "fill in “The most pages” for the book"),
        ("", "title: '{name}'", "{name} needs a class list; fill in “Class list”"),
        ("", "kind: jump, grid: hex", "“Kind of puzzle: Number jump” cannot use “Grid”; remove it"),
        ("bleed: true", "", "set “Printed by” to Amazon KDP or remove it"),
        ("site: true\nqr: true", "", "fill in “Its address”"),
        ("", "rule: {up_to: 50}", "fill in a rule as well, or leave this empty"),
        ("", "rule: {right: [a]}", "fill in both lists"),
        ("", "size: per_page", '"per_page" is not a size'),
    ],
)
def test_a_message_names_fields_and_not_yaml(tmp_path, book, entry, ending):
    (config := tmp_path / "book.yaml").write_text(f"{book}\npages: [{{{entry}}}]\n")
    with pytest.raises(InputError) as caught:
        load_config(config)
    said = in_form_words(caught.value.problems[0].message)
    assert ending in said
    assert "It can use" not in said


def test_a_book_that_its_printer_would_refuse_is_still_shown(studio):
    client = studio("title: T\nseed: 1\nprint: kdp\npages: [{size: 3}, {page: a.png}]\n", {"a.png": blot()})
    preview = client.settled()["preview"]
    errors = [each["path"] for each in preview["remarks"] if each["severity"] == "error"]
    assert errors == [["print"], ["pages", 1, "page"]]
    assert not preview["isOutdated"]
    assert 1 in [each["entry"] for each in preview["book"]["pages"]]
    client.set(["pages", 0, "size"], "lots")
    assert client.settled()["preview"]["isOutdated"]


def test_only_a_story_of_the_project_is_sent_as_one(studio):
    client = studio(files={"a.md": "Once"})
    (secret := client.folder.parent / "secret.md").write_text("Secret")
    (client.folder / "link.md").symlink_to(secret)
    assert client.ask("story?name=a.md").json == "Once"
    for name in ("../secret.md", "link.md", "book.yaml"):
        assert client.ask(f"story?name={name}").status == 400


def test_a_cover_that_fails_says_why_and_leads_to_its_field(studio):
    config = "title: T\nseed: 1\nprint: lulu\nbinding: coil\ncover: {image: a.png}\npages: [{size: 3}]\n"
    client = studio(config, {"a.png": blot()})
    client.settled()
    assert client.ask("page?file=cover.pdf&number=1").json["error"].startswith('"a.png" has 120x100 pixels')
    client.ask("job", {"do": "build"})
    (finding,) = client.settled()["job"]["findings"]
    assert (finding["path"], finding["message"][:7]) == (["cover"], '"a.png"')
