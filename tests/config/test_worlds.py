from pathlib import Path

import pytest
from PIL import Image, ImageDraw

from mazebook.config.worlds import WORLDS, bundled_world, story_for
from mazebook.core.words import LANGUAGES
from mazebook.maze.draw.look import Markers
from tests.output.proof.books import assembled

BOOK = "version: 2\npages:\n  - world: {}\n"
OWN = """\
like: farm
title: On the Moor
stories:
  - hero: pony.png 1.2
    goal: cottage
    text: {en: Lead the pony home., de: Bring das Pony heim.}
small: [🌼 0.4]
"""


def write_pony(name):
    Path(name).parent.mkdir(exist_ok=True)
    image = Image.new("RGBA", (200, 160))
    ImageDraw.Draw(image).ellipse((10, 10, 190, 150), "#a0522d")
    image.save(name)


@pytest.mark.parametrize("name", WORLDS)
def test_a_bundled_world_has_all_its_parts_in_every_language(name):
    world = bundled_world(name)
    sentences = [world.title, world.errand.fetch, world.errand.avoid]
    sentences += (each for story in world.stories for each in (story.title, story.text))
    assert all(each.keys() == LANGUAGES.keys() for each in sentences)
    assert all("{count}" in each for each in world.errand.fetch.values())
    assert len(world.stories) >= 4 and len(world.moods) >= 3 and world.landmarks and world.dead_ends
    for story in world.stories:
        taken = story.hero, story.goal, world.errand.item, world.errand.hazard
        assert sum(not any(map(each.is_like, taken)) for each in world.to_spot) >= 6


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_world_of_ones_own_has_its_pictures_beside_it_and_the_rest_from_like(load, encoding):
    write_pony("worlds/pony.png")
    Path("worlds/moor.yaml").write_bytes(OWN.replace("\n", "\r\n").encode(encoding))
    config = load(BOOK.format("worlds/moor.yaml"))
    (world,) = config.settings.entries[0].world
    (story,) = world.stories
    assert (story.hero.art.name, story.hero.size, story.hero.mirrors) == ("pony.png", 1.2, False)
    assert story.text == {"en": "Lead the pony home.", "de": "Bring das Pony heim."}
    assert world.way == bundled_world("farm").way
    assert [each.art for each in world.small] == ["🌼"]
    assert {each.name for each in config.folder.used} >= {"moor.yaml", "pony.png"}


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("like: farm\nskylin: [oak]\n", 2, 'did you mean "skyline"'),
        ("like: famr\n", 1, 'did you mean "farm"'),
        ("title: Bare\n", 1, "needs a hero and a goal"),
        ("- oak\n", 1, '"key: value" lines'),
        ("like: farm\nway:\n  sort: path\n  fill: '#202020'\n", 4, "too dark to write on"),
        ("like: farm\nstories:\n  - hero: 🐭\n", 3, "needs goal"),
        ("like: farm\nsmall:\n  - oak\n  - missing.png\n", 4, 'there is no file "missing.png"'),
        ("like: farm\nsmall:\n  - oak\n  - ../outside.png\n", 4, "outside the config's folder"),
        ("like: farm\n\nsmall: [oak 40]\n", 3, "from 0.1 to 4"),
        ("like: farm\nsmall: [windmil]\n", 2, 'did you mean "windmill"'),
        ("like: farm\ntitle: Hello {name}\n", 2, "nothing fills in {name}"),
        ("like: farm\ntitle: {en: Up, up and away}\n", 2, "put the sentence in quotes"),
        ("like: farm\nmoods:\n  - ground: []\n", 3, "the list is empty"),
        (
            "like: farm\nmoods:\n  - ground: [#aabbcc, #ddeeff]\n    texture: fur\n",
            4,
            'unknown texture "fur"',
        ),
        ("like: farm\ngroups:\n\t- things: oak\n", 3, "tab"),
    ],
)
def test_a_bad_world_is_refused_with_its_line(refusal, load, text, line, words):
    Path("moor.yaml").write_text(text, "utf-8")
    (found,) = refusal(BOOK.format("moor.yaml"))
    assert found.startswith(f"moor.yaml:{line}:") and words in found


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("world: twon", 'did you mean "town"'),
        ("world: farm, grid: hex", "a world is made of roads"),
        ("world: farm, shape: heart", 'no use for "shape"'),
        ("grid: roads, decorate: 🌲", 'no use for "decorate"'),
        ("grid: roads, spot: 3", "hidden in a world"),
        ("world: farm, spot: 9", "6"),
        ("world: farm, markers: {start: 🐭, size: 3cm}", "a size of their own"),
        ("grid: roads, markers: none", "always show their start"),
        ("world: farm, colors: {fill: red}", "colours of its own"),
        ("world: farm, size: 4", "from 5x5 to 40x40"),
    ],
)
def test_what_does_not_go_with_a_world_is_refused_by_name(refusal, keys, words):
    (found,) = refusal(f"version: 2\npages:\n  - {{{keys}}}\n")
    assert found.startswith("book.yaml:3:") and words in found


def test_two_entries_of_one_world_tell_different_stories(tmp_path):
    pages = [{"world": "farm", "age": 4}, {"world": "town", "age": 4}, {"world": "farm", "age": 5}]
    first, _, third = assembled(tmp_path, version=2, pages=pages).sheets
    assert first.look.scenario.story.title != third.look.scenario.story.title


def test_a_world_cannot_hide_more_than_it_has(refusal):
    Path("moor.yaml").write_text("like: farm\nto_spot: [🐭, 🧀]\n", "utf-8")
    assert '"moor.yaml" has 2 under "to_spot"' in refusal(BOOK.format("moor.yaml\n    spot: 3"))[0]


def test_an_entry_and_its_defaults_do_not_mix_roads_and_walls(load):
    entries = "[{}, {world: none}, {shape: heart}, {grid: hex}, {grid: roads}]"
    config = load(f"version: 2\ndefaults: {{world: farm, spot: 2}}\npages: {entries}")
    grids = [(each.grid[0], any(each.world)) for each in config.settings.entries]
    assert grids == [("roads", True), ("square", False), ("square", False), ("hex", False), ("roads", True)]
    config = load(
        "version: 2\ndefaults: {style: sketch, shape: heart, grid: hex}\npages: [{world: farm}, {}]"
    )
    assert [each.given.keys() & {"style", "shape"} for each in config.settings.entries] == [
        set(),
        {"style", "shape"},
    ]


def test_the_authors_hero_picks_its_story_or_gets_general_words():
    town = bundled_world("town")
    for turn in range(4):
        story = story_for(town, Markers("pictures", "🚒"), turn)
        assert (story.hero.art.stem, story.goal.art.stem) == ("fire-engine", "fire-station")
        assert "fire" in story.text["en"]
        story = story_for(town, Markers("pictures", "🏥", item="🍓"), turn)
        assert (story.title, story.text, story.errand.fetch) == (town.title, {}, {})
        assert story.goal.art.stem != "hospital"
