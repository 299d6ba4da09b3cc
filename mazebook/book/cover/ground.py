"""What lies under all else on a cover: its artwork, or its colour and pattern."""

from collections.abc import Sequence
from math import ceil

import numpy as np

from mazebook.book.cover.draft import Draft
from mazebook.book.cover.wrap import Wrap
from mazebook.book.pages.review import too_coarse
from mazebook.core.errors import InputError
from mazebook.core.geometry import Box, Path
from mazebook.core.images import Picture
from mazebook.maze.draw.figure import Fill, Inset, Layer, Stroke
from mazebook.maze.draw.styles.registry import STYLES
from mazebook.maze.grids.registry import Size
from mazebook.maze.making.carving import first_maze
from mazebook.maze.making.recipe import Recipe


def is_wrap_around(image: Picture, wrap: Wrap) -> bool:
    """Whether its proportions are nearer to the whole sheet's than to the front's."""
    whole, front = (box.width / box.height for box in (wrap.sheet, wrap.front))
    return (image.width / image.height) ** 2 > whole * front


def ground_of(draft: Draft, image: Picture | None, wraps: bool) -> list[Layer]:
    wrap, scheme, sheet = draft.wrap, draft.scheme, draft.wrap.sheet
    layers: list[Layer] = []
    bare, cell_pt = sheet, draft.unit * draft.theme.cover.backdrop_cell
    clearings = [wrap.spine.grown(cell_pt * 0.2)._replace(top=-sheet.height, bottom=2 * sheet.height)]
    if image:
        room = sheet if wraps else sheet._replace(left=wrap.spine.right)
        scale = max(room.width / image.width, room.height / image.height)
        box = Box.centered(room.center, image.width * scale, image.height * scale)
        if draft.book.settings.printer and (fault := too_coarse(image, box)):
            raise InputError(draft.book.config.problem("cover", fault))
        layers.append(Inset(image, box))
        if wraps:
            return layers
        bare = sheet._replace(right=wrap.spine.right)
        clearings.append(room.grown(cell_pt * 3)._replace(left=room.left - cell_pt * 0.2))
    layers.append(Fill(Path.panel(bare), scheme.field))
    if scheme.pattern:
        wanted = clearings[0 if wrap.spine_type_pt else 1 :]
        layers.append(_backdrop(wrap, cell_pt, wanted, scheme.pattern, draft.book.settings.seed))
    return layers


def _backdrop(wrap: Wrap, cell_pt: float, clearings: Sequence[Box], color: str, seed: str) -> Stroke:
    """One maze over the whole sheet, symmetric about the spine. Its walls stop short of the clearings."""
    columns, rows = (2 * ceil(side / cell_pt / 2) + 2 for side in wrap.sheet[2:])
    maze = first_maze(Recipe(Size(columns, rows), seed=f"cover {seed}")).maze
    grid, closed = maze.grid, ~maze.open_edges()
    scale = cell_pt * columns / grid.box.width
    origin = np.array(wrap.sheet.center) - np.array(grid.box.center) * scale
    ends = grid.points[grid.ends] * scale + origin
    for box in clearings:
        closed &= ~((ends.max(axis=1) > box[:2]) & (ends.min(axis=1) < box[2:])).all(axis=1)
    walls = STYLES["rounded"].walls
    assert walls
    return Stroke(walls(grid, closed).moved(scale, *origin), color, cell_pt * 0.3)
