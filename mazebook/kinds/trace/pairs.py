"""These are the pictures at a road's start and finish."""

from typing import NamedTuple

from mazebook.core.rng import pick, stream
from mazebook.maze.draw.look import Markers
from mazebook.maze.shapes.drawings import Art

YELLOW, GREEN, BLUE, PINK, PEACH, LILAC = "#ffeea8", "#d5f0b8", "#c9e9fb", "#ffd9e4", "#ffdfbd", "#e3dafb"


class Pair(NamedTuple):
    start: Art | None
    finish: Art | None
    color: str
    """The road has this colour."""
    faces_left: bool = True
    """If the first picture faces left it is mirrored, to look where it is going."""


PAIRS = (
    Pair("🐝", "🌻", YELLOW),
    Pair("🐇", "🥕", GREEN),
    Pair("🐁", "🧀", YELLOW),
    Pair("🐕", "🦴", PEACH),
    Pair("🐈", "🧶", LILAC),
    Pair("🐒", "🍌", GREEN),
    Pair("🐿", "🌰", PEACH),
    Pair("🦋", "🌷", PINK),
    Pair("🐛", "🍎", GREEN),
    Pair("🐻", "🍯", YELLOW),
    Pair("🐧", "🐟", BLUE),
    Pair("🐤", "🐔", YELLOW),
    Pair("🐌", "🍓", PINK),
    Pair("🐢", "🥬", GREEN),
    Pair("🐘", "🥜", LILAC),
    Pair("🦒", "🌳", YELLOW),
    Pair("🐎", "🍏", PEACH),
    Pair("🐞", "🌼", GREEN),
    Pair("🦔", "🍄", PEACH),
    Pair("🐜", "🍉", PINK),
    Pair("🐠", "🐚", BLUE),
    Pair("🐬", "🌊", BLUE),
    Pair("🦄", "🌈", PINK),
    Pair("🦕", "🌴", GREEN),
    Pair("🐉", "🏰", LILAC),
    Pair("🐼", "🎋", GREEN),
    Pair("🐑", "🍀", BLUE),
    Pair("🚗", "🏠", BLUE),
    Pair("🚌", "🏫", YELLOW),
    Pair("🚜", "🌽", PEACH),
    Pair("🚒", "🔥", PINK),
    Pair("⛵", "🏝", BLUE),
    Pair("🚀", "🌙", LILAC, faces_left=False),
    Pair("🛸", "🪐", LILAC),
    Pair("⚽", "🥅", GREEN),
    Pair("🧸", "🎈", PINK),
    Pair("🐸", "🪷", GREEN),
    Pair("🐨", "🌿", BLUE),
    Pair("🐄", "🌾", GREEN),
    Pair("🐪", "🌵", PEACH),
    Pair("🐦", "🪺", BLUE),
    Pair("🐹", "🥦", PINK),
    Pair("🦜", "🍒", YELLOW),
    Pair("🕷", "🕸", LILAC),
    Pair("👻", "🎃", LILAC),
    Pair("⛄", "🧣", BLUE),
    Pair("🤖", "🔋", GREEN),
    Pair("🐳", "🐙", BLUE),
    Pair("🚲", "⛺", PEACH),
    Pair("🚑", "🏥", PINK),
    Pair("🚁", "🏔", BLUE),
    Pair("🚂", "🎪", YELLOW),
    Pair("🦁", "👑", PEACH),
    Pair("🐷", "🎂", PINK),
    Pair("🦊", "🍇", LILAC),
    Pair("🦖", "🌋", GREEN),
)


def pair_for(markers: Markers, seed: str) -> Pair:
    """Return the seed's pair, or the author's own pictures. There are none beside words, or if unwanted."""
    pair = pick(stream(seed, "pair"), PAIRS)
    if markers.kind == "arrows":
        return pair
    return Pair(markers.start, markers.finish, pair.color, faces_left=False)
