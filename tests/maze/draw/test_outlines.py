import numpy as np
import pytest

from mazebook.maze.grids.registry import Size, make_grid
from mazebook.maze.grids.rim import least_room_in, room_in
from tests.maze.tilings import WALLED_GRIDS


@pytest.mark.parametrize("name", WALLED_GRIDS)
def test_the_least_room_of_many_cells_is_that_of_the_tightest(name):
    grid = make_grid(name, Size(7))
    for first in range(3):
        cells = np.arange(first, len(grid), 3)
        assert least_room_in(grid, cells) == min(room_in(grid, cell) for cell in cells)
