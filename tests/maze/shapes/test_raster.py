"""The quick ways must give SciPy's very pixels, since mazes depend on them."""

import numpy as np
import pytest
from scipy import ndimage

from mazebook.maze.shapes import raster


def specks(seed, share, count=40):
    random = np.random.default_rng(seed)
    shape = random.integers(1, 120, 2)
    labels = random.integers(1, count, shape, dtype=np.int32) * (random.random(shape) < share)
    labels.flat[random.integers(labels.size)] = 1
    return labels


@pytest.mark.parametrize("most_px", [0, 1, 5.32, 10, 10.92, 200])
def test_depth_is_exact_up_to_its_limit(most_px):
    for seed in range(12):
        bitmap = specks(seed, 0.002) == 0
        true, found = ndimage.distance_transform_edt(bitmap), raster.depth_up_to(bitmap, most_px)
        assert np.array_equal(np.where(found > most_px, -1, found), np.where(true > most_px, -1, true))


@pytest.mark.parametrize("share", [0, 0.003, 0.03, 0.3])
def test_spreading_to_some_pixels_breaks_ties_as_spreading_to_all_does(share):
    for seed in range(30):
        labels = specks(seed, share)
        wanted = np.random.default_rng(seed + 1).random(labels.shape) < (0.03, 0.9)[seed % 2]
        nearest = ndimage.distance_transform_edt(labels == 0, return_distances=False, return_indices=True)
        assert np.array_equal(raster.spread_to(labels, wanted), np.where(wanted, labels[*nearest], labels))


@pytest.mark.parametrize("seed", range(8))
def test_regions_are_each_labels_pieces_in_reading_order(seed):
    labels = specks(seed, 0.9, count=3)
    pieces = sum(ndimage.label(labels == each)[0] * 2 - (labels == each) * (each - 1) for each in (1, 2))
    numbers = {piece: at for at, piece in enumerate(dict.fromkeys([0, *pieces.ravel().tolist()]))}
    assert raster.regions(labels).ravel().tolist() == [numbers[piece] for piece in pieces.ravel().tolist()]


@pytest.mark.parametrize("share", [0, 0.3, 0.6, 1])
def test_pieces_and_holes_have_scipys_labels_and_their_areas(share):
    for seed in range(8):
        bitmap = specks(seed, share) > 0
        hollows = ndimage.binary_fill_holes(bitmap) & ~bitmap
        for (labels, areas), wanted in ((raster.pieces(bitmap), bitmap), (raster.holes(bitmap), hollows)):
            assert np.array_equal(labels, ndimage.label(wanted)[0])
            assert areas.tolist() == np.bincount(labels.ravel()).tolist()
