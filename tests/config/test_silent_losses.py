"""What would be printed wrongly, or not at all, unless the author were told."""

import pytest

from mazebook import InputError
from mazebook.core.fonts.emoji import emoji_names, search_emoji
from tests.books import built

STORY = "front_matter: [tale.md]\npages: [{size: 4}]"


@pytest.mark.parametrize("marks", [">" * 99, "- " * 49, "> - " * 33])
def test_text_at_the_limit_of_nesting_is_printed(tmp_path, marks):
    assert "Deep down" in built(tmp_path, STORY, "html", {"tale.md": f"{marks} Deep down"}).text("book.html")


@pytest.mark.parametrize(
    "line",
    [">" * 100 + "a", "- " * 50 + "a", "> - " * 34 + "a", "*a **b " * 300 + "c" + " b** a*" * 300],
    ids=range(4),
)
def test_text_nested_deeper_is_refused(tmp_path, line):
    with pytest.raises(InputError, match=r"tale\.md:3: .*limit of 99"):
        built(tmp_path, STORY, "html", {"tale.md": f"Once\n\n{line}"})


def test_lines_and_cells_that_markdown_drops_are_warned_of(tmp_path):
    tale = "See [the map].\n\n[the map]: map.html\n[Owl]: Hello\n\n|a|b|\n|-|-|\n|1|2 \\| 3|\n|1|2|3|\n"
    warnings = built(tmp_path, STORY, "svg", {"tale.md": tale}).warnings
    assert [each.split(": ")[0] for each in warnings] == ["tale.md:4", "tale.md:9"]


@pytest.mark.parametrize(
    ("key", "mark"),
    [("trail", "{Word}"), ("trail", "{number}"), ("chapter", "{name}"), ("title", "{first name}")],
)
def test_braces_that_stand_for_nothing_are_warned_of(tmp_path, key, mark):
    (warning,) = built(tmp_path, f'pages: [{{size: 12, {key}: "{mark}"}}]').warnings
    assert f"{key}: {mark} is printed as it stands" in warning


@pytest.mark.parametrize(
    "entry",
    ["shape: dinosaur", "shape: {emoji: Dinosaurs}", "shape: {emoji: dinosuar}", "frame: dinosaur"],
)
def test_an_unknown_picture_offers_the_emoji_with_that_keyword(tmp_path, entry):
    with pytest.raises(InputError, match=r"sauropod.* or .*t-rex"):
        built(tmp_path, f"pages: [{{{entry}}}]")


def test_a_name_that_cannot_be_a_trail_does_not_stop_the_class(tmp_path):
    config = 'pages: [{roster: class.csv, size: 12, trail: "{name}"}]'
    output = built(tmp_path, config, "svg", {"class.csv": "Name\nAna\n\U00017000\n"})
    (warning,) = output.warnings
    assert "\U00017000 gets no trail" in warning
    assert len(output.mazes) == 2


def test_emoji_are_found_by_keyword_name_and_character_best_first():
    assert search_emoji("dinosaur") == {"sauropod": "🦕", "t-rex": "🦖"}
    assert search_emoji("🦖") == search_emoji("T rex") == {"t-rex": "🦖"}
    assert next(iter(search_emoji("cats"))) == "cat"
    assert "dog-face" in search_emoji("puppies")
    assert "sauropod" in search_emoji("sauro")
    assert search_emoji("") == emoji_names()
    assert not search_emoji("?")
