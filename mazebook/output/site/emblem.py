"""The emblem is the round maze on the front page, coloured by each cell's distance from its middle."""

from functools import cache

import numpy as np
from markupsafe import Markup

from mazebook.core.geometry import length
from mazebook.maze.draw.colors import rgb
from mazebook.maze.draw.export import PATH_FORMATS, png
from mazebook.maze.draw.figure import STEPS_PER_PT, path_text
from mazebook.maze.draw.styles import straight_walls
from mazebook.maze.grids.grid import CarvedGrid
from mazebook.maze.grids.registry import Size
from mazebook.maze.making.carving import first_maze
from mazebook.maze.making.recipe import Recipe
from mazebook.maze.solving.solve import distances

RINGS = 10
SHADES = 48
UNITS = 100
"""A ring is this many units wide, so that whole numbers are exact enough."""
REACH = RINGS * UNITS
SPECTRUM = ("#f7b733", "#f2703f", "#dc4778", "#8b5cd6", "#3f8ae0", "#22b8a6")
"""The animations use these colours too."""
NIGHT = "#141829"
PREVIEW_PX = (1200, 630)


def _shade(share: float) -> str:
    stops = np.linspace(0, 1, len(SPECTRUM))
    channels = (np.interp(share, stops, values) for values in zip(*map(rgb, SPECTRUM), strict=True))
    return "#" + bytes(round(255 * each) for each in channels).hex()


def _cells(maze: CarvedGrid) -> str:
    """Draw each cell as an arc as thick as its ring. The cells of one shade share a path."""
    centers, steps = maze.grid.centers * UNITS, distances(maze.links(), 0)
    radii = np.rint(length(centers)).astype(int)
    bands = [""] * SHADES
    for cell, (x, y) in enumerate(centers[1:], 1):
        radius = radii[cell]
        # A little over half a cell each way, or a hairline would show between two shades.
        angles = np.arctan2(y, x) + np.array([-1, 1]) * (np.pi / (radii == radius).sum() + 2 / radius)
        a, b = np.rint(np.column_stack([np.cos(angles), np.sin(angles)]) * radius).astype(int)
        arc = f"M{a[0]} {a[1]}A{radius} {radius} 0 0 1 {b[0]} {b[1]}"
        bands[steps[cell] * (SHADES - 1) // max(steps)] += arc
    return f'<circle r="{UNITS}" fill="{SPECTRUM[0]}"/>' + "".join(
        f'<path style="--order:{index}" stroke="{_shade(index / SHADES)}" d="{band}"/>'
        for index, band in enumerate(bands)
    )


@cache
def _drawing() -> str:
    maze = first_maze(Recipe(Size(RINGS), "multi-head", "polar", seed="emblem")).maze
    walls = straight_walls(maze.grid, ~maze.open_edges())
    lines = path_text(walls.moved(UNITS / STEPS_PER_PT, 0, 0), PATH_FORMATS)
    return (
        f'<g fill="none" stroke-width="{UNITS + 4}">{_cells(maze)}</g>'
        f'<path class="walls" fill="none" stroke="{NIGHT}" stroke-width="{UNITS * 0.3}" '
        f'stroke-linecap="round" d="{lines}"/>'
    )


def emblem() -> Markup:
    box = f"{-REACH} {-REACH} {2 * REACH} {2 * REACH}"
    return Markup(f'<svg class="emblem" viewBox="{box}" aria-hidden="true">{_drawing()}</svg>')


@cache
def preview_png() -> bytes:
    """Return the picture that social networks show beside a link to the site."""
    width, height = PREVIEW_PX
    place = f"translate({width / 2} {height / 2}) scale({height * 0.45 / REACH})"
    return png(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">'
        f'<rect width="{width}" height="{height}" fill="{NIGHT}"/>'
        f'<g transform="{place}">{_drawing()}</g></svg>',
        width,
    )
