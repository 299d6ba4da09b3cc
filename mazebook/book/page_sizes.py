"""A puzzle with no size of its own gets the one that its page, its age and its labels ask for."""

from dataclasses import replace
from math import sqrt

from mazebook.book.corridors import (
    Demands,
    arranged,
    first_worth_fitting,
    largest_size,
    measured,
    next_smaller,
)
from mazebook.book.pages.answer_keys import answer_look, largest_answer_room
from mazebook.book.pages.layout import Layout
from mazebook.book.pages.slots import label_type_pt, room_on, tightest_room
from mazebook.book.spec import PuzzleSpec
from mazebook.config.ages import AGES
from mazebook.core.errors import InputError
from mazebook.core.geometry import PT_PER_MM, Box
from mazebook.kinds.kind import InRows
from mazebook.kinds.making import size_of
from mazebook.kinds.registry import kind_of
from mazebook.maze.grids.grid import Grid
from mazebook.maze.grids.registry import Size, is_smooth, try_grid
from mazebook.maze.making.levels import level_of
from mazebook.maze.making.recipe import Recipe
from mazebook.maze.worlds.world import Scenario

LEAST_ITEM_PT = 11
"""The words or sums of a trail are set at least this large."""
FEWEST_LETTERED = 3
"""A puzzle that is shrunk for its labels keeps this many cells each way, or it would be no puzzle."""
TONE_CORRIDOR_PT = 1.3 * PT_PER_MM
"""A toned maze has the largest size whose darkest corridors are this wide."""
STRIP_THINNING = 1.5
"""With three on a page, a puzzle has this many times fewer cells than usual."""


class PageSizer:
    """A sizer remembers the sizes that it has found, since an entry's mazes mostly ask the same question."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.known: dict[object, Size] = {}

    def sized(self, recipe: Recipe, spec: PuzzleSpec) -> Recipe:
        """Return the recipe with the size that its page asks for. If none does, the search will choose."""
        if recipe.size:
            return recipe
        spec = as_sized(spec)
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
                self.known[question] = largest_size(recipe, spec.look, tightest_room(spec, layout), wanted)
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
        return self.shrunk_for_age(recipe, spec) if sizing.age and sizing.fit else recipe

    def _demands(self, spec: PuzzleSpec, corridor_pt: float) -> Demands:
        return tuple(
            (room_on(spec, each), corridor_pt / each.booklet_scale) for each in self.layout.on_each_paper
        )

    def shrunk_for_age(self, recipe: Recipe, spec: PuzzleSpec) -> Recipe:
        """Shrink the recipe until its corridors suit the age on its page, or until it can be no smaller."""
        assert recipe.size and spec.sizing.advised_corridor_pt
        kind, room, look = kind_of(recipe), tightest_room(spec, self.layout), spec.look
        wanted = self._demands(spec, spec.sizing.advised_corridor_pt)
        question = replace(recipe, seed="", percentile=None), look, wanted
        if question not in self.known:
            self.known[question] = size = recipe.size
            if recipe.shape.kind == "text" and is_smooth(recipe.grid, recipe.shape) and not size.rows:
                size = self.known[question] = first_worth_fitting(recipe, look, wanted)
            while min(size.both) >= 2 and not kind.conflicts(replace(recipe, size=size)):
                grid = try_grid(recipe.grid, size, recipe.shape)
                if grid and kind.works_at(recipe, size):
                    self.known[question] = size
                    if all(measured(grid, recipe, look, each).usual_corridor_pt >= pt for each, pt in wanted):
                        break
                size = next_smaller(size, grid and arranged(grid, recipe), room)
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
                smaller = [next_smaller(size, grid, tightest)]
                if size.rows:
                    smaller += [Size(size.columns - 1, size.rows), Size(size.columns, size.rows - 1)]
                size = next(filter(is_allowed, smaller), smaller[0])
            working = (each for each in reversed(tried) if kind.works_at(recipe, each))
            self.known[question] = next(working, recipe.size)
        return replace(recipe, size=self.known[question])


def as_sized(spec: PuzzleSpec) -> PuzzleSpec:
    """Return the spec without its world and with lines for its ramparts, since neither may change a maze."""
    style = "lines" if spec.look.has_ramparts else spec.look.style
    return replace(spec, look=replace(spec.look, scenario=Scenario(), style=style))


def _is_wide(room: Box) -> bool:
    return room.width > room.height * 1.3


def _least_label_pt(spec: PuzzleSpec) -> float:
    return max(spec.look.text_size_pt, LEAST_ITEM_PT if spec.trail and spec.trail.form == "list" else 0)


def _grid_or_none(recipe: Recipe, size: Size) -> Grid | None:
    try:
        return kind_of(recipe).grid(recipe, size)
    except InputError:
        return None
