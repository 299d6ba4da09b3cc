"""The second step settles each puzzle's size and target, from what its page, age and class ask of it.

It asks the layout how much room a puzzle will have. The layout never changes a recipe.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import chain
from math import sqrt

import numpy as np

from mazebook.book.long_names import is_harder_than, two_cells_a_stroke, with_name_in_lines
from mazebook.book.pages.answer_keys import answer_look, largest_answer_room
from mazebook.book.pages.layout import Layout
from mazebook.book.pages.slots import label_type_pt, room_on, tightest_room
from mazebook.book.spec import Faults, Item, PuzzleSpec, specs_in
from mazebook.config.ages import AGES
from mazebook.config.load import LoadedConfig
from mazebook.core.errors import (
    InputError,
    refuse,
)
from mazebook.core.geometry import PT_PER_MM, Box
from mazebook.core.workers import Workers
from mazebook.kinds.kind import InRows
from mazebook.kinds.making import often_cuts_a_letter, shared_size, size_of, typical_effort
from mazebook.kinds.registry import kind_of
from mazebook.maze.draw.look import Look
from mazebook.maze.draw.measures import Measures, measures
from mazebook.maze.grids.curved import spelled_out
from mazebook.maze.grids.grid import Grid
from mazebook.maze.grids.registry import (
    FEWEST_LANES,
    MAX_CELLS,
    TEXT_RETRIES,
    TILINGS,
    Size,
    cell_estimate,
    cell_limit,
    is_smooth,
    least_size,
    make_grid,
    sized_like,
    try_grid,
)
from mazebook.maze.making.carving import has_room_for_roads
from mazebook.maze.making.levels import level_of, unselected
from mazebook.maze.making.recipe import THROUGH, Recipe
from mazebook.maze.ramparts.plan import MOST_CELLS
from mazebook.maze.shapes.shape import RECTANGLE, artwork
from mazebook.maze.worlds.world import Scenario

LEAST_ITEM_PT = 11
"""The words or sums of a trail are set at least this large."""
FEWEST_LETTERED = 3
"""A puzzle that is shrunk for its labels keeps this many cells each way, or it would be no puzzle."""
TONE_CORRIDOR_PT = 1.3 * PT_PER_MM
"""A toned maze has the largest size whose darkest corridors are this wide."""
FEW_NAMES, MOST_BATCHES = 2, 32
"""More names than these few are shared among the workers, in at most so many batches."""
STRIP_THINNING = 1.5
"""With three on a page, a puzzle has this many times fewer cells than usual."""

Demands = tuple[tuple[Box, float], ...]
"""Each paper gives a maze a room, and needs corridors of some width there, before a booklet shrinks them."""


def size_all(items: Sequence[Item], config: LoadedConfig, layout: Layout, workers: Workers) -> list[Item]:
    """Return the items with each recipe ready to be made, or refuse all those that cannot be."""
    sizer, faults = _Sizer(layout), Faults(config, len(specs_in(items)))
    # Each name has an outline of its own to fit, which takes far longer than any other sizing.
    names = [spec for spec in specs_in(items) if spec.handout.is_name_shaped]
    step = len(names) // MOST_BATCHES + 1
    batches = [(names[at : at + step], layout) for at in range(0, len(names), step)]
    found = chain.from_iterable(
        (workers if len(names) > FEW_NAMES else Workers(1)).map(_sized_names, batches)
    )
    sized: list[Item] = []
    for item in items:
        if not isinstance(item, PuzzleSpec):
            sized.append(item)
            continue
        result = next(found) if item.handout.is_name_shaped else None
        if item not in faults:
            if isinstance(result := result or _attempt(sizer, item), InputError):
                faults.add(item, result)
            else:
                sized.append(replace(item, recipe=result))
    faults.raise_any()
    return sized


def _attempt(sizer: "_Sizer", spec: PuzzleSpec) -> Recipe | InputError:
    try:
        _check(recipe := sizer.recipe_for(spec), spec)
    except InputError as error:
        return error
    return recipe


def _sized_names(batch: tuple[Sequence[PuzzleSpec], Layout]) -> list[Recipe | InputError]:
    specs, layout = batch
    sizer = _Sizer(layout)
    return [_attempt(sizer, spec) for spec in specs]


def _check(recipe: Recipe, spec: PuzzleSpec) -> None:
    """Refuse a sized recipe that its kind cannot make, or whose labels no font can draw."""
    kind = kind_of(recipe)
    if found := kind.conflicts(recipe):
        if found[0].key == "size" and spec.sizing.corridor_pt and not spec.recipe.size:
            raise refuse("corridor", f"with these corridors {found[0].fault}; change them, or the paper")
        raise InputError(*found)
    if (
        spec.look.has_ramparts
        and cell_estimate(recipe.grid, size := size_of(recipe), recipe.shape) > MOST_CELLS
    ):
        message = f'"style: ramparts" has at most {MOST_CELLS:,} cells, and size {size} has more'
        raise refuse("style", f"{message}; give a smaller size, or use another style")
    if kind.is_lettered:  # a missing letter would otherwise show in the layout, which has no entry to blame
        grid = kind.grid(recipe, recipe.size or kind.size_like(recipe, 6, 8))
        kind.measures(grid, recipe, spec.look, 500, 500)


class _Sizer:
    """A sizer remembers the sizes that it has found, since an entry's mazes mostly ask the same question."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.known: dict[object, Size] = {}

    def recipe_for(self, spec: PuzzleSpec) -> Recipe:
        """Return the spec's recipe with its size and, for a pupil, with the effort of their level."""
        pupil, handout = spec.pupil, spec.handout
        if twin := spec.sizing.twin:
            placement = spec.placement._replace(frame=twin.placement.frame)
            spec = replace(spec, look=twin.look, heading=twin.heading, placement=placement)
        typical = replace(spec, trail=handout.class_trail or spec.trail)
        recipe = spec.recipe
        if handout.is_name_shaped and spec.sizing.fit:
            recipe = with_name_in_lines(recipe, tightest_room(_as_sized(spec), self.layout))
        if not handout.is_name_shaped or handout.is_name_hidden or spec.sizing.corridor_pt:
            recipe = self._sized(recipe, typical)
        if not (pupil and handout.class_recipe):
            return recipe
        if handout.is_name_hidden:  # the name sets the length of the route, so no effort would suit them all
            return _at_level(replace(recipe, size=size_of(recipe)), pupil.level) if pupil.level else recipe
        # The size comes from the entry's level and not the pupil's, so that all sheets look alike.
        common = self._sized(handout.class_recipe, typical)
        if (question := replace(common, seed="")) not in self.known:
            self.known[question] = size_of(common) if handout.is_name_shaped else shared_size(common)
        common = replace(common, size=self.known[question])
        if kind_of(common).conflicts(common):  # it has no effort to measure, and will be refused
            return common
        if not handout.is_name_shaped and often_cuts_a_letter(question):
            # A class shares one effort, so its sheets cannot be mended one by one.
            common, recipe = (replace(each, gates=THROUGH) for each in (common, recipe))
        if pupil.level:
            common = _at_level(common, pupil.level)
        effort, size = common.effort or typical_effort(common), common.size
        if handout.is_name_shaped:
            size = recipe.size if spec.sizing.corridor_pt else None  # left open, to follow from the effort
        recipe = replace(
            recipe, size=size, difficulty=unselected(common).difficulty, percentile=None, effort=effort
        )
        is_by_age = not size and spec.sizing.fit and spec.sizing.is_by_age
        if recipe.shape.is_joined and not common.effort:
            least = replace(unselected(recipe), size=min(filter(None, (size, two_cells_a_stroke(recipe)))))
            suited = self._shrunk_for_age(least, _as_sized(spec)) if is_by_age else least
            assert suited.size
            suited = replace(suited, size=least_size(recipe.grid, suited.size, recipe.shape))
            if is_harder_than(suited, effort):  # The name sets the route's length.
                return _at_level(suited, pupil.level) if pupil.level else suited
        if is_by_age:
            return self._shrunk_for_age(replace(recipe, size=size_of(recipe)), _as_sized(spec))
        return recipe

    def _sized(self, recipe: Recipe, spec: PuzzleSpec) -> Recipe:
        """Return the recipe with the size that its page asks for. If none does, the search will choose."""
        if recipe.size:
            return recipe
        spec = _as_sized(spec)
        recipe = self._for_room(recipe, spec)
        # An effort needs its size, so that size stays, and is refused later if its labels are too small.
        if _least_label_pt(spec) and spec.has_labels and (recipe.size or not recipe.effort):
            return self._shrunk_for_labels(replace(recipe, size=size_of(recipe)), spec)
        return recipe

    def _for_room(self, recipe: Recipe, spec: PuzzleSpec) -> Recipe:
        layout, sizing, kind = self.layout, spec.sizing, kind_of(recipe)
        if isinstance(kind, InRows):
            wanted_pt = sizing.corridor_pt or sizing.advised_corridor_pt
            if wanted_pt or not recipe.effort:
                room, wanted_pt = tightest_room(spec, layout), wanted_pt and wanted_pt / layout.booklet_scale
                return replace(recipe, size=kind.size_for_room(recipe, spec.look, room, wanted_pt))
        corridor_pt = sizing.corridor_pt
        if recipe.shape.subject and not (corridor_pt or recipe.effort):  # the finer, the better the likeness
            corridor_pt = sizing.advised_corridor_pt or TONE_CORRIDOR_PT
        if corridor_pt:
            wanted = self._demands(spec, corridor_pt)
            geometry = (
                recipe.kind,
                recipe.grid,
                recipe.shape,
                recipe.gates,
                recipe.kind_options,
                bool(recipe.weave),
            )
            if (question := (geometry, spec.look, wanted)) not in self.known:
                self.known[question] = _largest_size(recipe, spec.look, tightest_room(spec, layout), wanted)
            return replace(recipe, size=self.known[question])
        # A third of a page is a strip, which the usual proportions leave empty. So is a half, for some.
        is_strip = spec.per_page == 3 or (
            (sizing.has_roads or kind.fills_room) and _is_wide(tightest_room(spec, layout))
        )
        if not sizing.age and (not is_strip or recipe.effort):
            return recipe
        preset = AGES[sizing.age] if sizing.age else level_of(recipe.difficulty)
        columns, rows = float(preset.columns), float(preset.rows)
        if is_strip:
            room = tightest_room(spec, layout)
            columns = sqrt(columns * rows * max(room.width, 1) / max(room.height, 1) / STRIP_THINNING)
            rows = columns * max(room.height, 1) / max(room.width, 1)
        recipe = replace(recipe, size=kind.size_like(recipe, columns, rows))
        return self._shrunk_for_age(recipe, spec) if sizing.age and sizing.fit else recipe

    def _demands(self, spec: PuzzleSpec, corridor_pt: float) -> Demands:
        return tuple(
            (room_on(spec, each), corridor_pt / each.booklet_scale) for each in self.layout.on_each_paper
        )

    def _shrunk_for_age(self, recipe: Recipe, spec: PuzzleSpec) -> Recipe:
        """Shrink the recipe until its corridors suit the age on its page, or until it can be no smaller."""
        assert recipe.size and spec.sizing.advised_corridor_pt
        kind, room, look = kind_of(recipe), tightest_room(spec, self.layout), spec.look
        wanted = self._demands(spec, spec.sizing.advised_corridor_pt)
        question = replace(recipe, seed="", percentile=None), look, wanted
        if question not in self.known:
            self.known[question] = size = recipe.size
            if recipe.shape.kind == "text" and is_smooth(recipe.grid, recipe.shape) and not size.rows:
                size = self.known[question] = _first_worth_fitting(recipe, look, wanted)
            while min(size.both) >= 2 and not kind.conflicts(replace(recipe, size=size)):
                grid = try_grid(recipe.grid, size, recipe.shape)
                if grid and kind.works_at(recipe, size):
                    self.known[question] = size
                    if all(
                        _measured(grid, recipe, look, each).usual_corridor_pt >= pt for each, pt in wanted
                    ):
                        break
                size = _smaller(size, grid and _arranged(grid, recipe), room)
        return replace(recipe, size=self.known[question])

    def _shrunk_for_labels(self, recipe: Recipe, spec: PuzzleSpec) -> Recipe:
        """Shrink the recipe until its labels, and in large print its answer key's, are large enough."""
        assert recipe.size
        kind, papers = kind_of(recipe), self.layout.on_each_paper
        rooms = [(spec.look, room_on(spec, each)) for each in papers]
        if spec.look.text_size_pt and self.layout.settings.answers != "none":
            rooms += [(answer_look(spec.look), largest_answer_room(spec, each)) for each in papers]

        def is_allowed(size: Size) -> bool:
            return min(size.both) >= FEWEST_LETTERED and not kind.conflicts(replace(recipe, size=size))

        def is_legible(sized: Recipe, grid: Grid) -> bool:
            for look, room in rooms:
                sizes = kind.measures(grid, sized, look, max(room.width, 1), max(room.height, 1))
                if label_type_pt(spec, look, sizes) < _least_label_pt(spec):
                    return False
            return True

        question = replace(recipe, seed="", percentile=None), spec.trail, *rooms
        if question not in self.known:
            size, tried, tightest = recipe.size, [], tightest_room(spec, self.layout)
            while is_allowed(size):
                sized = replace(recipe, size=size)
                if grid := try_grid(recipe.grid, size, recipe.shape) and _grid_or_none(sized, size):
                    tried.append(size)
                    if is_legible(sized, grid) and kind.works_at(recipe, size):
                        break
                smaller = [_smaller(size, grid, tightest)]
                if size.rows:
                    smaller += [Size(size.columns - 1, size.rows), Size(size.columns, size.rows - 1)]
                size = next(filter(is_allowed, smaller), smaller[0])
            working = (each for each in reversed(tried) if kind.works_at(recipe, each))
            self.known[question] = next(working, recipe.size)
        return replace(recipe, size=self.known[question])


def _first_worth_fitting(recipe: Recipe, look: Look, wanted: Demands) -> Size:
    """Return the largest size of a text that may have corridors wide enough, or else the least that works.

    Fitting an outline is slow, so the sizes that are surely too fine are passed over.
    """
    assert recipe.size
    art, kind = artwork(recipe.shape), kind_of(recipe)
    if TILINGS[recipe.grid].rings or kind.conflicts(recipe):
        return recipe.size

    def is_too_fine(columns: int) -> bool:
        # A fitted grid fills at least the text's box, at the least size that is tried in place of its own.
        side = columns * TILINGS[recipe.grid].cell_side - (0 if recipe.shape.is_joined else max(TEXT_RETRIES))
        plain = make_grid(recipe.grid, Size(FEWEST_LANES))
        scales = np.array([art.width / plain.box.width, art.height / plain.box.height]) * side
        grid = spelled_out(plain).stretched(scales)
        fits = ((measures(grid, recipe, look, room.width, room.height), pt) for room, pt in wanted)
        return any(each.scale * plain.usual_doorway * 1.01 - each.wall_pt < pt for each, pt in fits)

    most = next((each for each in range(recipe.size.columns, 2, -1) if not is_too_fine(each)), 2)
    sizes = [*range(most, 1, -1), *range(most + 1, recipe.size.columns)]
    working = (
        size
        for size in map(Size, sizes)
        if not kind.conflicts(replace(recipe, size=size))
        and try_grid(recipe.grid, size, recipe.shape)
        and kind.works_at(recipe, size)
    )
    return next(working, recipe.size)


def _as_sized(spec: PuzzleSpec) -> PuzzleSpec:
    """Return the spec without its world and with lines for its ramparts, since neither may change a maze."""
    style = "lines" if spec.look.has_ramparts else spec.look.style
    return replace(spec, look=replace(spec.look, scenario=Scenario(), style=style))


def _is_wide(room: Box) -> bool:
    return room.width > room.height * 1.3


def _at_level(recipe: Recipe, level: str) -> Recipe:
    return replace(recipe, difficulty=level, percentile=None, effort=None)


def _least_label_pt(spec: PuzzleSpec) -> float:
    return max(spec.look.text_size_pt, LEAST_ITEM_PT if spec.trail and spec.trail.form == "list" else 0)


def _grid_or_none(recipe: Recipe, size: Size) -> Grid | None:
    try:
        return kind_of(recipe).grid(recipe, size)
    except InputError:
        return None


def _arranged(grid: Grid, recipe: Recipe) -> Grid:
    try:
        return kind_of(recipe).arranged(grid, recipe)
    except InputError:  # the size is only being tried
        return grid


def _measured(grid: Grid, recipe: Recipe, look: Look, room: Box) -> Measures:
    return kind_of(recipe).measures(_arranged(grid, recipe), recipe, look, room.width, room.height)


def _smaller(size: Size, grid: Grid | None, room: Box) -> Size:
    """Return the size less a column or a row, whichever the room is short of."""
    if not (size.rows and grid) or grid.box.width / grid.box.height > room.width / room.height:
        return Size(size.columns - 1, size.rows)
    return Size(size.columns, size.rows - 1)


def _largest_size(recipe: Recipe, look: Look, room: Box, wanted: Demands) -> Size:
    """Return the largest size whose corridors are wide enough on every paper. All of them have `room`."""
    tiling, corridor_pt = TILINGS[recipe.grid], wanted[0][1]
    is_rectangle = recipe.shape == RECTANGLE and not tiling.rings

    def fits(size: Size) -> bool:
        if cell_estimate(recipe.grid, size, recipe.shape) > cell_limit(recipe.grid, recipe.shape):
            return False
        grid = sized_like(recipe.grid, size, recipe.shape)
        return grid is None or all(
            _measured(grid, recipe, look, each).corridor_pt >= pt for each, pt in wanted
        )

    def most(sized: Callable[[int], Size], ceiling: int) -> int:
        # Fitting is not strictly monotonic, so the order of these tries is part of what fixes a maze.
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
    is_enough = has_room_for_roads(size) if tiling.roads else min(size.both) >= 2
    if is_enough and sized_like(recipe.grid, size, recipe.shape):
        return size
    least = least_size(recipe.grid, Size(5 if tiling.roads else 2), recipe.shape)
    least = Size(*least.both) if is_rectangle else least
    if fits(least):  # the search takes a size that has no grid for one that fits, and may end on it
        return least
    widest = _measured(make_grid(recipe.grid, least, recipe.shape), recipe, look, room).corridor_pt
    if recipe.shape.subject:
        raise refuse(
            "tone",
            f"on this page a tone has corridors of at most {widest / PT_PER_MM:.1f}mm, or its picture "
            "would be lost; use an older age, a narrower corridor, larger paper or fewer mazes a page",
        )
    raise refuse(
        "corridor",
        f"no maze of this shape fits the page with corridors so wide; the most is {in_mm(widest)}, "
        "or use larger paper or fewer mazes a page",
    )


def in_mm(length_pt: float) -> str:
    """Return the length for a message, rounded down to a tenth of a millimetre."""
    return f"{max(int(length_pt / PT_PER_MM * 10), 0) / 10:g}mm"
