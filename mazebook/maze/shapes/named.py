"""The shapes that have names. Each lists the polygons of its outline."""

from collections.abc import Callable

import numpy as np

from mazebook.core.geometry import Floats


def _around(count: int, first_turn: float = 0) -> Floats:
    """Points on the unit circle, clockwise from the top."""
    angles = (np.arange(count) / count + first_turn) * 2 * np.pi
    return np.column_stack([np.sin(angles), -np.cos(angles)]).round(6)


def _heart() -> list[Floats]:
    t = np.arange(240) / 240 * 2 * np.pi
    x = 16 * np.sin(t) * np.abs(np.sin(t)) ** 1.4
    y = -13 * np.cos(t) + 4.4 * np.cos(2 * t) + 1.6 * np.cos(3 * t) + 0.6 * np.cos(4 * t)
    return [np.column_stack([x, y]).round(4)]


NAMED: dict[str, Callable[[], list[Floats]]] = {
    "circle": lambda: [_around(360)],
    "heart": _heart,
    "star": lambda: [_around(10) * np.tile([1, 0.52], 5)[:, None]],
    "diamond": lambda: [_around(4)],
    "triangle": lambda: [_around(3)],
    "hexagon": lambda: [_around(6, 1 / 12)],
    "ring": lambda: [_around(360), _around(360)[::-1] * 0.4],
}
