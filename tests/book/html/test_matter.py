"""The pages before and after the puzzles print what the config gives them."""

import re

import pytest

from mazebook.config.wording import WORD_KEYS
from tests.book.paper import forbidden, letters, png
from tests.books import built, is_colored

MATTER = """
title: Hedges
author: Your Name Here
year: 2026
isbn: 978-0-306-40615-7
paper: a5
front_matter: [title, copyright, belongs-to, how-to-play, contents]
back_matter: [certificate]
"""
PAGES = "pages: [{chapter: Uno, size: 6, count: 2, difficulty: easy, weave: 1}]\n"


def numbered(count, between=" ", each="w{}"):
    return between.join(each.format(number) for number in range(count))


STORIES = {
    "one paragraph": numbered(900),
    "emphasis across pages": "**" + numbered(300, each="w{} *and* Wm") + "**",
    "paragraphs and headings": numbered(
        25, "\n\n", "# A heading that takes two lines w{}\n\nText. " + "More. " * 30
    ),
    "a list": numbered(90, "\n", "1. w{}"),
    "one long item": "- " + numbered(600),
    "deep quotations": ">" * 15 + " " + numbered(300),
    "code": "```\n" + numbered(90, "\n", "    w{} = <b>") + "\n```",
    "a table": "| a | b |\n|---|---|\n" + numbered(50, "\n", "| w{} | some words that wrap in their cell |"),
    "one tall cell": f"| a | b |\n|---|---|\n| x | {numbered(400)} |",
    "a poem": numbered(90, "  \n"),
    "one word": "W" * 2500 + " w0",
    "pictures and links": numbered(5, " ", "![](art.png) [w{}](https://example.org)"),
}


@pytest.mark.parametrize(
    ("language", "phrases"),
    [
        ("en", ("All rights", "belongs to", "bridges", "Contents", "Chapter 1", "Answers", "awarded")),
        ("es", ("derechos", "pertenece", "puentes", "Índice", "Capítulo 1", "Soluciones", "diploma")),
        ("fr", ("droits", "appartient", "ponts", "Sommaire", "Chapitre 1", "Solutions", "diplôme")),
        ("de", ("Rechte", "gehört", "Brücken", "Inhalt", "Kapitel 1", "Lösungen", "Urkunde")),
    ],
)
def test_each_language_has_every_page(tmp_path, language, phrases):
    book = built(tmp_path, f"{MATTER}{PAGES}language: {language}", "pdf")
    pages = ["".join(page.split()).casefold() for page in book.pages()]
    for number, phrase in zip((2, 3, 4, 5, 6, 8, 9), phrases, strict=True):
        assert phrase.replace(" ", "").casefold() in pages[number - 1]
    assert "©2026yournamehere" in pages[1] and "isbn978-0-306-40615-7" in pages[1]
    assert not book.warnings


def test_every_printed_word_can_be_replaced(tmp_path):
    wording = ", ".join(f"{key}: ЖЖЖ" for key in WORD_KEYS)
    book = built(tmp_path, f"{MATTER}{PAGES}cover: true\nwording: {{{wording}}}", "pdf")
    printed = " ".join(book.pages() + book.pages("cover.pdf"))
    assert set(re.findall("[A-Za-z]+", printed)) == {"Hedges", "Your", "Name", "Here", "Uno"}


def test_the_rules_show_a_solved_example_and_only_what_the_book_has(tmp_path):
    book = built(tmp_path, "front_matter: [how-to-play]\nstars: false\npages: [{size: 6}]", "pdf")
    assert not re.search("bridges|middle|stars", book.pages()[0])
    pixels = book.pixels(1, scale=1)
    assert (pixels[..., 0] > pixels[..., 2] + 100).sum() > 500


def test_long_contents_run_on_and_name_each_chapters_mazes(tmp_path):
    chapters = numbered(24, ", ", "{{chapter: Part{}, size: 5, count: 2, per_page: 2}}")
    book = built(tmp_path, f"paper: a6\nanswers: none\nfront_matter: [contents]\npages: [{chapters}]", "pdf")
    pages = [maze["puzzle"]["page"] for maze in book.mazes[::2]]
    listed = re.findall(r"Part(\d+) (\d+)", " ".join(book.pages()[: pages[0] - 1]))
    assert pages[0] > 2
    assert listed == [(str(index), str(page)) for index, page in enumerate(pages)]
    assert "Mazes 1–2 Uno" in built(tmp_path, MATTER + PAGES, "pdf").pages()[4]


@pytest.mark.parametrize(
    ("theme", "name"), [(("classic", "kids")[at % 2], name) for at, name in enumerate(STORIES)]
)
def test_a_story_of_any_length_loses_nothing_and_stays_on_its_pages(tmp_path, theme, name):
    config = (
        f"paper: 4x6in\ntheme: {theme}\nfront_matter: []\nanswers: none\n"
        "pages: [{page: story.md, chapter: Tale}, {size: 4}]"
    )
    book = built(tmp_path, config, "pdf", {"story.md": STORIES[name], "art.png": png(400, 400)})
    pages = book.pages()[:-1]
    assert len(pages) > 1
    assert re.findall(r"w\d+", " ".join(pages)) == re.findall(r"w\d+", STORIES[name])
    assert "*" not in "".join(pages)
    for number in range(1, len(pages) + 1):
        found = letters(book.folder / "book.pdf", number)
        assert all(left > 0.25 and right < 3.75 for _, left, _, right, _ in found)
        footer = [letter for letter, *_, bottom in found if bottom > 5.47]
        assert sorted(footer) == sorted(str(number) + "Tale" * (number > 1))
    assert not forbidden(book.folder / "book.pdf")
    assert not book.warnings


def test_a_story_fills_its_pages_and_a_list_counts_on(tmp_path):
    config = "paper: 4x6in\nfront_matter: [story.md]\npages: [{size: 4}]"
    book = built(
        tmp_path, config, "pdf", {"story.md": "A start.\n\n" + numbered(700) + "\n\n" + STORIES["a list"]}
    )
    assert max(bottom for *_, bottom in letters(book.folder / "book.pdf") if bottom < 5.47) > 4.9
    assert re.findall(r"(\d+)\.", " ".join(book.pages())) == [str(number) for number in range(1, 91)]


@pytest.mark.parametrize("ink", ["color", "black"])
def test_a_picture_page_keeps_its_proportions(tmp_path, ink):
    config = f"paper: a6\nink: {ink}\nfront_matter: [{{file: art.png}}]\npages: [{{size: 4}}]"
    pixels = built(tmp_path, config, "pdf", {"art.png": png(600, 300)}).pixels(1, scale=1)
    inked = pixels.min(axis=-1) < 200
    assert inked.any(axis=0).sum() / inked.any(axis=1).sum() == pytest.approx(2, abs=0.05)
    assert is_colored(pixels).any() == (ink == "color")
