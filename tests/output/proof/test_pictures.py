"""Picture mazes on paper: they pass the proof, damage over the art is found, and the art keeps its place."""

from io import BytesIO
from random import Random

import numpy as np
import pytest
from PIL import Image, ImageDraw
from scipy import ndimage

from mazebook import InputError, make_maze
from mazebook.core.geometry import along, travelled
from mazebook.maze.draw.export import png
from mazebook.maze.shapes.artwork import bundled_pictures
from mazebook.output.proof.run import proof
from tests import books
from tests.output.proof.books import assembled, built, copied, editing, line, mazes_of, paint, placed

SMOOTH = {"outline": "smooth"}
PLANE = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 -150 1000 700"><path transform="rotate(-2 500 200)" '
    'd="M60 27H110L220 137H793Q880 137 940 228Q900 263 793 263H200L140 200Z" fill="#dde" stroke="#000" '
    'stroke-width="3"/></svg>'
)
VARIED = [
    {"grid": "hex", "style": "rounded", "braid": 0.5},
    {"grid": "contour", "style": "sketch"},
    {"style": "tubes", "trail": "CAT"},
    {"weave": 1, "gates": "center"},
    {"grid": "triangle", "style": "path"},
    {"grid": "organic", "art": False},
]


def pixels_of(**keys):
    return np.asarray(Image.open(BytesIO(png(make_maze(**keys).svg(), 700))).convert("RGBA")).astype(int)


def faults(result, folder=None):
    return [(each.page, each.rule) for each in proof(result.book, folder or result.folder).findings]


@pytest.mark.parametrize("ink", ["color", "black"])
def test_a_seeded_sample_of_pictures_and_looks_passes_with_its_keys(tmp_path, ink):
    sample = [
        {"shape": {"emoji": each}, "age": 5} for each in Random(ink).sample(sorted(bundled_pictures()), 4)
    ]
    looks = [{"shape": "🐳", "size": 15, **each} for each in VARIED[ink == "black" :: 2]]
    assert faults(built(tmp_path, version=2, ink=ink, front_matter=[], pages=sample + looks)) == []


@pytest.mark.parametrize("ink", ["color", "black"])
def test_a_closed_passage_a_missing_wall_and_a_broken_path_are_found_over_art(tmp_path, ink):
    pages = [{"shape": "🐢", "size": 16, "style": style} for style in ("lines", "lines", "path")]
    result = built(tmp_path, version=2, ink=ink, front_matter=[], answers="none", pages=pages)
    with editing((folder := copied(result, tmp_path)) / "book.pdf") as pdf:
        for sheet, maze in zip(result.book.sheets, mazes_of(result), strict=True):
            grid, opened = sheet.puzzle.grid, sheet.puzzle.maze.open_edges()
            shut = (grid.walls(opened) & grid.passable)[: grid.inner_count]
            edge = np.flatnonzero(shut if sheet.number == 2 else opened)[[20]]
            points = placed(sheet.figure, maze["puzzle"], along(grid.curves(edge), np.linspace(0.1, 0.9, 5)))
            if sheet.number == 1:
                points = placed(sheet.figure, maze["puzzle"], along(grid.curves(edge), np.linspace(0, 1, 5)))
            paint(
                pdf, sheet.number, line(points, 2, "0 0 0") if sheet.number == 1 else line(points, 8, "1 1 1")
            )
    assert {(1, "maze-passage"), (2, "maze-wall"), (3, "maze-sign")} == set(faults(result, folder)) - {
        (1, "maze-route")
    }


def crossings(result, page, reach=0.3):
    """How many doors have a band that is darker or lighter than the floor a little to either side."""
    sheet, place = result.book.sheets[page - 1], mazes_of(result)[page - 1]["puzzle"]
    grid, pixels = sheet.puzzle.grid, books.Output(result.folder, ()).pixels(page, scale=4)
    edges = np.append(np.flatnonzero(sheet.puzzle.maze.open_edges()), sheet.puzzle.gaps)
    count = 0
    for door, heading, cells in zip(grid.middles(edges), grid.normals(edges), grid.sides[edges], strict=True):
        ends = [grid.centers[cell] if cell >= 0 else door + heading * 0.1 for cell in cells]
        way = np.concatenate([np.linspace(ends[0], door, 90), np.linspace(door, ends[1], 90)])
        x, y = (placed(sheet.figure, place, way) * 4).astype(int).T
        shades, far = pixels[y, x].sum(axis=1), travelled(way)
        before, after = (np.interp(far + side * reach / 2, far, shades) for side in (-1, 1))
        count += (
            np.maximum(np.minimum(before, after) - shades, shades - np.maximum(before, after)) > 60
        ).any()
    return count


@pytest.mark.parametrize("ink", ["color", "black"])
def test_no_line_of_a_picture_lies_across_a_door_or_a_gate(tmp_path, ink):
    (tmp_path / "plane.svg").write_text(PLANE)
    pages = [{"shape": each, "age": 6} for each in "🐠🦓⛵"] + [{"shape": "plane.svg", "size": 20}]
    pages.append({"shape": "plane.svg", "size": 20, "kind": "floors"})
    result = built(tmp_path, version=2, ink=ink, front_matter=[], answers="none", pages=pages)
    assert [crossings(result, page) for page in (1, 2, 3, 4)] == [0] * 4
    assert faults(result) == []


def test_an_arrow_at_the_edge_of_the_room_stays_out_of_its_gap(tmp_path):
    pages = [{"shape": each, "age": 5} for each in "🦦🐸"]
    assert faults(built(tmp_path, version=2, front_matter=[], answers="none", pages=pages)) == []


def test_a_small_spot_is_no_line_so_the_owl_keeps_its_beak(tmp_path):
    result = built(tmp_path, version=2, front_matter=[], answers="none", pages=[{"shape": "🦉", "age": 5}])
    pixels = books.Output(result.folder, ()).pixels(1, scale=1).astype(int)
    face = pixels[: len(pixels) // 2]
    assert (face[..., 0] - face[..., 2] > 80).sum() > 300  # only the beak is orange there


def test_a_line_as_pale_as_the_floor_closes_a_passage(tmp_path):
    pens = [("0.79 0.79 0.79", 1), ("0.9 0.9 0.9", 1), ("0.79 0.79 0.79", 8), ("1 1 1", 2)]
    pages = [{"shape": "🐢", "size": 16, "count": len(pens)}]
    result = built(tmp_path, version=2, ink="black", front_matter=[], answers="none", pages=pages)
    output = books.Output(result.folder, ())
    with editing((folder := copied(result, tmp_path)) / "book.pdf") as pdf:
        for sheet, maze, (color, width) in zip(result.book.sheets, mazes_of(result), pens, strict=True):
            grid, pixels = sheet.puzzle.grid, output.pixels(sheet.number, scale=1)
            edges = np.flatnonzero(sheet.puzzle.maze.open_edges())
            x, y = placed(sheet.figure, maze["puzzle"], grid.centers[grid.sides[edges]]).astype(int).T
            on_white = (pixels[y, x, 0] == 255).sum(axis=0)
            edge = edges[on_white == (0 if color == "1 1 1" else 2)][[3]]
            points = placed(sheet.figure, maze["puzzle"], along(grid.curves(edge), np.linspace(0.1, 0.9, 5)))
            paint(pdf, sheet.number, line(points, width, color))
    assert {page for page, rule in faults(result, folder) if rule == "maze-passage"} == {1, 2, 3, 4}


def test_every_gate_has_a_way_out_and_an_arrow_where_a_picture_blocks_the_usual_places(tmp_path):
    pages = [{"shape": emoji, "age": 5} for emoji in "💜🎢📰🩻🫕"]
    result = built(tmp_path, version=2, front_matter=[], answers="none", pages=pages)
    assert faults(result) == []
    assert min(box.width for sheet in result.book.sheets for box in sheet.figure.markers) > 10


def test_looks_change_no_maze_and_art_is_the_pictures_own_colour():
    turtle = {"shape": "🐢", "size": 16, **SMOOTH}
    looks = {}, {"art": False}, {"ink": "black"}, {"rotate": "auto"}, {"decorate": "🌿"}, {"style": "path"}
    assert len({make_maze(**turtle, **look).passages for look in looks}) == 1
    red, green, _, _ = np.moveaxis(pixels_of(**turtle), 2, 0)
    assert (green > red + 25).mean() > 0.4
    grays = pixels_of(**turtle, ink="black")
    assert np.ptp(grays[..., :3], axis=2).max() == 0


def test_a_users_drawing_keeps_its_colours_and_its_eye(tmp_path):
    image = Image.new("RGB", (500, 400), "white")
    ImageDraw.Draw(image).ellipse((20, 20, 480, 380), "#ff8000", "black", 6)
    ImageDraw.Draw(image).ellipse((130, 130, 170, 170), "black")
    image.save(tmp_path / "fish.png")
    pixels = pixels_of(shape=str(tmp_path / "fish.png"), size=14, markers="none", **SMOOTH)
    assert np.median(pixels[200:400, 300:500, :3], axis=(0, 1)) == pytest.approx((255, 191, 128), abs=8)
    rows, columns = np.nonzero(ndimage.binary_erosion(pixels[..., :3].max(axis=2) < 40, iterations=14))
    assert (columns.mean() / 700, rows.mean() / len(pixels)) == pytest.approx((0.29, 0.365), abs=0.03)


def test_markers_have_their_size_and_decorations_touch_nothing(tmp_path):
    entry = {"shape": "🦖", "size": 14, "markers": {"start": "🥚", "finish": "🌴", "size": "4cm"}}
    plain, decorated = (
        built(tmp_path / name, version=2, front_matter=[], answers="none", pages=[{**entry, **more}])
        for name, more in (("plain", {}), ("decorated", {"decorate": "🟥🌴🥚"}))
    )
    sides = [max(box.width, box.height) for box in plain.book.sheets[0].figure.markers]
    assert sorted(sides)[2:] == pytest.approx([4 / 2.54 * 72] * 2, abs=1)
    pixels = books.Output(decorated.folder, ()).pixels(1)
    is_red = (pixels[..., 0] > 230) & (pixels[..., 1:].max(axis=2) < 90)
    squares = ndimage.binary_opening(is_red, iterations=8)
    assert ndimage.label(squares)[1] == 3
    around = ndimage.binary_dilation(squares, iterations=22) & ~ndimage.binary_dilation(
        squares, iterations=12
    )
    assert (pixels[around] == 255).all()
    assert faults(decorated) == []


def test_signs_and_words_can_be_read_on_a_black_scene(tmp_path):
    Image.new("1", (2400, 3200)).save(tmp_path / "night.png")
    shared = {"scene": "night.png", "size": 6}
    pages = [{"kind": "floors", **shared}, {"markers": "labels", **shared}]
    pages += [
        {**shared, "kind": "which", "size": 9},
        {**shared, "style": "path", "shape": "diamond", "size": 9},
    ]
    pages += [
        {**shared, "size": 4, "style": "sketch", "wall": "1pt"},
        {**shared, "size": 2, "style": "rounded", "grid": "octagon"},
        {**shared, "size": 10, "style": "tubes", "shape": "🦖", "outline": "smooth"},
    ]
    result = built(tmp_path, ink="black", front_matter=[], answers="none", pages=pages)
    assert faults(result) == []
    pixels, place = books.Output(result.folder, ()).pixels(2), mazes_of(result)[1]["puzzle"]["box"]
    for box in result.book.sheets[1].figure.markers:
        left, top, right, bottom = (round(side * 2) for side in box.moved(*place[:2]))
        assert (pixels[top:bottom, left:right] > 200).mean() > 0.15

    pin = result.book.sheets[2].figure.markers[0].moved(*mazes_of(result)[2]["puzzle"]["box"][:2])
    with editing(result.folder / "book.pdf") as pdf:
        paint(pdf, 3, f"0 g {pin.left} {pin.top} {pin.width} {pin.height} re f")
        paint(pdf, 2, f"1 g {place[0] - 9} {(place[1] + place[3]) / 2 + 9} 20 20 re f")
    assert faults(result) == [(2, "maze-wall"), (3, "maze-sign")]


@pytest.mark.parametrize(("dark", "warnings"), [((0, 0, 60, 20), 1), ((0, 20, 60, 80), 0)])
def test_a_scene_that_is_dark_behind_the_heading_gets_a_warning(tmp_path, dark, warnings):
    image = Image.new("RGB", (60, 80), "lightblue")
    image.paste("navy", dark)
    image.save(tmp_path / "sky.png")
    book = assembled(tmp_path, pages=[{"size": 4, "scene": "sky.png"}])
    assert sum("dark behind the words" in each.message for each in book.warnings) == warnings


def test_a_scene_shows_up_to_the_mazes_rim(tmp_path):
    Image.new("RGB", (1700, 2200), "#2060c0").save(tmp_path / "sea.png")
    scene = {"image": "sea.png", "box": [20, 30, 80, 90]}
    result = built(
        tmp_path, version=2, front_matter=[], pages=[{"shape": "circle", "size": 9, "scene": scene}]
    )
    assert faults(result) == []
    pixels, (left, top, right, bottom) = (
        books.Output(result.folder, ()).pixels(1),
        mazes_of(result)[0]["puzzle"]["box"],
    )
    rows, columns = np.nonzero((np.abs(pixels - (32, 96, 192)) < 4).all(axis=2))
    picture = np.array([columns.min(), rows.min(), np.ptp(columns), np.ptp(rows)]) / 2
    middle = (np.array([left + right, top + bottom]) / 2 - picture[:2]) / picture[2:]
    assert middle == pytest.approx((0.5, 0.6), abs=0.02)
    assert pixels[int(top + 30) * 2, int(left + 5) * 2] == pytest.approx((32, 96, 192), abs=3)
    assert "<image" in make_maze(size=5, scene={**scene, "image": str(tmp_path / "sea.png")}).svg()
    with pytest.raises(InputError, match="scene: a scene fills its page"):
        built(tmp_path, pages=[{"scene": scene, "per_page": 2}])


def test_each_entry_has_its_colours_and_a_wide_maze_can_be_turned(tmp_path):
    night = {"size": 6, "colors": {"wall": "white", "background": "navy"}}
    pages = [night, {"size": 6, "colors": {"fill": "yellow"}}, {"size": "16x6", "rotate": "auto"}]
    result = built(tmp_path, front_matter=[], pages=pages)
    assert faults(result) == []
    output = books.Output(result.folder, ())
    middles = [np.median(output.pixels(page)[600:1000, 400:800], axis=(0, 1)).tolist() for page in (1, 2, 3)]
    assert middles == [[0, 0, 128], [255, 255, 0], [255, 255, 255]]
    left, top, right, bottom = output.mazes[2]["puzzle"]["box"]
    assert bottom - top > 2 * (right - left)
    assert np.median(pixels_of(size=6, colors={"background": "transparent"})[..., 3]) == 0
