"""Picture mazes, whose cells have any shape, are played like the others."""

import pytest

from tests.output.site.galleries import is_solved, on_screen
from tests.output.site.gestures import in_small_steps, key_shown_at, touch
from tests.output.site.playground import FROG, REX, screen


@pytest.mark.parametrize("maze", [FROG, REX])
@pytest.mark.parametrize("by", ["touch", "keys"])
def test_a_picture_is_solved(playground, visit, maze, by):
    page, route = visit(playground.address(maze), **screen(390, 844)), playground.data(maze)["solution"]
    if by == "touch":
        touch(page, in_small_steps(on_screen(page, route), 20))
    else:
        for cell in route[1:]:
            key = key_shown_at(page, cell)
            page.keyboard.press(f"Arrow{key[5:].title()}" if key.startswith("arrow") else key)
    assert is_solved(page)
