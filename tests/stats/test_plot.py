from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from mazebook.core.geometry import Box
from mazebook.maze.draw.colors import rgb, tint
from mazebook.maze.draw.export import png, svg
from mazebook.maze.grids.registry import Size
from mazebook.stats.charts import shared_bins
from mazebook.stats.plot import COLORS, plot
from mazebook.stats.study import Study, possible_generators, run


def test_the_bars_are_as_tall_as_the_chances():
    drawing = svg(plot(run(Study(["dfs"], [Size(3)], exact=True)))).plain
    pixels = np.asarray(Image.open(BytesIO(png(drawing, 800))).convert("RGB"))
    columns = (pixels == np.rint(np.array(rgb(tint(COLORS[0], 0.7))) * 255)).all(axis=2).sum(axis=0)
    heights = [height for height in dict.fromkeys(columns.tolist()) if height > 20]
    assert np.array(heights) / sum(heights) == pytest.approx([7 / 12, 7 / 24, 1 / 8], abs=0.005)


@pytest.mark.parametrize(
    "study",
    [
        Study(["dfs"], [Size(2)], samples=1),
        Study(["binary-tree"], [Size(4), Size(5)], samples=3),
        Study(["wilson", "aldous-broder"], [Size(4)], exact=True),
        Study(["wilson"], [Size(4), Size(6)], exact=True),
        Study(["dfs", "wilson"], [Size(3), Size(5)], exact=True),
        Study(["dfs", "wilson"], [Size(5)], samples=1, exact=True),
        Study(possible_generators("square"), [Size(3), Size(9)], samples=4),
        Study(["prim"], [Size(3), Size(4)], "polar", samples=20),
    ],
)
def test_everything_stays_on_the_page(study):
    figure = plot(run(study))
    page = Box(0, 0, figure.width_pt, figure.height_pt)
    assert page.union(*(Box.around(layer.path.points) for layer in figure.layers if layer.path.ops)) == page


@pytest.mark.parametrize("most", [5, 7, 12, 64])
def test_bars_on_squares_hold_equally_many_possible_lengths(most):
    results = run(Study(["dfs"], [Size(10)], samples=100))
    bins = shared_bins(results, most)
    possible = range(results[0].sampled.shortest, int(bins.right), 2)
    assert bins.count <= most
    assert results[0].sampled.longest in possible
    assert bins.shares(dict.fromkeys(possible, 1)) == pytest.approx([1 / bins.count] * bins.count)
