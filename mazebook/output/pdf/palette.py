"""A picture in flat colours takes a third of the bytes with a palette, and looks the same."""

import numpy as np
from PIL import Image

from mazebook.core.geometry import Ints

SAMPLE_STEP = 4
FLAT_SHARE = 0.6
"""A drawing's commonest colours cover at least this share of it, and a photograph's do not."""
MOST_COLORS = 256
MOST_CANDIDATES = 12_000
LEAST_ERROR = 48


def _sample(image: Image.Image) -> Image.Image:
    size = max(image.width // SAMPLE_STEP, 1), max(image.height // SAMPLE_STEP, 1)
    return image.resize(size, Image.Resampling.NEAREST)


def _counted(sample: Image.Image) -> tuple[Ints, Ints]:
    """Return the colours of an RGB image with the number of pixels in each, the commonest first."""
    pixels = np.asarray(sample, dtype=np.int64).reshape(-1, 3)
    codes, counts = np.unique(pixels @ (1 << 16, 1 << 8, 1), return_counts=True)
    order = np.argsort(-counts, kind="stable")
    return (codes[order, None] >> (16, 8, 0)) & 255, counts[order]


def is_flat(image: Image.Image) -> bool:
    colors, counts = _counted(_sample(image))
    colored = counts[colors.min(axis=1) < 255]  # bare paper says nothing about what is printed on it
    return bool(colored[:MOST_COLORS].sum() >= colored.sum() * FLAT_SHARE)


def in_few_colors(image: Image.Image, count: int = MOST_COLORS) -> Image.Image:
    """Return an RGB image with a palette.

    Each next colour is the one that is served worst for its area. Large areas thus keep their very colours,
    which Pillow's own palettes shift and merge.
    """
    colors, counts = (each[:MOST_CANDIDATES] for each in _counted(_sample(image)))
    chosen, errors, weights = [colors[0]], np.full(len(colors), np.inf), counts**0.75
    while len(chosen) < count:
        errors = np.minimum(errors, ((colors - chosen[-1]) ** 2).sum(axis=1))
        # Pillow looks colours up in steps of four, so it would confuse any that are nearer.
        gains = np.where(errors > LEAST_ERROR, errors, 0) * weights
        if not gains.any():
            break
        chosen.append(colors[gains.argmax()])
    palette = Image.new("P", (1, 1))
    palette.putpalette(np.concatenate(chosen).tolist())
    return image.quantize(palette=palette, dither=Image.Dither.NONE)
