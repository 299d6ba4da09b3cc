"""Hidden pictures are solved from their JSON, and held against masks that other programs draw."""

import json
from io import BytesIO
from itertools import pairwise

import numpy as np
import pytest
from PIL import Image, ImageDraw
from scipy import ndimage
from scipy.sparse import coo_array
from scipy.sparse.csgraph import breadth_first_order

from mazebook import InputError, make_maze
from mazebook.maze.draw.export import png
from mazebook.maze.grids.grid import links_of
from mazebook.maze.shapes.artwork import bundled_pictures
from mazebook.maze.shapes.shape import Shape, silhouette
from mazebook.maze.solving.effort import measure
from mazebook.output.proof.run import proof
from tests import books
from tests.output.proof.books import built, copied, editing, line, mazes_of, paint, placed

LEVELS = ["beginner", "easy", "medium", "hard", "expert"]
PINNED = ["30x39 1c44e50ed155", "26x34 ba7334806aae", "20 41495ec1a53d"]


def data_of(maze, folder):
    maze.save(folder / "reveal.json")
    return json.loads((folder / "reveal.json").read_text())


def solved(data):
    """Return the route that SciPy finds, once it is plain that there is only one."""
    count, (a, b) = len(data["cells"]), np.transpose(data["passages"])
    graph = coo_array((np.ones(len(a)), (a, b)), (count, count)).tocsr()
    reached, before = breadth_first_order(graph, data["finish"], directed=False)
    assert len(reached) == count == len(a) + 1
    route = [data["start"]]
    while route[-1] != data["finish"]:
        route.append(int(before[route[-1]]))
    return route


def emoji_ink(emoji):
    paths = "".join(
        f'<path fill-rule="{"evenodd" if even_odd else "nonzero"}" d="{data}"/>'
        for _, even_odd, data in bundled_pictures()[emoji]
    )
    drawn = png(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">{paths}</svg>', 640)
    return Image.open(BytesIO(drawn)).convert("RGBA").getchannel("A")


def text_ink(text):
    """Return the letters of a shape, made taller as the manual says."""
    ink = Image.fromarray(silhouette(Shape("text", text)).bitmap).convert("L")
    return ink.resize((4 * ink.width, round(4 * np.clip(ink.width / 1.4, ink.height, ink.height * 1.8))))


def overlap(data, ink):
    """Return the intersection over union of the route's cells and those that are mostly ink."""
    cells, ink = np.array(data["cells"]), ink.crop(ink.getbbox())
    sides = cells.min(axis=0) + cells.max(axis=0)
    px = max(ink.size / (sides - 2 * np.clip(sides.min() / 30, 1, 2)))
    corners = ((cells - sides / 2 - 0.5) * px + np.divide(ink.size, 2)).round()
    inside = np.array([np.mean(ink.crop((x, y, x + px, y + px))) >= 127.5 for x, y in corners])
    on_route = np.isin(np.arange(len(cells)), solved(data))
    return (inside & on_route).sum() / (inside | on_route).sum()


def shading(data):
    columns, rows = np.ceil(np.max(data["cells"], axis=0)).astype(int)
    return np.isin(np.arange(columns * rows), data["solution"]).reshape(rows, columns)


def wrong_turns_by_hand(data, hand):
    """Return the cells off the route that one hand on the wall leads to."""
    cells, passages = [complex(*each) for each in data["cells"]], {*map(tuple, data["passages"])}
    number, here, seen = {place: at for at, place in enumerate(cells)}, data["start"], set()
    way = 1 if cells[here].real < 1 else 1j
    while here != data["finish"]:
        for onward in (way * hand, way, -way * hand, -way):
            if tuple(sorted((here, other := number.get(cells[here] + onward, -1)))) in passages:
                here, way = other, onward
                break
        seen.add(here)
    return seen - set(data["solution"])


def texture(data):
    """Return the shares of walls, straight cells and dead ends, inside the picture and outside it."""
    cells, (a, b) = np.array(data["cells"]), np.transpose(data["passages"])
    degree, pull = np.bincount([*a, *b]), np.zeros_like(cells)
    np.add.at(pull, [*a, *b], np.concatenate([cells[b] - cells[a], cells[a] - cells[b]]))
    measures = np.array([1 - degree / 4, (degree == 2) & ~pull.any(axis=1), degree == 1])
    inside = shading(data).ravel()
    return measures[:, inside].mean(axis=1), measures[:, ~inside].mean(axis=1)


@pytest.fixture(scope="module")
def cat(tmp_path_factory):
    return data_of(make_maze(kind="reveal", picture="🐱", size="40x52"), tmp_path_factory.mktemp("cat"))


@pytest.mark.parametrize(("emoji", "grid"), [("🦖", "square"), ("🐳", "square"), ("🐘", "hex")])
def test_the_only_route_draws_an_emoji(emoji, grid, tmp_path):
    data = data_of(make_maze(kind="reveal", picture=emoji, size=40, grid=grid), tmp_path)
    assert (data["kind"], data["solution"]) == ("reveal", solved(data))
    assert overlap(data, emoji_ink(emoji)) >= 0.9
    assert overlap(data, emoji_ink("🚀")) < 0.7


def test_it_draws_a_word_with_the_dot_of_its_i(tmp_path):
    data = data_of(make_maze(kind="reveal", picture={"text": "Mia"}, size=40), tmp_path)
    assert overlap(data, text_ink("Mia")) >= 0.9


def test_it_draws_an_image_in_three_pieces_and_keeps_a_hole(tmp_path):
    draw = ImageDraw.Draw(ink := Image.new("L", (400, 400)))
    draw.ellipse((10, 10, 220, 220), outline=255, width=65)
    draw.rectangle((255, 30, 390, 200), 255)
    draw.polygon([(40, 390), (200, 240), (360, 390)], 255)
    ink.point(lambda level: 255 - level).save(tmp_path / "toys.png")
    data = data_of(make_maze(kind="reveal", picture={"image": tmp_path / "toys.png"}, size=40), tmp_path)
    assert overlap(data, ink) >= 0.9
    assert not shading(data)[10:13, 10:13].any()


def test_a_face_keeps_its_eyes_and_its_mouth(cat):
    picture = shading(cat)
    holes, _ = ndimage.label(ndimage.binary_fill_holes(picture) & ~picture)
    large = np.flatnonzero(np.bincount(holes.ravel())[1:] >= 4) + 1
    left, right, *_, mouth = sorted(ndimage.center_of_mass(holes > 0, holes, large))
    assert abs(left[1] + right[1] - 39) < 2 < abs(left[1] - right[1])
    assert abs(mouth[1] - 19.5) < 1 < mouth[0] - left[0]


def test_the_walls_do_not_show_the_picture(cat):
    inside, outside = texture(cat)
    assert (np.abs(inside - outside) < (0.03, 0.08, 0.08)).all()


def test_it_has_forks_for_either_hand_and_gates_on_opposite_sides(cat):
    degree = np.bincount(np.ravel(cat["passages"]))
    assert (degree[cat["solution"]] > 2).sum() >= 10
    assert all(len(wrong_turns_by_hand(cat, hand)) > 200 for hand in (1j, -1j))
    assert [cat["cells"][cat[end]][0] for end in ("start", "finish")] == [0.5, 39.5]


def test_levels_of_one_size_do_not_overlap_and_have_more_forks():
    made = [
        [make_maze(kind="reveal", picture="heart", size=22, difficulty=level, seed=at) for at in range(2)]
        for level in LEVELS
    ]
    assert not [maze.warnings for level in made for maze in level if maze.warnings]
    for easier, harder in pairwise(made):
        assert max(maze.effort for maze in easier) < min(maze.effort for maze in harder)
    assert 2 * made[0][0].traps < made[-1][0].traps


def test_its_effort_is_that_of_a_plain_maze_with_the_same_walls(tmp_path):
    for keys in ({"picture": "🐱", "size": 21}, {"picture": "ring", "size": 16, "grid": "hex"}):
        maze = make_maze(kind="reveal", **keys)
        data = data_of(maze, tmp_path)
        links = links_of(np.array(data["passages"]), len(data["cells"]))
        assert (maze.effort, maze.traps) == measure(links, data["start"], data["finish"])


def test_a_recipe_gives_the_puzzle_that_it_always_has():
    keys = {}, {"picture": "🦆", "age": 8}, {"picture": "star", "grid": "hex", "size": 20}
    made = [make_maze(kind="reveal", version=1, **each) for each in keys]
    assert [f"{maze.recipe['size']} {maze.id}" for maze in made] == PINNED
    assert make_maze(**made[1].recipe) == made[1]


def test_with_no_picture_each_has_a_surprise(tmp_path):
    one, other = (shading(data_of(make_maze(kind="reveal", size=24, seed=at), tmp_path)) for at in (1, 2))
    assert (one & other).sum() / (one | other).sum() < 0.85


def test_a_size_too_small_is_refused_with_one_that_does():
    word = {"kind": "reveal", "picture": {"text": "CAT"}}
    with pytest.raises(
        InputError, match=r'size: the picture "CAT" is too fine for size 12; use size'
    ) as error:
        make_maze(**word, size=12)
    least = int(str(error.value).split("use size ")[1].split()[0])
    assert make_maze(**word, size=least).solution
    with pytest.raises(InputError, match="too fine"):
        make_maze(**word, size=least - 1)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"grid": "polar"}, "grid: .* cannot draw on the polar grid; use square or hex"),
        ({"shape": "heart"}, 'shape: .* cannot use "shape".* picture'),
        ({"picture": "rectangle"}, "picture: a rectangle is no picture"),
        ({"picture": {"text": "abcdefghijklmnopqrstuvwxyz"}}, "picture: .* too fine for any size"),
        ({"picture": "🐱", "corridor": "15mm"}, "corridor: with these corridors .* too fine for size"),
        ({"size": 151}, "size: .* at most 150"),
    ],
)
def test_what_cannot_work_is_refused_by_name(keys, message):
    with pytest.raises(InputError, match=message):
        make_maze(kind="reveal", **keys)


def test_the_proof_finds_a_key_that_is_not_shaded(tmp_path):
    pages = [{"kind": "reveal", "picture": "heart", "size": 12}]
    result = built(tmp_path, front_matter=[], ink="black", pages=pages)
    assert proof(result.book, result.folder).findings == ()
    sheet, place = result.book.sheets[0], mazes_of(result)[0]["answer"]
    with editing((folder := copied(result, tmp_path)) / "book.pdf") as pdf:
        over = placed(sheet.key_figure, place, np.array([(4.0, 6.0), (8.0, 6.0)]))
        paint(pdf, place["page"], line(over, sheet.key_figure.scale * 2, "1 1 1"))
    assert any(
        "the shading is wrong or missing" in each.message for each in proof(result.book, folder).findings
    )


def test_the_gallery_does_not_name_the_picture(tmp_path):
    output = books.built(tmp_path, "pages: [{kind: reveal, picture: {text: QZ}, size: 22}]", only="site")
    for page in ("site/index.html", f"site/maze/{output.mazes[0]['id']}/index.html"):
        assert "22 × 22" in output.text(page)
        assert "QZ" not in output.text(page)


def test_a_changed_image_is_noticed(tmp_path):
    def build(shape):
        getattr(ImageDraw.Draw(image := Image.new("L", (200, 200), 255)), shape)((20, 20, 180, 180), 0)
        image.save(tmp_path / "a.png")
        return books.built(tmp_path, "pages: [{kind: reveal, picture: {image: a.png}, size: 20}]")

    mask = build("ellipse").mazes[0]["mask"]
    changed = build("rectangle")
    assert changed.mazes[0]["mask"] != mask
    assert any("gives another silhouette" in each for each in changed.warnings)


def test_a_class_whose_corridors_leave_no_picture_is_refused(tmp_path):
    (tmp_path / "class.csv").write_text("Name\nAda\n")
    entry = {"kind": "reveal", "picture": "star", "corridor": "8mm", "per_page": 6, "roster": "class.csv"}
    with pytest.raises(InputError, match='corridor: with these corridors the picture "star" is too fine'):
        built(tmp_path, paper="a5 landscape", pages=[entry])
