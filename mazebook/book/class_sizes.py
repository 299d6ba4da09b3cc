"""The sheets of a class look alike and are as hard as each other, whatever each pupil's name or level."""

from dataclasses import replace
from typing import NamedTuple

from mazebook.book.long_names import is_harder_than, two_cells_a_stroke, with_name_in_lines
from mazebook.book.page_sizes import PageSizer, as_sized
from mazebook.book.pages.layout import Layout
from mazebook.book.pages.slots import tightest_room
from mazebook.book.spec import PuzzleSpec
from mazebook.kinds.making import often_cuts_a_letter, shared_size, size_of, typical_effort
from mazebook.kinds.registry import kind_of
from mazebook.maze.grids.registry import Size, least_size
from mazebook.maze.making.levels import unselected
from mazebook.maze.making.recipe import THROUGH, Recipe


class Standard(NamedTuple):
    """A standard is what the pupils of one level have in common."""

    recipe: Recipe
    effort: int | None
    """There is none if the recipe cannot be made."""
    is_through: bool = False
    """Every route must lead through the whole letter. A class's sheets cannot be mended one by one."""


class ClassSizer:
    """This sizes any puzzle for its page, and a pupil's for the class too."""

    def __init__(self, layout: Layout) -> None:
        self.pages = PageSizer(layout)
        self.sizes: dict[Recipe, Size] = {}

    def standard_for(self, spec: PuzzleSpec) -> Standard:
        """Return the standard of the level of the spec's pupil."""
        pupil, handout = spec.pupil, spec.handout
        assert pupil and handout.class_recipe
        # The size comes from the entry's level and not the pupil's, so that all sheets look alike.
        common = self.pages.sized(handout.class_recipe, _typical(spec))
        if (question := replace(common, seed="")) not in self.sizes:
            self.sizes[question] = size_of(common) if handout.is_name_shaped else shared_size(common)
        common = replace(common, size=self.sizes[question])
        if kind_of(common).conflicts(common):
            return Standard(common, None)
        if is_through := not handout.is_name_shaped and often_cuts_a_letter(question):
            common = replace(common, gates=THROUGH)
        common = _at_level(common, pupil.level)
        return Standard(common, common.effort or typical_effort(common), is_through)

    def recipe_for(self, spec: PuzzleSpec, known: Standard | None = None) -> Recipe:
        """Return the spec's recipe with its size and, for a pupil, with the effort of their level.

        `known` is the spec's `standard_for`, from a caller that has it already.
        """
        pupil, handout, recipe = spec.pupil, spec.handout, spec.recipe
        if handout.is_name_shaped and spec.sizing.fit:
            room = tightest_room(as_sized(_as_its_twin(spec)), self.pages.layout)
            recipe = with_name_in_lines(recipe, room)
        if not handout.is_name_shaped or handout.is_name_hidden or spec.sizing.corridor_pt:
            recipe = self.pages.sized(recipe, _typical(spec))
        if not (pupil and handout.class_recipe):
            return recipe
        if handout.is_name_hidden:  # the name sets the length of the route, so no effort would suit them all
            return _at_level(replace(recipe, size=size_of(recipe)), pupil.level) if pupil.level else recipe
        common, effort, is_through = known or self.standard_for(spec)
        if effort is None:  # it will be refused
            return common
        size = common.size
        if handout.is_name_shaped:
            size = recipe.size if spec.sizing.corridor_pt else None  # left open, to follow from the effort
        recipe = replace(
            recipe,
            size=size,
            difficulty=unselected(common).difficulty,
            percentile=None,
            effort=effort,
            gates=THROUGH if is_through else recipe.gates,
        )
        page, is_by_age = as_sized(_as_its_twin(spec)), not size and spec.sizing.fit and spec.sizing.is_by_age
        if recipe.shape.is_joined and not common.effort:
            least = replace(unselected(recipe), size=min(filter(None, (size, two_cells_a_stroke(recipe)))))
            suited = self.pages.shrunk_for_age(least, page) if is_by_age else least
            assert suited.size
            suited = replace(suited, size=least_size(recipe.grid, suited.size, recipe.shape))
            if is_harder_than(suited, effort):  # The name sets the route's length.
                return _at_level(suited, pupil.level)
        if is_by_age:
            return self.pages.shrunk_for_age(replace(recipe, size=size_of(recipe)), page)
        return recipe


def _as_its_twin(spec: PuzzleSpec) -> PuzzleSpec:
    """Return the spec with the looks of the level whose maze it must share, if there is one."""
    if not (twin := spec.sizing.twin):
        return spec
    placement = spec.placement._replace(frame=twin.placement.frame)
    return replace(spec, look=twin.look, heading=twin.heading, placement=placement)


def _typical(spec: PuzzleSpec) -> PuzzleSpec:
    """Return the spec with nothing of the pupil's own that could change its size."""
    return replace(_as_its_twin(spec), trail=spec.handout.class_trail or spec.trail)


def _at_level(recipe: Recipe, level: str | None) -> Recipe:
    return replace(recipe, difficulty=level, percentile=None, effort=None) if level else recipe
