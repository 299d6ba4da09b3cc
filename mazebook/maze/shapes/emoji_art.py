"""The bundled colour pictures: Microsoft's Fluent Emoji Flat, each as areas of one colour."""

import json
import lzma
from functools import cache, lru_cache
from pathlib import Path as File

import numpy as np

from mazebook.core.geometry import Floats, recorded
from mazebook.maze.shapes.artwork import Area, Artwork
from mazebook.maze.shapes.flattening import thinned

FILE = File(__file__).with_name("files") / "fluent-emoji-flat.json.xz"
"""For each emoji, a list of [colour, whether it is filled even-odd, SVG path data], on a square of 32."""
STEPS_IN_A_CURVE = 20
TOLERANCE = 0.004


@cache
def bundled_pictures() -> dict[str, list[tuple[str, bool, str]]]:
    return dict(json.loads(lzma.decompress(FILE.read_bytes())))


def is_bundled(art: object) -> bool:
    return isinstance(art, str) and art in bundled_pictures()


def _rings(data: str) -> tuple[Floats, ...]:
    from fontTools.svgLib.path import parse_path

    path = recorded(lambda pen: parse_path(data, pen))
    # Arcs come through a sine, whose last bits differ between machines.
    lines = (np.round(line, 4) for line in path.flattened(STEPS_IN_A_CURVE))
    return tuple(thinned([line for line in lines if len(line) > 2], TOLERANCE))


@lru_cache(maxsize=128)
def emoji_artwork(emoji: str) -> Artwork | None:
    """None for the few emoji that the set lacks."""
    if not (areas := bundled_pictures().get(emoji)):
        return None
    return Artwork.of(Area(color, _rings(data), even_odd) for color, even_odd, data in areas)
