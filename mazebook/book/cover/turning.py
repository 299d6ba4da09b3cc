"""Layers set at an angle."""

from collections.abc import Iterable
from dataclasses import replace
from math import cos, radians, sin

import numpy as np

from mazebook.core.geometry import Path, Point
from mazebook.maze.draw.figure import Fill, Inset, Layer, Stroke


def turned_layers(
    layers: Iterable[Layer], to: Point, degrees: float = 0, pivot: Point = (0, 0)
) -> list[Stroke | Fill]:
    """Turned clockwise about `pivot`, which then goes `to` its place. Images are left out."""
    turn = radians(degrees)
    matrix = np.array([(cos(turn), sin(turn)), (-sin(turn), cos(turn))])
    return [
        replace(layer, path=Path(layer.path.ops, (layer.path.points - pivot) @ matrix + to))
        for layer in layers
        if not isinstance(layer, Inset)
    ]
