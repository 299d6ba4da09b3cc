"""Settle each order's size and target, from what the page, the age and the class ask of it."""

from dataclasses import replace
from math import sqrt

from mazebook.book.orders import Order
from mazebook.book.pages.corridor_sizes import largest_size
from mazebook.book.pages.keys import key_look
from mazebook.book.pages.large.labels import label_type_pt
from mazebook.book.pages.layout import Layout
from mazebook.book.pages.rooms import arranged, demands, largest_key_room, measured, room_on, tightest_room
from mazebook.config.ages import AGES
from mazebook.core.errors import InputError
from mazebook.core.geometry import Box
from mazebook.kinds.making import shared_size, size_of, typical_effort
from mazebook.kinds.registry import kind_of
from mazebook.maze.draw.rows import InRows
from mazebook.maze.grids.grid import Grid
from mazebook.maze.grids.registry import Size, try_grid
from mazebook.maze.making.levels import level_of, unselected
from mazebook.maze.making.recipe import Recipe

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
            recipe.own,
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
