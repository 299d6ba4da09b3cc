"""Version 1 is turned into today's keys at the door, and seeds do not follow today's declarations."""

from dataclasses import replace

import pytest

from mazebook.config.entry import Entry
from mazebook.config.recipes import Position, recipe_at
from mazebook.config.seeds import entry_seeds
from mazebook.core.keys import Key
from mazebook.core.readers import turns, whole
from mazebook.core.rng import derive

AS_IN_VERSION_1 = "decoys: all, fair: false, fit: false, one_route: false, outline: cells"


def only_entry(load, version, keys):
    (entry,) = load(f"version: {version}\npages: [{{{keys}}}]").settings.entries
    return entry


def test_an_entry_of_version_1_is_todays_with_its_old_defaults_spelled_out(load):
    keys = "shape: heart, braid: 0.3, trail: cat, age: 6"
    old, today = only_entry(load, 1, keys), only_entry(load, 2, f"{keys}, {AS_IN_VERSION_1}")
    assert {name: old[name] for name in Entry.KEYS} == {name: today[name] for name in Entry.KEYS}
    assert recipe_at(old, Position(0, 1)) != recipe_at(only_entry(load, 2, keys), Position(0, 1))


@pytest.mark.parametrize(
    ("version", "keys", "text"),
    [
        (1, r'shape: {text: "AB\nCD"}', "AB CD"),
        (1, r'shape: {text: "AB\nCD"}, outline: cells', "AB\nCD"),
        (1, r'shape: {text: "AB\nCD", font: andika}', "AB\nCD"),
        (1, "shape: {text: [AB, CD]}", "AB\nCD"),
        (2, r'shape: {text: "AB\nCD"}', "AB\nCD"),
    ],
)
def test_a_line_break_in_a_shape_was_a_space_in_version_1(load, version, keys, text):
    assert recipe_at(only_entry(load, version, keys), Position(0, 1)).shape.value == text


def test_a_kind_that_cannot_use_a_key_is_untouched_by_its_default(load):
    recipe = recipe_at(only_entry(load, 2, "kind: jump"), Position(0, 1))
    assert (recipe.fair, recipe.one_route) == (False, False)


def test_a_seed_follows_neither_the_order_nor_the_defaults_of_the_keys(load, monkeypatch):
    entry = only_entry(load, 2, "braid: 0.5, size: 5x6, generator: dfs, style: rounded")
    keys = dict(reversed(Entry.KEYS.items())) | {"generator": replace(Entry.generator, default="prim")}
    monkeypatch.setattr(Entry, "KEYS", keys)
    assert [*entry_seeds([entry], "7")] == [derive("7", "size=5x6..5x6;braid=0.5..0.5", 0)]


@pytest.mark.parametrize(
    ("changes_maze", "typed", "spelled"), [(True, 2, "twists=2"), (True, 1, ""), (False, 2, "")]
)
def test_a_new_key_goes_into_the_seed_if_it_changes_the_maze(monkeypatch, changes_maze, typed, spelled):
    monkeypatch.setitem(Entry.KEYS, "twists", Key(turns(whole(1, 5)), default="1", changes_maze=changes_maze))
    assert [*entry_seeds([Entry({"twists": (typed,)})], "7")] == [derive("7", spelled, 0)]
