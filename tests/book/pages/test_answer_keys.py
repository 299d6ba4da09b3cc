"""How keys look, from their pixels."""

import numpy as np
import pytest

from tests.books import built, is_colored


@pytest.mark.parametrize("ink", ["black", "color"])
def test_the_route_is_the_strongest_thing_in_a_dense_key(tmp_path, ink):
    config = f"ink: {ink}\nfront_matter: none\ndefaults: {{wall: 0.87pt}}\npages: [{{count: 2, size: 70x90}}]"
    output = built(tmp_path, config, "pdf")
    maze = output.mazes[0]
    left, top, right, bottom = (round(side * 6) for side in maze["answer"]["box"])
    pixels = output.pixels(maze["answer"]["page"], scale=6)[top:bottom, left:right]
    strong = is_colored(pixels) if ink == "color" else pixels.max(axis=2) < 100
    # As much strong ink as a line half a cell wide along the route would leave, and none of it walls.
    cell_px = (right - left) / 70
    assert strong.sum() / maze["solution_length"] / cell_px**2 == pytest.approx(0.55, abs=0.15)
    assert np.percentile(pixels.mean(axis=2)[~strong], 2) > 125


@pytest.mark.parametrize(("count", "size"), [(2, "12x13"), (2, "10x20"), (1, "20x8"), (4, "20x10")])
def test_keys_leave_neither_half_of_their_page_blank(tmp_path, count, size):
    config = f"answers_per_page: {count}\npages: [{{count: {2 * count}, size: {size}}}]"
    boxes = np.array([maze["answer"]["box"] for maze in built(tmp_path, config, "pdf").mazes[count:]])
    above, below = boxes[:, 1].min(), 792 - boxes[:, 3].max()
    assert abs(above - below) < 72
    assert size != "12x13" or above + below < 792 / 4
