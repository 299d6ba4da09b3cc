"""The room that an order's puzzle and its key will have, before the pages are planned."""

from collections.abc import Callable
from dataclasses import replace
from math import sqrt

from mazebook.book.pages.answer_keys import key_look, slot_for_key
from mazebook.book.pages.large.labels import label_type_pt
from mazebook.book.pages.layout import Layout
from mazebook.book.pages.slots import page_slots, slot_in_scene
from mazebook.book.spec import Order
from mazebook.config.ages import AGES
from mazebook.core.errors import InputError, refuse
from mazebook.core.geometry import PT_PER_MM, Box
from mazebook.kinds.kind import InRows
from mazebook.kinds.making import shared_size, size_of, typical_effort
from mazebook.kinds.registry import kind_of
from mazebook.maze.draw.measures import Measures
from mazebook.maze.grids.grid import Grid
from mazebook.maze.grids.registry import (
    MAX_CELLS,
    TILINGS,
    Size,
    cell_estimate,
    cell_limit,
    is_smooth,
    is_whole,
    least_size,
    make_grid,
    try_grid,
)
from mazebook.maze.making.levels import level_of, unselected
from mazebook.maze.making.recipe import Recipe
from mazebook.maze.shapes.shape import RECTANGLE

Demands = tuple[tuple[Box, float], ...]
"""For each paper: a maze's room, and how wide its corridors must be there, before a booklet shrinks them."""


def demands(order: Order, layout: Layout, corridor_pt: float) -> Demands:
    return tuple((room_on(order, each), corridor_pt / each.booklet_scale) for each in layout.on_each_paper)


def tightest_room(order: Order, layout: Layout) -> Box:
    """The maze's room on the first paper, cut down to what the others have."""
    room = room_on(order, layout)
    for other in layout.on_each_paper[1:]:
        theirs, scale = room_on(order, other), min(1, other.booklet_scale / layout.booklet_scale)
        room = room.overlap(Box(0, 0, theirs.width * scale, theirs.height * scale).moved(room.left, room.top))
    return room


def room_on(order: Order, layout: Layout) -> Box:
    """The maze's room, whichever page it falls on."""
    beside_banner = bool(order.chapter or order.banner_again) or (
        order.per_page > 1 and any(each.chapter for each in layout.settings.entries)
    )
    slot = page_slots(layout, [_anyones(order)], layout.body(True, order.frame, beside_banner))[0]
    if order.look.scene:
        slot = slot_in_scene(layout, slot, order.look.scene, True, order.frame, beside_banner)
    return slot.room


def arranged(grid: Grid, recipe: Recipe) -> Grid:
    try:
        return kind_of(recipe).arranged(grid, recipe)
    except InputError:  # a size that is only being tried
        return grid


def measured(grid: Grid, recipe: Recipe, order: Order, room: Box) -> Measures:
    return kind_of(recipe).measures(arranged(grid, recipe), recipe, order.look, room.width, room.height)


def largest_key_room(order: Order, layout: Layout) -> Box:
    """Alone on a page, under the banner."""
    body = layout.body_for([order], layout.body(True, banner=True))
    return slot_for_key(_anyones(order), layout, body).room


def _anyones(order: Order) -> Order:
    """A pupil's name must not change a size. In large print a long one wraps, so room is left for that."""
    name = " ".join(["n" * 12] * 3) if order.look.text_size_pt else "M" * 14
    return replace(order, number=888, pupil=order.pupil and replace(order.pupil, name=name))


def fewest_cells(order: Order, layout: Layout) -> int:
    """A low estimate for a rectangle sized by its corridor, since fitting a huge one takes minutes."""
    recipe, tiling = order.recipe, TILINGS[order.recipe.grid]
    if recipe.size or not order.corridor_pt or tiling.rings or not is_whole(recipe.grid, recipe.shape):
        return 0
    room, (across, down) = tightest_room(order, layout), tiling.pitch
    side_pt = (order.corridor_pt / layout.booklet_scale + (order.look.wall_pt or 0)) / tiling.doorway
    # A third leaves room for the widest walls and margins of any style.
    return int(room.width * room.height / (side_pt**2 * across * down) * tiling.cells_per_site / 3)


def largest_size(recipe: Recipe, order: Order, room: Box, wanted: Demands) -> Size:
    """The most cells that leave corridors so wide on every paper. `room` is what all of those have."""
    tiling, corridor_pt = TILINGS[recipe.grid], wanted[0][1]
    is_rectangle = recipe.shape == RECTANGLE and not tiling.rings

    def fits(size: Size) -> bool:
        if cell_estimate(recipe.grid, size, recipe.shape) > cell_limit(recipe.grid, recipe.shape):
            return False
        grid = try_grid(recipe.grid, size, recipe.shape)
        return grid is None or all(
            measured(grid, recipe, order, each).corridor_pt >= pt for each, pt in wanted
        )

    def most(sized: Callable[[int], Size], ceiling: int) -> int:
        low, high = 1, ceiling
        while low < high:
            middle = (low + high + 1) // 2
            low, high = (middle, high) if fits(sized(middle)) else (low, middle - 1)
        return low

    across, down = (
        int(side * tiling.doorway / corridor_pt / pitch) + 2
        for side, pitch in zip((room.width, room.height), tiling.pitch, strict=True)
    )
    if (across * down if is_rectangle else min(across, down) ** 2) * tiling.cells_per_site > MAX_CELLS:
        message = f"corridors so narrow are over the limit of {MAX_CELLS:,} cells in a maze; widen them"
        raise refuse("corridor", message)
    if is_rectangle:
        rows = most(lambda count: Size(max(2, count * across // down // 2), count), down)
        size = Size(most(lambda count: Size(count, max(rows, 2)), across), rows)
    else:
        # Each try of a smooth outline is costly, and its narrowest place is well under the tiling's doorway.
        size = Size(most(Size, max(across, down) * (1 if is_smooth(recipe.grid, recipe.shape) else 2)))
    if min(size.both) >= 2 and try_grid(recipe.grid, size, recipe.shape):
        return size
    least = least_size(recipe.grid, Size(2), recipe.shape)
    least = Size(*least.both) if is_rectangle else least
    if fits(least):  # the search takes a size that has no grid for one that fits, and may end on it
        return least
    widest = measured(make_grid(recipe.grid, least, recipe.shape), recipe, order, room).corridor_pt
    raise refuse(
        "corridor",
        f"no maze of this shape fits the page with corridors so wide; the most is {in_mm(widest)}, "
        "or use larger paper or fewer mazes a page",
    )


def in_mm(length_pt: float) -> str:
    return f"{max(int(length_pt / PT_PER_MM * 10), 0) / 10:g}mm"


LEAST_ITEM_PT = 11
"""Of the words or sums of a trail."""
FEWEST_LETTERED = 3
"""Cells each way, of a puzzle that is shrunk for its labels. With fewer it would be no puzzle."""
STRIP_THINNING = 1.5
"""With three on a page, a puzzle has so many times fewer cells than usual."""

FittedSizes = dict[object, Size]
"""Sizes already fitted to a corridor, since an entry's mazes mostly ask the same question."""


def with_size(order: Order, layout: Layout, known: FittedSizes) -> Order:
    """With the size that its corridor or age asks for and, for a pupil, the effort of the class."""
    like = replace(order, trail=order.model_trail or order.trail)
    recipe = _sized(order.recipe, like, layout, known)
    if not (order.model and order.pupil):
        return replace(order, recipe=recipe)
    if order.name_hidden:  # the name sets the length of the route, so no effort would suit them all
        if order.pupil.level:
            recipe = replace(
                recipe, size=size_of(recipe), difficulty=order.pupil.level, percentile=None, effort=None
            )
        return replace(order, recipe=recipe)
    # The size comes from the entry's level and not the pupil's, so that all sheets look alike.
    model = _sized(order.model, like, layout, known)
    if (key := replace(model, seed="")) not in known:
        known[key] = size_of(model) if order.name_shaped else shared_size(model)
    model = replace(model, size=known[key])
    if kind_of(model).conflicts(model):  # it has no effort to measure, and the caller refuses it
        return replace(order, recipe=model)
    if order.pupil.level:
        model = replace(model, difficulty=order.pupil.level, percentile=None, effort=None)
    effort = model.effort or typical_effort(model)
    size = model.size
    if order.name_shaped:
        size = recipe.size if order.corridor_pt else None  # left open, to follow from the effort
    recipe = replace(
        recipe, size=size, difficulty=unselected(model).difficulty, percentile=None, effort=effort
    )
    if not size and order.fit and order.sized_by_age:
        recipe = _fitted(replace(recipe, size=size_of(recipe)), order, layout, known)
    return replace(order, recipe=recipe, model=model)


def _sized(recipe: Recipe, order: Order, layout: Layout, known: FittedSizes) -> Recipe:
    if recipe.size:
        return recipe
    recipe = _picked(recipe, order, layout, known)
    # An effort needs its size, so that one stays, and is refused if its labels are too small.
    if _least_label_pt(order) and order.is_lettered and (recipe.size or not recipe.effort):
        return _legible(replace(recipe, size=size_of(recipe)), order, layout, known)
    return recipe


def _least_label_pt(order: Order) -> float:
    return max(order.look.text_size_pt, LEAST_ITEM_PT if order.trail and order.trail.form == "list" else 0)


def _picked(recipe: Recipe, order: Order, layout: Layout, known: FittedSizes) -> Recipe:
    if isinstance(kind := kind_of(recipe), InRows):
        wanted_pt = order.corridor_pt or order.advised_corridor_pt
        if wanted_pt or not recipe.effort:
            room, wanted_pt = tightest_room(order, layout), wanted_pt and wanted_pt / layout.booklet_scale
            return replace(recipe, size=kind.size_for_room(recipe, order.look, room, wanted_pt))
    if order.corridor_pt:
        wanted = demands(order, layout, order.corridor_pt)
        key = (
            recipe.kind,
            recipe.grid,
            recipe.shape,
            recipe.gates,
            recipe.kind_options,
            bool(recipe.weave),
            order.look,
            wanted,
        )
        if key not in known:
            known[key] = largest_size(recipe, order, tightest_room(order, layout), wanted)
        return replace(recipe, size=known[key])
    if not order.age and (order.per_page != 3 or recipe.effort):
        return recipe
    preset = AGES[order.age] if order.age else level_of(recipe.difficulty)
    columns, rows = float(preset.columns), float(preset.rows)
    if order.per_page == 3:  # a third of a page is a strip, which the usual proportions would leave empty
        room = tightest_room(order, layout)
        columns = sqrt(columns * rows * max(room.width, 1) / max(room.height, 1) / STRIP_THINNING)
        rows = columns * max(room.height, 1) / max(room.width, 1)
    recipe = replace(recipe, size=kind_of(recipe).size_like(recipe, columns, rows))
    return _fitted(recipe, order, layout, known) if order.age and order.fit else recipe


def _fitted(recipe: Recipe, order: Order, layout: Layout, known: FittedSizes) -> Recipe:
    """Shrunk until its corridors suit the order's age on its page, or until it can be no smaller."""
    assert recipe.size and order.advised_corridor_pt
    kind, room = kind_of(recipe), tightest_room(order, layout)
    wanted = demands(order, layout, order.advised_corridor_pt)
    key = replace(recipe, seed="", percentile=None), order.look, wanted
    if key not in known:
        known[key] = size = recipe.size
        while min(size.both) >= 2 and not kind.conflicts(replace(recipe, size=size)):
            grid = try_grid(recipe.grid, size, recipe.shape)
            if grid and kind.works_at(recipe, size):
                known[key] = size
                if all(measured(grid, recipe, order, each).usual_corridor_pt >= pt for each, pt in wanted):
                    break
            size = _smaller(size, grid and arranged(grid, recipe), room)
    return replace(recipe, size=known[key])


def _legible(recipe: Recipe, order: Order, layout: Layout, known: FittedSizes) -> Recipe:
    """Shrunk until its labels, and in large print its key's, are large enough, or it can be no smaller."""
    assert recipe.size
    kind, rooms = kind_of(recipe), [(order.look, room_on(order, each)) for each in layout.on_each_paper]
    if order.look.text_size_pt and layout.settings.answers != "none":
        rooms += [(key_look(order.look), largest_key_room(order, each)) for each in layout.on_each_paper]
    key = replace(recipe, seed="", percentile=None), order.trail, *rooms

    def is_allowed(size: Size) -> bool:
        return min(size.both) >= FEWEST_LETTERED and not kind.conflicts(replace(recipe, size=size))

    def is_legible(sized: Recipe, grid: Grid) -> bool:
        return all(
            label_type_pt(
                order, look, kind.measures(grid, sized, look, max(room.width, 1), max(room.height, 1))
            )
            >= _least_label_pt(order)
            for look, room in rooms
        )

    if key not in known:
        size, tried, tightest = recipe.size, [], tightest_room(order, layout)
        while is_allowed(size):
            sized = replace(recipe, size=size)
            grid = try_grid(recipe.grid, size, recipe.shape) and _grid_or_none(sized, size)
            tried += [size] * bool(grid)
            if grid and is_legible(sized, grid) and kind.works_at(recipe, size):
                break
            first = _smaller(size, grid, tightest)
            others = (
                (Size(size.columns - 1, size.rows), Size(size.columns, size.rows - 1)) if size.rows else ()
            )
            size = next((each for each in (first, *others) if is_allowed(each)), first)
        known[key] = next((each for each in reversed(tried) if kind.works_at(recipe, each)), recipe.size)
    return replace(recipe, size=known[key])


def _grid_or_none(recipe: Recipe, size: Size) -> Grid | None:
    try:
        return kind_of(recipe).grid(recipe, size)
    except InputError:
        return None


def _smaller(size: Size, grid: Grid | None, room: Box) -> Size:
    """By a column or by a row, whichever the room is short of."""
    if not (size.rows and grid):
        return Size(size.columns - 1, size.rows)
    is_wide = grid.box.width / grid.box.height > room.width / room.height
    return Size(size.columns - is_wide, size.rows - (not is_wide))
