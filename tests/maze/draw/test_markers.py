"""A child sees at a glance who starts where, and what the goal is."""

from io import BytesIO

import numpy as np
import pytest
from PIL import Image
from scipy import ndimage

from mazebook import make_maze
from mazebook.maze.draw.export import png

pytestmark = pytest.mark.slow

SQUARES = {"start": "🟥", "finish": "🟦"}
IS_COLOR = {
    "start": lambda red, green, blue: (red > 230) & (green < 90) & (blue < 90),
    "finish": lambda red, green, blue: (red < 30) & (green > 140) & (blue > 220),
    "decoration": lambda red, green, blue: (red < 30) & (green > 190) & (blue < 130),
    "arrow": lambda red, green, blue: (red == 255) & (green == 0) & (blue == 255),
}


def found_in(**keys):
    """The boxes of each colour's patches in the picture of a maze, in points."""
    maze = make_maze(seed=1, art=False, colors={"accent": "#ff00ff"}, **keys)
    width_px = round(maze._single.book.sheets[0].own_figure.width_pt * 2)
    pixels = np.moveaxis(np.asarray(Image.open(BytesIO(png(maze.svg(), width_px))).convert("RGB")), 2, 0)
    patches = {
        name: ndimage.find_objects(ndimage.label(ndimage.binary_opening(is_color(*pixels)))[0])
        for name, is_color in IS_COLOR.items()
    }
    return {
        name: [np.array([(x.start, y.start), (x.stop, y.stop)]) / 2 for y, x in each]
        for name, each in patches.items()
    }


def gap(one, other):
    return np.hypot(*np.maximum(np.maximum(one[0] - other[1], other[0] - one[1]), 0))


@pytest.mark.parametrize("size", [{}, {"size": "2.6cm"}])
@pytest.mark.parametrize("shape", "🦀⛵🐳")
def test_pictures_stand_by_their_arrows_and_decorations_are_smaller_and_apart(shape, size):
    found = found_in(shape=shape, outline="smooth", age=6, markers=SQUARES | size, decorate="🟩🟥")
    assert len(found["start"]) == len(found["finish"]) == 1
    assert len(found["decoration"]) >= 2
    for marker in found["start"] + found["finish"]:
        side = np.ptp(marker, axis=0).max()
        assert min(gap(marker, arrow) for arrow in found["arrow"]) < side / 3
        for decoration in found["decoration"]:
            assert np.ptp(decoration, axis=0).max() < side * 0.78
            assert gap(marker, decoration) > side / 2
            assert decoration[0, 1] >= marker[1, 1] or decoration[1, 1] <= marker[0, 1]


def test_dots_lead_to_an_arrow_that_has_no_room_beside_it():
    found = found_in(size=9, gates={"start": "left", "finish": "right"}, markers=SQUARES | {"size": "3cm"})
    arrows = [each for each in found["arrow"] if np.ptp(each, axis=0).min() > 10]
    assert len(arrows) == 2 < len(found["arrow"])
    for marker in found["start"] + found["finish"]:
        reached = [marker]
        for _ in found["arrow"]:
            reached = [each for each in found["arrow"] if any(gap(each, last) < 15 for last in reached)]
        assert sum(any(each is arrow for each in reached) for arrow in arrows) == 1


def test_a_marker_is_never_a_decoration_too():
    assert len(found_in(shape="🦖", size=12, markers=SQUARES, decorate="🟦")["finish"]) == 1


@pytest.mark.parametrize("shape", "🚒🐼🐳🦖🚜⛵")
def test_a_decoration_that_is_used_twice_takes_the_places_farthest_apart(shape):
    found = found_in(version=2, shape=shape, age=9, decorate="🟥🟦🟦")
    (once,), twice = sorted(([box.mean(axis=0) for box in found[name]] for name in SQUARES), key=len)
    assert max(np.hypot(*(once - each)) for each in twice) <= np.hypot(*(twice[0] - twice[1])) + 1


@pytest.mark.parametrize(
    ("keys", "ends_in_star"),
    [
        ({"kind": "jump", "age": 6}, True),
        ({"path": "wave", "age": 4}, True),
        ({"grid": "polar", "size": 6}, True),
        ({"grid": "polar", "size": 6, "markers": {"finish": "🧀"}}, False),
        ({"shape": "heart", "size": 10}, False),
    ],
)
def test_no_star_decorates_a_puzzle_whose_goal_is_a_star(keys, ends_in_star):
    starred, plain = (make_maze(decorate=each, **keys) for each in ("⭐🟩🌟", "🟩"))
    assert (starred.svg() == plain.svg()) == ends_in_star
    warnings = make_maze(decorate="⭐", **keys).warnings
    assert ["taken for the start or the finish" in each for each in warnings] == [True] * ends_in_star
