"""An arrow stands at its gate and points through it, whatever the outline does there."""

from io import BytesIO

import numpy as np
import pytest
from PIL import Image
from scipy import ndimage

from mazebook import make_maze
from mazebook.maze.draw.export import PADDING_PT, png

pytestmark = pytest.mark.slow

PX_PER_PT = 2
SHAPES = [
    {"shape": "🐼", "age": 7},
    {"shape": "🐼", "age": 7, "markers": "labels", "style": "rounded"},
    {"shape": "🐳", "age": 6},
    {"shape": "🚒", "age": 9},
    {"shape": "🍎", "age": 8, "kind": "which"},
    {"shape": "📻", "size": 30, "kind": "which", "grid": "organic"},
    {"shape": "🎁", "size": 30, "kind": "which", "grid": "triangle"},
    {"shape": "star", "size": 12, "grid": "triangle"},
    {"size": 9, "grid": "hex", "gates": "left-right"},
    {"size": 6, "grid": "polar", "gates": "farthest"},
]


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize("keys", SHAPES, ids=lambda keys: "-".join(map(str, keys.values())))
def test_printed_arrows_are_at_their_gaps_in_line_with_them_and_clear_of_the_walls(keys, seed):
    colors = {"accent": "#ff00ff", "wall": "#000000"}
    maze = make_maze(version=2, theme="kids", paper="letter", seed=seed, art=False, colors=colors, **keys)
    sheet = maze._single.book.sheets[0]
    figure, puzzle = sheet.own_figure, sheet.puzzle
    width_px = round((figure.width_pt + 2 * PADDING_PT) * PX_PER_PT)
    pixels = np.asarray(Image.open(BytesIO(png(maze.svg(), width_px))).convert("RGB"))
    patches, _ = ndimage.label(ndimage.binary_fill_holes((pixels == (255, 0, 255)).all(axis=2)))
    inked = np.argwhere(patches)
    from_walls = ndimage.distance_transform_edt(pixels.max(axis=2) > 60) / PX_PER_PT
    for gate in (*puzzle.starts, puzzle.finish):
        middle = puzzle.grid.middles(np.array([gate.edge]))[0] * figure.scale + figure.origin
        gap = (middle[::-1] + PADDING_PT) * PX_PER_PT
        distances = np.hypot(*(inked - gap).T)
        is_arrow = patches == patches[tuple(inked[distances.argmin()])]
        # A pin may be larger than a cell, and then stands back from a gap in a corner.
        assert distances.min() < 0.6 * max(
            figure.scale * PX_PER_PT, np.ptp(np.argwhere(is_arrow), axis=0).max()
        )
        assert from_walls[is_arrow].min() > 2
        # A shape that points along a line is its own mirror image in that line.
        arrow = np.argwhere(is_arrow) + 0.5 - gap
        axis = arrow.mean(axis=0) / np.hypot(*arrow.mean(axis=0))
        mirrored = 2 * np.outer(arrow @ axis, axis) - arrow + gap
        assert ndimage.map_coordinates(is_arrow * 1.0, mirrored.T - 0.5, order=0).mean() > 0.88
