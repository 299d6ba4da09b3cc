"""Number mazes are solved from their JSON and from their pixels by code that shares nothing with them."""

import json
from itertools import pairwise

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from mazebook import InputError, make_maze
from mazebook.core.fonts.catalog import WIDEST
from mazebook.core.fonts.outlines import text_path
from mazebook.core.words import LANGUAGES
from mazebook.maze.draw.figure import path_text
from mazebook.output.pdf.canvas import _FORMATS
from mazebook.output.proof.run import proof
from tests import books
from tests.output.proof.books import built, copied, editing, line, mazes_of, paint, placed

LEVELS = ["beginner", "easy", "medium", "hard", "expert"]
PINNED = ["7x8 b451c4e294be", "5x6 7c6073d79acb", "6x7 d03e0c797e54", "7x7 12794fbe8ba0"]


def data_of(maze, tmp_path):
    maze.save(tmp_path / "jump.json")
    return json.loads((tmp_path / "jump.json").read_text())


def jumps_in(data):
    across, down = np.abs(np.array(data["cells"])[:, None] - data["cells"]).transpose(2, 0, 1)
    numbers = np.array([int(label or -1) for label in data["labels"]])[:, None]
    return ((across * down == 0) & (across + down == numbers)).astype(np.int64)


def assert_one_shortest_solution(data):
    jumps, route = jumps_in(data), data["solution"]
    walks = np.eye(len(jumps), dtype=np.int64)[data["start"]]
    for _ in route[1:]:
        assert walks[data["finish"]] == 0
        walks = np.minimum(walks @ jumps, 2)
    assert walks[data["finish"]] == 1
    assert (route[0], route[-1]) == (data["start"], data["finish"])
    assert jumps[route[:-1], route[1:]].all()
    assert data["passages"] == np.argwhere(np.triu(jumps + jumps.T)).tolist()
    assert np.flatnonzero(~jumps.any(axis=1)).tolist() == [data["finish"]]


@pytest.mark.parametrize("size", ["4", "4x16", "9x5", "7x8", "16"])
def test_there_is_exactly_one_shortest_solution(size, tmp_path):
    for seed in range(12):
        data = data_of(make_maze(kind="jump", size=size, seed=seed), tmp_path)
        assert data["kind"] == "jump"
        assert len(data["solution"]) > 3
        assert_one_shortest_solution(data)


def test_levels_do_not_overlap_and_take_more_jumps():
    made = [
        [make_maze(kind="jump", size=8, difficulty=level, seed=at) for at in range(4)] for level in LEVELS
    ]
    assert not [maze.warnings for level in made for maze in level if maze.warnings]
    for easier, harder in pairwise(made):
        assert max(maze.effort for maze in easier) < min(maze.effort for maze in harder)
    assert max(len(maze.solution) for maze in made[0]) < min(len(maze.solution) for maze in made[-1])


def test_a_recipe_gives_the_puzzle_that_it_always_has():
    made = [
        make_maze(kind="jump", **keys) for keys in ({}, {"difficulty": "easy"}, {"age": 9}, {"effort": 60})
    ]
    assert [f"{maze.recipe['size']} {maze.id}" for maze in made] == PINNED
    assert all(make_maze(**maze.recipe) == maze for maze in made)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        *(
            (
                {key: value},
                f'{key}: "kind: jump" cannot use "{key}".* can use age, size, difficulty.*markers, decorate',
            )
            for key, value in {
                "generator": "dfs",
                "grid": "hex",
                "shape": "heart",
                "gates": "center",
                "braid": 0.5,
                "weave": 1,
                "style": "tubes",
                "wall": "2pt",
                "corridor": "9mm",
                "trail": "CAT",
            }.items()
        ),
        ({"size": 3}, "size: .*from 4 to 16"),
        ({"size": "8x17"}, "size: .*from 4 to 16"),
        ({"effort": 50_000}, "effort: .*out of reach for jump at any size"),
    ],
)
def test_what_it_cannot_do_is_refused_by_name(keys, message):
    with pytest.raises(InputError, match=message):
        make_maze(kind="jump", **keys)


def test_defaults_and_lists_give_a_key_to_the_kinds_that_can_use_it(tmp_path):
    pages = "pages: [{kind: jump}, {kind: [jump, maze], count: 2, braid: 0.5}]"
    mixed = books.built(tmp_path, "defaults: {size: 6, grid: hex, trail: GO}\n" + pages).mazes
    assert [(maze["kind"], maze["grid"]) for maze in mixed] == [*[("jump", "square")] * 2, ("maze", "hex")]
    assert books.built(tmp_path, "pages: [{kind: jump, size: 6}]").mazes[0]["id"] == mixed[0]["id"]
    with pytest.raises(InputError, match=r'book.yaml:1: defaults.grid: "kind: jump" cannot use'):
        books.built(tmp_path, "defaults: {grid: hex}\npages: [{kind: jump}]")


def test_a_class_gets_different_puzzles_of_equal_effort(tmp_path):
    names = "Name\n" + "\n".join(f"Ann {letter}son" for letter in "ABCDEFGHIJKL")
    output = books.built(tmp_path, "pages: [{kind: jump, age: 8, roster: c.csv}]", files={"c.csv": names})
    assert len({maze["id"] for maze in output.mazes}) == 12
    assert np.ptp([maze["effort"] for maze in output.mazes]) <= 2


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_instruction_takes_one_line_and_the_rules_page_speaks_of_no_walls(tmp_path, language):
    book = built(
        tmp_path, language=language, paper="a4", front_matter=["how-to-play"], pages=[{"kind": "jump"}]
    )
    words, slot = book.book.words, book.book.sheets[0].place.slot
    rules, puzzle, _ = books.Output(book.folder, ()).pages()
    assert words["jump"] in puzzle
    assert slot.text.height < 2 * slot.type_pt
    assert words["how_jump"] in rules
    assert words["how_route"] not in rules


def ink_of(image):
    """Return the ink, cut to its bounds and brought to one size."""
    return np.asarray(image.crop(image.point(lambda value: 255 * (value < 128)).getbbox()).resize((24, 32)))


def test_the_printed_numerals_are_those_of_the_json(tmp_path):
    output = books.built(tmp_path, "front_matter: none\npages: [{kind: jump, size: 10}]", only="pdf")
    (maze,) = output.mazes
    page = Image.fromarray(output.pixels(1).astype(np.uint8)).convert("L")
    square = page.crop([2 * side for side in maze["puzzle"]["box"]]).resize((1000, 1000))
    samples = {}
    for digit in "123456789":
        ImageDraw.Draw(sample := Image.new("L", (80, 99), 255)).text(
            (10, 0), digit, font=ImageFont.truetype(WIDEST.bold, 52)
        )
        samples[digit] = ink_of(sample).astype(int)
    corners = [(cell % 10 * 100, cell // 10 * 100) for cell in range(99)]
    seen = [ink_of(square.crop((x + 28, y + 28, x + 73, y + 74))) for x, y in corners]
    read = [min(samples, key=lambda digit: np.abs(samples[digit] - ink).sum()) for ink in seen]
    assert [*read, ""] == output.data(maze)["labels"]


@pytest.fixture(scope="module", params=["color", "black"])
def book(request, tmp_path_factory):
    pages = [{"kind": "jump", "size": 10, "per_page": 4, "count": 4}]
    return built(tmp_path_factory.mktemp("jump"), ink=request.param, front_matter=[], pages=pages)


def findings_after(book, tmp_path, damage, where="puzzle"):
    """Return the proof's findings after `damage`, which paints by a puzzle's cells and their side."""
    with editing((folder := copied(book, tmp_path)) / "book.pdf") as pdf:
        for sheet, maze in zip(book.book.sheets, mazes_of(book), strict=True):
            figure = sheet.figure if where == "puzzle" else sheet.key_figure
            middles = placed(figure, maze[where], sheet.puzzle.grid.centers)
            paint(pdf, maze[where]["page"], damage(sheet, middles, figure.scale))
    findings = proof(book.book, folder).findings
    assert {(each.rule, each.severity) for each in findings} <= {("maze-sign", "error")}
    return [each.message.partition(" is wrong")[0] for each in findings]


def rubbed_out(middle, side):
    return line(middle + np.array([(0, -0.25), (0, 0.25)]) * side, side * 0.5, "1 1 1")


def test_a_sound_book_passes(book):
    assert proof(book.book, book.folder).findings == ()


def test_a_missing_numeral_or_star_is_found(book, tmp_path):
    cells = {1: 12, 2: 0, 3: 98, 4: 99}
    found = findings_after(
        book, tmp_path, lambda s, middles, side: rubbed_out(middles[cells[s.number]], side)
    )
    labels = [sheet.puzzle.labels[cells[sheet.number]] for sheet in book.book.sheets]
    assert found == [
        f"in maze 1 the {labels[0]} in row 2, column 3",
        f"in maze 2 the {labels[1]} in row 1, column 1",
        f"in maze 3 the {labels[2]} in row 10, column 9",
        "in maze 4 the star in row 10, column 10",
    ]


@pytest.mark.parametrize("book", ["black"], indirect=True)
@pytest.mark.parametrize("is_changed", [True, False])
def test_a_numeral_is_told_from_the_one_most_like_it(book, tmp_path, is_changed):
    def overprinted(sheet, middles, side):
        right, wrong = ["38", "56", "68", "17"][sheet.number - 1]
        middle = middles[sheet.puzzle.labels.index(right, 1)]
        shape = text_path(wrong if is_changed else right).moved(side * 0.52, *middle)
        return f"{rubbed_out(middle, side)} .01 0 0 .01 0 0 cm 0 g {path_text(shape, _FORMATS)} f"

    found = findings_after(book, tmp_path, overprinted)
    assert [each.split()[4] for each in found] == list("3561") * is_changed


def test_a_key_with_a_landing_rubbed_out_is_found(book, tmp_path):
    def damage(sheet, middles, side):
        return rubbed_out(middles[sheet.puzzle.solution[2]], side * 1.3)

    assert [each[:20] for each in findings_after(book, tmp_path, damage, "answer")] == [
        f"in the key of maze {number}" for number in range(1, 5)
    ]


def test_a_book_for_a_printer_passes_with_its_cover(tmp_path):
    pages = [{"kind": "jump", "count": 4, "size": "4..16"}]
    result = built(
        tmp_path,
        paper="6x9in",
        print="kdp",
        theme="kids",
        single_sided="pattern",
        back_matter=["certificate"] * 6,
        pages=pages,
    )
    assert proof(result.book, result.folder).findings == ()
