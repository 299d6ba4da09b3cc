"""The ground lies under all else on a cover. It is the author's artwork, a pattern, hills or a world."""

from collections.abc import Sequence
from math import ceil

import numpy as np
import shapely

from mazebook.book.cover.draft import Draft, Gaps
from mazebook.book.cover.paper import path_of
from mazebook.book.cover.scenery import scenery_of
from mazebook.book.cover.wrap import Wrap
from mazebook.book.review import too_coarse
from mazebook.core.errors import InputError
from mazebook.core.geometry import Box, Path
from mazebook.core.images import Picture
from mazebook.maze.draw.colors import WHITE, shade
from mazebook.maze.draw.figure import Figure, Fill, Inset, Layer, Stroke
from mazebook.maze.draw.styles import STYLES
from mazebook.maze.grids.registry import Size
from mazebook.maze.making.carving import first_maze
from mazebook.maze.making.recipe import Recipe

HORIZON = 0.66
"""The horizon is this share of the sheet's height from its top."""
TUFTS_ON_A_HILL = 14
PUFFS = ((-9, 0, 3.4), (-4, -2.6, 4.6), (2.6, -3, 5.8), (9, -0.6, 4))
"""A cloud is made of these discs, each an x, a y and a radius."""
CLOUD_SIZES = (0.9, 0.6)
"""Each cloud of a panel is at most one of these sizes."""


def is_wrap_around(image: Picture, wrap: Wrap) -> bool:
    """Say whether the image's proportions are nearer to the whole sheet's than to the front's."""
    whole, front = (box.width / box.height for box in (wrap.sheet, wrap.front))
    return (image.width / image.height) ** 2 > whole * front


def on_its_ground(
    draft: Draft,
    panels: Sequence[Box],
    image: Picture | None = None,
    wraps: bool = False,
    strength: float = 1,
) -> Figure:
    """Return all that the draft has, with its ground under it. Scenery has this `strength` of colour."""
    _, _, width, height = draft.wrap.sheet
    if draft.world:
        return Figure(width, height, tuple(draft.layers), backdrop=scenery_of(draft, panels, strength))
    clouds = (cloud for panel in panels for cloud in _clouds(draft, panel))
    return Figure(width, height, (*_ground_of(draft, image, wraps), *clouds, *_hills(draft), *draft.layers))


def _ground_of(draft: Draft, image: Picture | None, wraps: bool) -> list[Layer]:
    """Draw the author's image, and the theme's colour and pattern wherever that leaves the sheet bare."""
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
    if scheme.pattern and not draft.is_sober:
        wanted = clearings[0 if wrap.spine_type_pt else 1 :]
        layers.append(_backdrop(wrap, cell_pt, wanted, scheme.pattern, draft.book.settings.seed))
    return layers


def _backdrop(wrap: Wrap, cell_pt: float, clearings: Sequence[Box], color: str, seed: str) -> Stroke:
    """Draw one maze over the whole sheet, centred on the spine. Its walls stop short of the clearings."""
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


def _hills(draft: Draft) -> list[Layer]:
    """Draw hills across the whole sheet, each lower and nearer than the last."""
    sheet, unit, colors = draft.wrap.sheet, draft.unit, draft.scheme.hills
    layers: list[Layer] = []
    for at, color in enumerate(colors):
        x = np.linspace(sheet.left, sheet.right, 200)
        along = (x - draft.wrap.front.left) / draft.wrap.front.width
        level = sheet.height * (HORIZON + (1 - HORIZON) * at / len(colors) * 0.9)
        y = level + unit * (4.2 - at) * np.sin(along * (7.3 - 1.4 * at) + 2.6 * at + 3.4)
        crest = np.column_stack([x, y])
        foot = [(sheet.right, sheet.bottom), (sheet.left, sheet.bottom)]
        spots = crest[np.linspace(6 + 4 * at, 185 + 4 * at, TUFTS_ON_A_HILL).astype(int)]
        spots[:, 1] += unit * (5.5 + 2.5 * np.sin(np.arange(TUFTS_ON_A_HILL) * 2.4))
        blades = np.array([[(-0.5, 0), (-1.2, -1.3)], [(0, 0), (0, -1.9)], [(0.5, 0), (1.2, -1.3)]]) * unit
        tufts = Path.segments((spots[:, None, None] + blades).reshape(-1, 2, 2))
        layers += [
            Fill(Path.polyline(np.concatenate([crest, foot]), closed=True), color),
            Stroke(tufts, shade(color, 0.84), max(unit * 0.45, 1)),
        ]
    return layers


def _clouds(draft: Draft, panel: Box) -> list[Layer]:
    """Draw clouds in what is left of a panel's sky. They may slip a little way behind other things."""
    if not draft.scheme.hills:
        return []
    puffs = shapely.union_all([shapely.Point(x, y).buffer(radius, 12) for x, y, radius in PUFFS])
    cloud, unit = shapely.union(puffs, shapely.box(-9, -3, 9, 3.4)), draft.unit
    gaps = Gaps(panel._replace(top=0, bottom=panel.bottom * (HORIZON - 0.03)), draft.taken)
    layers: list[Layer] = []
    for most in CLOUD_SIZES:
        if gaps.radii.max() < unit * 4.5:
            break
        x, y = gaps.places[gaps.radii.argmax()].tolist()
        size = min(float(gaps.radii.max()) / 9, unit * most)
        x = min(max(x, panel.left + size * 13), panel.right - size * 13)
        layers.append(Fill(path_of(cloud).moved(size, x, y + size * 2.5), WHITE))
        gaps.take(shapely.Point(x, y).buffer(unit * 45))
    return layers
