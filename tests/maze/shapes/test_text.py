"""Text shapes of several lines, and in a font of the user's."""

import json
from dataclasses import replace
from io import BytesIO

import numpy as np
import pytest
from fontTools.feaLib.builder import addOpenTypeFeaturesFromString
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from scipy import ndimage

from mazebook import make_maze
from mazebook.core.errors import InputError
from mazebook.core.fonts.directions import left_to_right, levels
from mazebook.core.fonts.shaping import typeface
from mazebook.core.fonts.wrapping import wrappings
from mazebook.maze.grids.cutting import has_every_letter
from mazebook.maze.grids.registry import Size, cell_estimate, least_size, make_grid
from mazebook.maze.shapes.shape import Shape, silhouette
from tests.books import built

BLOCKS = {
    # name: character, advance, height
    "alef": ("א", 700, 900),
    "bet": ("ב", 700, 400),
    "beh": ("ب", 700, 400),
    "beh.init": (None, 500, 700),
    "ka": ("क", 700, 400),
    "i": ("ि", 700, 900),
}


def font(width=500):
    """Each letter is a block of its own height, so that a silhouette can be read."""
    builder, glyphs = FontBuilder(1000), {".notdef": TTGlyphPen(None).glyph()}
    for name, (_, _, height) in BLOCKS.items():
        pen = TTGlyphPen(None)
        pen.moveTo((0, 0))
        for corner in ((0, height), (width, height), (width, 0)):
            pen.lineTo(corner)
        pen.closePath()
        glyphs[name] = pen.glyph()
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord(letter): name for name, (letter, *_) in BLOCKS.items() if letter})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(
        {".notdef": (0, 0), **{name: (each[1], 0) for name, each in BLOCKS.items()}}
    )
    builder.setupHorizontalHeader()
    # The last letter of a joined word is on the left, and reaches the one before it.
    joining = "sub beh by beh.init; } init; feature kern { pos beh <0 0 -200 0>; } kern;"
    addOpenTypeFeaturesFromString(builder.font, "languagesystem arab dflt; feature init {" + joining)
    builder.save(file := BytesIO())
    return file.getvalue()


@pytest.mark.parametrize(
    ("text", "heights", "pieces"),
    [("אב", (400, 900), 2), ("कि", (900, 400), 2), ("بب", (400, 700), 1)],
    ids=["right to left", "a vowel written before its consonant", "joined forms"],
)
def test_letters_are_ordered_and_joined_as_their_script_has_them(tmp_path, text, heights, pieces):
    (file := tmp_path / "blocks.ttf").write_bytes(font())
    bitmap = silhouette(Shape("text", text, font=typeface(file.name, file))).bitmap
    assert bitmap[:, [10, -10]].sum(axis=0) / 120 * 1000 == pytest.approx(heights, abs=50)
    assert ndimage.label(bitmap)[1] == pieces


@pytest.mark.parametrize(
    ("typed", "seen"),
    [
        ("אב 12", "12 בא"),
        ("Go אב גד!", "Go דג בא!"),
        ("אב Go on!", "!Go on בא"),
        ("Go אב 1.5", "Go 1.5 בא"),
        ("7 אב", "בא 7"),
        ("Go 7 אב", "Go 7 בא"),
    ],
)
def test_numbers_and_latin_words_keep_their_direction(typed, seen):
    assert "".join(typed[at] for at in left_to_right(levels(typed))) == seen


def test_lines_are_centred_one_under_another():
    bitmap = silhouette(Shape("text", "HI\nTHERE")).bitmap
    top, bottom = (bitmap[rows] for (rows,) in ndimage.find_objects(ndimage.label(bitmap.any(axis=1))[0]))
    assert np.array_equal(bottom, silhouette(Shape("text", "THERE")).bitmap)
    assert np.flatnonzero(top.any(axis=0))[[0, -1]].mean() == pytest.approx(bitmap.shape[1] / 2, abs=1.5)


def test_the_estimate_of_cells_counts_every_line():
    shape = Shape("text", "HH\nHH\nHH\nHH")
    assert cell_estimate("square", Size(60), shape) >= len(make_grid("square", Size(60), shape))


def test_a_smooth_grid_that_misses_a_letter_is_known():
    shape = Shape("text", "HH\nHH", smooth=True)
    size = least_size("square", Size(20), shape)
    whole = make_grid("square", size, shape)
    last_letter = (whole.centers > whole.box.center).all(axis=1)
    without = replace(whole, centers=whole.centers[~last_letter])
    assert has_every_letter(whole, silhouette(shape), size.columns)
    assert not has_every_letter(without, silhouette(shape), size.columns)


@pytest.mark.parametrize("outline", ["cells", "smooth"])
def test_a_line_break_is_a_list_and_the_recipe_gives_it_again(tmp_path, outline):
    config = f'pages: [{{shape: {{text: "HI\\nMUM"}}, outline: {outline}}}]'
    (maze,) = built(tmp_path, config).mazes
    assert maze["recipe"]["shape"] == {"text": ["HI", "MUM"]}
    assert make_maze(**maze["recipe"]).id == maze["id"]


def test_a_line_break_stays_a_space_in_a_config_without_an_outline(tmp_path):
    broken, spaced = (
        built(tmp_path, f'version: 1\npages: [{{shape: {{text: "HI{gap}MUM"}}}}]').mazes[0]
        for gap in ("\\n", " ")
    )
    assert (broken["id"], broken["recipe"]) == (spaced["id"], spaced["recipe"])


def test_a_font_goes_by_its_mask(tmp_path):
    def build(name, data):
        return built(tmp_path, f"pages: [{{shape: {{text: אב, font: {name}}}}}]", files={name: data})

    (first,), (renamed,) = build("a.ttf", font()).mazes, build("b.ttf", font()).mazes
    assert (first["id"], first["mask"]) == (renamed["id"], renamed["mask"])
    replaced = build("b.ttf", font(width=400))
    assert replaced.mazes[0]["mask"] != first["mask"]
    assert replaced.mazes[0]["recipe"]["seed"] != first["recipe"]["seed"]
    assert any("gives another silhouette" in each for each in replaced.warnings)
    assert built(tmp_path, json.dumps({"pages": [first["recipe"]]})).mazes[0]["id"] == first["id"]


def test_a_class_list_has_each_name_in_a_font_that_has_it(tmp_path):
    config = 'pages: [{roster: class.csv, shape: {text: [GO, "{first_name}"], font: a.ttf}}]'
    output = built(tmp_path, config, files={"a.ttf": font(), "class.csv": "name\nאב\nJo Li\n李明\n"})
    assert [maze["recipe"]["shape"] for maze in output.mazes] == [
        {"text": ["GO", "אב"], "font": "a.ttf"},
        {"text": ["GO", "Jo"], "font": "a.ttf"},
        "rectangle",
    ]
    assert any('李明 gets a plain maze: "a.ttf" lacks the Han letters' in each for each in output.warnings)


@pytest.mark.parametrize(
    ("shape", "message"),
    [
        ("{text: हाथी}", "lack the Devanagari letters .* add font to the shape"),
        ("{text: हाथी, font: fredoka}", '"fredoka" lacks the Devanagari letters'),
        ("{text: A, font: book.yaml}", "not a font that can be read"),
        ("{text: A, font: gone.ttf}", 'no file "gone.ttf"'),
        ("{text: A, font: Arial}", r"unknown font .* \.otf file"),
        ("{emoji: cat, font: fredoka}", "only a text has a font"),
        ('{text: ["", " "]}', "is empty"),
    ],
)
def test_one_clear_error(tmp_path, shape, message):
    with pytest.raises(InputError, match=message) as caught:
        built(tmp_path, f"pages:\n  - shape: {shape}")
    assert [each.line for each in caught.value.problems] == [2]


def test_an_emoji_that_is_newer_than_python_is_filled_like_any_other():
    """The id is the one that Python 3.13, which knows the goose, has always given."""
    assert (
        make_maze(shape={"text": "HI🪿"}, size=40, seed=1, outline="smooth", version=1).id == "6333b707da55"
    )


def test_marks_and_directions_are_known_that_are_newer_than_python():
    assert levels("א \U0001e4d0 ב") == levels("א b ב")
    assert wrappings("\u0e81\u0ece", None)[0].width_em == wrappings("\u0e81\u0ec8", None)[0].width_em
