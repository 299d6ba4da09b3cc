"""A picture's outline is found from its shapes, and is checked here against its pixels."""

import numpy as np
import pytest

from mazebook.maze.draw.picture_parts import outline_of
from mazebook.maze.shapes import raster
from mazebook.maze.shapes.artwork import emoji_artwork


# The rings of the first four cross themselves or each other.
@pytest.mark.parametrize("emoji", "➿🎡⛓🌐🦋🍩")
def test_the_outline_runs_round_what_is_painted(emoji):
    art = emoji_artwork(emoji)
    painted = art.painted(200, 0) > 0
    crossed = sum(raster.winding([ring * 200], painted.shape) != 0 for ring in outline_of(art))
    assert np.count_nonzero(painted != (crossed % 2 > 0)) < 30
