"""Corridors that follow the outline inward. `smooth/contour.py` makes their cells from each shape."""

from dataclasses import replace

from mazebook.maze.grids.square import SQUARE

CONTOUR = replace(SQUARE, square=False, follows_outline=True)
