"""Fit letters to coarse cells, as hinting fits type to pixels: crisp stems, open counters, nothing lost."""

import numpy as np

from mazebook.core.geometry import Bools, Floats, Ints, snapped
from mazebook.maze.grids.grid import Grid
from mazebook.maze.grids.joining import Costs
from mazebook.maze.shapes.lettering import EM_PX
from mazebook.maze.shapes.silhouette import Part, Silhouette

INKED = 0.47
NUDGES = np.array([0, -0.2, 0.2, -0.4, 0.4])
"""In cells. Less than half of one, so that the text keeps its width."""
TOUCH_COST = 2
JOIN_HEIGHT_EM = 0.2
"""Letters are joined above the baseline: along it, a corridor would swallow the foot of an L or a J."""
STEM_EM = 0.28
"""A letter this narrow is joined along the baseline after all, or "ll" would read as "H"."""
ASKEW_COST = 0.25
"""A corridor may be a cell longer to lie four cells nearer that height, or the middle of its dot."""
NOTABLE_CELLS = 4
"""A letter that has room for so many must be part of the maze. A full stop need not."""


def letter_cells(grid: Grid, shape: Silhouette, centers_px: Floats, cell_px: float) -> Ints:
    """The part that each cell belongs to, or -1. Parts do not touch."""
    across = np.column_stack([NUDGES, np.zeros(len(NUDGES))]) * cell_px
    down = across[:, ::-1]
    nears = [part.ink.near(centers_px, cell_px) for part in shape.parts]
    # The letters of a line share one vertical nudge, which keeps them on one baseline.
    blurs = np.zeros((len(shape.baselines_px), len(NUDGES)), dtype=np.int64)
    for part, near in zip(shape.parts, nears, strict=True):
        if not part.is_mark:
            blurs[part.line] += _blur(part.ink.coverage(centers_px[near] - down[:, None], cell_px / 2))
    lifts = down[blurs.argmin(axis=1)]

    owner = np.full(len(grid), -1)
    crowded = np.zeros(len(grid), dtype=bool)
    a, b = grid.sides[: grid.inner_count].T
    for index, (part, near) in enumerate(zip(shape.parts, nears, strict=True)):
        nudges = (across + down[:, None]).reshape(-1, 2) if part.is_mark else across
        placings = centers_px[near] - lifts[part.line] - nudges[:, None]
        owner[near[_fitted(part, placings, crowded[near], cell_px)]] = index
        crowded[a[owner[b] >= 0]] = crowded[b[owner[a] >= 0]] = True
    return owner


def _blur(cover: Floats) -> Ints:
    """For each row, how much of a cell is wrongly ink or wrongly paper, in 256ths."""
    wrong: Ints = snapped(np.minimum(cover, 1 - cover), 256).sum(axis=-1)
    return wrong


def _fitted(part: Part, placings: Floats, crowded: Bools, cell_px: float) -> Bools:
    """The cells of a part in the best of several placings, clear of those that touch an earlier part."""
    covers = part.ink.coverage(placings, cell_px / 2)
    best = np.argmin(_blur(covers) + ((covers > INKED) & crowded).sum(axis=1) * 256 * TOUCH_COST)
    cover = covers[best]
    keep: Bools = (cover > INKED) & ~crowded
    for hole in part.holes:
        keep[hole.coverage(placings[best], cell_px / 2).argmax()] = False
    if not keep.any():
        keep[(cover - crowded).argmax()] = True
    return keep


def has_every_letter(grid: Grid, shape: Silhouette, longer_side: float) -> bool:
    """For a grid that was fitted to the outline, which leaves out what no doorway leads to."""
    size_px = np.array(shape.bitmap.shape[::-1])
    centers_px = grid.centers * (size_px.max() / longer_side) - size_px / 2
    cell_area_px = shape.bitmap.sum() / len(grid)
    for part in shape.parts:
        room = part.ink.bitmap.sum() / cell_area_px
        if not part.is_mark and room >= NOTABLE_CELLS and part.ink.coverage(centers_px, 0.5).sum() < room / 3:
            return False
    return True


def corridor_costs(shape: Silhouette, owner: Ints, centers_px: Floats, cell_px: float) -> Costs:
    """Mend a broken stroke first, then tie marks to their letter, then each letter and line to the next."""
    line = np.array([part.line for part in shape.parts])
    baseline_px = np.array(shape.baselines_px)[line]
    letter = np.array([part.letter for part in shape.parts])
    is_mark = np.array([part.is_mark for part in shape.parts])
    middle_x = np.array([part.ink.middle[0] for part in shape.parts])
    is_stem = np.array([part.ink.box.width < STEM_EM * EM_PX for part in shape.parts])

    def costs(meetings: Ints, sources: Ints) -> Floats:
        mine, theirs = owner[sources].T
        marks = is_mark[mine].astype(int) + is_mark[theirs]
        same_letter = letter[mine] == letter[theirs]
        cases = [line[mine] != line[theirs], mine == theirs, same_letter & (marks == 1), marks == 0]
        rank = np.select(cases, [4 + marks, 0, 1, 2], 3)
        x, y = centers_px[meetings].mean(axis=1).T
        height_px = np.where(is_stem[mine] | is_stem[theirs], cell_px / 2, JOIN_HEIGHT_EM * EM_PX)
        off_center, off_height = x - middle_x[np.maximum(mine, theirs)], y - baseline_px[mine] + height_px
        askew_px = np.abs(np.select([rank == 1, rank == 2], [off_center, off_height]))
        extra: Floats = rank * 1000 + askew_px / cell_px * ASKEW_COST
        return extra

    return costs
