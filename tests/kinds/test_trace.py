"""Roads to trace are measured from their JSON by Shapely, and from their pixels."""

import json
from itertools import pairwise

import numpy as np
import pytest
import shapely
from PIL import Image
from scipy import ndimage

from mazebook import InputError, make_maze
from mazebook.config.load import load_config
from mazebook.kinds.trace.pairs import PAIRS
from mazebook.kinds.trace.road import COURSES
from mazebook.maze.shapes.artwork import bundled_pictures
from mazebook.output.build import build
from mazebook.output.proof.run import proof
from tests import books
from tests.kinds.labelled import puzzles
from tests.output.proof.books import built, copied, editing, line, mazes_of, paint, placed

LEVELS = ["beginner", "easy", "medium", "hard", "expert"]
SIZES = {
    "straight": ["4x2", "20x9"],
    "wave": ["5x2", "9x9", "30x6"],
    "zigzag": ["5x2", "9x9", "30x6"],
    "loops": ["5x4", "9x12", "30x6"],
    "spiral": ["7x6", "8x14", "30x6", "18x16"],
}
PINNED = ["1af7329e7023", "0f0ca1011fe4", "a12360121fec", "14d96010e462", "cbda7238b2c8"]


def data_of(maze, folder):
    maze.save(folder / "trace.json")
    return json.loads((folder / "trace.json").read_text())


def crossings_of(points):
    """Return each crossing as the two steps that cross."""
    steps = shapely.linestrings(list(pairwise(points)))
    return np.argwhere(np.triu(shapely.intersects(steps[:, None], steps), 2))


@pytest.mark.parametrize("path", COURSES)
def test_one_road_runs_to_the_right_within_its_size_and_clear_of_itself(path, tmp_path):
    for size, seed in ((size, seed) for size in SIZES[path] for seed in range(4)):
        data = data_of(make_maze(path=path, size=size, seed=seed), tmp_path)
        points, order = np.array(data["cells"]), list(range(len(data["cells"])))
        assert (data["kind"], data["start"], data["finish"]) == ("trace", 0, order[-1])
        assert (data["solution"], data["passages"]) == (order, [*map(list, pairwise(order))])
        assert points[0, 0] < points[:, 0].min() + 1e-3 < points[-1, 0] - 2
        assert (np.abs(2 * points - (room := np.array(size.split("x"), dtype=int))) < room - 0.98).all()

        crossings = crossings_of(points)
        assert bool(len(crossings)) == (path == "loops")
        gaps = np.linalg.norm(points[:, None] - points, axis=2)
        for near in np.argwhere(np.triu(gaps < 1.05, 5)):
            assert (np.abs(crossings - near).max(axis=1) <= 3).any()
        for steps in crossings:
            one, other = (complex(*(points[at + 1] - points[at])) for at in steps)
            assert abs(np.sin(np.angle(one / other))) > 0.6


def test_each_path_bends_as_its_name_says(tmp_path):
    def turns(path):
        points = np.array(data_of(make_maze(path=path, size="20x9"), tmp_path)["cells"]) @ (1, 1j)
        return np.degrees(np.angle(np.diff(points)[1:] / np.diff(points)[:-1]))

    assert np.abs(turns("straight")).max() < 1
    assert np.mean(np.abs(turns("zigzag")) < 1) > 0.5 > np.mean(np.abs(turns("wave")) < 1)
    assert max(abs(turns(path).sum()) for path in ("wave", "zigzag")) < 180
    assert min(abs(turns(path).sum()) for path in ("loops", "spiral")) > 500


@pytest.mark.parametrize("path", tuple(COURSES)[1:])
def test_levels_of_one_size_do_not_overlap(path):
    made = [
        [make_maze(path=path, size="24x9", difficulty=level, seed=at) for at in range(2)] for level in LEVELS
    ]
    assert not [maze.warnings for level in made for maze in level if maze.warnings]
    for easier, harder in pairwise(made):
        assert max(maze.effort for maze in easier) < min(maze.effort for maze in harder)


def test_a_recipe_gives_the_road_that_it_always_has():
    made = [make_maze(path=path, size="14x7") for path in COURSES]
    assert [maze.id for maze in made] == PINNED
    older = make_maze(path="loops", age=6, guide="none")
    assert make_maze(**older.recipe) == older


def test_the_guide_is_dots_within_the_road_or_nothing(tmp_path):
    def marks(guide):
        make_maze(path="wave", size="12x4", guide=guide, ink="black", markers="none").save(tmp_path / "a.png")
        return ndimage.label(np.asarray(Image.open(tmp_path / "a.png").convert("L")) < 128)[1]

    assert marks("none") == 3  # the road, its start and its star
    assert marks("dotted") > 30


def test_every_pair_has_its_pictures():
    assert {art for pair in PAIRS for art in pair[:2]} <= bundled_pictures().keys()


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"path": "loops", "size": "9x3"}, 'size: "path: loops" cannot be 9x3; use from 5x4'),
        ({"path": "wave", "grid": "hex"}, 'grid: "kind: trace" cannot use "grid"'),
        ({"path": "spiral", "corridor": "5cm"}, "cannot be|corridor"),
    ],
)
def test_what_cannot_work_is_refused_by_name(keys, message):
    with pytest.raises(InputError, match=message):
        make_maze(**keys)


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    roads = {"path": ["loops", "wave", "spiral"], "count": 3, "per_page": 4, "age": 6}
    pages = [roads, {"size": 5, "count": 2, "per_page": 4}]
    return built(tmp_path_factory.mktemp("roads"), front_matter=[], name_line=True, pages=pages)


def test_roads_lie_in_rows_under_one_name_and_mazes_keep_their_columns(book):
    roads, mazes = ([sheet.place for sheet in part] for part in (book.book.sheets[:3], book.book.sheets[3:]))
    assert [place.page for place in roads + mazes] == [1, 1, 1, 2, 2]
    assert all(a.slot.box.bottom < b.slot.box.top for a, b in pairwise(roads))
    assert {round(place.slot.room.height) for place in roads} == {round(roads[0].slot.room.height)}
    assert [bool(place.slot.name_line.height) for place in roads + mazes] == [True, False, False, True, True]
    assert roads[0].slot.room.width > 2 * mazes[0].slot.room.width
    assert mazes[0].slot.box.top == mazes[1].slot.box.top


@pytest.mark.parametrize(
    ("part", "aside", "found"),
    [
        ("puzzle", 0, "the road's edge or dotted line"),
        ("puzzle", 0.5, "the road's edge or dotted line"),
        ("answer", 0, "the line"),
    ],
)
def test_the_proof_finds_what_is_painted_over(book, part, aside, found, tmp_path):
    sheet, place = book.book.sheets[1], mazes_of(book)[1][part]
    figure, (a, b) = sheet.figure if part == "puzzle" else sheet.key_figure, sheet.puzzle.grid.centers[4:6]
    shift = (b - a)[::-1] * (1, -1) / np.linalg.norm(b - a) * aside
    with editing((folder := copied(book, tmp_path)) / "book.pdf") as pdf:
        paint(
            pdf,
            place["page"],
            line(placed(figure, place, np.array([a, b]) + shift), figure.scale * 0.35, "1 1 1"),
        )
    (finding,) = proof(book.book, folder).findings
    assert f"maze 2 {found} is wrong or missing" in finding.message


def test_a_class_of_thirty_has_thirty_roads_of_one_length(tmp_path):
    names = [
        first + last for first in ("Al", "Jo", "Mi", "Sa", "Te") for last in ("na", "ra", "m", "lo", "d", "x")
    ]
    config = "pages: [{path: straight, age: 4, per_page: 2, roster: class.txt}]"
    output = books.built(tmp_path, config, files={"class.txt": "\n".join(names)})
    roads = [output.data(maze)["cells"] for maze in output.mazes]
    assert len({str(road) for road in roads}) == 30
    assert np.ptp([len(road) for road in roads]) <= 2


@pytest.mark.parametrize(
    ("keys", "least_mm"), [("age: 3, per_page: 2", 20), ("age: 6, per_page: 4", 8), ("corridor: 1cm", 10)]
)
def test_a_road_fills_its_row_at_the_width_that_is_asked_for(keys, least_mm, tmp_path):
    (tmp_path / "book.yaml").write_text(f"version: 2\npages: [{{path: wave, {keys}}}]")
    (sheet,) = build(load_config(tmp_path / "book.yaml"), tmp_path / "out", ["svg"]).book.sheets
    sizes, room = sheet.printed_as(is_answer=False)[1], sheet.place.slot.room
    assert least_mm <= sizes.corridor_pt / 72 * 25.4 < least_mm * 1.3
    assert sheet.figure.width_pt > 0.85 * room.width > 400


def test_only_loops_cross_themselves():
    for path in ("straight", "zigzag"):
        assert not any(each.line.crossings for each in puzzles(150, path=path, size="12x7"))
    assert all(each.line.crossings for each in puzzles(5, path="loops", size="12x7"))
