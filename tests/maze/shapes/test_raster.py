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


@pytest.mark.parametrize("reach_px", [-1, 0, 1, 2**0.5, 5, 7.3, 130])
def test_within_and_deep_agree_with_the_exact_distances(reach_px):
    for seed in range(12):
        bitmap = specks(seed, 0.004) > 0
        away = ndimage.distance_transform_edt(~bitmap)
        assert np.array_equal(raster.within(bitmap, reach_px), away <= reach_px)
        assert np.array_equal(raster.deep(~bitmap, reach_px), away >= reach_px)


@pytest.mark.parametrize("radius_px", [0, 1, 2, 5])
def test_growing_takes_turns_with_four_neighbours_and_eight(radius_px):
    for seed in range(12):
        expected = bitmap = specks(seed, 0.01) > 0
        for step in range(radius_px):
            expected = ndimage.binary_dilation(expected, ndimage.generate_binary_structure(2, 1 + step % 2))
        assert np.array_equal(raster.grown(bitmap, radius_px), expected)


@pytest.mark.parametrize("seed", range(8))
def test_seams_are_where_the_neighbours_are_not_all_alike(seed):
    labels, cross = specks(seed, 0.1, count=3), ndimage.generate_binary_structure(2, 1)
    assert np.array_equal(raster.seams(labels), ndimage.morphological_gradient(labels, footprint=cross) > 0)
    assert raster.areas_of(labels, 5).tolist() == np.bincount(labels.ravel(), minlength=5).tolist()


@pytest.mark.parametrize("seed", range(8))
def test_regions_are_measured_by_their_runs_as_by_their_pixels(seed):
    bitmap = specks(seed, 0.55) > 0
    other = np.random.default_rng(seed + 1).random(bitmap.shape) < 0.05
    found, (labels, count) = raster.Regions(bitmap), ndimage.label(bitmap)
    overlaps = np.bincount(labels[other], minlength=count + 1)
    assert found.overlaps(other).tolist() == overlaps.tolist()
    assert found.first_pixels.tolist() == [(labels == each + 1).argmax() for each in range(count)]
    assert np.array_equal(raster.touching(bitmap, other), bitmap & (overlaps > 0)[labels])
    holes = ndimage.label(ndimage.binary_fill_holes(bitmap) & ~bitmap)[0]
    small = (holes > 0) & (np.bincount(holes.ravel()) < 3)[holes]
    assert np.array_equal(raster.in_holes(bitmap, below_area=3), small)
