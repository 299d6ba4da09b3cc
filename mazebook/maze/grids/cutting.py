"""A tiling is cut to a silhouette, and short corridors join its pieces so that one maze runs through all.

Letters are fitted to the cells as hinting fits type to pixels: crisp stems, open counters and nothing lost.
"""

from collections import deque
from collections.abc import Callable
from math import ceil

import numpy as np

from mazebook.core.geometry import Bools, Box, Floats, Ints, snapped
from mazebook.maze.grids.grid import Grid, build_grid
from mazebook.maze.grids.tilings import Cells, Tiling
from mazebook.maze.shapes.lettering import EM_PX
from mazebook.maze.shapes.silhouette import Part, Silhouette

Costs = Callable[[Ints, Ints], Floats]
"""Corridors cost this beyond their length, given the two cells in the middle and the two at the ends."""


def joined(grid: Grid, keep: Bools, costs: Costs | None = None) -> Bools:
    """Grow every piece outward at once, then take the cheapest meetings that link them all."""
    piece, count = _pieces(grid, keep)
    if count == 1:
        return keep
    came_from, source, steps = [-1] * len(grid), list(range(len(grid))), [0] * len(grid)
    queue = deque(np.flatnonzero(keep).tolist())
    while queue:
        cell = queue.popleft()
        for other in grid.neighbors[cell]:
            if piece[other] < 0:
                piece[other], came_from[other] = piece[cell], cell
                source[other], steps[other] = source[cell], steps[cell] + 1
                queue.append(other)

    pairs: Ints = grid.sides[: grid.inner_count][grid.passable[: grid.inner_count]]
    pairs = pairs[np.ptp(np.array(piece)[pairs], axis=1) > 0]
    cost = np.array(steps)[pairs].sum(axis=1) + (costs(pairs, np.array(source)[pairs]) if costs else 0.0)
    order = np.lexsort((-snapped(grid.centers[pairs, 1]).sum(axis=1), snapped(cost, 64)))
    result, group = keep.copy(), list(range(count))
    for pair in pairs[order].tolist():
        mine, theirs = (group[piece[cell]] for cell in pair)
        if mine != theirs:
            group = [mine if each == theirs else each for each in group]
            for cell in pair:
                while came_from[cell] >= 0:
                    result[cell], cell = True, came_from[cell]
    return result


def _pieces(grid: Grid, keep: Bools) -> tuple[list[int], int]:
    """Return the piece of each kept cell (-1 for the rest), and how many pieces there are."""
    kept, piece, count = keep.tolist(), [-1] * len(grid), 0
    for first in np.flatnonzero(keep).tolist():
        if piece[first] < 0:
            piece[first], found = count, [first]
            for cell in found:
                for other in grid.neighbors[cell]:
                    if kept[other] and piece[other] < 0:
                        piece[other] = count
                        found.append(other)
            count += 1
    return piece, count


INKED = 0.47
NUDGES = np.array([0, -0.2, 0.2, -0.4, 0.4])
"""A letter may move this far, in cells. It is less than half of one, so that the text keeps its width."""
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
    """Return the part that each cell belongs to, or -1. Parts do not touch."""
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
    """Return for each row how much of a cell is wrongly ink or wrongly paper, in 256ths."""
    wrong: Ints = snapped(np.minimum(cover, 1 - cover), 256).sum(axis=-1)
    return wrong


def _fitted(part: Part, placings: Floats, crowded: Bools, cell_px: float) -> Bools:
    """Return a part's cells in the best of several placings, without any that touch an earlier part."""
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
    """Say whether a smooth grid has kept every letter. It leaves out what no doorway leads to."""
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


LEAST_CELLS = 6
LEAST_LIKENESS = 0.7
MOST_JOINING = 0.3


def cut(tiling: Tiling, shape: Silhouette, longer_side: float) -> Grid | None:
    """Return the grid, or None if cells of this size are too coarse to show the shape."""
    height_px, width_px = shape.bitmap.shape
    px_per_unit = max(width_px, height_px) / longer_side
    cell_px = tiling.cell_side * px_per_unit
    if shape.em_px and shape.em_px / cell_px < tiling.least_cells_per_em:
        return None
    cells, middle = covering(tiling, width_px / px_per_unit, height_px / px_per_unit)
    centers_px = (cells.centers - middle) * px_per_unit
    if shape.em_px:
        whole = build_grid(cells, tiling.doorway)
        part = letter_cells(whole, shape, centers_px, cell_px)
        keep = joined(whole, part >= 0, corridor_costs(shape, part, centers_px, cell_px))
    elif (inked := _inked(shape, centers_px, cell_px)) is not None:
        keep = joined(build_grid(cells, tiling.doorway), inked)
        if keep.sum() > inked.sum() * (1 + MOST_JOINING):
            return None
    else:
        return None
    return build_grid(cells.only(keep), tiling.doorway) if keep.sum() >= LEAST_CELLS else None


def covering(tiling: Tiling, width: float, height: float) -> tuple[Cells, Floats]:
    """Return enough cells to lie under the shape, and the point among them where its middle goes."""
    if tiling.rings:
        return tiling.cells(ceil(np.sqrt(width * width + height * height) / 2) + 1, 0), np.zeros(2)
    column, row = tiling.pitch
    cells = tiling.cells(ceil(width / column - 0.01) + 2, ceil(height / row - 0.01) + 2)
    x, y = Box.around(cells.corners).center
    # On a mirror line of the tiling, so that a symmetrical shape stays so.
    step = column / tiling.mirrors_per_column
    return cells, np.array([int(x / step + 0.25) * step, y])


def _inked(shape: Silhouette, centers_px: Floats, cell_px: float) -> Bools | None:
    """Return the cells that are mostly ink; None if they lose a part, a hole or too much of the outline."""
    reach_px = cell_px / 2
    cover = np.zeros(len(centers_px))
    keep = np.zeros(len(centers_px), dtype=bool)
    for part in shape.parts:
        near = part.ink.near(centers_px, reach_px)
        if len(near) == 0 or part.ink.bitmap.sum() < cell_px * cell_px / 4:
            return None
        share = part.ink.coverage(centers_px[near], reach_px)
        cover[near] += share
        # A small part that straddles cells still gets one.
        keep[near[share.argmax()]] |= share.max() <= INKED
    keep |= cover > INKED
    for hole in (hole for part in shape.parts for hole in part.holes):
        if not (hole.coverage(centers_px[~keep], reach_px) > INKED).any():
            return None
    # The ink that kept cells hold, against those cells and the ink together.
    likeness = cover[keep].sum() / (keep.sum() + cover[~keep].sum())
    return keep if likeness >= LEAST_LIKENESS else None
