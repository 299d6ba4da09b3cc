"""The kinds that have no walls take markers and decorations, and a hidden picture can be a pupil's name."""

import json

import pytest

from mazebook import InputError, make_maze
from mazebook.output.proof.run import proof
from tests import books
from tests.output.proof.books import built

PAGES = [
    {"kind": "jump", "age": 5},
    {"rule": "even", "age": 7},
    {"path": "wave", "age": 4},
    {"path": "zigzag", "per_page": 3},
]
DRESSED = {"markers": {"start": "🐸", "finish": "🧀"}, "decorate": "🌞🦋🐞"}


@pytest.mark.parametrize("ink", ["color", "black"])
def test_they_are_printed_clear_of_the_puzzle_and_change_none(tmp_path, ink):
    result = built(tmp_path, ink=ink, defaults=DRESSED, pages=PAGES)
    assert result.warnings == ()
    assert proof(result.book, result.folder).findings == ()
    for sheet in result.book.sheets:
        assert sheet.figure.decorations == 3
        assert len(sheet.figure.markers) in (2, 4)
    bare = books.built(tmp_path, json.dumps({"seed": result.book.settings.seed, "pages": PAGES}))
    assert [maze["id"] for maze in bare.mazes] == [sheet.puzzle.id for sheet in result.book.sheets]


def test_each_pupils_route_draws_their_name(tmp_path):
    config = 'pages: [{kind: reveal, picture: {text: "{first_name}"}, roster: c.csv}]'
    book = books.built(tmp_path, config, files={"c.csv": "Al Reed\nAmelia Fox\n王芳"})
    pictures = [maze["recipe"].get("picture") for maze in book.mazes]
    assert pictures == [{"text": "Al"}, {"text": ["Ame", "lia"]}, None]
    assert [make_maze(**maze["recipe"]).id for maze in book.mazes] == [maze["id"] for maze in book.mazes]
    assert "王芳 gets another picture" in book.warnings[0]
    with pytest.raises(InputError, match="names: true"):
        books.built(tmp_path, config, "site", {"c.csv": "Al Reed"})


@pytest.mark.parametrize(
    ("more", "message"),
    [
        ("", "needs a class list"),
        (", roster: {file: c.csv, same_maze: true}", "remove same_maze"),
        (", roster: c.csv, size: 14", r"too fine for size 14.*Amelia Fox's maze"),
    ],
)
def test_a_name_that_cannot_be_hidden_is_refused(tmp_path, more, message):
    with pytest.raises(InputError, match=message):
        config = f'pages: [{{kind: reveal, picture: {{text: "{{first_name}}"}}{more}}}]'
        books.built(tmp_path, config, files={"c.csv": "Amelia Fox"})
