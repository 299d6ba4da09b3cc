"""A picture that would make a poor maze for a small child is warned of, and a world is offered."""

import re

import pytest

from mazebook.book.too_young import HOMES
from mazebook.config.worlds import WORLDS
from mazebook.maze.shapes.artwork import is_bundled
from mazebook.maze.shapes.faces import face_in
from mazebook.maze.shapes.shape import Shape, artwork
from tests.output.proof.books import assembled


def book_of(folder, **page):
    return assembled(folder, version=2, pages=[page])


@pytest.mark.parametrize("emoji", "🐱🐼🐮🐶🐸😀🎃⛄")
def test_a_face_has_two_eyes_side_by_side(emoji):
    art = artwork(Shape("emoji", emoji))
    left, right = face_in(art)
    assert left.right < art.width / 2 < right.left


@pytest.mark.parametrize("emoji", "🚌🚒🏎🍎🏠🦋🚀🐘")
def test_wheels_windows_and_spots_are_no_face(emoji):
    assert face_in(artwork(Shape("emoji", emoji))) is None


def test_a_defaced_picture_is_warned_of_once_and_the_cure_works(tmp_path):
    (warning,) = book_of(tmp_path, shape="🐶", age=4, count=2).warnings
    assert warning.line and "the face of" in warning.message
    world, hero = re.search(r'write "world: (\w+)" and "markers: {start: (.)}"', warning.message).groups()
    assert (world, hero) == ("farm", "🐶")
    cured = book_of(tmp_path, world=world, markers={"start": hero}, age=4)
    assert cured.warnings == []
    assert cured.sheets[0].look.scenario.story.hero.art == "🐶"


def test_a_maze_with_no_real_choice_is_warned_of(tmp_path):
    book = book_of(tmp_path, shape="🏎", age=3)
    (warning,) = [each for each in book.warnings if "shape" in each.key]
    assert "real wrong turn" in warning.message and '"world: town"' in warning.message


@pytest.mark.parametrize("page", [{"shape": "🐶", "age": 6}, {"shape": "🍎", "age": 5}, {"age": 3}])
def test_older_children_and_sound_pictures_get_no_warning(tmp_path, page):
    assert book_of(tmp_path, **page).warnings == []


def test_each_picture_has_one_home_that_exists():
    pictures = "".join(HOMES.values())
    assert set(HOMES) < set(WORLDS) and len(set(pictures)) == len(pictures)
    assert [each for each in pictures if not is_bundled(each)] == []
