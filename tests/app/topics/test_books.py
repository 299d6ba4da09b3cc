"""A requested book is judged by the config that is written, and by what a build makes of it."""

import json
from collections import Counter
from dataclasses import replace
from functools import cache

import pytest
import yaml
from scipy.stats import spearmanr

from mazebook.app.topics.request import least_mazes, parse_ages, parse_topics, read_request
from mazebook.app.topics.series import Earlier
from mazebook.app.topics.topic import TOPICS, shared_words, topic_named
from mazebook.app.topics.writing import chapter_entries, config_text, write_book
from mazebook.book.assemble import assemble
from mazebook.book.making import BuildTools, Memo
from mazebook.book.manifest import Printing, descriptions, manifest_json
from mazebook.config.book_readers import Avoided
from mazebook.config.load import load_config
from mazebook.core.errors import InputError
from mazebook.core.workers import Workers, no_progress
from mazebook.maze.shapes.icons import icons
from mazebook.output.build import build
from mazebook.output.proof.run import proof

LANGUAGES = ("en", "es", "fr", "de")


def request(**given):
    return read_request({"seed": "1"} | {key: str(value) for key, value in given.items()})


@cache
def written(**given):
    return yaml.safe_load(config_text(request(**given)))


def assembled(config):
    return assemble(load_config(config), BuildTools(Workers(1), no_progress, Memo()))


def with_manifest(folder, **given):
    """Return the book of a request, and the file of its manifest."""
    book = assembled(write_book(request(**given), folder))
    text = manifest_json(
        book.title, book.sheets, descriptions(book.sheets), [Printing("letter", len(book.pages), {})], {}
    )
    (folder / "manifest.json").write_text(text, "utf-8")
    return book, folder / "manifest.json"


def has_three_alike(kinds):
    return any(len({*kinds[at : at + 3]}) == 1 for at in range(len(kinds) - 2))


@pytest.mark.parametrize(("turn", "topic"), [*enumerate(TOPICS)])
def test_one_topic_fills_thirty_varied_pages_with_no_title_twice(turn, topic):
    pages = written(topic=topic, ages="4-8", mazes=30, language=LANGUAGES[turn % 4])["pages"]
    kinds = [page.get("kind", "maze") for page in pages]
    assert len({page["title"] for page in pages}) == len({page["seed"] for page in pages}) == 30
    assert len(set(kinds)) >= 5
    assert not has_three_alike(kinds)
    assert [page["age"] for page in pages] == sorted(page["age"] for page in pages)
    assert (pages[0]["age"], pages[-1]["age"]) == (4, 8)
    assert "world" in pages[0]
    assert sum("chapter" in page for page in pages) == 3
    assert sum(not page.get("shape", "").isascii() for page in pages) >= 2


def test_the_youngest_get_four_kinds_and_no_picture_maze():
    pages = written(topic="animals", ages="3", mazes=20)["pages"]
    assert len({page.get("kind") for page in pages}) == 4
    assert all(page.get("shape", "").isascii() for page in pages)


def test_a_picture_skips_the_sizes_at_which_it_has_no_fair_maze(tmp_path):
    given = {"topic": "space", "ages": "7-9", "mazes": 23, "print": "lulu", "language": "de", "seed": 2014}
    (saturn,) = (page for page in written(**given)["pages"] if page.get("shape") == "🪐")
    for size, is_warned in ((saturn["size"], False), (18, True)):
        config = {"version": 2, "theme": "kids", "pages": [saturn | {"size": size}]}
        (tmp_path / "book.yaml").write_text(yaml.safe_dump(config), "utf-8")
        assert any("fair" in str(each) for each in assembled(tmp_path / "book.yaml").warnings) == is_warned


def test_christmas_is_in_several_worlds_and_many_rules_get_two_pages():
    book = written(topic="christmas", ages="4-8", mazes=30, language="en")
    worlds = Counter(page.get("world") or page["scenery"] for page in book["pages"])
    assert len(worlds) >= 3 and max(worlds.values()) <= 18
    assert book["front_matter"].count("how-to-play") == 2
    assert written(topic="animals", ages="3", mazes=20)["front_matter"].count("how-to-play") == 1


def test_a_kind_comes_first_in_its_gentlest_form():
    pages = written(topic="farm", ages="4-8", mazes=50)["pages"]
    for key, gentlest in {"keys": 1, "starts": 2, "items": 3}.items():
        counts = [page[key] for page in pages if key in page]
        assert counts[0] == gentlest < counts[-1]
        assert counts == sorted(counts)


def test_a_childrens_book_rises_steadily_with_no_warning(tmp_path):
    given = {"topic": "animals,vehicles,space,sea", "ages": "4-8", "mazes": 50, "print": "lulu"}
    book = assembled(write_book(request(**given, language="de"), tmp_path))
    efforts = [sheet.puzzle.grade.effort for sheet in book.sheets]
    assert book.warnings == []
    assert spearmanr(efforts, range(50)).statistic > 0.85
    assert Counter(sheet.stars for sheet in book.sheets) == dict.fromkeys(range(1, 6), 10)
    assert len({tuple(sheet.puzzle.solution) for sheet in book.sheets}) == 50
    first, last = book.sheets[0].place.page, book.sheets[-1].place.page
    assert last - first == 49, "no blank page comes between two chapters"


@pytest.mark.slow
def test_a_book_for_adults_is_mixed_and_has_no_drudgery(tmp_path):
    book = assembled(write_book(request(kind="book", topic="sea", mazes=17, print="kdp"), tmp_path))
    recipes = [sheet.puzzle.recipe for sheet in book.sheets]
    assert book.warnings == []
    assert {"flow", "vortex", "square", "polar"} <= {each.grid for each in recipes}
    assert len({each.kind for each in recipes}) >= 4
    looks = [
        (r.kind, r.grid, r.shape.kind, r.weave, s.look.style)
        for r, s in zip(recipes, book.sheets, strict=True)
    ]
    assert len(set(looks[:10])) == 10 and (looks[0][2], looks[1][4]) == ("tone", "ramparts")
    for sheet, recipe in zip(book.sheets, recipes, strict=True):
        if (shape := recipe.shape.subject or recipe.shape).kind != "named":
            assert shape.value in topic_named("sea").tones + topic_named("sea").icons
            assert sheet.title == icons()[shape.value].titles["en"]
    stars = [sheet.stars for sheet in sorted(book.sheets, key=lambda sheet: sheet.puzzle.grade.effort)]
    assert stars == sorted(stars) and len(set(stars)) >= 4
    keys = [slot.box for page in book.pages if page.kind == "answers" for _, slot in page.slots]
    assert len(keys) == 17 and len({round(box.width) for box in keys}) == 1
    assert recipes[-1].difficulty == "fiendish"
    for sheet in book.sheets:
        assert len(sheet.puzzle.solution) < min(len(sheet.puzzle.grid) * 0.8, 1000)


def test_a_series_for_adults_keeps_its_topic_and_numbers_its_titles_once_they_run_out():
    titles = [
        each["en"] for each in (*topic_named("space").adult_titles, *shared_words()["adult_titles"]["vortex"])
    ]
    taken = frozenset([*titles, *(icons()[name].titles["en"] for name in topic_named("space").tones)])
    earlier = Earlier(used=Avoided(titles=taken), volume=1, ages=(14, 14), titles=("Maelstrom",))
    assert earlier.topics == ["space"]
    asked = replace(request(kind="book", topic="space", mazes=5), earlier=earlier)
    pages = yaml.safe_load(config_text(asked))["pages"]
    assert taken.isdisjoint(page["title"] for page in pages)
    assert "tone" in pages[0] and pages[4]["title"].removesuffix(" II") in titles


@pytest.mark.parametrize("printer", ["kdp", "lulu"])
def test_the_fewest_mazes_that_are_offered_make_enough_pages(tmp_path, printer):
    given = {"topic": "farm", "ages": "4", "print": printer}
    book = assembled(write_book(request(**given, mazes=least_mazes(request(**given))), tmp_path))
    assert 0 <= len(book.pages) - {"kdp": 24, "lulu": 32}[printer] <= 4


def test_a_small_book_passes_its_proof(tmp_path):
    config = write_book(request(topic="christmas", ages="5-7", mazes=3, ink="black", language="fr"), tmp_path)
    built = build(load_config(config), tmp_path / "out", ["pdf"])
    assert (built.warnings, [*proof(built.book, built.folder).findings]) == ((), [])


def test_changing_one_entry_changes_no_other_page(tmp_path):
    config = write_book(request(topic="farm", ages="4-5", mazes=9), tmp_path)

    def pages():
        looks = ((each, each.look.scenery or each.look.scenario) for each in assembled(config).sheets)
        return [(each.puzzle.id, each.title, each.stars, scenario.turn) for each, scenario in looks]

    before, data = pages(), yaml.safe_load(config.read_text("utf-8"))
    data["pages"][0] |= {"size": "9x10", "age": 7, "world": "garden", "seed": "other"}
    del data["pages"][1]
    config.write_text(yaml.safe_dump(data), "utf-8")
    assert pages()[1:] == before[2:]
    assert pages()[0] != before[0]


def test_a_series_keeps_its_look_and_repeats_no_maze_route_or_title(tmp_path):
    given = {
        "topic": "farm,sea",
        "ages": "3-4",
        "mazes": 16,
        "print": "kdp",
        "ink": "black",
        "language": "es",
    }
    first, manifest = with_manifest(tmp_path / "1", **given, author="Ana", title="Laberintos")
    second, manifest = with_manifest(tmp_path / "2", after=manifest)
    third, manifest = with_manifest(tmp_path / "3", after=manifest.parent)
    books = first, second, third
    sheets = [sheet for book in books for sheet in book.sheets]
    for mark in (lambda s: s.puzzle.id, lambda s: tuple(s.puzzle.solution), lambda s: s.title):
        assert len(set(map(mark, sheets))) == 48
    for key in ("title", "subtitle", "author", "language", "theme", "print", "ink", "paper"):
        assert first.settings[key] == second.settings[key] == third.settings[key]
    assert len({book.settings.cover.layout for book in books}) == 1
    assert len({book.settings.colors["accent"] for book in books}) == 3
    assert [book.settings.volume for book in books] == [None, 2, 3]
    sentences = [each for book in books for each in book.settings.cover.blurb.split(". ")]
    assert len(set(sentences)) == len(sentences)
    assert second.sheets[0].title in second.settings.cover.blurb
    assert set(request(after=manifest).topics) == {"farm", "sea"}


def test_a_manifest_with_no_look_still_gives_its_title_and_its_titles(tmp_path):
    taken = written(topic="farm", mazes=1)["pages"][0]["title"]
    manifest = {"format": 1, "title": "Old", "mazes": [{"id": "abc", "title": taken}]}
    (tmp_path / "manifest.json").write_text(json.dumps(manifest))
    config = written(topic="farm", mazes=1, after=tmp_path / "manifest.json")
    assert (config["title"], config["volume"]) == ("Old", 2)
    assert config["pages"][0]["title"] != taken


def test_another_books_manifest_is_never_replaced(tmp_path):
    (tmp_path / "manifest.json").write_text(json.dumps({"format": 1, "title": "Old", "mazes": []}))
    (tmp_path / "volume-1.json").write_text("mine")
    with pytest.raises(InputError, match="already there"):
        write_book(request(topic="farm", mazes=1, after=tmp_path), tmp_path)
    assert (tmp_path / "volume-1.json").read_text() == "mine"


@pytest.mark.parametrize("text", ["No", "1984", "Mazes: #1 {for} 'you' & \"me\"", "- x", "🐭", "Ré:", "é #"])
def test_the_authors_words_are_kept_as_typed(tmp_path, text):
    settings = load_config(
        write_book(request(topic="sea", mazes=1, title=text, author=text), tmp_path)
    ).settings
    assert (settings.title, settings.author) == (text, text)


def test_a_request_as_people_type_it():
    assert {parse_ages(each) for each in ("4-8", "4 – 8", "4..8", "4 to 8", "8-4", "4-8 years")} == {(4, 8)}
    assert (parse_ages("Adults"), parse_ages("6"), parse_ages("10-99")) == ((14, 14), (6, 6), (10, 13))
    assert parse_topics("Fairy Tales, ocean and Dinosaur,sea") == ("fairy-tales", "sea", "dinosaurs")


def test_an_added_chapter_goes_on_from_the_book_with_new_titles(tmp_path):
    settings = load_config(write_book(request(topic="sea", ages="4-6", mazes=12), tmp_path)).settings
    added = chapter_entries(settings, "sea", 6, None)
    assert {(page["age"], page["rating"]) for page in added} == {(6, 5)}
    assert {page["rating"] for page in chapter_entries(settings, "sea", 2, (4, 4))} == {2}
    assert {page["title"] for page in added}.isdisjoint(entry.title[0] for entry in settings.entries)
    assert added[0]["chapter"] not in {entry.chapter for entry in settings.entries}
